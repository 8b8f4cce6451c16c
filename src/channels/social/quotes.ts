import { z } from "zod";
import type { Card, MessageSubject } from "../../domain/message.js";
import { type ProductPick, pickSchema } from "../../domain/product.js";
import { DAY_MS, HOUR_MS } from "../../domain/time.js";
import { pickOfAny, productNamedIn } from "../../shop/pointed-at.js";
import type { Shop } from "../../shop/shop.js";
import { readValue } from "../../store/parse.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import type { ReplyPiece } from "./pieces.js";
import type { SentId } from "./social-channel.js";

export interface SentPiece {
  id: SentId;
  piece: ReplyPiece;
}

/** How the key of what was sent in a conversation begins. */
export const SENT_PREFIX = "social-sent:";

const MOST_KEPT = 60;
const KEPT_MS = 30 * DAY_MS;
/** About a screen of messages. */
const JUST_SHOWN = { count: 6, withinMs: HOUR_MS };

const entrySchema = z.object({
  id: z.string().optional(),
  at: z.number(),
  /** Left out for words that are about no goods. */
  goods: z.array(pickSchema).optional(),
  pictures: z.array(z.string()),
});
type Entry = z.infer<typeof entrySchema>;

const goodsOn = (cards: Card[]): ProductPick[] => cards.flatMap(({ goods }) => goods ?? []);

/** A platform tells only the id of a message that a customer quotes. This knows which goods each one was about. */
export class Quotes {
  constructor(private readonly parts: { store: Store; shop: Shop; log: Log; settings: { RETENTION_DAYS: number } }) {}

  /** Never rejects, or a reply that has arrived would be sent again. */
  async remember(conversation: string, sent: SentPiece[]): Promise<void> {
    const { store, log, settings } = this.parts;
    if (!store.isUp) return;
    try {
      const lifeMs = Math.min(KEPT_MS, settings.RETENTION_DAYS * DAY_MS);
      const earlier = (await this.#read(conversation)).filter(({ at }) => Date.now() < at + lifeMs);
      const entries = [...earlier, ...sent.map((each) => this.#entryOf(each))];
      await store.values.set(SENT_PREFIX + conversation, JSON.stringify(entries.slice(-MOST_KEPT)), lifeMs);
    } catch (error) {
      log.warn({ err: error }, "what a reply was about could not be noted");
    }
  }

  /** The pictures that are still on the customer's screen. Never rejects. */
  async justShown(conversation: string): Promise<string[]> {
    const entries = this.parts.store.isUp ? await this.#read(conversation).catch(() => []) : [];
    const recent = entries.slice(-JUST_SHOWN.count).filter(({ at }) => Date.now() < at + JUST_SHOWN.withinMs);
    return recent.flatMap(({ pictures }) => pictures);
  }

  /** A message that is not known, or is a photo, points at something unknown: "cái này" is then not what was in view. */
  async about(conversation: string, quoted: string): Promise<MessageSubject | undefined> {
    const own = (await this.#read(conversation)).find(({ id }) => id === quoted);
    const goods = own ? own.goods : await this.#goodsInTranscript(conversation, quoted);
    return goods && { goods };
  }

  /** The customer's own messages, and staff's from the platform's inbox, are turns under the platform's ids. */
  async #goodsInTranscript(conversation: string, quoted: string): Promise<ProductPick[] | undefined> {
    const { conversations } = this.parts.store;
    const loaded = await Promise.all(
      ["message", "staff"].map((who) => conversations.load(conversation, `${who}:${quoted}`)),
    );
    const turn = loaded.find(({ answered }) => answered)?.answered;
    const words = turn?.staff ? turn.reply.text : turn?.said;
    return !turn || !words || turn.photos?.length ? [] : this.#goodsIn(words, turn.reply.cards);
  }

  #goodsIn(text: string, cards: Card[]): ProductPick[] | undefined {
    if (goodsOn(cards).length > 0) return goodsOn(cards);
    const product = productNamedIn(text, this.parts.shop.catalog);
    return product && [pickOfAny(product)];
  }

  #entryOf({ id, piece }: SentPiece): Entry {
    const { cards } = piece;
    const at = Date.now();
    if ("bubble" in piece) return { id, at, goods: this.#goodsIn(piece.bubble.text, cards), pictures: [] };
    if (piece.kind === "qr") return { id, at, pictures: [] };
    const pictures = piece.kind === "picture" ? [piece.picture] : cards.flatMap((card) => card.pictures ?? []);
    return { id, at, goods: goodsOn(cards), pictures };
  }

  async #read(conversation: string): Promise<Entry[]> {
    return (await readValue(this.parts.store.values, SENT_PREFIX + conversation, z.array(entrySchema))) ?? [];
  }
}
