import type { JSX } from "preact";
import { unique } from "../../../../src/domain/lists.js";
import { codeKey } from "../../../../src/domain/order.js";
import { AWAITS_REVIEW } from "../../../../src/domain/ticket.js";
import { type ConversationView, isRequest, TAKEN } from "../../../../src/staff/inbox/wire.js";
import { wordFor } from "../../kit/language.js";
import { names } from "./names.js";
import { describeLine } from "./shop/goods.js";
import { t } from "./strings.js";
import { useTopicNames } from "./topic.js";
import { canReply } from "./writing/composer.js";

/** What the customer wants and what the bot has gathered, so that staff need not read back through the chat. */
export function Brief({ view, onOrder }: { view: ConversationView; onOrder(): void }): JSX.Element | null {
  const { name, phone, tickets, verified } = view;
  const { asked, code, address, measures, product, cart } = view.gathered;
  const topicOf = useTopicNames();
  const calls = tickets.filter((ticket) => !isRequest(ticket));
  if (calls.length === 0 && !cart) return null;

  const reasons = calls
    .map(({ reason }) => reason)
    .filter((reason) => ![TAKEN, AWAITS_REVIEW, asked?.intent].includes(reason));
  const wants = [
    ...unique(reasons).map((reason) => wordFor(names.reasons, reason)),
    asked && `${topicOf(asked.intent)}: “${asked.said}”`,
  ].filter(Boolean);
  const order = code && `${t.order} ${code} (${verified.includes(codeKey(code)) ? t.proved : t.unproved})`;
  const known = [name, phone, order, product, measures, address].filter(Boolean);
  const line = (label: string, parts: unknown[]): JSX.Element | false =>
    parts.length > 0 && (
      <p title={parts.join(" · ")}>
        <b>{label}</b> {parts.join(" · ")}
      </p>
    );
  return (
    <section class="brief" aria-label={t.brief.title}>
      {line(t.brief.wants, wants)}
      {line(t.brief.known, known.length > 0 ? known : [t.brief.nothing])}
      {cart && (
        <div class="row">
          <p class="grow">
            <b>{t.brief.cart}</b> {cart.lines.map(describeLine).join("; ")}
          </p>
          <span class={`tag ${cart.stage === "agreed" ? "warn" : ""}`}>{t.brief.stages[cart.stage]}</span>
          {canReply(view) && (
            <button type="button" class="button" onClick={onOrder}>
              {t.ordering.open}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
