import type { Choice, Message } from "../../../domain/message.js";
import { shorten } from "../../../language/format.js";

const MOST_BUTTONS = 5;
const LONGEST_TITLE = 100;
const TAP = /^#tap (\S+) (.+)$/;

/**
 * Zalo has no quick replies, but a text may carry buttons whose payload comes back as the customer's text. They stay on
 * screen for good, so the payload holds the choice's own, by which a yes to an old read-back is known as stale.
 */
export function buttonsOf(choices: Choice[]): object {
  const buttons = choices.slice(0, MOST_BUTTONS).map(({ label, payload }) => {
    const title = shorten(label, LONGEST_TITLE);
    return { type: "oa.query.hide", title, payload: `#tap ${payload} ${title}` };
  });
  return { type: "template", payload: { buttons } };
}

export function readTap(written: string): Pick<Message, "text" | "payload"> {
  const [, payload, text = written] = TAP.exec(written) ?? [];
  return { text, payload };
}
