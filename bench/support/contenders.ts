import { randomUUID } from "node:crypto";
import PQueue from "p-queue";
import { loadDialogs } from "../../src/dialogs/dialogs.js";
import type { Conversation, Step } from "../mix/mix.js";
import type { Scope } from "./scope.js";
import { type Server, startPeer, startTongdai, type Variables } from "./servers.js";

export interface Contender {
  name: string;
  start(scope: Scope, variables: Variables): Promise<Server>;
}

/** A peer gets the same four specialists, described in the same words. */
function peer(name: string, file: string): Contender {
  return {
    name,
    start(scope, variables) {
      const SPECIALISTS = JSON.stringify([...loadDialogs().agents.values()]);
      return startPeer(scope, file, { ...variables, SPECIALISTS });
    },
  };
}

/** tongdai comes first. */
export const CONTENDERS: Contender[] = [
  { name: "tongdai", start: startTongdai },
  peer("agent-squad", "agent-squad.mjs"),
  peer("@openai/agents", "openai-agents.mjs"),
];

/** Gives each conversation to a new customer, so many at once. */
export function playAll<Result>(
  conversations: Conversation[],
  concurrency: number,
  play: (steps: Step[], customer: string) => Promise<Result>,
): Promise<Result[]> {
  const queue = new PQueue({ concurrency });
  return Promise.all(conversations.map(({ steps }) => queue.add(() => play(steps, randomUUID()))));
}
