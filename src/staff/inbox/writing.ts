import { z } from "zod";
import { productCard } from "../../agents/catalog/wording.js";
import type { StaffWords } from "../../conversation/handover/takeover.js";
import { Voice } from "../../dialogs/voice.js";
import { emptyMemory } from "../../domain/memory.js";
import { LONGEST_REPLY } from "../../domain/message.js";
import { readMemory } from "../../store/parse.js";
import { Denial, type Endpoint, post } from "../endpoint.js";
import type { Member } from "../wire.js";
import { holdFor } from "./handling.js";
import type { InboxParts } from "./parts.js";
import { denialOf, throwIfRefused } from "./refusals.js";
import { aboutConversation, auditSubject, idSchema } from "./summary.js";
import { holderOf, MOST_PHOTO_BYTES } from "./wire.js";

const SHOP_WAIT_MS = 5000;

/** The page names each thing that it sends, so that sending it again after a lost answer sends nothing twice. */
const sentSchema = aboutConversation.extend({ id: idSchema });
const wordsSchema = sentSchema.extend({ text: z.string().trim().min(1).max(LONGEST_REPLY) });
const photoSchema = sentSchema.extend({ url: z.string().max(500), text: z.string().trim().max(LONGEST_REPLY) });
const productSchema = sentSchema.extend({ product: z.string().max(500) });

/** What staff write in a conversation: to the customer, or to each other. */
export function writingEndpoints(parts: InboxParts): Endpoint[] {
  const { store, shop, dialogs } = parts;
  const { takeover } = parts.switchboard;

  /** Each reply starts the hold's hour afresh. */
  async function say(
    { conversation, ...words }: StaffWords & { conversation: string },
    { name }: Member,
  ): Promise<void> {
    const { holder, until } = holdFor(name);
    throwIfRefused(await takeover.say(conversation, holder, { ...words, send: true, until }));
  }

  /** The text says all that the card does, for channels that draw none. */
  async function sendProduct(
    { conversation, id, product: name }: z.infer<typeof productSchema>,
    member: Member,
  ): Promise<void> {
    const listed = shop.catalog.named(name);
    const [product] = listed ? await shop.withStock([listed], AbortSignal.timeout(SHOP_WAIT_MS)) : [];
    if (!product) throw new Denial(404, "no-such-product", "The shop has no such product.");
    const memory = (await readMemory(store.conversations, conversation)) ?? emptyMemory();
    const voice = new Voice(dialogs, shop.profile, memory);
    const card = productCard({ voice, shop }, { product, variants: product.variants });
    const text = [card.title, ...card.facts.map(({ value }) => value)].join(" · ");
    await say({ conversation, id, text, cards: [card] }, member);
  }

  /** A photo is kept only beside a conversation, so that erasing the customer takes it too. */
  async function upload(
    { conversation }: { conversation: string },
    _: Member,
    file?: Buffer,
  ): Promise<{ url: string }> {
    if (!(await readMemory(store.conversations, conversation))) throw denialOf("no-such-conversation");
    const url = file && (await parts.keepPhoto(conversation, file));
    if (!url) throw new Denial(400, "not-a-photo", "The file is no JPEG, PNG, GIF or WebP.");
    return { url };
  }

  async function sendPhoto({ url, ...words }: z.infer<typeof photoSchema>, member: Member): Promise<void> {
    if (!parts.isPhotoOf(words.conversation, url) || !(await parts.photoAt(url)))
      throw new Denial(404, "not-found", "No such photo was uploaded for this conversation.");
    await say({ ...words, cards: [{ kind: "photos", title: "", facts: [], pictures: [url] }] }, member);
  }

  async function note({ conversation, ...words }: z.infer<typeof wordsSchema>, { name }: Member): Promise<void> {
    throwIfRefused(await takeover.note(conversation, holderOf(name), words));
  }

  return [
    post({ path: "conversation/reply", input: wordsSchema, subject: auditSubject, handle: say }),
    post({ path: "conversation/product", input: productSchema, subject: auditSubject, handle: sendProduct }),
    post({
      path: "conversation/upload",
      input: aboutConversation,
      mostBytes: MOST_PHOTO_BYTES,
      isUnrecorded: true,
      handle: upload,
    }),
    post({ path: "conversation/photo", input: photoSchema, subject: auditSubject, handle: sendPhoto }),
    post({ path: "conversation/note", input: wordsSchema, subject: auditSubject, handle: note }),
  ];
}
