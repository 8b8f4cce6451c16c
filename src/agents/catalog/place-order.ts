import type { ChangeOf } from "../../domain/change.js";
import { sum } from "../../domain/lists.js";
import type { CartItem, Draft } from "../../domain/memory.js";
import { codeKey, type Order, type OrderLine } from "../../domain/order.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import type { Answer } from "../../domain/request.js";
import { dayOf } from "../../domain/time.js";
import { nameFrom } from "../../language/entities/names.js";
import { formatMoney } from "../../language/format.js";
import {
  entitiesOf,
  entityOf,
  hasEntity,
  hasMark,
  isCapitalised,
  isFree,
  isMarked,
  markBefore,
  marksOf,
  outermost,
  typedText,
} from "../../language/spans.js";
import { newOrderCode } from "../../shop/code-shapes.js";
import { feeFor, zoneFor } from "../../shop/delivery.js";
import { valuesOf, variantsOf } from "../../shop/search/options.js";
import { addressFrom, askForAddress } from "../address.js";
import { answered, ask, bulleted, declined } from "../answers.js";
import { handOff } from "../call-staff.js";
import type { Action, Halt } from "../flow/action.js";
import { addRemark } from "../flow/remarks.js";
import { lineName, methodName } from "../order-words.js";
import { transferDetails } from "../payment/transfer.js";
import { quoteOn } from "../quote.js";
import type { Job } from "../skill.js";
import { fillCart, type Snag } from "./cart.js";
import { describeVariants, inStock, sharedName } from "./product-words.js";
import { listOffers, narrow } from "./shortlist.js";
import { notFound, showProduct } from "./show-products.js";

const LEAST_CASH_LIMIT = 1_000_000;

type Priced = OrderLine & { price: number };

/** An answer to "what name?" has no "tên" before it. */
function nameAnswered({ request: { reading, answers }, memory, shop }: Job): string | undefined {
  if (memory.contact.name || !answers || hasEntity(reading, "goods", "quantity", "ordinal")) return undefined;
  const isLeadIn = (at: number): boolean =>
    !isFree(reading, at) || isMarked(reading, at, "nameLeadIn", "phoneCue", "addressCue", "nameCue", "paymentMethod");
  const from = reading.words.findIndex((_, at) => !isLeadIn(at));
  const span = nameFrom(reading, from);
  const words = reading.words.slice(span.from, span.to);
  const isFullName = isMarked(reading, from, "familyName") && words.length > 1;
  const isStreet =
    /^\d/.test(reading.words[from - 1]?.key ?? "") && !reading.words[from]?.afterBreak && !hasEntity(reading, "phone");
  // "Thu" and "Mai" are everyday words too, which a capital outweighs.
  const isNameLike =
    !words.some((word) => shop.catalog.lexicon.isCommon(word)) ||
    (isCapitalised(reading, from) && !isMarked(reading, from, "yes", "no", "letGo"));
  const isCalledName =
    answers === "contact" && words.length <= 3 && isNameLike && !isStreet && !markBefore(reading, from, ["addressCue"]);
  return from >= 0 && words.length <= 5 && (isFullName || isCalledName)
    ? typedText(reading, span) || undefined
    : undefined;
}

/** A voucher, a wallet or gift wrap: staff see to these, so each is noted from its word to the end of its clause. */
function noteWishes(draft: Draft, { request: { reading } }: Job): void {
  let noted = 0;
  for (const { from, to } of outermost(marksOf(reading, "orderNote"))) {
    const isEnd = (word: Word, at: number): boolean =>
      at >= to && (word.afterBreak || isMarked(reading, at, "nameCue", "phoneCue", "addressCue"));
    const end = reading.words.findIndex(isEnd);
    if (from >= noted) addRemark(draft, typedText(reading, { from, to: end < 0 ? reading.words.length : end }));
    noted = end < 0 ? Infinity : end;
  }
}

