import { z } from "zod";
import { unique } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { Ads } from "../../shop/ads.js";
import { foundOrNearest } from "../../shop/look-up.js";
import { galleryOf } from "../../shop/pictures/gallery.js";
import { productsNamed } from "../../shop/search/meant.js";
import { asOffer } from "../../shop/search/offers.js";
import { readMemory, readValue } from "../../store/parse.js";
import { Denial, type Endpoint, get, post } from "../endpoint.js";
import type { InboxParts } from "../inbox/parts.js";
import { denialOf, throwIfRefused } from "../inbox/refusals.js";
import { auditSubject, conversationSchema } from "../inbox/summary.js";
import { holderOf } from "../inbox/wire.js";
import type { Member } from "../wire.js";
import { ADS_TOPIC, type AdView, NAMED, type ProductCandidate } from "./wire.js";

const MOST_CANDIDATES = 8;
/** Customers send screenshots of whatever is being advertised, so what staff named last is likely again. */
const LATELY_NAMED = "products-lately-named";

const productSchema = z.string().min(1).max(1000);
const searchSchema = z.object({
  find: z.string().trim().max(200).default(""),
  conversation: conversationSchema.optional(),
});
const photoSchema = z.object({
  conversation: conversationSchema,
  photo: z.string().min(1).max(1200),
  product: productSchema,
});
const adSchema = z.object({ id: z.string().min(1).max(200), product: productSchema.optional() });

/** Staff say which product an ad or a customer's photo shows, and the bot takes it from there. */
export function namingEndpoints({ store, shop, desk, switchboard, live }: InboxParts): Endpoint[] {
  const ads = new Ads(store, shop);

  const latelyNamed = async (): Promise<string[]> =>
    (await readValue(store.values, LATELY_NAMED, z.array(z.string()))) ?? [];

  async function noteNamed(product: string): Promise<void> {
    const names = unique([product, ...(await latelyNamed())]).slice(0, MOST_CANDIDATES);
    await store.values.set(LATELY_NAMED, JSON.stringify(names));
  }

  function requireProduct(name: string): void {
    if (!shop.catalog.isRead || !shop.catalog.named(name))
      throw new Denial(404, "no-such-product", "The catalog has no such product.");
  }

  async function likely(conversation?: string): Promise<Product[]> {
    const memory = conversation ? await readMemory(store.conversations, conversation) : undefined;
    const names = [...(memory?.shopping.recent ?? []).toReversed(), ...(await latelyNamed())];
    const { catalog } = shop;
    return unique([
      ...names.flatMap((name) => catalog.named(name) ?? []),
      ...catalog.products.slice(0, MOST_CANDIDATES),
    ]);
  }

  async function candidates({ find, conversation }: z.infer<typeof searchSchema>): Promise<ProductCandidate[]> {
    if (!shop.catalog.isRead) return [];
    return (find ? foundOrNearest(productsNamed(find, shop.catalog)) : await likely(conversation))
      .slice(0, MOST_CANDIDATES)
      .map((product) => ({ name: product.name, picture: galleryOf(asOffer(product), shop.pictures).pictures[0] }));
  }

  async function namePhoto(
    { conversation, photo, product }: z.infer<typeof photoSchema>,
    { name }: Member,
  ): Promise<void> {
    requireProduct(product);
    if (!(await store.conversations.load(conversation, photo)).answered)
      throw new Denial(404, "not-found", "There is no such message.");
    if (!(await store.conversations.address(conversation))) throw denialOf("unreachable");
    const calls = await desk.openIn(conversation);
    const released = await switchboard.takeover.release(conversation, holderOf(name));
    if (released.kind !== "not-held") throwIfRefused(released);
    const isShared = calls.some((call) => call.isShared);
    const handled = await switchboard.carryOn({ conversation, id: NAMED + photo, isShared }, product);
    if (!handled) throw new Denial(503, "other", "The bot could not answer. Try again.");
    // Whatever else the customer called staff for is still theirs to answer.
    if (!handled.repeated) for (const { id, reason } of calls) if (reason === "photo") await desk.close(id);
    await noteNamed(product);
  }

  async function nameAd({ id, product }: z.infer<typeof adSchema>): Promise<void> {
    if (product) requireProduct(product);
    if (!(await ads.name(id, product))) throw new Denial(404, "not-found", "There is no such ad.");
    if (product) await noteNamed(product);
    live.announce(ADS_TOPIC);
  }

  return [
    get({ path: "products/candidates", input: searchSchema, handle: candidates }),
    post({ path: "photo/name", input: photoSchema, subject: auditSubject, handle: namePhoto }),
    get({ path: "ads", input: z.object({}), handle: (): Promise<AdView[]> => ads.list() }),
    post({ path: "ad/name", input: adSchema, subject: ({ id }) => id, handle: nameAd }),
  ];
}
