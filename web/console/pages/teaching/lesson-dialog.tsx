import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { TeachableIntent, TeachResult } from "../../../../src/staff/teaching/wire.js";
import { newId, post } from "../../kit/api.js";
import { Dialog, ErrorNotice } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { draftOf, fieldsOf, LessonFields, type LessonStart, type LessonValues, linesOf } from "./lesson-form.js";
import { TrialOutcome } from "./outcome.js";
import { t } from "./strings.js";
import { Replied } from "./wordings.js";

interface Props {
  start: LessonStart;
  intents: TeachableIntent[];
  onChange(): void;
  onClose(): void;
}

export function LessonDialog({ start, intents, onChange, onClose }: Props): JSX.Element {
  const action = useAction(t.errors);
  // One id for every try, so that a save whose answer was lost is not made twice.
  const [id] = useState(newId);
  const [fields, setFields] = useState(() => fieldsOf(start));
  const [tried, setTried] = useState<{ draft: object; taught: TeachResult }>();
  const { taught } = tried ?? {};
  const { group, card } = start;
  const wronglyUsed = intents.find(
    ({ name, answer }) => answer && name === group?.suggestion.intent && group.why !== "unsure",
  );

  function teach(draft: object, insist = false): void {
    if (action.isBusy) return;
    void action.run(async () => {
      setTried({ draft, taught: await post<TeachResult>("teaching/teach", { ...draft, id, insist }) });
      onChange();
    });
  }
  function submit(event: Event): void {
    event.preventDefault();
    teach(draftOf(fields, start));
  }
  function spare(questions: string[]): void {
    const except = [...linesOf(fields.except), ...questions].join("\n");
    setFields({ ...fields, except });
    teach(draftOf({ ...fields, except }, start));
  }

  const outcomeTitle = taught?.lesson ? t.learnt : t.notYet;
  const taken = fields.picks ? [] : (taught?.preview.taken.map(({ said }) => said) ?? []);
  return (
    <Dialog title={taught ? outcomeTitle : card ? t.editTitle : t.title} onClose={onClose}>
      {taught ? (
        <TrialOutcome {...taught} />
      ) : (
        <form id="lesson" class="stack lesson-form" onSubmit={submit}>
          {group?.reply && <Replied reply={group.reply} />}
          {wronglyUsed && (
            <p class="notice info row">
              <span class="grow">{t.cameFrom(wronglyUsed.about)}</span>
              <button
                type="button"
                class="button"
                onClick={() => teach({ intent: wronglyUsed.name, messages: [], except: linesOf(fields.messages) })}
              >
                {t.notThis}
              </button>
            </p>
          )}
          <LessonFields
            fields={fields}
            intents={intents}
            isEditing={card !== undefined}
            onChange={(changed: Partial<LessonValues>) => setFields((now) => ({ ...now, ...changed }))}
          />
        </form>
      )}
      <ErrorNotice text={action.problem} />
      <footer class="row lesson-footer" aria-busy={action.isBusy}>
        <p class="grow muted" role="status">
          {action.isBusy && t.learning}
        </p>
        {!tried && (
          <button type="submit" form="lesson" class="button primary">
            {card ? t.save : t.teach}
          </button>
        )}
        {tried && !taught?.lesson && (
          <>
            <button type="button" class="button danger" onClick={() => teach(tried.draft, true)}>
              {t.insist}
            </button>
            {taken.length > 0 && (
              <button type="button" class="button" onClick={() => spare(taken)}>
                {t.spare}
              </button>
            )}
            <button type="button" class="button primary" onClick={() => setTried(undefined)}>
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
