import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix, type Step } from "../mix/mix.js";
import { say } from "../support/client.js";
import { CONTENDERS, type Contender, playAll } from "../support/contenders.js";
import { inTurn, percent } from "../support/figures.js";
import { type Findings, type Row, type Target, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Behaviour, StandInModel } from "../support/stand-in-model.js";

interface Result {
  name: string;
  resolved: number;
  row: Row;
}

const AT_ONCE = 60;
const OUTAGES: Behaviour[] = ["answers 503", "hangs"];

/** What the customer got where the conversation went wrong, or nothing if it was resolved. */
async function firstFault(url: string, customer: string, steps: Step[]): Promise<string | undefined> {
  try {
    for (const { text, has } of steps) {
      const reply = await say(url, customer, text);
      if (!has.every((fact) => reply.toLowerCase().includes(fact.toLowerCase()))) return `${text} → ${reply}`;
    }
  } catch (error) {
    return (error as Error).message;
  }
}

async function play(scope: Scope, { name, start }: Contender, outage?: Behaviour): Promise<Result> {
  const model = outage && (await StandInModel.start(scope, outage));
  const bot = await start(scope, { ...model?.variables, SHOP_DIR: scope.shop(MIDDLING_SHOP), LOG_LEVEL: "silent" });
  const conversations = new Mix(MIDDLING_SHOP).take(scope.options.conversations);
  const faults = await playAll(conversations, AT_ONCE, (steps, customer) => firstFault(bot.url, customer, steps));
  await bot.stop();
  const resolved = faults.filter((fault) => !fault).length / faults.length;
  const row = {
    Bot: name,
    "The model": outage ?? "is not configured",
    Resolved: percent(resolved),
    "First that was not": faults.find(Boolean)?.slice(0, 140) ?? "",
  };
  return { name, resolved, row };
}

export async function measure(scope: Scope): Promise<Findings> {
  const usual = await play(scope, CONTENDERS[0] as Contender);
  const rows = [usual.row];
  const targets = await inTurn(OUTAGES, async (outage): Promise<Target> => {
    const results = await inTurn(CONTENDERS, (contender) => play(scope, contender, outage));
    const [ours, ...peers] = results as [Result, ...Result[]];
    rows.push(...results.map(({ row }) => row));
    return {
      measure: `Conversations resolved while the model ${outage}`,
      ours: percent(ours.resolved),
      against: peers.map(({ name, resolved }) => `${name}: ${percent(resolved)}`).join(", "),
      target: `as with no model: ${percent(usual.resolved)}`,
      result: verdict(ours.resolved >= usual.resolved),
    };
  });
  return { details: [table(rows)], targets };
}
