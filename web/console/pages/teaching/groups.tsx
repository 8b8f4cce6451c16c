import type { JSX } from "preact";
import type { MissGroup, TeachingOverview } from "../../../../src/staff/teaching/wire.js";
import { formatMoment } from "../../kit/format.js";
import { ICONS } from "../../kit/icon.js";
import { Empty, ErrorNotice } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useAction } from "../../kit/use-api.js";
import type { LessonStart } from "./lesson-form.js";
import { remove } from "./remove.js";
import { t } from "./strings.js";
import { topicName } from "./topics.js";
import { Replied, Wordings } from "./wordings.js";

export interface ListProps {
  overview: TeachingOverview;
  onTeach(start: LessonStart): void;
  onChange(): void;
}

const TAGS: Partial<Record<MissGroup["why"], string>> = { wrong: "bad", rejected: "bad", unanswered: "warn" };

function GroupRow({ group, overview, onTeach, onChange }: ListProps & { group: MissGroup }): JSX.Element {
  const action = useAction();
  const { why, count, lastAt, suggestion, conversation, reply, proposed } = group;
  const messages = group.messages.map(({ text }) => text);
  // The guess behind a reply that was wrong or no answer did not help.
  const suggested = why === "unsure" ? overview.intents.find(({ name }) => name === suggestion.intent) : undefined;
  const dismiss = (): Promise<void> => action.run(() => remove("dismiss", { messages }).then(onChange));
  return (
    <li class="lesson" aria-busy={action.isBusy}>
      <div class="stack">
        <p class="row small muted">
          <span class={`tag ${TAGS[why] ?? "info"}`}>{t.why[why]}</span>
          <b>{t.times(count)}</b>
          {formatMoment(lastAt)}
          <a href={linkTo("inbox", "all", conversation)}>{t.openConversation}</a>
        </p>
        <Wordings messages={messages} />
        {reply && <Replied reply={reply} />}
        {proposed && <Replied reply={proposed} label={t.staffSaid} />}
        {suggested && (
          <p class="small muted">
            {suggestion.byModel ? t.byModel : t.byRouter}: <b>{topicName(suggested.name, suggested.about)}</b>
          </p>
        )}
        <ErrorNotice text={action.problem} />
      </div>
      <div class="row">
        <button type="button" class="button quiet muted" onClick={dismiss}>
          {t.dismiss}
        </button>
        <button type="button" class="button primary" onClick={() => onTeach({ group })}>
          {t.teach}
        </button>
      </div>
    </li>
  );
}

export function Groups(props: ListProps): JSX.Element {
  const { groups, groupCount } = props.overview;
  if (groups.length === 0) {
    return (
      <Empty icon={ICONS.check} title={t.noMisses}>
        {t.noMissesHint}
      </Empty>
    );
  }
  return (
    <>
      <ul class="card lessons">
        {groups.map((group) => (
          <GroupRow key={group.messages[0]?.text} group={group} {...props} />
        ))}
      </ul>
      {groupCount > groups.length && <p class="muted">{t.moreGroups(groupCount - groups.length)}</p>}
    </>
  );
}