async function askAbout(snag: Snag, draft: Draft, job: Job): Promise<Halt> {
  if ("product" in snag) {
    const text = `${job.voice.say("product.noSuchOption", { name: snag.product.name, option: snag.lacking })}\n${describeVariants(job, snag.product, snag.product.variants)}`;
    return { kind: "ask", answer: { ...ask(job, "variant", "place_order.whichVariant"), text } };
  }
  const { meant, reading } = snag;
  if (meant.kind !== "found")
    return {
      kind: meant.kind === "unnamed" || meant.near.length > 0 || draft.cart?.length ? "ask" : "refuse",
      answer: await notFound(job, meant),
    };
  const list = await listOffers(job, narrow(meant.products, reading, job).offers, job.voice.say("product.list"));
  return { kind: "ask", answer: { ...list, ...ask(job, "product", "place_order.whichProduct") } };
}

async function priceItem(item: CartItem, product: Product, draft: Draft, job: Job): Promise<Priced | Halt> {
  const variants = variantsOf(product, item);
  const available = inStock(variants);
  const [variant, other] = variants;
  if (!variant || available.length === 0) {
    const shown = await showProduct(job, product, job.shop.reader.read(""), variant);
    if (inStock(product.variants).length > 0)
      return { kind: "ask", answer: { ...shown, ...ask(job, "variant", "place_order.whichVariant") } };
    draft.cart = draft.cart?.filter((each) => each !== item);
    return draft.cart?.length
      ? { kind: "ask", answer: { ...shown, ...ask(job, "contact", "place_order.restOfCart") } }
      : { kind: "refuse", answer: { ...shown, outcome: "declined" } };
  }
  if (other) {
    const open = (["color", "size"] as const)
      .filter((option) => valuesOf(variants, option).length > 1)
      .map((option) => job.voice.say(`option.${option}`));
    const asking = ask(job, "variant", "place_order.whichOption", { options: job.voice.list(open) });
    return { kind: "ask", answer: { ...asking, text: describeVariants(job, product, variants) } };
  }
  const quantity = item.quantity ?? 1;
  const inCart = sum(
    (draft.cart ?? [])
      .filter((each) => each.product === item.product && variantsOf(product, each)[0] === variant)
      .map((each) => each.quantity ?? 1),
  );
  if (inCart <= variant.stock) return { sku: variant.sku, quantity, price: variant.price };
  return {
    kind: "ask",
    answer: ask(job, "variant", "place_order.onlyLeft", { name: sharedName(product, variants), stock: variant.stock }),
  };
}

async function priceCart(draft: Draft, job: Job): Promise<Priced[] | Halt> {
  draft.cart = draft.cart?.filter(({ product }) => job.shop.catalog.named(product));
  const cart = draft.cart ?? [];
  if (cart.length === 0) return { kind: "ask", answer: ask(job, "product", "product.which") };
  const products = await job.shop.withStock(
    cart.flatMap(({ product }) => job.shop.catalog.named(product) ?? []),
    job.signal,
  );
  if (products.some(({ variants }) => variants.some(({ asOf }) => asOf)))
    return { kind: "refuse", answer: declined(job, job.voice.say("place_order.outdated")) };
  const lines: Priced[] = [];
  for (const [at, item] of cart.entries()) {
    const line = await priceItem(item, products[at] as Product, draft, job);
    if ("kind" in line) return line;
    lines.push(line);
  }
  return lines;
}

/** A limit on cash on delivery is known only from the pages, so an order past an amount named there shows what they say. */
function cashLimit({ paymentMethod, total }: Order, job: Job): string[] {
  const passage = paymentMethod === "cod" && total > LEAST_CASH_LIMIT ? quoteOn(job, "cod") : undefined;
  const amounts = entitiesOf(job.shop.reader.read(passage ?? ""), "money").map(({ min, max }) =>
    max === Infinity ? min : max,
  );
  return passage && amounts.some((amount) => amount >= LEAST_CASH_LIMIT && amount < total) ? [passage] : [];
}

