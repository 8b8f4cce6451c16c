import type { JSX } from "preact";
import type { StaffDecision, Ticket } from "../../../../src/domain/ticket.js";
import { type ConversationView, isRequest, LONGEST_REASON } from "../../../../src/staff/inbox/wire.js";
import { postPatiently } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { KeptValues, useKept } from "../../kit/kept.js";
import { wordFor } from "../../kit/language.js";
import { ErrorNotice } from "../../kit/parts.js";
import { Steady } from "../../kit/steady.js";
import { showToast } from "../../kit/toasts.js";
import { useAction } from "../../kit/use-api.js";
import { Attachments } from "./attachments.js";
import { aboutOf } from "./customer.js";
import { names } from "./names.js";
import { t } from "./strings.js";

interface TicketProps {
  ticket: Ticket;
  view: ConversationView;
  reload(): void;
}

/** The reasons that the reader has begun to write, by their requests' ids. */
const reasons = new KeptValues<string>("reasons");

/** A customer who has been told of a refusal is not told that it was undone. */
export async function reopen({ id, verdict, conversation, phone }: Ticket): Promise<void> {
  await postPatiently("request/reopen", { id });
  const about = aboutOf({ conversation, phone });
  showToast({ text: verdict === "declined" ? t.reopenedAfterDecline : t.reopened, about });
}

/** What staff must know before they carry a request out. */
function Cautions({ ticket: { change, result, openedAt, withdrawnAt }, view }: TicketProps): JSX.Element {
  if (withdrawnAt) return <p class="notice bad">{t.withdrawnHint}</p>;
  const unheld =
    change?.action === "place_order" && (change.unheld ?? (Date.now() - openedAt > view.holdMs && "lapsed"));
  return (
    <>
      {result === "unknown" && <p class="notice bad">{t.resultUnknownHint}</p>}
      {change?.action === "change_address" && change.callFirst && <p class="notice warn">{t.callFirst}</p>}
      {unheld && <p class="notice warn">{t.unheld[unheld]}</p>}
    </>
  );
}

function DecisionButtons({ ticket, view, reload }: TicketProps): JSX.Element {
  const { id, reason, result, change, withdrawnAt } = ticket;
  const action = useAction(t.errors, aboutOf(view));
  const why = useKept(reasons, id);
  const setWhy = (text?: string): void => reasons.put(id, text);
  const settle = (verdict: StaffDecision, body: object) => (): Promise<void> =>
    action.run(async () => {
      const path = verdict === "done" ? "request/close" : "request/decline";
      const { isTold } = await postPatiently<{ isTold?: boolean }>(path, { id, ...body }).finally(reload);
      setWhy();
      const text = `${wordFor(names.reasons, reason)} · ${isTold === false ? t.declinedUntold : t.verdicts[verdict]}`;
      showToast({
        text,
        about: aboutOf(view),
        isProblem: isTold === false,
        undo: () => reopen({ ...ticket, verdict }),
      });
    });
  const isDeclining = why !== undefined && !withdrawnAt;
  const finish = settle("done", { sawWithdrawal: Boolean(withdrawnAt) });
  return (
    <>
      {isDeclining && (
        <input
          placeholder={t.declineWhy}
          aria-label={t.declineWhy}
          maxLength={LONGEST_REASON}
          value={why}
          onInput={({ currentTarget }) => setWhy(currentTarget.value)}
        />
      )}
      {isDeclining && !view.isReachable && <p class="notice warn">{t.unreachable}</p>}
      <div class="row">
        <Steady of={String(isDeclining)}>
          <button
            type="button"
            class="button primary"
            disabled={action.isBusy}
            onClick={isDeclining ? settle("declined", { why }) : finish}
          >
            {isDeclining ? t.declineAndTell : withdrawnAt ? t.seen : t.done}
          </button>
          {result && !withdrawnAt && (
            <button type="button" class="button" onClick={() => setWhy(isDeclining ? undefined : "")}>
              {isDeclining ? t.back : t.decline}
            </button>
          )}
        </Steady>
      </div>
      {change && !withdrawnAt && !isDeclining && <p class="muted small">{t.doneHint}</p>}
      <ErrorNotice text={action.problem} />
    </>
  );
}

/** One ticket, with what staff can make of it. */
export function TicketCard(props: TicketProps): JSX.Element {
  const { reason, urgent, openedAt, withdrawnAt, notes, photos } = props.ticket;
  return (
    <section>
      <header class="row">
        <h3>{wordFor(names.reasons, reason)}</h3>
        {urgent && <span class="tag bad">{t.urgent}</span>}
        {withdrawnAt && <span class="tag bad">{t.withdrawn}</span>}
        <span class="muted small">{formatMoment(openedAt)}</span>
      </header>
      {notes.map((note) => (
        <blockquote key={note}>{note}</blockquote>
      ))}
      <Attachments sent={photos} />
      <Cautions {...props} />
      {isRequest(props.ticket) && <DecisionButtons {...props} />}
    </section>
  );
}
