import type { GoodsInView } from "../../domain/goods.js";
import type { Catalog } from "./catalog.js";
import type { GoodsCalled } from "./choose.js";
import type { GoodsClause } from "./clause.js";

/** What the tagger's names are checked against. */
export interface NamingContext {
  clause: GoodsClause;
  catalog: Catalog;
  view: GoodsInView;
  /** The words tagged as attributes. */
  attributes: string[];
  /** The clause asks whether something is sold or for how much, so a word that nobody knows may be its name. */
  isShopping: boolean;
  /** Words beside a photo tell of what it shows, and are not searched for a name. */
  hasPhoto?: boolean;
  /** The clause asks what a product is like, so another name in it may only go with that product. */
  asksAttribute: boolean;
}

export const NO_WORDS: GoodsCalled = { name: "", wanted: [], unwanted: [] };
