import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { MINUTE_MS } from "../../../../../src/domain/time.js";
import type { ConversationView } from "../../../../../src/staff/inbox/wire.js";
import { useKept } from "../../../kit/kept.js";
import { Steady } from "../../../kit/steady.js";
import { SentPictures } from "../attachments.js";
import { t } from "../strings.js";
import { forget, type Letter, outbox, retry } from "./outbox.js";
import { keepUnsent, unsent } from "./unsent.js";

/** Its words go back in the box, ahead of anything that is there. */
function takeBack(conversation: string, { id, content }: Letter): void {
  const there = unsent.get(conversation);
  if ("text" in content) {
    const text = [content.text, there?.text].filter(Boolean).join("\n");
    keepUnsent(conversation, { text, isNote: content.kind === "note" || Boolean(there?.text && there.isNote) });
  }
  forget(conversation, [id]);
}

/** What the reader has sent that the transcript does not have yet. */
export function Letters({ view: { conversation, turns } }: { view: ConversationView }): JSX.Element {
  const letters = useKept(outbox, conversation) ?? [];
  // One whose answer was lost may have arrived all the same, and one that was sent may be older than the transcript.
  const hasArrived = ({ id, state, at }: Letter): boolean =>
    turns.some(({ messageId }) => messageId === `staff:${id}`) || (state === "sent" && Date.now() - at > MINUTE_MS);
  const arrived = letters.filter(hasArrived).map(({ id }) => id);
  useEffect(() => forget(conversation, arrived), [arrived.join()]);
  const shown = letters.filter(({ id }) => !arrived.includes(id));
  const failedAt = shown.findIndex(({ state }) => state === "failed");
  return (
    <>
      {shown.map((letter, at) => {
        const { id, content, state, problem } = letter;
        const words = "text" in content ? content.text : content.product;
        return (
          <div key={id} class={`message ours ${content.kind === "note" ? "aside" : "by-staff"}`} data-state={state}>
            {words && <p class="bubble">{words}</p>}
            {content.kind === "photo" && <SentPictures urls={[content.url]} />}
            <span class="byline">
              {failedAt >= 0 && at > failedAt ? t.states.waiting : t.states[state]}
              {problem && `. ${problem}`}
              {state === "failed" && (
                <Steady of={id}>
                  <button type="button" onClick={() => retry(conversation)}>
                    {t.sendAgain}
                  </button>
                  <button type="button" onClick={() => takeBack(conversation, letter)}>
                    {"text" in content && words ? t.editAgain : t.giveUp}
                  </button>
                </Steady>
              )}
            </span>
          </div>
        );
      })}
    </>
  );
}
