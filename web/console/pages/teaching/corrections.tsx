import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { AcceptResult } from "../../../../src/staff/teaching/wire.js";
import { post } from "../../kit/api.js";
import { ICONS } from "../../kit/icon.js";
import { Empty, ErrorNotice } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import type { ListProps } from "./groups.js";
import { BrokenScripts } from "./outcome.js";
import { remove } from "./remove.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";

/** The readings that the model overruled, to be taught or dismissed many at a time. */
export function Corrections({ overview: { corrections, intents }, onChange }: ListProps): JSX.Element {
  const action = useAction(t.errors);
  // By their texts, so that one which arrives meanwhile is not taught unread.
  const [ticked, setTicked] = useState<string[]>([]);
  const [accepted, setAccepted] = useState<AcceptResult>();
  const chosen = corrections.filter(({ text }) => ticked.includes(text));
  const isRefused = accepted?.count === 0 && accepted.broken.length > 0;
  const nameOf = (intent: string): string =>
    topicName(intent, intents.find(({ name }) => name === intent)?.about ?? intent);

  function tick(texts: string[]): void {
    setTicked(texts);
    setAccepted(undefined);
  }
  const accept = (): Promise<void> =>
    action.run(() =>
      post<AcceptResult>("teaching/accept", { corrections: chosen, insist: isRefused })
        .then(setAccepted)
        .then(onChange),
    );
  const dismiss = (): Promise<void> =>
    action.run(() => remove("dismiss", { messages: chosen.map(({ text }) => text) }).then(onChange));

  const notice = Boolean(accepted?.count) && (
    <p class="notice good" role="status">
      {t.accepted(accepted?.count ?? 0)}
    </p>
  );
  if (corrections.length === 0) {
    return (
      <>
        {notice}
        <Empty icon={ICONS.check} title={t.noCorrections}>
          {t.correctionsHint}
        </Empty>
      </>
    );
  }
  const isAll = chosen.length === corrections.length;
  return (
    <section class="card stack corrections" aria-busy={action.isBusy}>
      <p class="muted">{t.correctionsHint}</p>
      {notice}
      <div class="row">
        <label class="grow">
          <input
            type="checkbox"
            checked={isAll}
            onChange={() => tick(isAll ? [] : corrections.map(({ text }) => text))}
          />
          <b>{t.tickAll}</b>
        </label>
        <button type="button" class="button quiet" disabled={chosen.length === 0} onClick={dismiss}>
          {t.dismiss}
        </button>
        <button
          type="button"
          class={`button ${isRefused ? "danger" : "primary"}`}
          disabled={chosen.length === 0}
          onClick={accept}
        >
          {isRefused ? t.insist : t.accept(chosen.length)}
        </button>
      </div>
      {action.isBusy && <p class="muted">{t.learning}</p>}
      <ErrorNotice text={action.problem} />
      {isRefused && (
        <ul class="stack">
          <BrokenScripts broken={accepted.broken} />
        </ul>
      )}
      <ul>
        {corrections.map(({ text, read, meant, count }) => (
          <li key={text}>
            <label>
              <input
                type="checkbox"
                checked={ticked.includes(text)}
                onChange={() =>
                  tick(ticked.includes(text) ? ticked.filter((each) => each !== text) : [...ticked, text])
                }
              />
              <span>{text}</span>
              <small class="muted">
                <s>{nameOf(read)}</s> → <b>{nameOf(meant)}</b> · {t.times(count)}
              </small>
            </label>
          </li>
        ))}
      </ul>
    </section>
  );
}
