import "./inbox.css";
import "./details.css";
import "./thread.css";
import "./writing/writing.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sum } from "../../../../src/domain/lists.js";
import { type InboxView, PAGE, TOPICS } from "../../../../src/staff/inbox/wire.js";
import { isOwner } from "../../kit/api.js";
import { ICONS } from "../../kit/icon.js";
import { useKeys } from "../../kit/keys.js";
import type { ConsolePage } from "../../kit/page.js";
import { Empty, Loaded, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { Signal, useSignal } from "../../kit/signal.js";
import { useGet } from "../../kit/use-api.js";
import { Bell, ringFor } from "./bell.js";
import { AllList, FinishedList, Pager, RequestList, RequestTools, SearchBox, WaitingList } from "./lists.js";
import { AdsButton } from "./naming/ads.js";
import { inbox, seen, unreadOf } from "./queue.js";
import { t } from "./strings.js";
import { Thread } from "./thread.js";
import { hasFailed, lettersTo, outbox } from "./writing/outbox.js";

const TABS = ["waiting", "requests", "all"] as const;

const shownPage = new Signal(0);

function Badge(): JSX.Element | null {
  const loading = useGet<InboxView>("inbox", { page: String(useSignal(shownPage)) }, TOPICS.work);
  useSignal(seen);
  const { data } = loading;
  const count = (data?.counts.waiting ?? 0) + (data?.counts.requests ?? 0);
  const mark = data?.waiting.some(unreadOf) ? "● " : "";
  useEffect(() => {
    if (data && inbox.value.data) ringFor(data, inbox.value.data);
    inbox.set(loading);
  }, [data, loading.error]);
  useEffect(() => {
    document.title = count > 0 ? `${mark}(${count}) Tổng Đài` : "Tổng Đài";
  }, [count, mark]);
  return count > 0 ? <span class="count">{count}</span> : null;
}

/** What needs the reader and may be out of sight, far down a list or in none. Each leads to the first of its kind. */
function Marks({ view }: { view?: InboxView }): JSX.Element {
  useSignal(seen);
  const unread = view?.waiting.filter(unreadOf) ?? [];
  const failed = Object.keys(useSignal(outbox)).filter(hasFailed);
  return (
    <p class="row marks">
      {unread[0] && (
        <a class="tag good" href={linkTo("inbox", "waiting", unread[0].conversation)}>
          {t.unread(sum(unread.map(unreadOf)))}
        </a>
      )}
      {failed[0] && (
        <a class="tag bad" href={lettersTo(failed[0])[0]?.about.href}>
          {t.failedIn(failed.length)}
        </a>
      )}
      {view?.isSupervised && (
        <a class="tag info" href={isOwner() ? linkTo("settings", "supervision") : undefined}>
          {t.review.mode}
        </a>
      )}
    </p>
  );
}

/** Opens the entry after or before the chosen one, in whichever list is shown. */
function step(by: 1 | -1): void {
  const entries = [...document.querySelectorAll<HTMLAnchorElement>(".queue .entry")];
  const links = [...new Set(entries.map(({ href }) => href))];
  const next = links[Math.max(links.indexOf(location.href) + by, 0)];
  if (next) location.assign(next);
}

function View({ steps: [wanted, chosen] }: { steps: string[] }): JSX.Element {
  const loading = useSignal(inbox);
  const tab = [...TABS, "finished" as const].find((each) => each === wanted) ?? "waiting";
  const isOfRequests = tab === "requests" || tab === "finished";
  const tabs = TABS.map((each) => ({
    href: linkTo("inbox", each),
    label: t.tabs[each],
    isCurrent: each === (isOfRequests ? "requests" : tab),
    count: each === "all" ? undefined : loading.data?.counts[each],
  }));
  const page = useSignal(shownPage);
  const pages = tab === "waiting" || tab === "requests" ? Math.ceil((loading.data?.counts[tab] ?? 0) / PAGE) : 0;
  useEffect(() => shownPage.set(0), [tab]);
  useEffect(() => {
    if (loading.data && page >= pages) shownPage.set(Math.max(pages - 1, 0));
  }, [loading.data]);
  useKeys({ "Alt+ArrowDown": () => step(1), "Alt+ArrowUp": () => step(-1) });
  const place = { tab, chosen };
  const List = tab === "waiting" ? WaitingList : RequestList;
  const [title = "", hint] = t.empty.thread;
  return (
    <div class="inbox" data-chosen={Boolean(chosen)}>
      <section class="queue">
        <header class="stack">
          <div class="row">
            <h1 class="grow">{t.title}</h1>
            <Bell />
          </div>
          <Tabs tabs={tabs} />
          <AdsButton />
          {tab === "all" && <SearchBox />}
          {isOfRequests && <RequestTools {...place} />}
          {pages > 1 && <Pager page={page} pages={pages} turnTo={(to) => shownPage.set(to)} />}
        </header>
        <div class="list">
          {tab === "all" ? (
            <AllList {...place} />
          ) : tab === "finished" ? (
            <FinishedList {...place} />
          ) : (
            <Loaded from={loading}>{(view) => <List view={view} {...place} />}</Loaded>
          )}
        </div>
        <Marks view={loading.data} />
      </section>
      {chosen ? (
        <Thread key={chosen} conversation={chosen} back={linkTo("inbox", tab)} detailsFirst={tab === "requests"} />
      ) : (
        <Empty icon={ICONS.chat} title={title}>
          {hint}
          <span class="shortcuts small">
            {t.shortcuts.map(([keys, meaning]) => (
              <span key={keys}>
                <kbd>{keys}</kbd> {meaning}
              </span>
            ))}
          </span>
        </Empty>
      )}
    </div>
  );
}

export const inboxPage: ConsolePage = { name: "inbox", title: t.title, icon: ICONS.inbox, View, Badge };
