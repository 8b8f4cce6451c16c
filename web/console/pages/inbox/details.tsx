import type { JSX } from "preact";
import { codeKey } from "../../../../src/domain/order.js";
import { AWAITS_REVIEW } from "../../../../src/domain/ticket.js";
import { type ConversationView, type LookedUp, type OrderView, TAKEN } from "../../../../src/staff/inbox/wire.js";
import { isOwner } from "../../kit/api.js";
import { Facts } from "../../kit/facts.js";
import { linkTo } from "../../kit/route.js";
import { Steady } from "../../kit/steady.js";
import { useGet } from "../../kit/use-api.js";
import { Lookup } from "./shop/lookup.js";
import { OrderCard } from "./shop/order-card.js";
import { t } from "./strings.js";
import { TicketCard } from "./work.js";
import { canReply } from "./writing/composer.js";
import { send } from "./writing/outbox.js";

interface DetailsProps {
  view: ConversationView;
  reload(): void;
  onOrder(): void;
  /** Something has been sent from here. */
  onSent(): void;
}

function ProvedOrders({ conversation }: ConversationView): JSX.Element {
  const { data = [], error } = useGet<OrderView[]>("conversation/orders", { conversation });
  return (
    <>
      {error && <section class="muted">{t.ordersFailed}</section>}
      {data.map((order) => (
        <OrderCard key={order.code} order={order} proof="proved" />
      ))}
    </>
  );
}

/** The orders under a number that the customer gave. Anybody can give any number. */
function UnprovedOrders({ phone, verified }: ConversationView): JSX.Element | null {
  const { data, error } = useGet<LookedUp>("lookup", { find: phone });
  const orders = data?.orders.filter(({ code }) => !verified.includes(codeKey(code))) ?? [];
  if (error) return <section class="muted">{t.ordersFailed}</section>;
  if (orders.length === 0) return null;
  return (
    <>
      <section class="notice warn">{t.unprovedHint}</section>
      {orders.map((order) => (
        <OrderCard key={order.code} order={order} proof="unproved" />
      ))}
    </>
  );
}

/** Why staff were called, the customer's orders and how to reach them, and a look into the shop's data. */
export function DetailsPanel({ view, reload, onOrder, onSent }: DetailsProps): JSX.Element {
  const { conversation, name, phone, verified, gathered } = view;
  const tickets = view.tickets.filter(({ reason }) => reason !== TAKEN && reason !== AWAITS_REVIEW);
  const work = tickets.map(({ id, withdrawnAt }) => `${id} ${withdrawnAt}`).join();
  const isUnproved = gathered.code && !verified.includes(codeKey(gathered.code));
  const sendCard = {
    label: t.sendCard,
    onUse({ name: product }: { name: string }): void {
      send(view, { kind: "product", product });
      onSent();
    },
  };
  return (
    <aside class="details" aria-label={t.details}>
      <section>
        <Lookup label={t.lookUp} use={canReply(view) ? sendCard : undefined} />
      </section>
      <Steady of={work}>
        {tickets.map((ticket) => (
          <TicketCard key={ticket.id} ticket={ticket} view={view} reload={reload} />
        ))}
      </Steady>
      {verified.length > 0 ? (
        <ProvedOrders key={verified.join() + work} {...view} />
      ) : (
        <section class="muted">{t.noOrder}</section>
      )}
      {phone && <UnprovedOrders {...view} />}
      <section>
        <header class="row">
          <h3 class="grow">{t.customer}</h3>
          {canReply(view) && (
            <button type="button" class="button" onClick={onOrder}>
              {t.ordering.create}
            </button>
          )}
        </header>
        <Facts
          of={[
            [t.name, name],
            [
              t.phoneGiven,
              phone && (
                <a key="phone" href={`tel:${phone}`}>
                  {phone}
                </a>
              ),
            ],
            [t.codeGiven, isUnproved && `${gathered.code} (${t.unproved})`],
            [t.facts.address, gathered.address],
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
