import "./inbox.css";
import "./thread.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type InboxView, PAGE, TOPICS } from "../../../../src/staff/inbox/wire.js";
import { ICONS } from "../../kit/icon.js";
import type { Page } from "../../kit/page.js";
import { Empty, Loaded, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { Signal, useSignal } from "../../kit/signal.js";
import { type Loading, useGet } from "../../kit/use-api.js";
import { AllList, Pager, RequestList, WaitingList } from "./lists.js";
import { t } from "./strings.js";
import { Thread } from "./thread.js";

const TABS = ["waiting", "requests", "all"] as const;

/** The badge is always on the screen, so it does the reading for the page too. */
const inbox = new Signal<Loading<InboxView>>({ reload: () => undefined });
const shownPage = new Signal(0);

function Badge(): JSX.Element | null {
  const loading = useGet<InboxView>("inbox", { page: String(useSignal(shownPage)) }, TOPICS.work);
  const { waiting = 0, requests = 0 } = loading.data?.counts ?? {};
  const count = waiting + requests;
  useEffect(() => {
    inbox.set(loading);
    document.title = count > 0 ? `(${count}) Tổng Đài` : "Tổng Đài";
  }, [loading.data, loading.error]);
  return count > 0 ? <span class="count">{count}</span> : null;
}

function View({ steps: [wanted, chosen] }: { steps: string[] }): JSX.Element {
  const loading = useSignal(inbox);
  const tab = TABS.find((each) => each === wanted) ?? "waiting";
  const tabs = TABS.map((each) => ({
    href: linkTo("inbox", each),
    label: t.tabs[each],
    isCurrent: each === tab,
    count: each === "all" ? undefined : loading.data?.counts[each],
  }));
  const page = useSignal(shownPage);
  const pages = tab === "all" ? 0 : Math.ceil((loading.data?.counts[tab] ?? 0) / PAGE);
  useEffect(() => shownPage.set(0), [tab]);
  useEffect(() => {
    if (loading.data && page >= pages) shownPage.set(Math.max(pages - 1, 0));
  }, [loading.data]);
  const List = tab === "waiting" ? WaitingList : RequestList;
  const [title = "", hint] = t.empty.thread;
  return (
    <div class="inbox" data-chosen={Boolean(chosen)}>
      <section class="queue">
        <header class="stack">
          <h1>{t.title}</h1>
          <Tabs tabs={tabs} />
          {pages > 1 && <Pager page={page} pages={pages} turnTo={(to) => shownPage.set(to)} />}
        </header>
        {tab === "all" ? (
          <AllList chosen={chosen} />
        ) : (
          <Loaded from={loading}>{(view) => <List view={view} chosen={chosen} />}</Loaded>
        )}
      </section>
      {chosen ? (
        <Thread key={chosen} conversation={chosen} back={linkTo("inbox", tab)} detailsFirst={tab === "requests"} />
      ) : (
        <Empty icon={ICONS.chat} title={title}>
          {hint}
        </Empty>
      )}
    </div>
  );
}

export const inboxPage: Page = { name: "inbox", title: t.title, icon: ICONS.inbox, View, Badge };
