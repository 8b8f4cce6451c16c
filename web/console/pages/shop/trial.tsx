import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Choice } from "../../../../src/domain/message.js";
import type { TurnRecord } from "../../../../src/domain/turn.js";
import type { SetupView, TrialTurn } from "../../../../src/staff/setup/wire.js";
import { post } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { Empty, ErrorNotice } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { Why } from "../inbox/why/why.js";
import { errors } from "./strings/errors.js";
import { t } from "./strings/shop.js";

/** The latest reply shows what it rests on, and earlier ones do when asked. */
function Reply({ turn, isLatest }: { turn: TurnRecord; isLatest: boolean }): JSX.Element {
  const [wish, setWish] = useState<boolean>();
  const isExplained = wish ?? isLatest;
  return (
    <div class="message">
      <p class="bubble">{turn.reply.text}</p>
      <span class="byline">
        <button type="button" aria-expanded={isExplained} onClick={() => setWish(!isExplained)}>
          {t.why}
        </button>
      </span>
      {isExplained && <Why turn={turn} />}
    </div>
  );
}

function subjectOf({ mode, changes }: SetupView): string {
  if (changes.length > 0) return t.trialOf.draft;
  return mode === "first-run" ? t.trialOf.demo : t.trialOf.served;
}

export function Trial({ view, onClose }: { view: SetupView; onClose(): void }): JSX.Element {
  const [{ turns, chat }, setTalk] = useState<{ turns: TurnRecord[]; chat?: unknown }>({ turns: [] });
  const [typed, setTyped] = useState("");
  const action = useAction({ ...errors, "has-problems": t.trialNotReady });

  async function say(text: string, payload?: string): Promise<void> {
    const answer = await post<TrialTurn>("setup/try", { text, payload, chat });
    setTalk({ turns: [...turns, answer.turn], chat: answer.chat });
    setTyped((now) => (now === text ? "" : now));
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim() && !action.isBusy) void action.run(() => say(typed));
  }
  const choice = ({ label, payload }: Choice): JSX.Element => (
    <button key={payload} type="button" disabled={action.isBusy} onClick={() => action.run(() => say(label, payload))}>
      {label}
    </button>
  );

  return (
    <aside class="trial" aria-label={t.trial}>
      <header class="row">
        <button type="button" class="button quiet trial-toggle" aria-label={t.back} onClick={onClose}>
          <Icon path={ICONS.back} />
        </button>
        <div class="grow">
          <h2>{t.trial}</h2>
          <p class="muted small">{subjectOf(view)}</p>
        </div>
        {turns.length > 0 && (
          <button type="button" class="button" onClick={() => setTalk({ turns: [] })}>
            {t.startOver}
          </button>
        )}
      </header>
      <div class="transcript" role="log">
        <div>
          {turns.length === 0 && (
            <Empty icon={ICONS.chat} title={t.trialEmpty}>
              {t.trialHint}
            </Empty>
          )}
          {turns.map((turn) => (
            <Fragment key={turn.messageId}>
              <div class="message ours">
                <p class="bubble">{turn.said}</p>
              </div>
              <Reply turn={turn} isLatest={turn === turns.at(-1)} />
            </Fragment>
          ))}
          <p class="row chips">{turns.at(-1)?.reply.choices.map(choice)}</p>
        </div>
      </div>
      <form class="row" onSubmit={submit} aria-busy={action.isBusy}>
        <ErrorNotice text={action.problem} />
        <input
          class="grow"
          aria-label={t.trialMessage}
          placeholder={t.trialMessage}
          value={typed}
          maxLength={2000}
          autocomplete="off"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-label={t.send} disabled={!typed.trim()}>
          <Icon path={ICONS.send} />
        </button>
      </form>
    </aside>
  );
}
