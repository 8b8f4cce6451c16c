import { MIDDLING_SHOP } from "../large-shop.js";
import { Mix, type Step } from "../mix/mix.js";
import { PATIENCE_MS, say } from "../support/client.js";
import { CONTENDERS, type Contender, playAll } from "../support/contenders.js";
import { inTurn, percent } from "../support/figures.js";
import { type Findings, type Target, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { type Behaviour, StandInModel } from "../support/stand-in-model.js";

interface Result {
  name: string;
  resolved: number;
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
  const first = faults.find(Boolean);
  if (first)
    console.error(`${name}, ${outage ?? "no model"}: the first conversation to fail had ${first.slice(0, 200)}`);
  return { name, resolved: faults.filter((fault) => !fault).length / faults.length };
}

export async function measure(scope: Scope): Promise<Findings> {
  const tongdai = CONTENDERS[0] as Contender;
  const usual = await play(scope, tongdai);
  const targets = await inTurn(OUTAGES, async (outage): Promise<Target> => {
    const results = await inTurn(CONTENDERS, (contender) => play(scope, contender, outage));
    const [ours, ...peers] = results as [Result, ...Result[]];
    return {
      measure: `Conversations resolved while the model ${outage}`,
      ours: percent(ours.resolved),
      against: peers.map(({ name, resolved }) => `${name}: ${percent(resolved)}`).join(", "),
      target: `as with no model: ${percent(usual.resolved)}`,
      result: verdict(ours.resolved >= usual.resolved),
    };
  });
  const helped = await play(scope, tongdai, "answers");
  const method = `A conversation counts as resolved when every turn is answered within ${PATIENCE_MS / 1000} s and holds the facts that the
shop's files give for it, such as the price or the tracking code. The generated wording is narrow, so the share shows
only whether an outage changes anything. With the stand-in model answering, it is ${percent(helped.resolved)}. The peers have no way to
answer without a model.`;
  return { details: [method], targets };
}
