import type { App } from "../src/app.js";
import { enterTurn } from "../src/conversation/counts.js";
import { plainTurn } from "../src/conversation/turn/turn-result.js";
import { emptyMemory } from "../src/domain/memory.js";
import { DAY_MS } from "../src/domain/time.js";
import type { Trace } from "../src/domain/turn.js";
import { Statistics } from "../src/staff/reports/statistics.js";
import { Misses } from "../src/staff/teaching/misses.js";
import { seededRandom } from "../src/understanding/training/descent.js";
import { examplesOf } from "./support/examples.js";

const DAYS = 89;
const AT_ONCE = 500;

/** Stores made-up conversations, oldest first, and counts them as the bot would have. */
export async function storeHistory({ store, dialogs, shop }: App, count: number): Promise<void> {
  const random = seededRandom();
  const examples = examplesOf(dialogs);
  const statistics = new Statistics(store, shop);
  const misses = new Misses(store, dialogs.intents, shop);
  const began = Date.now() - DAYS * DAY_MS;

  function madeUpTurns(): [string, Partial<Trace> & Pick<Trace, "outcome">][] {
    const { text = "", intent = "" } = examples[Math.floor(random() * examples.length)] ?? {};
    const luck = random();
    const outcome = luck < 0.08 ? "handoff" : luck < 0.18 ? "declined" : "answered";
    const model = random() < 0.1 ? { llmCalls: 1, tokens: 900, cost: 0.0002 } : {};
    const agents = [dialogs.intents.get(intent).agent ?? []].flat();
    const turns: ReturnType<typeof madeUpTurns> = [
      [text, { intents: [intent], agents, outcome, routedBy: "classifier", ...model }],
    ];
    if (random() < 0.4) turns.push(["cảm ơn", { intents: ["thanks"], outcome: "answered" }]);
    if (turns.length > 1 && random() < 0.3)
      turns.push(["đánh giá", { intents: [luck < 0.15 ? "rate_bad" : "rate_good"], outcome: "answered" }]);
    return turns;
  }

  async function converse(number: number): Promise<void> {
    const conversation = `terminal:${number}`;
    const at = began + ((number + random()) / count) * DAYS * DAY_MS;
    const memory = emptyMemory();
    for (const [said, facts] of madeUpTurns()) {
      const taken = plainTurn(said, "Dạ vâng ạ.", facts);
      const ms = Math.round(facts.llmCalls ? 400 + 1500 * random() : 1 + 8 * random());
      const messageId = `${number}-${memory.turns}`;
      const turn = {
        ...taken,
        messageId,
        at,
        trace: { ...taken.trace, turnId: messageId, level: "full" as const, ms },
      };
      const posting = enterTurn(turn, memory);
      statistics.countLevel(random() < 0.02 ? "degraded" : "full", 1000, at);
      misses.note({ conversation, turn, memory });
      await store.conversations.commit(conversation, memory, turn, posting);
    }
  }

  for (let from = 0; from < count; from += AT_ONCE) {
    await Promise.all(Array.from({ length: Math.min(AT_ONCE, count - from) }, (_, at) => converse(from + at)));
    await Promise.all([statistics.flush(), misses.flush()]);
  }
}