function askForContact(items: string, goods: number, job: Job): Answer {
  const { contact, claim } = job.memory;
  const missing = Object.entries({ name: contact.name, phone: claim.phone, address: contact.address })
    .filter(([, given]) => !given)
    .map(([detail]) => detail);
  if (missing.length === 0) return askForAddress(job, contact.address, "address.province");
  const details = job.voice.list(missing.map((detail) => job.voice.say(`contact.${detail}`)));
  const asking = ask(job, missing.join() === "address" ? "address" : "contact", "place_order.contact", { details });
  const { answers, reading } = job.request;
  const isRepeat =
    (answers === "contact" || answers === "address") &&
    !hasEntity(reading, "goods", "quantity", "color") &&
    !hasMark(reading, "asksTotal", "sizeCue");
  return isRepeat
    ? asking
    : { ...asking, text: job.voice.say("place_order.cart", { items, total: formatMoney(goods) }) };
}

export const placeOrder: Action<ChangeOf<"place_order">> = {
  name: "place_order",
  takesRemarks: true,

  async absorb(draft, job) {
    const { memory, request } = job;
    const snag = fillCart(draft, job);
    noteWishes(draft, job);
    memory.contact = {
      name: entityOf(request.reading, "name")?.text ?? nameAnswered(job) ?? memory.contact.name,
      address: addressFrom(job, memory.contact.address),
    };
    const method = marksOf(job.reading, "paymentMethod").findLast(
      ({ from }) => !markBefore(job.reading, from, ["negator"]),
    );
    draft.paymentMethod = method?.value ?? draft.paymentMethod;
    draft.code ??= newOrderCode();
    if (snag) return askAbout(snag, draft, job);
    if (!hasMark(request.reading, "pickup")) return undefined;
    const { address, hours } = job.shop.profile;
    return { kind: "refuse", answer: await handOff(job, job.voice.say("place_order.pickup", { address, hours })) };
  },

  async prepare(draft, job) {
    const { memory, shop, voice } = job;
    const lines = await priceCart(draft, job);
    if ("kind" in lines) return lines;
    const last = draft.cart?.at(-1);
    memory.inView = last && { product: last.product, color: last.color, size: last.size };
    const items = bulleted(lines.map((line) => `${lineName(job, line)}: ${formatMoney(line.price * line.quantity)}`));
    const { name, address: { text: address, province } = {} } = memory.contact;
    const { phone } = memory.claim;
    const goods = sum(lines.map(({ price, quantity }) => price * quantity));
    if (!name || !phone || !address || !province) return { kind: "ask", answer: askForContact(items, goods, job) };
    const zone = zoneFor(shop.profile.shipping, { province });
    if (!zone) return { kind: "refuse", answer: declined(job, voice.say("delivery.notServed", { place: province })) };

    const fee = feeFor(shop.profile.shipping, zone, goods);
    const paymentMethod = (shop.profile.bank && draft.paymentMethod) || "cod";
    const order = {
      code: draft.code ?? newOrderCode(),
      createdOn: dayOf(Date.now()),
      customerName: name,
      phone,
      address,
      status: "pending" as const,
      paymentMethod,
      paymentStatus: "unpaid" as const,
      lines: lines.map(({ sku, quantity }) => ({ sku, quantity })),
      total: goods + fee,
    };
    const money = {
      fee: fee === 0 ? voice.say("place_order.free") : formatMoney(fee),
      total: formatMoney(order.total),
      method: methodName(job, paymentMethod),
    };
    return {
      kind: "ready",
      change: { action: "place_order", order },
      readBack: [
        voice.say("place_order.readBack", { items, name, phone, address, days: zone.days, ...money }),
        ...cashLimit(order, job),
      ].join("\n"),
      question: voice.say("place_order.question"),
    };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt({ order }, result, job) {
    const { memory, voice } = job;
    memory.claim = { code: order.code, phone: order.phone };
    memory.verified.push(codeKey(order.code));
    const transfer = order.paymentMethod === "bank_transfer" ? transferDetails(job, order) : undefined;
    const placed = voice.say(`place_order.${result}`, { code: order.code, total: formatMoney(order.total) });
    return { ...answered(placed, transfer?.text), cards: transfer?.cards };
  },
};
