import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { append } from "../../../../src/domain/lists.js";
import type { Taught, Teachable } from "../../../../src/staff/teaching/wire.js";
import { post } from "../../kit/api.js";
import { Dialog, Problem } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { Wordings } from "./groups.js";
import { draftOf, LessonFields, type Start } from "./lesson-form.js";
import { t } from "./strings.js";

interface Props {
  start: Start;
  intents: Teachable[];
  onChange(): void;
  onClose(): void;
}

interface ExchangeProps {
  said: string[];
  reply: string;
  trouble?: string;
  faults?: string[];
}

function Exchange({ said, reply, trouble, faults }: ExchangeProps): JSX.Element {
  return (
    <li class={trouble ? "exchange troubled" : "exchange"}>
      {trouble && <h3>{trouble}</h3>}
      <Wordings messages={said} />
      <p class="said-back">{reply}</p>
      {faults && <small class="muted">{faults.join("; ")}</small>}
    </li>
  );
}

function Outcome({ lesson, preview: { replies, played, broken } }: Taught): JSX.Element {
  const mistaken = replies.filter(({ isAsTaught }) => !isAsTaught);
  const saidByReply = new Map<string, string[]>();
  for (const { said, reply, isAsTaught } of replies) if (isAsTaught) append(saidByReply, reply, said);
  return (
    <>
      {!lesson && <p class="notice warn">{t.look}</p>}
      <ul class="stack">
        {broken.map(({ name, said, ...exchange }) => (
          <Exchange key={name} said={[said]} {...exchange} trouble={t.breaks(name)} />
        ))}
        {mistaken.map(({ said, reply }) => (
          <Exchange key={said} said={[said]} reply={reply} trouble={t.notAsTaught} />
        ))}
        {[...saidByReply].map(([reply, said]) => (
          <Exchange key={reply} said={said} reply={reply} />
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
