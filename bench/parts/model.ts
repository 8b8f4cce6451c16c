import { loadDialogs } from "../../src/dialogs/dialogs.js";
import { MIDDLING_SHOP } from "../large-shop.js";
import { type Conversation, Mix } from "../mix/mix.js";
import { say } from "../support/client.js";
import { CONTENDERS, type Contender, playAll } from "../support/contenders.js";
import { figure, inTurn, mean, ms, percentile, timed } from "../support/figures.js";
import { readRealMessages } from "../support/real-messages.js";
import { type Findings, type Target, table, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { MODEL_MS, StandInModel } from "../support/stand-in-model.js";

interface Result {
  name: string;
  calls: number;
  meanMs: number;
  p95Ms: number;
}

const AT_ONCE = 30;
const TARGET = "a quarter of the better peer's";

async function play(scope: Scope, { name, start }: Contender, inputs: Conversation[][]): Promise<Result[]> {
  const model = await StandInModel.start(scope, "answers");
  const bot = await start(scope, { ...model.variables, SHOP_DIR: scope.shop(MIDDLING_SHOP) });
  const results = await inTurn(inputs, async (conversations) => {
    const callsBefore = model.calls;
    const played = await playAll(conversations, AT_ONCE, (steps, customer) =>
      inTurn(steps, (step) => {
        model.expect(step);
        return timed(() => say(bot.url, customer, step.text));
      }),
    );
    const waits = played.flat();
    const calls = (model.calls - callsBefore) / waits.length;
    return { name, calls, meanMs: mean(waits), p95Ms: percentile(waits, 0.95) };
  });
  await scope.close();
  return results;
}

function compare(input: string, results: Result[]): Findings {
  const [ours, ...peers] = results as [Result, ...Result[]];
  const target = (measure: string, key: "calls" | "meanMs", show: (value: number) => string): Target => {
    const best = peers.reduce((a, b) => (b[key] < a[key] ? b : a));
    const against = `${best.name}: ${show(best[key])}`;
    const result = verdict(ours[key] <= best[key] / 4);
    return { measure: `${measure}, ${input}`, ours: show(ours[key]), against, target: TARGET, result };
  };
  const rows = results.map(({ name, calls, meanMs, p95Ms }) => ({
    [`On ${input}`]: name,
    "Model calls a turn": calls,
    "Mean, ms": meanMs,
    "p95, ms": p95Ms,
  }));
  return {
    details: [table(rows)],
    targets: [target("Model calls a turn", "calls", figure), target("Mean time to the answer", "meanMs", ms)],
  };
}

/** An even sample, each the first message of a conversation. No peer is made to call a tool for one. */
function openedBy(path: string, count: number): Conversation[] {
  const messages = readRealMessages(path, loadDialogs());
  const every = Math.max(1, Math.floor(messages.length / count));
  return messages
    .filter((_, at) => at % every === 0)
    .map((message) => ({ kind: "real", steps: [{ ...message, has: [], looksUp: false }] }));
}

export async function measure(scope: Scope): Promise<Findings> {
  const { conversations: count, messages } = scope.options;
  const mix = new Mix(MIDDLING_SHOP);
  const conversations = mix.take(count);
  const warmUp = mix.take(AT_ONCE);
  const inputs = [warmUp, conversations, messages ? openedBy(messages, count) : []];
  const played = await inTurn(CONTENDERS, (contender) => play(scope, contender, inputs));
  const mixed = compare(
    "the mix",
    played.map(([, onMix]) => onMix as Result),
  );
  const real = messages
    ? compare(
        "real first messages",
        played.map(([, , onReal]) => onReal as Result),
      )
    : { details: [], targets: [] };
  const method = `Each bot is sent the same ${count} conversations, ${AT_ONCE} at once. The model is a stand-in that takes ${MODEL_MS} ms,
knows what each message means and leads every bot by its shortest right path, so this counts calls and does not judge
answers. agent-squad has a classifier and four agents. @openai/agents has a triage agent and four specialists with a
tool that takes no time.`;
  return {
    details: [method, ...mixed.details, ...real.details],
    targets: [...mixed.targets, ...real.targets],
  };
}
