import type { Command } from "../domain/command.js";
import { purchaseIn } from "../domain/frames.js";
import { codeKey } from "../domain/order.js";
import { hasMark } from "../language/spans.js";
import type { Step } from "./step.js";

const MOST_KEPT = 5;
const ON_CODE = ["give_code", "ask_code", "drop_code"];

function noteCode({ state }: Step, { intent, reading }: Command): void {
  const code = codeKey(reading.text);
  const { given = [], refused = [], hasAsked = false } = state.shopping.promotions ?? {};
  const listed = (codes: string[], isIn: boolean): string[] =>
    [...codes.filter((each) => each !== code), ...(isIn ? [code] : [])].slice(-MOST_KEPT);
  const isDropped = intent === "drop_code";
  state.shopping.promotions = { given: listed(given, !isDropped), refused: listed(refused, isDropped), hasAsked };
}

/** Remembers the codes that a customer gives or asks for. With a cart, the new total is the answer to one that is given. */
export function withPromotions(commands: Command[], step: Step): Command[] {
  const { shopping, frames } = step.state;
  const isBuying = commands.some(({ kind }) => kind === "add");
  const hasCart = Boolean(purchaseIn(frames)?.lines.length);
  return commands.flatMap((command): Command | [] => {
    const { intent, kind, reading } = command;
    const isWish = kind === "note" && step.world.hasPromotions && hasMark(reading, "promotionCue");
    if (intent === "voucher" || (isWish && !hasMark(reading, "withoutCode"))) {
      shopping.promotions = { given: [], refused: [], ...shopping.promotions, hasAsked: true };
      return { ...command, kind: "ask", intent: "voucher" };
    }
    if (!ON_CODE.includes(intent)) return command;
    noteCode(step, command);
    if (isBuying) return [];
    return hasCart && intent !== "ask_code" ? { ...command, kind: "review", intent: "cart_total" } : command;
  });
}
