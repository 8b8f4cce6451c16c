import type { Trace, TurnRecord } from "../../domain/turn.js";

/** What a turn comes to, before it is stamped with its id and times and stored. */
export interface TurnResult extends Omit<TurnRecord, "messageId" | "at" | "photos" | "trace"> {
  trace: Omit<Trace, "turnId" | "level" | "ms">;
}

/** A turn that no specialist worked on. An empty `text` says nothing to the customer. */
export function plainTurn(
  said: string,
  text: string,
  trace: Partial<TurnResult["trace"]> & Pick<Trace, "outcome">,
): TurnResult {
  return {
    said,
    reply: { text, choices: [], cards: [] },
    trace: {
      agents: [],
      intents: [],
      routedBy: "none",
      confidence: 1,
      actions: [],
      llmCalls: 0,
      tokens: 0,
      cost: 0,
      tasks: [],
      ...trace,
    },
  };
}
