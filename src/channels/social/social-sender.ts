import { LRUCache } from "lru-cache";
import type { Delivery } from "../../jobs/senders.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import { isWebAddress } from "../../shop/pictures/folder.js";
import type { Log } from "../../telemetry/log.js";
import { isByStaff } from "../channel.js";
import type { Pictures } from "../images/pictures.js";
import { qrImage } from "../images/qr-image.js";
import { linkPieces, linksOf, piecesOf, type ReplyPiece } from "./pieces.js";
import type { Quotes, SentPiece } from "./quotes.js";
import type { Picture, SentId, SocialChannel, SocialRecipient } from "./social-channel.js";

/** How far a reply has got, so that another try repeats nothing. */
interface Progress {
  left: ReplyPiece[];
  sent: SentPiece[];
  /** A picture has timed out, and the answer must not wait for the others. */
  isSlow?: boolean;
  /** A photo could not be shown. */
  hasLostPhoto?: boolean;
  /** The text has been held up once for a picture or a link, and will not be again. */
  hasWaited?: boolean;
}

const PICTURE_MS = 6000;

/** A picture that failed in any other way may have arrived, or never will. */
const isWorthAnotherTry = (error: unknown, { kind }: ReplyPiece): boolean =>
  error instanceof UpstreamError && (kind === "links" ? !error.isPermanent : error.fault === "throttled");

const isPhoto = (piece: ReplyPiece): piece is ReplyPiece & { kind: "picture" } =>
  piece.kind === "picture" && !piece.caption;

/** Sends a reply as a platform's messages, in order. A picture or link that will not go never costs the text. */
export class SocialSender {
  readonly #underWay = new LRUCache<string, Progress>({ max: 1000 });

  constructor(
    private readonly channel: SocialChannel,
    private readonly quotes: Quotes,
    private readonly parts: { pictures: Pictures; log: Log },
  ) {}

  async send(delivery: Delivery<SocialRecipient>, signal: AbortSignal): Promise<void> {
    const { id, conversation, reply, address } = delivery;
    const progress = this.#underWay.get(id) ?? (await this.#begin(delivery));
    for (let [piece] = progress.left; piece; [piece] = progress.left) {
      const sent =
        piece.kind === "text"
          ? { id: await this.#show(piece, address, signal).catch((error) => this.#fail(id, progress, error)) }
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

  async #begin(delivery: Delivery<SocialRecipient>): Promise<Progress> {
    const { id, conversation, reply } = delivery;
    // A card that staff chose to send goes, however lately it was shown.
    const mayRepeat = reply.cards.length > 0 && !isByStaff(delivery);
    const justShown = mayRepeat ? await this.quotes.justShown(conversation) : [];
    const progress = { left: piecesOf(reply, this.channel, justShown), sent: [] };
    this.#underWay.set(id, progress);
    return progress;
  }

  /** If the text fails too, the pictures were not to blame, and the next try begins with them again. */
  #fail(id: string, { sent, isSlow }: Progress, error: unknown): never {
    if (sent.length === 0 && !isSlow) this.#underWay.delete(id);
    throw error;
  }

  async #tryToShow(
    piece: ReplyPiece,
    to: SocialRecipient,
    progress: Progress,
    signal: AbortSignal,
  ): Promise<{ id: SentId } | undefined> {
    if (progress.isSlow && piece.kind !== "links") return undefined;
    const patience = AbortSignal.timeout(PICTURE_MS);
    try {
      return { id: await this.#show(piece, to, AbortSignal.any([signal, patience])) };
    } catch (error) {
      if (signal.aborted) throw error;
      progress.isSlow ||= patience.aborted;
      if (!progress.hasWaited && isWorthAnotherTry(error, piece)) {
        progress.hasWaited = true;
        throw error;
      }
      this.parts.log.warn(
        { channel: this.channel.name, reason: (error as Error).message },
        "a picture or a link could not be sent",
      );
      return undefined;
    }
  }

  async #show(piece: ReplyPiece, to: SocialRecipient, signal: AbortSignal): Promise<SentId> {
    const { channel } = this;
    if ("bubble" in piece) return channel.send(to, piece.bubble, signal);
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
  #inWords(piece: ReplyPiece, said: string): ReplyPiece[] {
    if (piece.kind === "links") return [];
    const links = isPhoto(piece) ? [this.parts.pictures.addressOf(piece.picture) ?? ""] : linksOf(piece.cards, said);
    return linkPieces(piece.cards, links, this.channel.longestText);
  }
}
