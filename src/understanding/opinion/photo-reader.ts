import { z } from "zod";
import { placeholdersFor } from "../../agents/personal.js";
import { nearProducts, tellingWords } from "../../agents/reasoning/near-products.js";
import type { PhotoReading, Turn } from "../../agents/skill.js";
import type { Prompts } from "../../dialogs/prompts.js";
import { fill } from "../../dialogs/replies.js";
import type { Photo } from "../../domain/message.js";
import { shorten } from "../../language/format.js";
import { type LanguageModel, ONE_PROVIDER_SHARE } from "../../llm/model.js";
import type { Deadline } from "../../resilience/deadline.js";
import { factsOfShop } from "./instructions.js";

export type PhotoSource = (photo: Photo, signal: AbortSignal) => Promise<{ type: string; bytes: Buffer } | undefined>;

const sightSchema = z.object({
  kind: z.enum(["other", "product", "damage", "receipt"]),
  description: z.string(),
  search: z.string().nullable().default(null),
});

const MOST_PHOTOS = 3;
const MOST_MATCHES = 3;
const LONGEST_LINE = 200;

/** Asks a model that sees what a customer's photos show. None of its words go to the customer. */
export class PhotoReader {
  constructor(
    private readonly model: LanguageModel,
    private readonly prompts: Prompts,
    private readonly fileOf: PhotoSource,
  ) {}

  async look(turn: Turn, deadline: Deadline): Promise<PhotoReading | undefined> {
    const { message, shop, meter } = turn;
    const { signal } = deadline;
    if (!this.model.seesPhotos || !this.model.isAvailable) return undefined;
    const photos = (message.photos ?? []).filter(({ type }) => type.startsWith("image/")).slice(0, MOST_PHOTOS);
    const files = await Promise.all(photos.map((photo) => this.fileOf(photo, signal).catch(() => undefined)));
    const images = files.flatMap((file) => (file ? `data:${file.type};base64,${file.bytes.toString("base64")}` : []));
    if (images.length === 0) return undefined;

    const completion = await this.model.complete(
      {
        messages: [
          { role: "system", content: fill(this.prompts.photo, () => factsOfShop(shop)) },
          { role: "user", content: JSON.stringify({ message: placeholdersFor(turn).hide(message.text) }), images },
        ],
        output: { name: "photo", schema: sightSchema },
      },
      { caller: "photos", signal, timeoutMs: deadline.remainingMs * ONE_PROVIDER_SHARE, meter },
    );
    if (completion.kind !== "output") return undefined;
    const { kind, description, search } = completion.output;
    const words = kind === "product" ? tellingWords(shorten(search ?? "", LONGEST_LINE), shop.catalog) : [];
    return {
      kind,
      // It is kept with the ticket, so a card number that the photo shows is masked like one that was typed.
      description: shop.reader.read(shorten(description.replace(/\s+/g, " ").trim(), LONGEST_LINE)).text,
      matches: nearProducts(words, shop.catalog, MOST_MATCHES),
    };
  }
}
