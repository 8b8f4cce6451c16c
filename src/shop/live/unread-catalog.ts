import type { Lexicon } from "../../language/lexicon.js";
import { Catalog } from "../search/catalog.js";

/** Stands in until the first sync. */
export class UnreadCatalog extends Catalog {
  override readonly isRead: boolean = false;

  constructor(lexicon: Lexicon) {
    super([], lexicon);
  }
}
