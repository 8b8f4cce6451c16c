import type { JSX } from "preact";
import { unique } from "../../../../src/domain/lists.js";
import {
  LONGEST,
  type MissGroup,
  type TaughtIntent,
  type TeachableIntent,
} from "../../../../src/staff/teaching/wire.js";
import { Labelled } from "../../kit/fields.js";
import { wordFor } from "../../kit/language.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";

/** All that can be typed, in either mode, so that changing the mode loses nothing. */
export interface LessonValues {
  messages: string;
  except: string;
  /** The messages are to mean `intent`, and get no answer of their own. */
  picks: boolean;
  intent: string;
  title: string;
  vi: string;
  en: string;
}

/** What the form opens with: a lesson to edit whole, missed messages, or nothing. */
export interface LessonStart {
  card?: TaughtIntent;
  group?: MissGroup;
}

const ENOUGH_WORDINGS = 3;

export const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());

export function fieldsOf({ card, group }: LessonStart): LessonValues {
  const { title = "", vi = group?.proposed ?? "", en = "" } = card?.answer ?? {};
  const isGuessWorthIt = group && !group.proposed && group.why === "unsure";
  return {
    messages: (card?.messages ?? group?.messages.map(({ text }) => text) ?? []).join("\n"),
    except: card?.except.join("\n") ?? "",
    picks: card ? !card.answer : Boolean(isGuessWorthIt),
    intent: card?.intent ?? (isGuessWorthIt ? group.suggestion.intent : ""),
    title,
    vi,
    en,
  };
}

export function draftOf(
  { messages, except, picks, intent, title, vi, en }: LessonValues,
  { card }: LessonStart,
): object {
  return {
    messages: linesOf(messages),
    except: picks ? [] : linesOf(except),
    isWhole: card !== undefined,
    intent: picks || card ? intent : undefined,
    answer: picks ? undefined : { title, vi, en: en.trim() || undefined },
  };
}

interface Props {
  fields: LessonValues;
  intents: TeachableIntent[];
  isEditing: boolean;
  onChange(changed: Partial<LessonValues>): void;
}

type TextField = Exclude<keyof LessonValues, "picks">;

const headingOf = ({ answer, agent }: TeachableIntent): string => (answer ? "written" : (agent ?? "none"));

const bound = ({ fields, onChange }: Props, name: TextField) => ({
  value: fields[name],
  onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange({ [name]: currentTarget.value }),
});

function IntentField(props: Props): JSX.Element {
  const { intents, isEditing } = props;
  return (
    <Labelled label={t.intent}>
      <select required disabled={isEditing} {...bound(props, "intent")}>
        <option value="">{t.choose}</option>
        {unique(intents.map(headingOf)).map((heading) => (
          <optgroup key={heading} label={wordFor(t.agents, heading)}>
            {intents
              .filter((intent) => headingOf(intent) === heading)
              .map(({ name, about }) => (
                <option key={name} value={name}>
                  {topicName(name, about)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </Labelled>
  );
}

function AnswerFields(props: Props): JSX.Element {
  const { vi, en, except } = props.fields;
  return (
    <>
      <Labelled label={t.question}>
        <input required maxLength={LONGEST.title} placeholder={t.questionExample} {...bound(props, "title")} />
      </Labelled>
      <Labelled label={t.answer}>
        <textarea required rows={3} {...bound(props, "vi")} />
        <small class="muted">{t.answerHint}</small>
      </Labelled>
      {vi.length > LONGEST.answer && <p class="notice bad">{t.tooLong(LONGEST.answer)}</p>}
      {vi.includes("…") && <p class="notice warn">{t.hasGaps}</p>}
      <details open={en ? true : undefined}>
        <summary class="muted">{t.inEnglish}</summary>
        <textarea aria-label={t.inEnglish} rows={2} {...bound(props, "en")} />
      </details>
      <details open={except ? true : undefined}>
        <summary class="muted">{t.exceptField}</summary>
        <textarea aria-label={t.exceptField} rows={2} {...bound(props, "except")} />
      </details>
    </>
  );
}

export function LessonFields(props: Props): JSX.Element {
  const { fields, isEditing, onChange } = props;
  const lacking = ENOUGH_WORDINGS - linesOf(fields.messages).length;
  return (
    <>
      <Labelled label={t.messages}>
        <textarea required={fields.picks} rows={4} {...bound(props, "messages")} />
        <small class="muted">
          {t.messagesHint} {lacking > 0 && <b>{t.addMore(lacking)}</b>}
        </small>
      </Labelled>
      {!isEditing && (
        <div class="ways">
          {[false, true].map((picks) => (
            <button
              key={picks}
              type="button"
              class="button"
              aria-pressed={picks === fields.picks}
              onClick={() => onChange({ picks })}
            >
              {picks ? t.pickIntent : t.writeAnswer}
            </button>
          ))}
        </div>
      )}
      {fields.picks ? <IntentField {...props} /> : <AnswerFields {...props} />}
    </>
  );
}
