import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { unique } from "../../../../src/domain/lists.js";
import { LONGEST, type Teachable, type WrittenAnswer } from "../../../../src/staff/teaching/wire.js";
import { wordFor } from "../../kit/language.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";

export interface Draft {
  messages: string[];
  intent?: string;
  answer?: WrittenAnswer;
}

/** What the form opens with. An `answer` is there to be reworded; `picks` opens it on the list of intents. */
export interface Start extends Draft {
  picks?: boolean;
}

export function draftOf(form: HTMLFormElement): Draft {
  const {
    messages = "",
    intent,
    title,
    vi = "",
    en,
  } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  return {
    messages: messages.split("\n").filter((line) => line.trim()),
    intent,
    answer: title === undefined ? undefined : { title, vi, en: en?.trim() || undefined },
  };
}

const headingOf = ({ answer, agent }: Teachable): string => (answer ? "written" : (agent ?? "none"));

function IntentField({ intents, chosen }: { intents: Teachable[]; chosen?: string }): JSX.Element {
  const [value, setValue] = useState(chosen ?? "");
  return (
    <label class="field">
      <span>{t.intent}</span>
      <select name="intent" required value={value} onChange={({ currentTarget }) => setValue(currentTarget.value)}>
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
    </label>
  );
}

function AnswerFields({ answer }: { answer?: WrittenAnswer }): JSX.Element {
  return (
    <>
      <label class="field">
        <span>{t.question}</span>
        <input
          name="title"
          required
          maxLength={LONGEST.title}
          placeholder={t.questionExample}
          defaultValue={answer?.title}
        />
      </label>
      <label class="field">
        <span>{t.answer}</span>
        <textarea name="vi" required rows={3} maxLength={LONGEST.answer} defaultValue={answer?.vi} />
        <small class="muted">{t.answerHint}</small>
      </label>
      <details open={Boolean(answer?.en)}>
        <summary class="muted">{t.inEnglish}</summary>
        <textarea name="en" aria-label={t.inEnglish} rows={2} maxLength={LONGEST.answer} defaultValue={answer?.en} />
      </details>
    </>
  );
}

export function LessonFields({ start, intents }: { start: Start; intents: Teachable[] }): JSX.Element {
  const [picks, setPicks] = useState(start.picks ?? false);
  return (
    <>
      <label class="field">
        <span>{t.messages}</span>
        <textarea name="messages" required={picks} rows={4} defaultValue={start.messages.join("\n")} />
        <small class="muted">{t.messagesHint}</small>
      </label>
      {start.answer ? (
        <input type="hidden" name="intent" value={start.intent} />
      ) : (
        <div class="ways">
          {[false, true].map((way) => (
            <button key={way} type="button" class="button" aria-pressed={way === picks} onClick={() => setPicks(way)}>
              {way ? t.pickIntent : t.writeAnswer}
            </button>
          ))}
        </div>
      )}
      {picks ? <IntentField intents={intents} chosen={start.intent} /> : <AnswerFields answer={start.answer} />}
    </>
  );
}
