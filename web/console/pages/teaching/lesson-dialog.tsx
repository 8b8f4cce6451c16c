import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Taught, Teachable } from "../../../../src/staff/teaching/wire.js";
import { post } from "../../kit/api.js";
import { Dialog, Problem } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { draftOf, LessonFields, type Start } from "./lesson-form.js";
import { t } from "./strings.js";

interface Props {
  start: Start;
  intents: Teachable[];
  onChange(): void;
  onClose(): void;
}

function Exchange({ said, reply, trouble, faults }: { said: string; reply: string; trouble?: string; faults?: string[] }): JSX.Element {
  return (
    <li class={trouble ? "exchange troubled" : "exchange"}>
      {trouble && <h3>{trouble}</h3>}
      <p class="said">{said}</p>
      <p class="said-back">{reply}</p>
      {faults && <small class="muted">{faults.join("; ")}</small>}
    </li>
  );
}

function Outcome({ lesson, preview: { replies, played, broken } }: Taught): JSX.Element {
  return (
    <>
      {!lesson && <p class="notice warn">{t.look}</p>}
      <ul class="stack">
        {broken.map(({ name, ...exchange }) => (
          <Exchange key={name} {...exchange} trouble={t.breaks(name)} />
        ))}
        {replies.map(({ isAsTaught, ...exchange }) => (
          <Exchange key={exchange.said} {...exchange} trouble={isAsTaught ? undefined : t.notAsTaught} />
        ))}
      </ul>
      {played > 0 && broken.length === 0 && <p class="notice good">{t.scriptsPass(played)}</p>}
    </>
  );
}

export function LessonDialog({ start, intents, onChange, onClose }: Props): JSX.Element {
  const action = useAction(t.errors);
  const form = useRef<HTMLFormElement>(null);
  const [taught, setTaught] = useState<Taught>();

  function teach(event: Event, insist = false): void {
    event.preventDefault();
    if (action.isBusy || !form.current) return;
    const draft = { ...draftOf(form.current), insist };
    void action.run(() => post<Taught>("teaching/teach", draft).then(setTaught).then(onChange));
  }

  const outcomeTitle = taught?.lesson ? t.learnt : t.notYet;
  return (
    <Dialog title={taught ? outcomeTitle : t.title} onClose={onClose}>
      {/* Hidden and not removed, so that what was typed is there to go back to. */}
      <form id="lesson" ref={form} class="stack lesson-form" hidden={Boolean(taught)} onSubmit={teach}>
        <LessonFields start={start} intents={intents} />
      </form>
      {taught && <Outcome {...taught} />}
      <Problem text={action.problem} />
      <footer class="row" aria-busy={action.isBusy}>
        <p class="grow muted" role="status">
          {action.isBusy && t.learning}
        </p>
        {!taught && (
          <button type="submit" form="lesson" class="button primary">
            {t.teach}
          </button>
        )}
        {taught && !taught.lesson && (
          <>
            <button type="button" class="button danger" onClick={(event) => teach(event, true)}>
              {t.insist}
            </button>
            <button type="button" class="button primary" onClick={() => setTaught(undefined)}>
              {t.back}
            </button>
          </>
        )}
        {taught?.lesson && (
          <button type="button" class="button primary" onClick={onClose}>
            {t.done}
          </button>
        )}
      </footer>
    </Dialog>
  );
}
