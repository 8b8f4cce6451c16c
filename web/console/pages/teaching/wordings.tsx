import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "./strings.js";

export function Wordings({ messages, most = 3 }: { messages: string[]; most?: number }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? messages : messages.slice(0, most);
  return (
    <ul class="wordings">
      {shown.map((text) => (
        <li key={text}>{text}</li>
      ))}
      {messages.length > shown.length && (
        <li class="muted small rest">
          <button type="button" onClick={() => setWhole(true)}>
            {t.more(messages.length - shown.length)}
          </button>
        </li>
      )}
    </ul>
  );
}

export function Replied({ reply, label = t.botSaid }: { reply: string; label?: string }): JSX.Element {
  return (
    <p class="replied small muted">
      <b>{label}:</b> {reply}
    </p>
  );
}
