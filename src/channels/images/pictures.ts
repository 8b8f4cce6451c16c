import { readFile } from "node:fs/promises";
import type { Reply } from "../../domain/message.js";
import type { Settings } from "../../settings/settings.js";
import { isWebAddress, PICTURES_PATH } from "../../shop/pictures/folder.js";
import type { Shop } from "../../shop/shop.js";
import type { Store } from "../../store/ports.js";
import { asPhoto, type PhotoFile, readPhoto } from "./photo-store.js";

/** Gives the address at which a channel's client finds a card's picture, if there is one. */
export type LocatePicture = (picture: string) => string | undefined;

/** Teams takes no larger picture inside a message. */
const MOST_INLINE_BYTES = 1_000_000;

export const dataAddress = ({ type, bytes }: PhotoFile): string => `data:${type};base64,${bytes.toString("base64")}`;

/** Gets a card's pictures to a channel: by an address that it can fetch, or as files. */
export class Pictures {
  constructor(
    private readonly parts: { settings: Settings; shop: Shop; store: Store },
    /** Where the server listens, which is address enough for a trial on this machine. */
    private readonly localUrl: () => string,
  ) {}

  /** A photo that staff sent has none, since it is for one customer only. */
  readonly addressOf: LocatePicture = (picture) => {
    if (isWebAddress(picture)) return picture;
    const { PUBLIC_URL, isPublic } = this.parts.settings;
    const base = isPublic ? PUBLIC_URL?.replace(/\/+$/, "") : this.localUrl();
    return base && picture.startsWith(PICTURES_PATH) ? base + picture : undefined;
  };

  /** A picture that the bot holds itself, if it is small enough. Nothing is ever fetched from the web. */
  async fileOf(picture: string, mostBytes: number): Promise<PhotoFile | undefined> {
    const { shop, store } = this.parts;
    if (isWebAddress(picture)) return undefined;
    if (!picture.startsWith(PICTURES_PATH)) {
      const photo = await readPhoto(store.values, picture);
      return photo && photo.bytes.length <= mostBytes ? photo : undefined;
    }
    const file = await shop.pictures.fileOf(picture);
    return file && file.size <= mostBytes ? readFile(file.path).then(asPhoto, () => undefined) : undefined;
  }

  /** Like `addressOf`, but photos that are the point of this reply and have no address are given as data. */
  async locateOrInline({ cards }: Reply): Promise<LocatePicture> {
    const inline = new Map<string, string>();
    for (const picture of cards.flatMap(({ kind, pictures = [] }) => (kind === "photos" ? pictures : []))) {
      const file = this.addressOf(picture) ? undefined : await this.fileOf(picture, MOST_INLINE_BYTES);
      if (file) inline.set(picture, dataAddress(file));
    }
    return (picture) => inline.get(picture) ?? this.addressOf(picture);
  }
}
