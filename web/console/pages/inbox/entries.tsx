import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type ConversationSummary, nameOf } from "../../../../src/staff/inbox/wire.js";
import { formatAge } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { useKept } from "../../kit/kept.js";
import { Empty } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { channelNameOf, titleOf } from "./customer.js";
import { isUnread, seen, unreadOf } from "./queue.js";
import { t } from "./strings.js";
import { hasFailed, outbox } from "./writing/outbox.js";
import { unsent } from "./writing/unsent.js";

export interface InboxPlace {
  tab: string;
  chosen?: string;
}

interface EntryProps extends InboxPlace {
  conversation: string;
  title: string;
  at: number;
  said?: string;
  /** With 0, there is news that is no message to staff. */
  unread?: number;
  /** A button beside the link. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Entry({
  tab,
  chosen,
  conversation,
  title,
  at,
  said,
  unread,
  aside,
  children,
}: EntryProps): JSX.Element {
  const link = useRef<HTMLAnchorElement>(null);
  const isChosen = conversation === chosen;
  const words = useKept(unsent, conversation)?.text.trim();
  useKept(outbox, conversation);
  useEffect(() => void (isChosen && link.current?.scrollIntoView({ block: "nearest" })), [isChosen]);
  return (
    <li>
      <a
        ref={link}
        class="entry"
        href={linkTo("inbox", tab, conversation)}
        aria-current={isChosen}
        data-unread={unread !== undefined}
      >
        <span class="row">
          <b class="grow clipped">{title}</b>
          <span class="muted small when">
            {channelNameOf(conversation)} · {formatAge(at)}
          </span>
        </span>
        <span class="row">
          <span class="grow clipped said">{said}</span>
          {unread !== undefined && (
            <span class="count" role="img" aria-label={unread ? t.unread(unread) : t.unseen}>
              {unread || ""}
            </span>
          )}
        </span>
        <span class="row">
          {children}
          {hasFailed(conversation) && <span class="tag bad">{t.states.failed}</span>}
          {words && <span class="tag warn">{t.unsent}</span>}
        </span>
      </a>
      {aside}
    </li>
  );
}

/** An entry for a conversation, as against one for a request. */
export function CustomerEntry(
  props: InboxPlace & { summary: ConversationSummary; at?: number; children?: ComponentChildren },
): JSX.Element {
  const { summary, at = summary.at, children, ...place } = props;
  const { conversation, said, holder, isUnanswered } = summary;
  useKept(seen, conversation);
  // Only the bot has to read a conversation that nobody was called to.
  const isNews = isUnread(summary) && (place.tab === "waiting" || holder);
  return (
    <Entry
      {...place}
      {...{ conversation, said, at }}
      title={titleOf(summary)}
      unread={isNews ? unreadOf(summary) : undefined}
    >
      {children}
      {holder && (
        <span class="tag good holder">
          <Icon path={ICONS.headset} />
          <span class="clipped">{nameOf(holder)}</span>
        </span>
      )}
      {isUnanswered && <span class="tag warn">{t.unanswered}</span>}
    </Entry>
  );
}

export function Entries({
  empty,
  icon,
  children,
}: {
  empty: string[];
  icon: string;
  children: JSX.Element[];
}): JSX.Element {
  const [title = "", hint] = empty;
  if (children.length > 0) return <ul class="entries">{children}</ul>;
  return (
    <Empty icon={icon} title={title}>
      {hint}
    </Empty>
  );
}
