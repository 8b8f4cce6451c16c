import type { Lexicon } from "../../language/lexicon.js";
import { Catalog } from "../search/catalog.js";

/** Stands in until the first sync. It refuses to be searched, since "not read yet" must never pass for "not sold". */
export class UnreadCatalog extends Catalog {
  constructor(lexicon: Lexicon) {
    super([], lexicon);
    this.index.entryOf = () => {
      throw new Error("The catalog has not been read yet.");
    };
  }

  /** A page that cannot be looked up yet puts nothing in view. */
  override byUrl(): undefined {
    return undefined;
  }
}
