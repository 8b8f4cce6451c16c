// A product as a model reads it. Plain lines cost a third of the tokens of JSON.
import { append } from "../../domain/lists.js";
import { optionsOf, type Product, type Variant } from "../../domain/product.js";
import { formatMoney, shorten } from "../../language/format.js";
import { factsOn } from "../../shop/search/facts.js";
import type { GoodsLanguage } from "../../shop/search/goods-language.js";
import { attributesOf, distinct, type Fact, sentencesOf } from "../../shop/search/statements.js";
import type { AskedAttribute } from "../../shop/search/subjects.js";

/** What a message asks of goods, which decides what is worth its room. */
export interface AskedFacts {
  subjects: AskedAttribute[];
  /** Its telling words, without diacritics. */
  keys: string[];
  language: GoodsLanguage;
}

const LONGEST_FACT = 220;
const LONGEST_ASKED_FACT = 520;
const LONGEST_VARIANTS = 420;

function standingOf({ price, oldPrice, stock, isStockUnknown, isBackordered }: Variant): string {
  if (price === 0) return "no price yet, not on sale";
  const cost = formatMoney(price) + (oldPrice ? ` (was ${formatMoney(oldPrice)})` : "");
  if (stock <= 0) return `${cost} SOLD OUT`;
  return `${cost} ${isStockUnknown ? "stock unknown" : isBackordered ? "on back order" : "in stock"}`;
}

/** "Đen S/M, Kem M" */
function choicesOf(variants: Variant[]): string {
  const lasts = new Map<string, string[]>();
  for (const values of variants.map((variant) => Object.values(optionsOf(variant))))
    append(lasts, values.slice(0, -1).join(" "), values.at(-1) ?? "");
  return [...lasts].map(([first, all]) => (first ? `${first} ${all.join("/")}` : all.join(", "))).join(", ");
}

function variantsText({ variants }: Product): string {
  const alike = new Map<string, Variant[]>();
  for (const variant of variants) append(alike, standingOf(variant), variant);
  const groups = [...alike].map(([standing, same]) => [standing, choicesOf(same)].filter(Boolean).join(": "));
  return shorten(groups.join("; "), LONGEST_VARIANTS);
}

const factText = ({ header, value }: Fact): string => `${header ? `${header}: ` : ""}${value}`.replace(/\s+/g, " ");

/** Those on what is asked, and then those that share the most words with the message. */
function factsAsked(product: Product, facts: Fact[], { subjects, keys, language }: AskedFacts): Fact[] {
  const sharing = facts
    .map((fact) => {
      const own = language.words(factText(fact)).map(({ key }) => key);
      return { fact, shared: keys.filter((key) => own.includes(key)).length };
    })
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared);
  return [...subjects.flatMap((subject) => factsOn(product, subject, language)), ...sharing.map(({ fact }) => fact)];
}

/** Its name, prices and stock, and as many of its facts as fit in `room` characters, those that are asked about first. */
export function sheetOf(product: Product, interest: AskedFacts, room: number): string {
  const { name, category, codes = [] } = product;
  const own = interest.language.words(name).map(({ key }) => key);
  const keys = interest.keys.filter((key) => !own.includes(key));
  const all = [...attributesOf(product), ...sentencesOf(product)];
  const asked = distinct(factsAsked(product, all, { ...interest, keys }));
  const longest = (at: number): number =>
    at < asked.length && room > LONGEST_ASKED_FACT ? LONGEST_ASKED_FACT : LONGEST_FACT;
  const facts = distinct([...asked, ...all]).map((fact, at) => shorten(factText(fact), longest(at)));
  let left = room;
  const told = facts.filter(({ length }) => {
    if (length > left) return false;
    left -= length;
    return true;
  });
  const isCut = told.length < facts.length;
  return [name, category, codes.map((code) => `code ${code}`).join(", "), variantsText(product), ...told, isCut && "…"]
    .filter(Boolean)
    .join(" | ");
}
