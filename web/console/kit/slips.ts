// Slips of the hand that would lose work on any page.
import { t } from "./strings.js";

const DOUBLE_TAP = { ms: 350, pixels: 24 };
const TOLD_MS = 5000;

/** The second half of a double click would land on whatever has slid under the pointer. `data-repeats` allows it. */
function guardClicks(): void {
  let last: MouseEvent | undefined;
  // Safari on a phone does not count taps.
  const isDoubleTap = ({ timeStamp, clientX, clientY }: MouseEvent): boolean =>
    last !== undefined &&
    isTouching &&
    timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(clientX - last.clientX, clientY - last.clientY) < DOUBLE_TAP.pixels;
  let isTouching = false;
  const notePointer = ({ pointerType }: PointerEvent): void => {
    isTouching = pointerType === "touch";
  };
  function guard(event: MouseEvent): void {
    const isRepeat = event.detail > 1 || (event.detail === 1 && isDoubleTap(event));
    last = event;
    if (!isRepeat || !(event.target as Element).closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("pointerdown", notePointer, true);
  addEventListener("click", guard, true);
}

function guardHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter" && event.target instanceof HTMLButtonElement) event.preventDefault();
}

/** A browser cuts a paste at a field's `maxlength`, and says nothing. */
function guardPaste(event: ClipboardEvent): void {
  const field = event.target;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.maxLength < 0) return;
  const replaced = (field.selectionEnd ?? 0) - (field.selectionStart ?? 0);
  const length = field.value.length - replaced + (event.clipboardData?.getData("text").length ?? 0);
  if (length <= field.maxLength) return;
  event.preventDefault();
  field.setCustomValidity(t.pasteTooLong(length, field.maxLength));
  field.reportValidity();
  const clear = (): void => field.setCustomValidity("");
  for (const next of ["keydown", "input", "blur"]) field.addEventListener(next, clear, { once: true });
  setTimeout(clear, TOLD_MS);
}

export function guardAgainstSlips(): void {
  guardClicks();
  addEventListener("keydown", guardHeldKey, true);
  addEventListener("paste", guardPaste, true);
}
