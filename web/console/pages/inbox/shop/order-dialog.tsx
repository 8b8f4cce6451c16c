import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CartLine } from "../../../../../src/domain/frames.js";
import type { OrderForm, Quotation } from "../../../../../src/domain/order-form.js";
import { formatMoney } from "../../../../../src/language/format.js";
import {
  type ConversationView,
  type LookedUp,
  MOST_IN_ORDER,
  type ProductView,
} from "../../../../../src/staff/inbox/wire.js";
import { explain, newId, postPatiently } from "../../../kit/api.js";
import { Labelled } from "../../../kit/fields.js";
import { ICONS, IconButton } from "../../../kit/icon.js";
import { KeptValues, useKept } from "../../../kit/kept.js";
import { Dialog, ErrorNotice } from "../../../kit/parts.js";
import { Steady } from "../../../kit/steady.js";
import { useAction, useGet, useSettled } from "../../../kit/use-api.js";
import { aboutOf } from "../customer.js";
import { names } from "../names.js";
import { t } from "../strings.js";
import { allSent, asHolder } from "../writing/outbox.js";
import { describeVariant } from "./goods.js";
import { Lookup } from "./lookup.js";

/** `basis` is the cart that it began from. Once the customer has changed that, the form begins again. */
const forms = new KeptValues<{ id: string; basis: string; form: OrderForm }>("orders");

function formFrom({ name = "", phone = "", gathered: { cart, address = "" } }: ConversationView): OrderForm {
  const { stage: _, ...form } = cart ?? { lines: [], name, phone, address };
  return form;
}

function LineFields({ line, onChange }: { line: CartLine; onChange(line?: CartLine): void }): JSX.Element {
  const variants = useGet<LookedUp>("lookup", { find: line.product }).data?.products[0]?.variants ?? [];
  const fitting = variants.filter(({ options }) =>
    Object.entries(line.options).every(([name, value]) => options[name] === value),
  );
  const choose = (sku: string): void =>
    onChange({ ...line, options: variants.find((each) => each.sku === sku)?.options ?? {} });
  return (
    <li class="order-line">
      <b>{line.product}</b>
      <select
        aria-label={line.product}
        value={fitting.length === 1 ? fitting[0]?.sku : ""}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{t.ordering.choose}</option>
        {variants.map((variant) => (
          <option key={variant.sku} value={variant.sku}>
            {describeVariant(variant)}
          </option>
        ))}
      </select>
      <input
        type="number"
        aria-label={t.ordering.quantity}
        min={1}
        max={MOST_IN_ORDER.quantity}
        value={line.quantity || ""}
        onInput={({ currentTarget }) => onChange({ ...line, quantity: Number(currentTarget.value) })}
      />
      <IconButton icon={ICONS.cross} label={t.ordering.remove} onClick={() => onChange()} />
    </li>
  );
}

/** What the form comes to as it stands now, once it is filled in. Asking again with a new `round` prices it afresh. */
function useQuotation(conversation: string, form: OrderForm, round: number): Partial<Quotation> & { problem?: string } {
  const key = JSON.stringify([form, round]);
  const settled = useSettled(key, 400);
  const [quoted, setQuoted] = useState<Partial<Quotation> & { key: string; problem?: string }>();
  const isFilled = form.lines.length > 0 && [form.name, form.phone, form.address].every((each) => each.trim());
  useEffect(() => {
    if (!isFilled || settled !== key) return;
    let isWanted = true;
    void postPatiently<Quotation>("conversation/quote", { ...form, conversation })
      .catch((error) => ({ problem: explain(error, t.errors) }))
      .then((quotation) => isWanted && setQuoted({ ...quotation, key }));
    return () => {
      isWanted = false;
    };
  }, [settled, key]);
  return quoted?.key === key ? quoted : { text: isFilled ? t.ordering.pricing : t.ordering.fillIn };
}

/** Staff place an order for the customer, from the bot's cart or from nothing. */
export function OrderDialog({ view, onClose }: { view: ConversationView; onClose(): void }): JSX.Element {
  const { conversation } = view;
  const action = useAction(t.errors, aboutOf(view));
  const [firstId] = useState(newId);
  const [round, setRound] = useState(0);
  const basis = JSON.stringify(view.gathered.cart?.lines ?? []);
  const kept = useKept(forms, conversation);
  const { id, form } = kept?.basis === basis ? kept : { id: firstId, form: formFrom(view) };
  const { lines } = form;
  const { text, total, problem } = useQuotation(conversation, form, round);
  const change = (to: Partial<OrderForm>): void => forms.put(conversation, { id, basis, form: { ...form, ...to } });

  const place = (): Promise<void> =>
    action.run(async () => {
      // Its id is kept from here on, so that trying again after a reload places nothing twice.
      change({});
      await allSent(conversation);
      await asHolder(conversation, "conversation/order", { ...form, id, total }).finally(() => setRound(round + 1));
      forms.put(conversation);
      onClose();
    });

  function add({ name, variants: [first, other] }: ProductView): void {
    change({ lines: [...lines, { product: name, options: first && !other ? first.options : {}, quantity: 1 }] });
  }

  const field = (name: "name" | "phone" | "address", label: string, longest: number): JSX.Element => (
    <Labelled label={label} class={name}>
      <input
        value={form[name]}
        maxLength={longest}
        onInput={({ currentTarget }) => change({ [name]: currentTarget.value })}
      />
    </Labelled>
  );
  return (
    <Dialog title={t.ordering.title} onClose={onClose}>
      <ul class="stack">
        {lines.map((line, at) => (
          <LineFields
            key={`${at} ${line.product}`}
            line={line}
            onChange={(to) => change({ lines: lines.flatMap((each, place) => (place === at ? (to ?? []) : each)) })}
          />
        ))}
      </ul>
      {lines.length < MOST_IN_ORDER.lines && (
        <Lookup
          key={lines.length}
          label={t.ordering.addProduct}
          takesFocus={lines.length === 0}
          onlyProducts
          use={{ label: t.ordering.add, onUse: add }}
        />
      )}
      <div class="recipient">
        {field("name", t.facts.recipient, 100)}
        {field("phone", t.phone, 30)}
        {field("address", t.facts.address, 300)}
        <Labelled label={t.facts.payment}>
          <select
            value={form.paymentMethod ?? "cod"}
            onChange={({ currentTarget }) => change({ paymentMethod: currentTarget.value })}
          >
            <option value="cod">{names.payments.cod}</option>
            <option value="bank_transfer">{names.payments.bank_transfer}</option>
          </select>
        </Labelled>
      </div>
      {text && <p class="notice quotation">{text}</p>}
      <ErrorNotice text={problem ?? action.problem} />
      <Steady of={String(total)}>
        <button type="button" class="button primary" disabled={total === undefined || action.isBusy} onClick={place}>
          {t.ordering.place}
          {total !== undefined && ` · ${formatMoney(total)}`}
        </button>
      </Steady>
    </Dialog>
  );
}
