import type { JSX } from "preact";
import { formatMoney } from "../../../../../src/language/format.js";
import type { OrderView } from "../../../../../src/staff/inbox/wire.js";
import { Facts } from "../../../kit/facts.js";
import { formatDate } from "../../../kit/format.js";
import { ICONS, Icon } from "../../../kit/icon.js";
import { wordFor } from "../../../kit/language.js";
import { names } from "../names.js";
import { t } from "../strings.js";

/** `proof` says whether the customer in view has proved the order theirs. An order that staff looked up has none. */
export function OrderCard({ order, proof }: { order: OrderView; proof?: "proved" | "unproved" }): JSX.Element {
  return (
    <section class="order">
      <header class="row">
        <h3>
          {t.order} {order.code}
        </h3>
        <span class="tag info">{names.statuses[order.status]}</span>
      </header>
      {proof === "proved" && (
        <p class="verified small">
          <Icon path={ICONS.check} />
          {t.verified}
        </p>
      )}
      {proof === "unproved" && <p class="tag warn">{t.unprovedOrder}</p>}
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
          [t.facts.total, <b key="total">{formatMoney(order.total)}</b>],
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
