import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Ticket } from "../../../../src/domain/ticket.js";
import { type ConversationView, isRequest, LONGEST_REASON } from "../../../../src/staff/inbox/wire.js";
import { post } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { wordFor } from "../../kit/language.js";
import { Problem } from "../../kit/parts.js";
import { useAction } from "../../kit/use-api.js";
import { Attachments } from "./attachments.js";
import { names } from "./names.js";
import { t } from "./strings.js";

interface WorkProps {
  ticket: Ticket;
  view: ConversationView;
  reload(): void;
}

/** What staff must know before they carry a request out. */
function Cautions({ ticket: { change, result, openedAt, withdrawnAt }, view }: WorkProps): JSX.Element {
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

function Verdicts({ ticket: { id, result, change, withdrawnAt }, view, reload }: WorkProps): JSX.Element {
  const action = useAction(t.errors);
  const [why, setWhy] = useState<string>();
  const send = (path: string, body: object) => () => action.run(() => post(path, { id, ...body }).finally(reload));
  const isDeclining = why !== undefined && !withdrawnAt;
  const finish = send("request/close", { sawWithdrawal: Boolean(withdrawnAt) });
  return (
    <>
      {isDeclining && (
        <input
          placeholder={t.declineWhy}
          aria-label={t.declineWhy}
          maxLength={LONGEST_REASON}
          onInput={({ currentTarget }) => setWhy(currentTarget.value)}
        />
      )}
      {isDeclining && !view.isReachable && <p class="notice warn">{t.unreachable}</p>}
      <div class="row">
        <button
          type="button"
          class="button primary"
          disabled={action.isBusy}
          onClick={isDeclining ? send("request/decline", { why }) : finish}
        >
          {isDeclining ? t.declineAndTell : withdrawnAt ? t.seen : t.done}
        </button>
        {result && !withdrawnAt && (
          <button type="button" class="button" onClick={() => setWhy(isDeclining ? undefined : "")}>
            {isDeclining ? t.back : t.decline}
          </button>
        )}
      </div>
      {change && !withdrawnAt && !isDeclining && <p class="muted small">{t.doneHint}</p>}
      <Problem text={action.problem} />
    </>
  );
}

/** One ticket, with what staff can make of it. */
export function Work(props: WorkProps): JSX.Element {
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
      {isRequest(props.ticket) && <Verdicts {...props} />}
    </section>
  );
}
