import type { JSX } from "preact";
import type { Ticket } from "../../../../src/domain/ticket.js";
import {
  type ConversationSummary,
  type FinishedRequest,
  type InboxView,
  TOPICS,
} from "../../../../src/staff/inbox/wire.js";
import { apiUrl, session } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { language, wordFor } from "../../kit/language.js";
import { ErrorNotice, Loaded } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { Signal, useSignal } from "../../kit/signal.js";
import { Steady } from "../../kit/steady.js";
import { useAction, useGet, useSettled } from "../../kit/use-api.js";
import { titleOf } from "./customer.js";
import { CustomerEntry, Entries, Entry, type InboxPlace } from "./entries.js";
import { names } from "./names.js";
import { t } from "./strings.js";
import { reopen } from "./work.js";

/** What is in the search box, which outlasts a look at another list. */
const searched = new Signal("");
session.listen(() => searched.set(""));

/** The word that the lists put before a label or a code, which is in nobody's message. */
const OWN_WORD = new RegExp(`^(?:${t.guest}|${t.order}) (?=#|\\S*\\d\\S*$)`, "i");

export function WaitingList({ view, ...place }: InboxPlace & { view: InboxView }): JSX.Element {
  return (
    <Entries empty={t.empty.waiting} icon={ICONS.check}>
      {view.waiting.map((each) => (
        <CustomerEntry key={each.conversation} {...place} summary={each} at={each.since}>
          {each.urgent && <span class="tag bad">{t.urgent}</span>}
          {each.reasons.map((reason) => (
            <span key={reason} class="tag">
              {wordFor(names.reasons, reason)}
            </span>
          ))}
        </CustomerEntry>
      ))}
    </Entries>
  );
}

function entryOf({ conversation, orderCode, phone, notes }: Ticket): {
  conversation: string;
  title: string;
  said?: string;
} {
  const title = orderCode ? `${t.order} ${orderCode}` : titleOf({ conversation, phone });
  return { conversation, title, said: notes.at(-1) };
}

/** Above both lists of requests: the way to the other, and the open orders as a spreadsheet. */
export function RequestTools({ tab }: InboxPlace): JSX.Element {
  const sheet = (format: string): string => apiUrl("requests/export", { format, language });
  if (tab === "finished") return <a href={linkTo("inbox", "requests")}>{t.showOpen}</a>;
  return (
    <p class="row small">
      <a class="grow" href={linkTo("inbox", "finished")}>
        {t.showFinished}
      </a>
      <a class="sheet-link" href={sheet("xlsx")} title={t.sheetHint}>
        <Icon path={ICONS.download} />
        {t.sheet}
      </a>
      <a href={sheet("csv")} title={t.sheetHint}>
        CSV
      </a>
    </p>
  );
}

export function RequestList({ view, ...place }: InboxPlace & { view: InboxView }): JSX.Element {
  return (
    <Entries empty={t.empty.requests} icon={ICONS.check}>
      {view.requests.map((ticket) => (
        <Entry key={ticket.id} {...place} {...entryOf(ticket)} at={ticket.openedAt}>
          <span class="tag info">{wordFor(names.reasons, ticket.reason)}</span>
          {ticket.withdrawnAt && <span class="tag bad">{t.withdrawn}</span>}
          {ticket.result === "unknown" && <span class="tag bad">{t.resultUnknown}</span>}
        </Entry>
      ))}
    </Entries>
  );
}

export function FinishedList(place: InboxPlace): JSX.Element {
  const loading = useGet<FinishedRequest[]>("requests/finished", {}, TOPICS.work);
  const action = useAction(t.errors);
  const entry = ({ ticket, by }: FinishedRequest): JSX.Element => (
    <Entry
      key={ticket.id}
      {...place}
      {...entryOf(ticket)}
      at={ticket.closedAt ?? 0}
      aside={
        <button type="button" class="button" onClick={() => action.run(() => reopen(ticket).finally(loading.reload))}>
          {t.reopen}
        </button>
      }
    >
      <span class="tag info">{wordFor(names.reasons, ticket.reason)}</span>
      <span class={`tag clipped ${ticket.verdict === "declined" ? "bad" : "good"}`}>
        {ticket.withdrawnAt ? t.withdrawn : t.verdicts[ticket.verdict ?? "done"]} · {by}
      </span>
    </Entry>
  );
  return (
    <Loaded from={loading}>
      {(finished) => (
        <Steady of={finished.map(({ ticket }) => ticket.id).join()}>
          <ErrorNotice text={action.problem} />
          <Entries empty={t.empty.finished} icon={ICONS.check}>
            {finished.map(entry)}
          </Entries>
        </Steady>
      )}
    </Loaded>
  );
}

export function SearchBox(): JSX.Element {
  return (
    <input
      type="search"
      placeholder={t.find}
      aria-label={t.find}
      maxLength={200}
      value={useSignal(searched)}
      onInput={({ currentTarget }) => searched.set(currentTarget.value)}
    />
  );
}

export function AllList(place: InboxPlace): JSX.Element {
  const find = useSettled(useSignal(searched).trim().replace(OWN_WORD, ""));
  // A search may read every conversation, so it is not run again at each turn.
  const loading = useGet<ConversationSummary[]>("conversations", { find }, find ? undefined : TOPICS.turns);
  const isBehind = useGet<{ isBehind: boolean }>("search", { find }).data?.isBehind;
  return (
    <Loaded from={loading}>
      {(found) => (
        <>
          {find && isBehind && <p class="notice warn">{t.searchBehind}</p>}
          <Entries empty={find ? t.empty.found : t.empty.all} icon={ICONS.search}>
            {found.map((each) => (
              <CustomerEntry key={each.conversation} {...place} summary={each} />
            ))}
          </Entries>
        </>
      )}
    </Loaded>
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
      <button type="button" class="button" data-repeats disabled={page === 0} onClick={() => turnTo(page - 1)}>
        {t.pages.previous}
      </button>
      <span class="muted small">
        {page + 1} / {pages}
      </span>
      <button type="button" class="button" data-repeats disabled={page + 1 >= pages} onClick={() => turnTo(page + 1)}>
        {t.pages.next}
      </button>
    </nav>
  );
}
