import type { CartLine } from "../../domain/frames.js";
import { sum } from "../../domain/lists.js";
import { type Product, variantsOf } from "../../domain/product.js";
import type { CartNotice } from "../../domain/request.js";
import { formatMoney } from "../../language/format.js";
import type { Catalog } from "../../shop/search/catalog.js";
import { inStock, pickOf } from "../../shop/search/options.js";
import { bulleted } from "../answers.js";
import type { Job } from "../skill.js";
import { optionList, variantName } from "./wording.js";

/** A line, with its product as it can be sold now. */
export interface StockedLine {
  line: CartLine;
  product: Product;
}

export function withProducts(lines: CartLine[], catalog: Catalog): StockedLine[] {
  return lines.flatMap((line) => {
    const product = catalog.named(line.product);
    return product ? { line, product } : [];
  });
}

const pricesOf = ({ line, product }: StockedLine): number[] =>
  variantsOf(product, line.options).map(({ price }) => price);

/** The least that lines come to, since an option that is still open may cost more. */
export const costOf = (lines: StockedLine[]): number =>
  sum(lines.map((each) => (pricesOf(each).length > 0 ? Math.min(...pricesOf(each)) * each.line.quantity : 0)));

export const isPriced = (each: StockedLine): boolean => new Set(pricesOf(each)).size === 1;

export function nameOfLine(job: Job, { line, product }: StockedLine): string {
  const variants = variantsOf(product, line.options);
  return variantName(product, variants.length > 0 ? pickOf(product, variants).options : line.options, job);
}

export function describeLines(job: Job, lines: StockedLine[]): string {
  return bulleted(
    lines.map((each) => {
      const price = isPriced(each) ? `: ${formatMoney(costOf([each]))}` : "";
      return `${each.line.quantity} × ${nameOfLine(job, each)}${price}`;
    }),
  );
}

export function describeNotice(job: Job, notice: CartNotice): string {
  const { voice, shop } = job;
  switch (notice.kind) {
    case "not-sold": {
      const { wanted, isSure, near } = notice;
      const next = near.length > 0 ? "cart.near" : !isSure && "product.calledElse";
      const sorry = voice.say(isSure ? "cart.notSold" : "product.notFound", { wanted });
      return next ? `${sorry} ${voice.say(next, { names: voice.list(near) })}` : sorry;
    }
    case "no-such-option": {
      const options = optionList(job, inStock(shop.catalog.named(notice.product)?.variants ?? []));
      return voice.say(options ? "cart.noSuchOption" : "cart.noOptions", {
        name: notice.product,
        option: notice.option,
        options,
      });
    }
    case "not-in-cart":
      return voice.say("cart.notInCart");
    case "which-line":
      return voice.say("cart.severalLines");
    case "other-designs":
      return voice.say("cart.otherDesigns");
    case "second-choice":
      return voice.say("cart.secondChoice");
    case "too-many-lines":
      return voice.say("cart.tooManyLines");
  }
}
