import { lowestPrice, priceRange } from "../../../agents/catalog/wording.js";
import type { Voice } from "../../../dialogs/voice.js";
import type { Product } from "../../../domain/product.js";
import { shorten } from "../../../language/format.js";
import { pageNameOf } from "../../../shop/links.js";
import { galleryOf } from "../../../shop/pictures/gallery.js";
import { asOffer } from "../../../shop/search/offers.js";
import { inStock, optionNames, valuesOf } from "../../../shop/search/options.js";
import type { Shop } from "../../../shop/shop.js";
import { type Html, html } from "./html.js";
import type { Suggestion } from "./suggestions.js";

const MOST_ON_SHELF = 12;
const MOST_RELATED = 4;
const MOST_THUMBNAILS = 6;
const LONGEST_DESCRIPTION = 500;

/** The pages of a small shop, made from the served catalog. Their links are relative to the bot's address. */
export class Storefront {
  constructor(
    private readonly shop: Shop,
    private readonly voice: Voice,
  ) {}

  home(suggestions: Suggestion[]): Html {
    const { categories, products } = this.shop.catalog;
    const ofEachKind = [...categories.values()].flatMap((kind) => kind.slice(0, 1));
    const shelf = [...new Set([...ofEachKind, ...products.slice(0, MOST_ON_SHELF)])].slice(0, MOST_ON_SHELF);
    return html`<h1>${this.shop.profile.name}</h1>
      ${this.#toTry("tryTitle", suggestions)}
      ${this.#shelf("shelfTitle", shelf)}`;
  }

  product(product: Product, suggestions: Suggestion[]): Html {
    const { name, category, description, variants } = product;
    const pictures = this.#picturesOf(product).slice(0, MOST_THUMBNAILS);
    const thumbnails = pictures.map((src) => html`<button type="button"><img src="${src}" alt="${name}"></button>`);
    const options = optionNames(product).map((option) => {
      const left = valuesOf(inStock(variants), option);
      const values = valuesOf(variants, option).map((value) =>
        left.includes(value) ? html`<span>${value}</span>` : html`<s>${value}</s>`,
      );
      return html`<p class="values">${values}</p>`;
    });
    const related = (this.shop.catalog.categories.get(category) ?? []).filter((other) => other !== product);
    return html`<article>
        <div>${this.#cover(product)}<div class="thumbnails">${pictures.length > 1 && thumbnails}</div></div>
        <div>
          <small>${category}</small><h1>${name}</h1>${this.#price(product)}${options}
          <p>${shorten(description, LONGEST_DESCRIPTION)}</p>
        </div>
      </article>
      ${this.#toTry("askTitle", suggestions)}
      ${this.#shelf("relatedTitle", related.slice(0, MOST_RELATED))}`;
  }

  #toTry(title: string, suggestions: Suggestion[]): Html {
    const buttons = suggestions.map(
      ({ topic, text }) => html`<button type="button" title="${text}" data-say="${text}">${topic}</button>`,
    );
    return html`<h2>${this.voice.say(`demo.${title}`)}</h2><div class="suggestions">${buttons}</div>`;
  }

  #shelf(title: string, products: Product[]): Html | false {
    const tiles = products.map(
      (product) => html`<a href="demo/${encodeURIComponent(pageNameOf(product))}">
        ${this.#cover(product)}<span>${product.name}</span>${this.#price(product)}</a>`,
    );
    return tiles.length > 0 && html`<h2>${this.voice.say(`demo.${title}`)}</h2><div class="shelf">${tiles}</div>`;
  }

  #cover(product: Product): Html {
    const [src] = this.#picturesOf(product);
    return src ? html`<img class="cover" src="${src}" alt="" loading="lazy">` : html`<div class="cover"></div>`;
  }

  #price({ variants }: Product): Html | false {
    return lowestPrice(variants) < Infinity && html`<b>${priceRange(variants)}</b>`;
  }

  #picturesOf(product: Product): string[] {
    return galleryOf(asOffer(product), this.shop.pictures).pictures.map((picture) => picture.replace(/^\//, ""));
  }
}
