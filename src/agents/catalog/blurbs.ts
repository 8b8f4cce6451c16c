import type { Product } from "../../domain/product.js";
import { shorten } from "../../language/format.js";
import { factsOn } from "../../shop/search/facts.js";
import { findPhrase, keysOf } from "../../shop/search/goods-language.js";
import { attributesOf, distinct, type Fact, sentencesOf } from "../../shop/search/statements.js";
import type { Job } from "../skill.js";
import { factsText } from "./tell-attribute.js";

const MOST_IN_BLURB = 4;

const specsOf = ({ shop }: Job, product: Product): Fact[] =>
  factsOn(product, { text: "", topic: "specs" }, shop.catalog.language).filter(({ header }) => header);

/** The shop's own words on a product, for a request to hear about it. */
export function blurbOf(job: Job, product: Product, length: number): string {
  const specs = specsOf(job, product);
  if (product.description && specs.length < 2) return shorten(product.description.replace(/\s+/g, " "), length);
  return factsText(job, (specs.length > 0 ? specs : attributesOf(product)).slice(0, MOST_IN_BLURB), length);
}

/** What a product's data says that that of the others does not, for setting them side by side. */
export function contrastOf(job: Job, product: Product, others: Product[], length: number): string {
  const { language } = job.shop.catalog;
  const plain = ({ value }: Fact): string => keysOf(language.words(value));
  const isShared = (fact: Fact): boolean =>
    others.every((other) =>
      [...attributesOf(other), ...sentencesOf(other)].some(
        (its) => its.header === fact.header && plain(its) === plain(fact),
      ),
    );
  const isInName = ({ value }: Fact): boolean => findPhrase(language.words(product.name), language.words(value)) >= 0;
  const isComparable = ({ header }: Fact): boolean =>
    others.every((other) => attributesOf(other).some((its) => its.header === header));
  const facts = distinct([
    ...specsOf(job, product),
    ...attributesOf(product).filter(isComparable),
    ...sentencesOf(product),
  ]);
  const own = facts.filter(
    (fact) => !isShared(fact) && !isInName(fact) && (!fact.header || fact.value.length <= length / 2),
  );
  const told = own.slice(0, MOST_IN_BLURB);
  return told.length > 0 ? shorten(factsText(job, told, Infinity), length) : blurbOf(job, product, length);
}
