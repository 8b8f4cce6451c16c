import { append, unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import type { Word } from "../../domain/reading.js";
import { findPhrase, type GoodsLanguage } from "./goods-language.js";

/** What a product's data says. A sentence of its description has no header. */
export interface Fact {
  header?: string;
  value: string;
}

/** One thing that a fact says. A fact is matched by its parts, and told whole so that no "not" or "if" is lost. */
export interface Statement {
  text: string;
  fact: Fact;
}

/** A product's attributes, with those of its variants and its further options. */
export function attributesOf({ attributes = {}, variants }: Product): Required<Fact>[] {
  const values = new Map(Object.entries(attributes).map(([header, value]) => [header, [value]]));
  for (const variant of variants) {
    for (const [header, value] of Object.entries({ ...variant.attributes, ...variant.options }))
      append(values, header, value);
  }
  return [...values].map(([header, all]) => ({ header, value: unique(all).join(" / ") }));
}

/** The description's sentences, less the "name: value" ones that are attributes already. */
export function sentencesOf(product: Product): Fact[] {
  const values = attributesOf(product).map(({ value }) => value);
  return product.description
    .split(/(?<=[.!?;])\s+|\n+/)
    .map((sentence) => sentence.trim().replace(/^[-•+*] |[.;]$/g, ""))
    .filter((sentence) => sentence && !values.includes(sentence.split(/: ?/)[1] ?? ""))
    .map((value) => ({ value }));
}

/** All that a product's data says of the product itself. A promotion speaks of other goods. */
export function factsOf(product: Product, language: GoodsLanguage): Fact[] {
  const attributes = attributesOf(product).filter(({ header }) => language.topicOf(header).topic !== "promotion");
  return [...attributes, ...sentencesOf(product)];
}

/** Whether a fact gives a figure under a header, or before a colon, that has these words: "Đạm: 27%". */
export function isFigureFor({ header, value }: Fact, words: Word[], language: GoodsLanguage): boolean {
  const label = header ?? /^([^:\d]+):/.exec(value)?.[1] ?? "";
  return /\d/.test(value) && findPhrase(language.words(label), words) >= 0;
}

export function statementsIn(facts: Fact[]): Statement[] {
  return facts.flatMap((fact) =>
    fact.value.split(/, | \/ |\n/).map((part) => ({ text: fact.header ? `${fact.header} ${part}` : part, fact })),
  );
}

const isSameFact = (one: Fact, other: Fact): boolean => one.header === other.header && one.value === other.value;

export const distinct = (facts: Fact[]): Fact[] =>
  facts.filter((fact, at) => facts.findIndex((other) => isSameFact(fact, other)) === at);
