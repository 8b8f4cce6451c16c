import { highest, unique } from "../../domain/lists.js";
import type { Product, Variant } from "../../domain/product.js";
import type { Reading } from "../../domain/reading.js";
import { entityOf, hasEntity, hasMark, typedText, wordsBeyond } from "../../language/spans.js";
import type { Match } from "../../shop/search/catalog.js";
import type { Job } from "../skill.js";
import { itemsOf } from "./items.js";

/** `named`: the message itself says which, where otherwise it is what the conversation has in view. */
export type Meant =
  Exclude<Match, { kind: "found" }> | { kind: "found"; products: Product[]; variant?: Variant; named: boolean };

function remembered({ shop, memory }: Job): { inView?: Product; listed: Product[] } {
  return {
    inView: memory.inView && shop.catalog.named(memory.inView.product),
    listed: memory.listed.flatMap((name) => shop.catalog.named(name) ?? []),
  };
}

/** "cái thứ 2", or a bare "2" in answer to a numbered list. */
function pickedFrom(listed: Product[], reading: Reading, { request }: Job): Product | undefined {
  const [only, other] = reading.words.filter(({ key }) => /\d/.test(key));
  const isBareNumber =
    request.answers === "product" && !other && /^[1-9]$/.test(only?.key ?? "") && !hasEntity(reading, "quantity");
  const index = entityOf(reading, "ordinal")?.index ?? (isBareNumber ? Number(only?.key) - 1 : undefined);
  return index === undefined ? undefined : listed.at(index);
}

/** A word that tells listed products apart picks among them: "loại nam". */
function singledOut(listed: Product[], reading: Reading, { shop: { catalog } }: Job): Product[] {
  const said = wordsBeyond(reading, "common").map(({ key }) => key);
  return highest(listed, ({ name }) => catalog.lexicon.words(name).filter(({ key }) => said.includes(key)).length);
}

/** The products that a part of a message is about, by its own words or by what the conversation has in view. */
export function productsMeant(job: Job, reading: Reading): Meant {
  const { inView, listed } = remembered(job);
  const picked = pickedFrom(listed, reading, job);
  if (picked) return { kind: "found", products: [picked], named: true };
  const match = job.shop.catalog.search(reading);
  if (match.kind === "found") {
    const leansOnTalk =
      !hasMark(reading, "another", "listRequest") &&
      (hasMark(reading, "thisOne") || hasEntity(reading, "color", "size"));
    if (inView && leansOnTalk && match.products.includes(inView)) return { ...match, products: [inView], named: true };
    const among =
      job.request.answers || job.request.followsOn ? match.products.filter((product) => listed.includes(product)) : [];
    return { ...match, products: among.length > 0 ? among : match.products, named: true };
  }
  const products = inView ? [inView] : singledOut(listed, reading, job);
  const pointsBack = hasMark(reading, "thisOne") || job.intent.skill === "describe_product";
  if (products.length === 0 || (match.kind === "not-sold" && !pointsBack)) return match;
  return { kind: "found", products, named: false };
}

/** Each thing that a request names. "nồi chiên, loại AF55" names one thing twice, and counts once. */
export function everythingMeant(job: Job): { meant: Meant; reading: Reading }[] {
  const { reading } = job.request;
  const items = itemsOf(reading).map((item) => ({ meant: productsMeant(job, item), reading: item }));
  const productsOf = ({ meant }: { meant: Meant }): Product[] => (meant.kind === "found" ? meant.products : []);
  const named = items.filter(({ meant }) => meant.kind === "found" && meant.named);
  const narrowest = named.filter(
    (item) =>
      !named.some(
        (other) =>
          productsOf(other).length < productsOf(item).length &&
          productsOf(other).every((product) => productsOf(item).includes(product)),
      ),
  );
  const isSeveral = unique(narrowest.map((item) => productsOf(item)[0])).length > 1;
  return isSeveral ? narrowest : [{ meant: narrowest[0]?.meant ?? productsMeant(job, reading), reading }];
}

/** Neighbouring words that may name something which neither the catalog nor any word list knows. */
export function strangeWords(reading: Reading): string {
  if (hasEntity(reading, "color", "size", "ordinal", "money") || hasMark(reading, "thisOne")) return "";
  const strange = wordsBeyond(reading, "common", "filler", "polite", "shopTalk", "vague").map((word) =>
    reading.words.indexOf(word),
  );
  const from = strange.find((at) => strange.includes(at + 1)) ?? 0;
  let to = from;
  while (strange.includes(to)) to++;
  return to - from > 1 ? typedText(reading, { from, to }) : "";
}
