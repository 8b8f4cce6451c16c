import type { View } from "../../domain/goods.js";
import type { Catalog } from "./catalog.js";
import type { Clause } from "./clause.js";
import type { Called } from "./meant.js";

/** What the tagger's names are checked against. */
export interface Scene {
  clause: Clause;
  catalog: Catalog;
  view: View;
  /** The words tagged as attributes. */
  attributes: string[];
  /** The clause asks whether something is sold or for how much, so a word that nobody knows may be its name. */
  isShopping: boolean;
  /** The clause asks what a product is like, so another name in it may only go with that product. */
  asksAttribute: boolean;
}

export const NO_WORDS: Called = { name: "", wanted: [], unwanted: [] };
