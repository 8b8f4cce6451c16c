import type { ChangeResult, Operation } from "../../domain/change.js";
import type { Frame } from "../../domain/frames.js";
import type { Order } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";
import type { Job } from "../skill.js";

/** A change that can be read back. `choices` are buttons beside yes and no. */
export interface Proposal<Made extends Operation = Operation> extends Pick<Answer, "choices" | "shown" | "lines"> {
  change: Made;
  ofOrder?: Order;
  readBack: string;
  question: string;
  /** What staff must weigh first, and the customer may not hear. A change that has it is left to them. */
  forStaff?: string;
}

/** What is particular to one action. Everything that makes it safe is in `runFlow`. */
export interface Action<Made extends Operation = Operation, Own extends Frame = Frame> {
  name: Made["action"];
  /**
   * Checks the frame against the shop as it is now. It runs again after the yes, and must then give the same change.
   * An answer that asks for a detail keeps the frame open, and any other ends it.
   */
  prepare(frame: Own, job: Job): Promise<Proposal<Made> | Answer>;
  /** Called once at most. If it rejects, the result is unknown. */
  perform(change: Made, job: Job): Promise<ChangeResult>;
  receipt(change: Made, result: Exclude<ChangeResult, "unknown">, job: Job): Answer | Promise<Answer>;
}
