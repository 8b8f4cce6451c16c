import type { ChangeOf } from "../../domain/change.js";
import { sum } from "../../domain/lists.js";
import type { Draft } from "../../domain/memory.js";
import type { OrderLine } from "../../domain/order.js";
import type { Reading } from "../../domain/reading.js";
import { foldAccents } from "../../language/accents.js";
import { shorten } from "../../language/format.js";
import { hasMark, marksOf, rewrite, typedText, wordsBeyond } from "../../language/spans.js";
import type { OrderRecord } from "../../shop/rules.js";
import type { Shop } from "../../shop/shop.js";
import { answered, ask, bulleted, declined } from "../answers.js";
import type { Action } from "../flow/action.js";
import { absorbOrderCode, allowedOrder } from "../flow/on-order.js";
import { lineName } from "../order-words.js";
import type { Job } from "../skill.js";
import { linesMeant } from "./order-lines.js";

const LONGEST_REASON = 200;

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

/** The reason in the customer's own words: what follows "vì", or else all that they said beyond the order's details. */
function reasonIn(reading: Reading, isAnswer: boolean): string | undefined {
  const saysMore =
    wordsBeyond(reading, "common", "filler", "polite", "request_return", "everything", "resume", "noReason").length > 0;
  if (!isAnswer && !saysMore && !hasMark(reading, "reasonCue")) return undefined;
  const start = marksOf(reading, "reasonCue")[0]?.to ?? 0;
  const details = [
    ...marksOf(reading, "orderCue", "phoneCue"),
    ...reading.entities.filter(({ kind }) => kind === "phone" || kind === "orderCode"),
  ];
  const end = Math.min(reading.words.length, ...details.map(({ from }) => from).filter((from) => from > start + 1));
  const isClean = !details.some(({ from }) => from >= start && from < end);
  const text = isClean
    ? typedText(reading, { from: start, to: end })
    : rewrite(reading, ({ kind }) => (kind === "phone" ? "…" : undefined));
  return shorten(text.replace(/\s+/g, " "), LONGEST_REASON) || undefined;
}

function chosenLines(draft: Draft, open: OrderLine[], job: Job): OrderLine[] {
  const said = job.shop.reader.read(draft.said ?? "");
  const meant = linesMeant(open, said, job.shop.catalog);
  return meant.length > 0 || open.length > 1 ? meant : open;
}

export const requestReturn: Action<ChangeOf<"request_return">> = {
  name: "request_return",

  absorb(draft, job) {
    const { reading, answers } = job.request;
    absorbOrderCode(draft, job);
    const namesItems =
      answers === "items" || reading.entities.some(({ kind }) => kind === "goods") || hasMark(reading, "everything");
    if (!draft.said || (namesItems && answers !== "reason")) draft.said = reading.text;
    if (hasMark(reading, "exchange")) draft.exchange = true;
    if (answers === "reason" || (answers !== "items" && (!draft.reason || hasMark(reading, "reasonCue")))) {
      draft.reason = reasonIn(reading, answers === "reason") ?? draft.reason;
    }
  },

  async prepare(draft, job) {
    const { voice, shop } = job;
    const step = await allowedOrder("request_return", draft, job);
    if (step.kind !== "allowed") return step;
    const { code } = step.order;
    const named = (lines: OrderLine[]): string[] => lines.map((line) => lineName(job, line));
    const open = remaining(step.order);
    if (open.length === 0) return { kind: "refuse", answer: answered(voice.say("requested.request_return", { code })) };

    const chosen = chosenLines(draft, open, job);
    const wanted = chosen.length > 0 ? chosen : open;
    const excluded = wanted.filter((line) => isExcluded(line, shop));
    const exclusion =
      excluded.length > 0 ? voice.say("request_return.excluded", { items: voice.list(named(excluded)) }) : "";
    if (excluded.length === wanted.length) return { kind: "refuse", answer: declined(job, exclusion) };
    if (chosen.length === 0) {
      const items = named(open)
        .map((name, at) => `${at + 1}. ${name}`)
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
    const kind = voice.say(exchange ? "request_return.exchange" : "request_return.return");
    return {
      kind: "ready",
      change: { action: "request_return", code, lines, reason: draft.reason, exchange },
      readBack: [
        voice.say("request_return.readBack", { kind, code, items: bulleted(named(lines)), reason: draft.reason }),
        exclusion,
      ]
        .filter(Boolean)
        .join("\n"),
      question: voice.say("request_return.question", { kind }),
    };
  },

  perform: (change, { shop, signal }) => shop.apply(change, signal),

  receipt: ({ code, exchange }, _result, { voice }) =>
    answered(
      voice.say("request_return.accepted", {
        code,
        kind: voice.say(exchange ? "request_return.exchange" : "request_return.return"),
      }),
    ),
};
