import type { JSX } from "preact";
import { type ConversationView, type OrderView, TAKEN } from "../../../../src/staff/inbox/wire.js";
import { isOwner } from "../../kit/api.js";
import { Facts } from "../../kit/facts.js";
import { formatDate, formatDong } from "../../kit/format.js";
import { ICONS, Icon } from "../../kit/icon.js";
import { wordFor } from "../../kit/language.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { names } from "./names.js";
import { t } from "./strings.js";
import { Work } from "./work.js";

function OrderCard({ order }: { order: OrderView }): JSX.Element {
  return (
    <section>
      <header class="row">
        <h3>
          {t.order} {order.code}
        </h3>
        <span class="tag info">{names.statuses[order.status]}</span>
      </header>
      <p class="verified small">
        <Icon path={ICONS.check} />
        {t.verified}
      </p>
      {order.asOf && <p class="notice warn">{t.outdated}</p>}
      <ul class="items">
        {order.items.map(({ sku, name, quantity }) => (
          <li key={sku} class="row">
            <span class="grow">{name}</span>
            <b>×{quantity}</b>
            <code class="muted">{sku}</code>
          </li>
        ))}
      </ul>
      <Facts
        of={[
          [t.facts.total, <b key="total">{formatDong(order.total)}</b>],
          [t.facts.payment, `${wordFor(names.payments, order.paymentMethod)}, ${names.payments[order.paymentStatus]}`],
          [t.facts.placed, order.createdOn && formatDate(Date.parse(order.createdOn))],
          [t.facts.recipient, order.customerName],
          [t.phone, order.phone],
          [t.facts.address, order.address],
          [t.facts.parcel, [order.carrier, order.trackingCode].filter(Boolean).join(" ")],
        ]}
      />
    </section>
  );
}

function Orders({ conversation }: { conversation: string }): JSX.Element {
  const { data = [], error } = useGet<OrderView[]>("conversation/orders", { conversation });
  return (
    <>
      {error && <section class="muted">{t.ordersFailed}</section>}
      {data.map((order) => (
        <OrderCard key={order.code} order={order} />
      ))}
    </>
  );
}

/** Why staff were called, the orders that the customer has proved theirs, and how to reach them. */
export function Details({ view, reload }: { view: ConversationView; reload(): void }): JSX.Element {
  const { conversation, phone, tickets, verified } = view;
  return (
    <aside class="details" aria-label={t.details}>
      {tickets
        .filter(({ reason }) => reason !== TAKEN)
        .map((ticket) => (
          <Work key={ticket.id} ticket={ticket} view={view} reload={reload} />
        ))}
      {verified.length > 0 ? (
        <Orders key={verified.join()} conversation={conversation} />
      ) : (
        <section class="muted">{t.noOrder}</section>
      )}
      <section>
        <h3>{t.customer}</h3>
        <Facts
          of={[
            [
              t.phoneGiven,
              phone && (
                <a key="phone" href={`tel:${phone}`}>
                  {phone}
                </a>
              ),
            ],
            [
              t.key,
              <code key="key" class="key muted">
                {conversation}
              </code>,
            ],
          ]}
        />
        {isOwner() && <a href={linkTo("settings", "privacy", conversation)}>{t.privacy}</a>}
      </section>
    </aside>
  );
}
