import type { Lexicon } from "../../language/lexicon.js";
import type { ValueStore } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import { Catalog } from "../search/catalog.js";
import { productsSchema } from "./contract.js";
import type { RemoteShop } from "./remote-shop.js";

export interface CopyParts {
  lexicon: Lexicon;
  values: ValueStore;
  log: Log;
}

/** The server's catalog, kept here to be searched, and in the store so that a restart during an outage still has it. */
export class CatalogCopy {
  catalog: Catalog;
  readonly #closing = new AbortController();
  #json?: string;
  #refreshing?: Promise<void>;

  constructor(
    private readonly remote: RemoteShop,
    private readonly key: string,
    private readonly parts: CopyParts,
  ) {
    this.catalog = new Catalog([], parts.lexicon);
  }

  /** False until a catalog has been read, when the empty one that stands in says nothing of what the shop sells. */
  get isLoaded(): boolean {
    return this.#json !== undefined;
  }

  async restore(): Promise<void> {
    const json = await this.parts.values.get(this.key);
    const { data: products } = productsSchema.safeParse(json && JSON.parse(json));
    if (!products) return;
    this.catalog = new Catalog(products, this.parts.lexicon);
    this.#json = json;
  }

  /** Never rejects: after a failure the last whole catalog stays. */
  refresh(): Promise<void> {
    this.#refreshing ??= this.#read()
      .catch((err) => {
        if (!this.#closing.signal.aborted) this.parts.log.warn({ err }, "the catalog could not be read over MCP");
      })
      .finally(() => {
        this.#refreshing = undefined;
      });
    return this.#refreshing;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#refreshing;
  }

  async #read(): Promise<void> {
    const products = await this.remote.products(this.#closing.signal);
    const json = JSON.stringify(products);
    if (json === this.#json) return;
    this.catalog = new Catalog(products, this.parts.lexicon);
    this.#json = json;
    await this.parts.values.set(this.key, json);
  }
}
