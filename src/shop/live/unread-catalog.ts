import type { Lexicon } from "../../language/lexicon.js";
import { Catalog } from "../search/catalog.js";

/** Stands in until the first sync. It refuses to be searched, since "not read yet" must never pass for "not sold". */
export class UnreadCatalog extends Catalog {
  constructor(lexicon: Lexicon) {
    super([], lexicon);
  }

  override search(): never {
    throw new Error("The catalog has not been read yet.");
  }

  override named(): never {
    return this.search();
  }
}
