import type { JSX, Ref } from "preact";
import { formatNumber } from "../../../kit/format.js";
import { hasKeyboard, nameOfKey } from "../../../kit/keys.js";
import { t } from "../strings.js";

interface BoxProps {
  field: Ref<HTMLTextAreaElement>;
  label: string;
  text: string;
  longest: number;
  onWrite(text: string): void;
  /** Gives true for a key that it has dealt with. */
  onKey(name: string): boolean;
}

/** The length is shown from this share of the limit on. */
const NEARLY_FULL = 0.8;

export const fits = (text: string, longest: number): boolean => text.trim().length <= longest;

/** A field for a reply. It takes a text of any length and says when that is too long, so nothing is ever cut. */
export function ReplyBox({ field, label, text, longest, onWrite, onKey }: BoxProps): JSX.Element {
  const { length } = text.trim();
  function press(event: KeyboardEvent): void {
    // A phone's keyboard has no Shift+Enter, so there Enter is a new line.
    if (!event.isComposing && hasKeyboard() && onKey(nameOfKey(event))) event.preventDefault();
  }
  return (
    <>
      <textarea
        ref={field}
        rows={2}
        placeholder={label}
        aria-label={label}
        aria-invalid={length > longest}
        value={text}
        onInput={({ currentTarget }) => onWrite(currentTarget.value)}
        onKeyDown={press}
      />
      {length > longest ? (
        <p class="notice bad small" role="alert">
          {t.tooLong(formatNumber(length), formatNumber(longest))}
        </p>
      ) : (
        length > longest * NEARLY_FULL && (
          <p class="muted small">{`${formatNumber(length)} / ${formatNumber(longest)}`}</p>
        )
      )}
    </>
  );
}
