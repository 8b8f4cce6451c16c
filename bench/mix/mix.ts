import { z } from "zod";
import { loadDialogs } from "../../src/dialogs/dialogs.js";
import { readYaml } from "../../src/dialogs/yaml-file.js";
import { type Order, orderStatusSchema } from "../../src/domain/order.js";
import type { Product } from "../../src/domain/product.js";
import { foldAccents } from "../../src/language/accents.js";
import { packagePath } from "../../src/settings/paths.js";
import { dice, largeCatalog, orderAt, pick, type ShopSize } from "../large-shop.js";
import { range } from "../support/figures.js";
import { detailsOf } from "./details.js";

export interface Step {
  text: string;
  intent?: string;
  agent?: string;
  /** What a right reply must hold. */
  has: string[];
  /** It cannot be answered without the shop's data. */
  looksUp: boolean;
}

export interface Conversation {
  kind: string;
  steps: Step[];
}

const stepSchema = z.strictObject({
  intent: z.string(),
  say: z.array(z.string()),
  chance: z.coerce.number().default(100),
  has: z.array(z.string()).default([]),
  looksUp: z.stringbool().default(false),
});
const kindSchema = z.strictObject({
  name: z.string(),
  share: z.coerce.number(),
  order: orderStatusSchema.optional(),
  steps: z.array(stepSchema),
});
const { opening, closing, kinds } = readYaml(
  packagePath("bench/mix/wording.yaml"),
  z.strictObject({ opening: stepSchema, closing: stepSchema, kinds: z.array(kindSchema) }),
);

const { intents } = loadDialogs();
const BARE_PERCENT = 20;
/** Coprime with 100, so that each hundred conversations has the stated shares, well stirred. */
const STRIDE = 37;
const HUNDRED = kinds.flatMap((kind) => range(kind.share).map(() => kind));

export const KINDS = kinds.map(({ name }) => name);

/** Support conversations over a made-up shop, without end and the same on every run. */
export class Mix {
  readonly #products: Product[];
  #made = 0;
  #ordersUsed = 0;

  constructor(private readonly size: ShopSize) {
    this.#products = [...largeCatalog(size.variants)].filter(({ variants }) => variants.some(({ stock }) => stock > 0));
  }

  next(): Conversation {
    const roll = dice(1e9 + this.#made);
    const kind = HUNDRED[(this.#made++ * STRIDE) % HUNDRED.length] as (typeof kinds)[number];
    const details = detailsOf(pick(this.#products, roll), this.#nextOrder(kind.order), roll);
    const fill = (text: string): string => text.replace(/\{(\w+)\}/g, (_, slot) => details[slot] as string);
    const typed = roll(100) < BARE_PERCENT ? foldAccents : String;
    const steps = [opening, ...kind.steps, closing]
      .filter(({ chance }) => roll(100) < chance)
      .map(({ intent, say, has, looksUp }) => ({
        text: typed(fill(pick(say, roll))),
        intent,
        agent: intents.get(intent).agent,
        has: has.map(fill),
        looksUp: looksUp || has.length > 0,
      }));
    return { kind: kind.name, steps };
  }

  take(count: number): Conversation[] {
    return range(count).map(() => this.next());
  }

  /** No order comes up twice until all have been used. */
  #nextOrder(status?: Order["status"]): Order {
    for (;;) {
      const order = orderAt(this.#ordersUsed++ % this.size.orders);
      if (!status || order.status === status) return order;
    }
  }
}

export const stepsOf = (conversations: Conversation[]): Step[] => conversations.flatMap(({ steps }) => steps);
