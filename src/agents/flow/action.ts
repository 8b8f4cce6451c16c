import type { ChangeResult, Deed } from "../../domain/change.js";
import type { Draft } from "../../domain/memory.js";
import type { Order } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";
import type { Job } from "../skill.js";

/** `ask`: a detail is missing. `refuse`: the shop's rules or stock forbid the action, and the flow ends. */
export type Halt = { kind: "ask" | "refuse"; answer: Answer };

export type Step<Proposed extends Deed = Deed> =
  Halt | { kind: "ready"; change: Proposed; order?: Order; readBack: string; question: string };

/** What is particular to one action. Everything that makes it safe is in `runFlow`. */
export interface Action<Made extends Deed = Deed> {
  name: Made["action"];
  /** Whether words that change nothing in the read-back are kept on it for staff. */
  takesRemarks?: boolean;
  /** Takes whatever details the message has into the draft, and halts on one that it cannot make out. */
  absorb(draft: Draft, job: Job): Promise<Halt | undefined> | undefined;
  /** Checks the draft against the shop as it is now. It runs again after the yes, and must then give the same change. */
  prepare(draft: Draft, job: Job): Promise<Step<Made>>;
  /** Called once at most. If it rejects, the result is unknown. */
  perform(change: Made, job: Job): Promise<ChangeResult>;
  receipt(change: Made, result: Exclude<ChangeResult, "unknown">, job: Job): Answer | Promise<Answer>;
}
