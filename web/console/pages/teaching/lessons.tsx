import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { foldAccents } from "../../../../src/language/accents.js";
import { LONGEST, type TaughtIntent, type TrialReply } from "../../../../src/staff/teaching/wire.js";
import { post } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { ICONS } from "../../kit/icon.js";
import { Empty, ErrorNotice, Form } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { Confirm } from "../settings/confirm.js";
import type { ListProps } from "./groups.js";
import { SampleExchange } from "./outcome.js";
import { remove } from "./remove.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";
import { Wordings } from "./wordings.js";

type CardProps = ListProps & { card: TaughtIntent };

const WORDINGS_SHOWN = 12;
const FEW_LESSONS = 6;

/** Tries another wording, and offers to put right what the bot makes of it. */
function TryBox({ card, onTeach }: CardProps): JSX.Element {
  const action = useAction();
  const [tried, setTried] = useState<TrialReply & { text: string }>();
  const ask = async ({ text = "" }: Record<string, string>): Promise<void> =>
    setTried({ ...(await post<TrialReply>("teaching/try", { text })), text });
  const isReached = tried?.intents.includes(card.intent);
  const verdict = isReached ? "reached" : tried?.offers.includes(card.intent) ? "offered" : "missed";
  const moved = (text: string, to: "messages" | "except"): TaughtIntent => {
    const others = (texts: string[]): string[] => texts.filter((each) => each !== text);
    const rest = { messages: others(card.messages), except: others(card.except) };
    return { ...card, ...rest, [to]: [...rest[to], text] };
  };
  return (
    <>
      <Form class="row" action={action} onSend={ask}>
        <input
          class="grow"
          name="text"
          required
          maxLength={LONGEST.message}
          aria-label={t.tryAnother}
          placeholder={t.tryAnother}
          autocomplete="off"
        />
        <button type="submit" class="button">
          {t.try}
        </button>
      </Form>
      {tried && (
        <div class="stack" role="status">
          <ul>
            <SampleExchange said={[tried.text]} reply={tried.reply} />
          </ul>
          <p class="row">
            <span class={`tag ${isReached ? "good" : "warn"}`}>{t.verdicts[verdict]}</span>
            {(!isReached || card.answer) && (
              <button
                type="button"
                class="button"
                onClick={() => onTeach({ card: moved(tried.text, isReached ? "except" : "messages") })}
              >
                {isReached ? t.notThis : t.addWording}
              </button>
            )}
          </p>
        </div>
      )}
    </>
  );
}

function LessonCard(props: CardProps & { title: string }): JSX.Element {
  const { card, title, onTeach, onChange } = props;
  const { id, intent, answer, messages, except, changes, by, at } = card;
  const action = useAction();
  const [isDeleting, setDeleting] = useState(false);
  const undo = (): Promise<void> => action.run(() => remove("undo", { id }).then(onChange));
  return (
    <li class="card stack lesson-card" aria-busy={action.isBusy}>
      <header class="row">
        <div class="grow">
          <h3>{title}</h3>
          <p class="small muted">
            {answer ? t.written : t.meaning} · {by} · {formatMoment(at)}
          </p>
        </div>
        {changes > 1 && (
          <button type="button" class="button quiet" onClick={undo}>
            {t.undo}
          </button>
        )}
        <button type="button" class="button quiet danger" onClick={() => setDeleting(true)}>
          {t.delete}
        </button>
        <button type="button" class="button" onClick={() => onTeach({ card })}>
          {t.edit}
        </button>
      </header>
      {messages.length > 0 && <Wordings messages={messages} most={WORDINGS_SHOWN} />}
      {answer && <p class="said-back">{answer.vi}</p>}
      {except.length > 0 && (
        <div class="row small muted">
          {t.except}: <Wordings messages={except} />
        </div>
      )}
      <ErrorNotice text={action.problem} />
      <TryBox key={id} {...props} />
      {isDeleting && (
        <Confirm
          title={t.deleteTitle(title)}
          label={t.delete}
          onConfirm={() => post("teaching/forget", { intent }).then(onChange)}
          onClose={() => setDeleting(false)}
        >
          <p>{t.deleteHint}</p>
        </Confirm>
      )}
    </li>
  );
}

export function Lessons(props: ListProps): JSX.Element {
  const { lessons, intents } = props.overview;
  const [wanted, setWanted] = useState("");
  if (lessons.length === 0) {
    return (
      <Empty icon={ICONS.book} title={t.noLessons}>
        {t.noLessonsHint}
      </Empty>
    );
  }
  const titleOf = ({ intent }: TaughtIntent): string =>
    topicName(intent, intents.find(({ name }) => name === intent)?.about ?? intent);
  const isWanted = (card: TaughtIntent): boolean =>
    foldAccents([titleOf(card), card.answer?.vi, ...card.messages].join("\n")).includes(foldAccents(wanted.trim()));
  return (
    <>
      {(lessons.length > FEW_LESSONS || wanted) && (
        <input
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          value={wanted}
          onInput={({ currentTarget }) => setWanted(currentTarget.value)}
        />
      )}
      <ul class="stack">
        {lessons.filter(isWanted).map((card) => (
          <LessonCard key={card.intent} card={card} title={titleOf(card)} {...props} />
        ))}
      </ul>
    </>
  );
}
