import { z } from "zod";
import type { ConversationParty } from "../../conversation/switchboard.js";
import type { Photo } from "../../domain/message.js";
import { DAY_MS } from "../../domain/time.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { Store } from "../../store/ports.js";
import type { Log } from "../../telemetry/log.js";
import { asPhoto, savePhoto } from "../images/photo-store.js";
import type { Connector } from "./connector.js";
import type { InboundActivity } from "./inbound.js";
import { type SentPhoto, sentPhotos } from "./sent-photos.js";

const MOST_BYTES = 8_000_000;
const COPIES_A_DAY = 20;
/** The channel is waiting for its acknowledgement meanwhile. */
const DOWNLOAD_MS = 4000;
const ATTACHMENT_ID = /\/v3\/attachments\/([\w-]+)\/views\/\w+$/;
const webAddress = z.url({ protocol: /^https?$/ });

async function readAtMost(body: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body) {
    length += chunk.length;
    if (length > MOST_BYTES) throw new Error(`It is larger than ${MOST_BYTES} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Teams keeps uploaded files in SharePoint. No other address that a message names is ever called. */
function mayFetch({ protocol, hostname, origin }: URL, serviceUrl: string): boolean {
  const isSharePoint = protocol === "https:" && hostname.endsWith(".sharepoint.com");
  return isSharePoint || protocol === "data:" || origin === new URL(serviceUrl).origin;
}

/** Copies a message's photos into the store: their own addresses need the bot's token, or soon expire. */
export class PhotoCopier {
  constructor(
    private readonly connector: Connector,
    private readonly store: Store,
    private readonly log: Log,
  ) {}

  /** Never rejects. A photo that cannot be copied stays a link, so staff still learn that it was sent. */
  photosOf(activity: InboundActivity, who: ConversationParty): Promise<Photo[]> {
    const copyOrLink = async (sent: SentPhoto): Promise<Photo> => {
      const copy = await this.#copy(sent, activity.serviceUrl, who).catch((error: Error) => {
        // The error may hold the download address, which is as good as a password.
        this.log.warn({ reason: error.message.replace(/\w+:\/\/\S+/g, "…") }, "a photo could not be copied");
      });
      return copy ?? { url: webAddress.safeParse(sent.url).data ?? "", type: sent.type };
    };
    return Promise.all(sentPhotos(activity).map(copyOrLink));
  }

  async #copy(
    sent: SentPhoto,
    serviceUrl: string,
    { conversation, customer }: ConversationParty,
  ): Promise<Photo | undefined> {
    if (!sent.type.startsWith("image/")) return undefined;
    const [copies = 0] = await this.store.counters.add([`photos:${customer}`], 1, DAY_MS);
    if (copies > COPIES_A_DAY) return undefined;
    const body = await this.#download(new URL(sent.downloadUrl ?? sent.url), serviceUrl);
    const file = body ? asPhoto(await readAtMost(body)) : undefined;
    return file && savePhoto(this.store.values, conversation, file);
  }

  async #download(url: URL, serviceUrl: string): Promise<AsyncIterable<Uint8Array> | null> {
    const signal = AbortSignal.timeout(DOWNLOAD_MS);
    const [, id] = ATTACHMENT_ID.exec(url.pathname) ?? [];
    if (id) return this.connector.attachment(serviceUrl, id, signal);
    if (!mayFetch(url, serviceUrl)) return null;
    const response = await fetch(url, { signal, redirect: "error" });
    if (!response.ok) throw UpstreamError.of(response);
    return response.body;
  }
}
