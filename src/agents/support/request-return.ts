import type { ChangeOf } from "../../domain/change.js";
import { highest, sum } from "../../domain/lists.js";
import type { Draft } from "../../domain/memory.js";
import type { OrderLine } from "../../domain/order.js";
import type { Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { shorten } from "../../language/format.js";
import {
  entitiesOf,
  hasEntity,
  hasMark,
  lengthOf,
  marksOf,
  partOf,
  typedText,
  wordsBeyond,
} from "../../language/spans.js";
import { ALLOWED_WHILE, type OrderRecord } from "../../shop/rules.js";
import { matching, optionsFor } from "../../shop/search/options.js";
import type { Shop } from "../../shop/shop.js";
import { answered, ask, bulleted, declined } from "../answers.js";
import { handOff } from "../call-staff.js";
import { inStock, optionList } from "../catalog/product-words.js";
import type { Action } from "../flow/action.js";
import { absorbOrderCode, allowedOrder } from "../flow/on-order.js";
import { describeStatus, lineName } from "../order-words.js";
import type { Job } from "../skill.js";
import { lookUpOrder } from "../with-order.js";
import { linesMeant } from "./order-lines.js";

const LONGEST_REASON = 200;
const FAULTS = ["wrong_item", "damaged_item"];

function isExcluded({ sku }: OrderLine, { profile, catalog }: Shop): boolean {
  const product = catalog.bySku(sku)?.product;
  const names = [
    sku,
    product?.name ?? "",
    ...(product?.category.split(/\s*[,>/]\s*/) ?? []),
    product?.category ?? "",
  ].map(foldAccents);
  return profile.noReturns.some((excluded) => names.includes(foldAccents(excluded)));
}

/** The order's lines, less what has already been asked to go back. */
function remaining({ lines, requested }: OrderRecord): OrderLine[] {
  const going = requested.flatMap(({ change }) => (change.action === "request_return" ? change.lines : []));
  return lines
    .map(({ sku, quantity }) => ({
      sku,
      quantity: quantity - sum(going.filter((line) => line.sku === sku).map((line) => line.quantity)),
    }))
    .filter(({ quantity }) => quantity > 0);
}

/** The reason in the customer's own words: what follows "vì", or else the longest stretch between the order's details. */
function reasonIn(reading: Reading, isReason: boolean): string | undefined {
  const saysMore =
    wordsBeyond(reading, "common", "filler", "polite", "request_return", "everything", "resume", "noReason").length > 0;
  if (!isReason && !saysMore && !hasMark(reading, "reasonCue", "dislike")) return undefined;
  const details = [
    ...marksOf(reading, "orderCue", "phoneCue"),
    ...entitiesOf(reading, "phone"),
    ...entitiesOf(reading, "orderCode"),
  ];
  const cue = marksOf(reading, "reasonCue")[0]?.to;
  const stretches = (cue === undefined ? [0, ...details.map(({ to }) => to)] : [cue]).map((from) => ({
    from,
    to: Math.min(reading.words.length, ...details.filter(({ to }) => to > from).map((detail) => detail.from)),
  }));
  const [longest] = highest(stretches, lengthOf);
  return (longest && shorten(typedText(reading, longest).replace(/\s+/g, " "), LONGEST_REASON)) || undefined;
}

/** What the one item of an exchange is to be swapped for, and whether the shop has it. */
async function swapFor(
  draft: Draft,
  [line, other]: OrderLine[],
  { shop, signal, voice }: Job,
): Promise<{ wanted: string; note: string } | undefined> {
  const own = draft.wanted && line && !other ? shop.catalog.bySku(line.sku) : undefined;
  if (!own) return undefined;
  const {
    colors = [own.variant.color],
    sizes = [own.variant.size],
    lacking,
  } = optionsFor(own.product, shop.reader.read(draft.wanted ?? ""), shop.catalog.lexicon);
  const [product = own.product] = await shop.withStock([own.product], signal);
  const variants = matching(product, { colors, sizes }).filter(({ sku }) => sku !== line?.sku);
  const wanted = lacking ?? (variants.length > 0 ? optionList(variants) : undefined);
  return wanted
    ? {
        wanted,
        note: voice.say(inStock(variants).length > 0 ? "request_return.swap" : "request_return.swapSoldOut", {
          wanted,
        }),
      }
    : undefined;
}

function chosenLines(draft: Draft, open: OrderLine[], job: Job): OrderLine[] {
  const said = job.shop.reader.read(draft.said ?? "");
  const meant = linesMeant(open, said, job.shop.catalog);
  return meant.length > 0 || open.length > 1 ? meant : open;
}

export const requestReturn: Action<ChangeOf<"request_return">> = {
  name: "request_return",
  takesRemarks: true,

  absorb(draft, job) {
    const { reading, answers } = job.request;
    absorbOrderCode(draft, job);
    const namesItems =
      answers === "items" || reading.entities.some(({ kind }) => kind === "goods") || hasMark(reading, "everything");
    const swap = marksOf(reading, "swapCue").at(-1);
    const wanted = partOf(reading, { from: swap?.to ?? 0, to: reading.words.length });
    const namesWanted =
      (swap || (draft.exchange && answers !== "items" && answers !== "reason")) &&
      hasEntity(wanted, "color", "size", "measure");
    if (namesWanted) draft.wanted = wanted.text;
    // What is wanted instead must not be taken for the item that goes back.
    const named =
      swap && namesWanted && !hasEntity(wanted, "goods") ? partOf(reading, { from: 0, to: swap.to }) : reading;
    if (!draft.said || (namesItems && answers !== "reason")) draft.said = named.text;
    if (hasMark(reading, "exchange")) draft.exchange = true;
    // A report of a wrong or faulty item is its own reason.
    const isReason = answers === "reason" || (!answers && !draft.reason && FAULTS.includes(job.intent.name));
    if (isReason || (answers !== "items" && (!draft.reason || hasMark(reading, "reasonCue"))))
      draft.reason = reasonIn(reading, isReason) ?? draft.reason;
  },

  async prepare(draft, job) {
    const { voice, shop } = job;
    const lookup = await lookUpOrder(job, draft.code);
    // Another size or colour of goods that have not been sent yet is a change to the order, which staff make.
    if (draft.exchange && lookup.kind === "found" && ALLOWED_WHILE.cancel_order.includes(lookup.order.status)) {
      const text = `${describeStatus(job, lookup.order)}\n${voice.say("staff.withOrder")}`;
      return { kind: "refuse", answer: await handOff(job, text, lookup.order) };
    }
    const step = await allowedOrder("request_return", draft, job, lookup);
    if (step.kind !== "allowed") return step;
    const { code } = step.order;
    const named = (lines: OrderLine[]): string[] => lines.map((line) => lineName(job, line));
    const open = remaining(step.order);
    if (open.length === 0) return { kind: "refuse", answer: answered(voice.say("requested.request_return", { code })) };

    const chosen = chosenLines(draft, open, job);
    const wanted = chosen.length > 0 ? chosen : open;
    // Goods that have left the catalog may be of a kind that the shop never takes back.
    if (chosen.some(({ sku }) => !shop.catalog.bySku(sku)) && shop.profile.noReturns.length > 0)
      return { kind: "refuse", answer: await handOff(job, voice.say("staff.withOrder"), step.order) };
    const excluded = wanted.filter((line) => isExcluded(line, shop));
    const exclusion =
      excluded.length > 0 ? voice.say("request_return.excluded", { items: voice.list(named(excluded)) }) : "";
    if (excluded.length === wanted.length) return { kind: "refuse", answer: declined(job, exclusion) };
    if (chosen.length === 0) {
      const items = named(open)
        .map((name, at) => `${at + 1}. ${name.replace(/^1 × /, "")}`)
        .join("\n");
      return {
        kind: "ask",
        answer: {
          ...ask(job, "items", "request_return.whichItems"),
          text: voice.say("request_return.items", { code, items }),
        },
      };
    }
    if (!draft.reason) return { kind: "ask", answer: ask(job, "reason", "request_return.why", { code }) };

    const lines = chosen.filter((line) => !excluded.includes(line));
    const exchange = draft.exchange ?? false;
    const swap = exchange ? await swapFor(draft, lines, job) : undefined;
    const isFault = FAULTS.includes(job.memory.flow?.intent ?? job.intent.name);
    const kind = voice.say(`request_return.${exchange ? "exchange" : isFault ? "either" : "return"}`);
    return {
      kind: "ready",
      order: step.order,
      change: { action: "request_return", code, lines, reason: draft.reason, exchange, wanted: swap?.wanted },
      readBack: [
        isFault && voice.say("request_return.sorry"),
        voice.say("request_return.readBack", { kind, code, items: bulleted(named(lines)), reason: draft.reason }),
        swap?.note,
        exclusion,
      ]
        .filter(Boolean)
        .join("\n"),
      question: voice.say("request_return.question", { kind }),
    };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt: ({ code }, _result, { voice }) => answered(voice.say("request_return.accepted", { code })),
};
