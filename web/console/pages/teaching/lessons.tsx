import type { JSX } from "preact";
import type { Overview } from "../../../../src/staff/teaching/wire.js";
import { post } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { ICONS } from "../../kit/icon.js";
import { Empty, Problem } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { type ListProps, Wordings } from "./groups.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";

type Lesson = Overview["lessons"][number];

function LessonRow({ lesson, overview, onTeach, onChange }: ListProps & { lesson: Lesson }): JSX.Element {
  const action = useAction();
  const { id, intent, answer, messages, by, at } = lesson;
  const about = answer?.title ?? overview.intents.find(({ name }) => name === intent)?.about ?? intent;
  const isInForce = Boolean(answer);
  const undo = (): Promise<void> => action.run(() => post("teaching/undo", { id }).then(onChange));
  return (
    <li class="lesson" aria-busy={action.isBusy}>
      <div class="stack">
        <header class="row">
          <h3>{topicName(intent, about)}</h3>
          {answer && !isInForce && <span class="tag">{t.replaced}</span>}
          <span class="small muted">
            {by} · {formatMoment(at)}
          </span>
        </header>
        {messages.length > 0 && <Wordings messages={messages} />}
        {answer && <p class="said-back">{answer.vi}</p>}
        <Problem text={action.problem} />
      </div>
      <div class="row">
        {isInForce && (
          <button type="button" class="button quiet" onClick={() => onTeach({ messages: [], intent, answer })}>
            {t.reword}
          </button>
        )}
        <button type="button" class="button" onClick={undo}>
          {t.undo}
        </button>
      </div>
    </li>
  );
}

export function Lessons(props: ListProps): JSX.Element {
  const { lessons } = props.overview;
  if (lessons.length === 0) {
    return (
      <Empty icon={ICONS.book} title={t.noLessons}>
        {t.noLessonsHint}
      </Empty>
    );
  }
  return (
    <ul class="card lessons">
      {lessons.map((lesson) => (
        <LessonRow key={lesson.id} lesson={lesson} {...props} />
      ))}
    </ul>
  );
}
