import { LRUCache } from "lru-cache";
import type { Delivery } from "../jobs/senders.js";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { Log } from "../telemetry/log.js";
import { qrImage } from "./activities/qr-image.js";
import { bubblesOf } from "./bubbles.js";
import { isWebAddress, type Pictures } from "./pictures.js";
import type { Picture, Recipient, SentId, SocialChannel } from "./social-channel.js";
import { linksOf, type Piece, piecesOf } from "./social-pieces.js";
import type { Quotes, Sent } from "./social-quotes.js";

/** How far a reply has got, so that another try repeats nothing. */
interface Progress {
  left: Piece[];
  sent: Sent[];
  /** A picture has timed out, and the answer must not wait for the others. */
  isSlow?: boolean;
  /** A photo could not be shown. */
  hasLostPhoto?: boolean;
}

const PICTURE_MS = 6000;

/** These pass, or hold up the text just the same. */
const isWorthAnotherTry = (error: unknown): boolean =>
  error instanceof UpstreamError && ["throttled", "denied"].includes(error.fault);

const isPhoto = (piece: Piece): piece is Piece & { kind: "picture" } => piece.kind === "picture" && !piece.caption;
const isByStaff = ({ trace }: Delivery<Recipient>): boolean => trace.intents.includes("interjection");

/** Sends a reply as a platform's messages, in order. A picture that will not go never costs the customer the text. */
export class SocialSender {
  readonly #underWay = new LRUCache<string, Progress>({ max: 1000 });

  constructor(
    private readonly channel: SocialChannel,
    private readonly quotes: Quotes,
    private readonly parts: { pictures: Pictures; log: Log },
  ) {}

  async send(delivery: Delivery<Recipient>, signal: AbortSignal): Promise<void> {
    const { id, conversation, reply, address } = delivery;
    const progress = this.#underWay.get(id) ?? (await this.#begin(delivery));
    for (let [piece] = progress.left; piece; [piece] = progress.left) {
      const sent =
        piece.kind === "text"
          ? { id: await this.channel.send(address, piece.bubble, signal) }
          : await this.#tryToShow(piece, address, progress, signal);
      if (sent) progress.sent.push({ ...sent, piece });
      else if (isPhoto(piece)) progress.hasLostPhoto = true;
      progress.left.splice(0, 1, ...(sent ? [] : this.#inWords(piece, reply.text)));
    }
    this.#underWay.delete(id);
    await this.quotes.remember(conversation, progress.sent);
    // Nothing stands in for a photo that staff sent, so they must hear that it did not arrive.
    if (progress.hasLostPhoto && isByStaff(delivery)) throw new UpstreamError("rejected", "Its photo was not taken.");
  }

  async #begin(delivery: Delivery<Recipient>): Promise<Progress> {
    const { id, conversation, reply } = delivery;
    // A card that staff chose to send goes, however lately it was shown.
    const mayRepeat = reply.cards.length > 0 && !isByStaff(delivery);
    const justShown = mayRepeat ? await this.quotes.justShown(conversation) : [];
    const progress = { left: piecesOf(reply, this.channel, justShown), sent: [] };
    this.#underWay.set(id, progress);
    return progress;
  }

  async #tryToShow(
    piece: Piece,
    to: Recipient,
    progress: Progress,
    signal: AbortSignal,
  ): Promise<{ id: SentId } | undefined> {
    if (progress.isSlow) return undefined;
    const patience = AbortSignal.timeout(PICTURE_MS);
    try {
      return { id: await this.#show(piece, to, AbortSignal.any([signal, patience])) };
    } catch (error) {
      if (signal.aborted || isWorthAnotherTry(error)) throw error;
      progress.isSlow = patience.aborted;
      this.parts.log.warn(
        { channel: this.channel.name, reason: (error as Error).message },
        "a picture could not be sent",
      );
      return undefined;
    }
  }

  async #show(piece: Piece, to: Recipient, signal: AbortSignal): Promise<SentId> {
    const { channel } = this;
    if (piece.kind === "qr") return channel.sendPicture(to, { file: qrImage(piece.qr) }, "", signal);
    if (piece.kind === "picture")
      return channel.sendPicture(to, await this.#find(piece.picture), piece.caption, signal);
    const located = piece.cards.map((card) => ({
      ...card,
      pictures: card.pictures?.flatMap((picture) => this.parts.pictures.addressOf(picture) ?? []),
    }));
    return channel.sendCarousel?.(to, located, signal);
  }

  /** The bot's own files are handed over, so they need no public address. */
  async #find(picture: string): Promise<Picture> {
    const { pictures } = this.parts;
    const { mostPictureBytes } = this.channel;
    if (isWebAddress(picture)) return { url: picture };
    const file = await pictures.fileOf(picture, mostPictureBytes);
    if (!file) throw new Error(`It is gone, is no picture, or is larger than ${mostPictureBytes} bytes.`);
    return { file };
  }

  /** What stands in for a piece that could not be shown: a product's link, or a photo's own address. */
  #inWords(piece: Piece, said: string): Piece[] {
    const { cards } = piece;
    const text = isPhoto(piece)
      ? (this.parts.pictures.addressOf(piece.picture) ?? "")
      : linksOf(cards, said).join("\n");
    return bubblesOf({ text, choices: [] }, this.channel.longestText).map((bubble) => ({
      kind: "text",
      cards,
      bubble,
    }));
  }
}
