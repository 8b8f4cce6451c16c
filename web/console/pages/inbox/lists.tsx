import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { type InboxView, nameOf, type Summary, TOPICS } from "../../../../src/staff/inbox/wire.js";
import { formatAge } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { wordFor } from "../../kit/language.js";
import { Empty, Loaded } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { channelOf, titleOf } from "./customer.js";
import { names } from "./names.js";
import { t } from "./strings.js";

interface ListProps {
  view: InboxView;
  chosen?: string;
}

interface EntryProps {
  tab: string;
  chosen?: string;
  conversation: string;
  title: string;
  at: number;
  said?: string;
  children: ComponentChildren;
}

function Entry({ tab, chosen, conversation, title, at, said, children }: EntryProps): JSX.Element {
  return (
    <li>
      <a class="entry" href={linkTo("inbox", tab, conversation)} aria-current={conversation === chosen}>
        <span class="row">
          <b class="grow clipped">{title}</b>
          <span class="muted small">
            {channelOf(conversation)} · {formatAge(at)}
          </span>
        </span>
        <span class="muted clipped">{said}</span>
        <span class="row">{children}</span>
      </a>
    </li>
  );
}

function Entries(props: { empty: string[]; total?: number; children: JSX.Element[] }): JSX.Element {
  const { empty, children } = props;
  const [title = "", hint] = empty;
  if (children.length === 0) {
    return (
      <Empty icon={props.total === undefined ? ICONS.search : ICONS.check} title={title}>
        {hint}
      </Empty>
    );
  }
  return <ul>{children}</ul>;
}

function HoldTags({ holder, isUnanswered }: Summary): JSX.Element {
  return (
    <>
      {holder && (
        <span class="tag good holder">
          <Icon path={ICONS.headset} />
          {nameOf(holder)}
        </span>
      )}
      {isUnanswered && <span class="tag warn">{t.unanswered}</span>}
    </>
  );
}

export function WaitingList({ view, chosen }: ListProps): JSX.Element {
  return (
    <Entries empty={t.empty.waiting} total={view.counts.waiting}>
      {view.waiting.map((each) => (
        <Entry key={each.conversation} {...each} tab="waiting" chosen={chosen} title={titleOf(each)} at={each.since}>
          {each.urgent && <span class="tag bad">{t.urgent}</span>}
          {each.reasons.map((reason) => (
            <span key={reason} class="tag">
              {wordFor(names.reasons, reason)}
            </span>
          ))}
          <HoldTags {...each} />
        </Entry>
      ))}
    </Entries>
  );
}

export function RequestList({ view, chosen }: ListProps): JSX.Element {
  return (
    <Entries empty={t.empty.requests} total={view.counts.requests}>
      {view.requests.map(({ id, conversation, orderCode, phone, openedAt, notes, reason, result, withdrawnAt }) => (
        <Entry
          key={id}
          tab="requests"
          chosen={chosen}
          conversation={conversation}
          title={orderCode ? `${t.order} ${orderCode}` : titleOf({ conversation, phone })}
          at={openedAt}
          said={notes.at(-1)}
        >
          <span class="tag info">{wordFor(names.reasons, reason)}</span>
          {withdrawnAt && <span class="tag bad">{t.withdrawn}</span>}
          {result === "unknown" && <span class="tag bad">{t.resultUnknown}</span>}
        </Entry>
      ))}
    </Entries>
  );
}

export function Pager({
  page,
  pages,
  turnTo,
}: {
  page: number;
  pages: number;
  turnTo(page: number): void;
}): JSX.Element {
  return (
    <nav class="row">
      <button type="button" class="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
        {t.pages.previous}
      </button>
      <span class="muted small">
        {page + 1} / {pages}
      </span>
      <button type="button" class="button" disabled={page + 1 >= pages} onClick={() => turnTo(page + 1)}>
        {t.pages.next}
      </button>
    </nav>
  );
}

export function AllList({ chosen }: { chosen?: string }): JSX.Element {
  const [find, setFind] = useState("");
  const loading = useGet<Summary[]>("conversations", { find }, TOPICS.turns);
  return (
    <div class="searched">
      <input
        type="search"
        placeholder={t.find}
        aria-label={t.find}
        maxLength={200}
        onInput={({ currentTarget }) => setFind(currentTarget.value)}
      />
      <Loaded from={loading}>
        {(found) => (
          <Entries empty={find ? t.empty.found : t.empty.all}>
            {found.map((each) => (
              <Entry key={each.conversation} {...each} tab="all" chosen={chosen} title={titleOf(each)}>
                <HoldTags {...each} />
              </Entry>
            ))}
          </Entries>
        )}
      </Loaded>
    </div>
  );
}
