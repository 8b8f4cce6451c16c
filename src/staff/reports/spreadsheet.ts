import type { Language } from "../../domain/message.js";
import { dayOf, HOUR_MS } from "../../domain/time.js";
import { shortfallSchema, visitStatusSchema } from "../../domain/visit.js";
import { periodAt } from "../../store/periods.js";
import type { Cell } from "../csv.js";
import { topicNameIn } from "../topic-names.js";
import type { Report, Sales, Takings } from "./wire.js";
import { FIGURE_WORDS } from "./words.js";

type Column = [name: string, read: (period: Report["periods"][number] & Partial<Takings>) => Cell];

const COLUMNS: Column[] = [
  ["day", ({ start }) => dayOf(start)],
  ["from_hour", ({ start }) => (start - periodAt("day", start).start) / HOUR_MS],
  ["conversations", ({ conversations }) => conversations],
  ["messages", ({ messages }) => messages],
  ...visitStatusSchema.options.map((name): Column => [name, ({ standings }) => standings[name]]),
  ["rated_good", ({ ratings }) => ratings.good],
  ["rated_bad", ({ ratings }) => ratings.bad],
  ["p50_ms", ({ replyMs }) => replyMs?.p50],
  ["p95_ms", ({ replyMs }) => replyMs?.p95],
  ["p99_ms", ({ replyMs }) => replyMs?.p99],
  ["model_calls", ({ model }) => model.calls],
  ["tokens", ({ model }) => model.tokens],
  ["cost_usd", ({ model }) => Number(model.cost.toFixed(6))],
  ["orders", ({ orders }) => orders],
  ["revenue", ({ revenue }) => revenue],
  ["carts", ({ carts }) => carts],
  ...shortfallSchema.options.map((name): Column => [name, ({ shortfalls }) => shortfalls[name]]),
];

/** For a reader: the periods, and under them the topics and the goods. With no language, the periods alone, for a program. */
export function rowsOf(report: Report, sales: Sales, language?: Language): Cell[][] {
  const periods = report.periods.map((period, at) =>
    COLUMNS.map(([, read]) => read({ ...period, ...sales.periods[at] })),
  );
  if (!language) return [COLUMNS.map(([name]) => name), ...periods];
  const words = FIGURE_WORDS[language];
  const { conversations, orders, revenue, carts, standings, shortfalls, columns } = words;
  const headers: Record<string, string> = {
    conversations,
    orders,
    revenue,
    carts,
    ...standings,
    ...shortfalls,
    ...columns,
  };
  return [
    COLUMNS.map(([name]) => headers[name]),
    ...periods,
    [],
    [words.topic, words.asked, words.declined, standings.handoff],
    ...report.topics.map(({ intent, about, asked, declined, handoff }) => [
      topicNameIn(language, intent, about),
      asked,
      declined,
      handoff,
    ]),
    [],
    [words.product, words.quantity, orders],
    ...sales.products.map((product) => [product.name, product.quantity, product.orders]),
    [],
    [words.lacking, words.reason, conversations],
    ...sales.lacks.map((lack) => [lack.goods, words.lacks[lack.why], lack.conversations]),
  ];
}
