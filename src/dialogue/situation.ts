import { type Detail, type Frame, purchaseIn } from "../domain/frames.js";
import type { State } from "../domain/memory.js";
import type { Situation } from "../domain/situation.js";

const BUYING: Partial<Record<Detail, Situation>> = {
  variant: "option",
  contact: "contact",
  address: "contact",
  yes: "readback",
  choice: "readback",
};
const ON_ORDER: Partial<Record<Detail, Situation>> = {
  proof: "proof",
  items: "reason",
  reason: "reason",
  address: "newaddress",
  yes: "confirm",
  choice: "confirm",
};

/** The frame whose question the last reply ended on. */
export const focusOf = ({ frames, last }: State): Frame | undefined => (last.isOfFrame ? frames.at(-1) : undefined);

/** Whether the talk is still of something that staff have been called for. */
export function isWithStaff({ frames, last }: State): boolean {
  const top = frames.at(-1);
  return last.subject === "staff" || (top?.kind === "order" && top.isWithStaff === true && last.subject !== "goods");
}

export function situationOf(state: State): Situation {
  const { frames, last, shopping } = state;
  const top = frames.at(-1);
  const focus = focusOf(state);
  if (last.awaits === "product") return shopping.view.listed.length > 0 ? "list" : "which";
  if (focus?.kind === "purchase") return BUYING[focus.awaits ?? "variant"] ?? "cart";
  // A code is known by its shape whenever it comes. A reason or an address is expected until it does.
  const isExpected = top && top.kind !== "purchase" && (focus || !["proof", "yes", undefined].includes(top.awaits));
  if (isExpected) return ON_ORDER[top.awaits ?? "proof"] ?? "order";
  if (purchaseIn(frames)) return "cart";
  if (last.awaits === "place") return "place";
  if (last.subject === "order" || isWithStaff(state)) return "order";
  if (shopping.view.inView) return "product";
  if (last.subject === "goods" && shopping.view.listed.length > 0) return "list";
  if (last.awaits === "variant") return "measures";
  return last.subject ? "answered" : "start";
}
