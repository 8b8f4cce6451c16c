import type { Job, Skill } from "../../src/agents/skill.js";
import { DialogFolders } from "../../src/dialogs/folders.js";
import type { Intents } from "../../src/dialogs/intents.js";
import { Replies } from "../../src/dialogs/replies.js";
import { Voice } from "../../src/dialogs/voice.js";
import { loadWords } from "../../src/dialogs/words.js";
import type { GoodsQuestion, GoodsWords } from "../../src/domain/goods.js";
import { emptyMemory } from "../../src/domain/memory.js";
import type { Product } from "../../src/domain/product.js";
import { Lexicon } from "../../src/language/lexicon.js";
import type { Catalog } from "../../src/shop/search/catalog.js";

const folders = new DialogFolders();
const replies = new Replies(folders);
export const lexicon = new Lexicon(loadWords(folders));

/** `[name]`, `{wanted}`, `{-unwanted}` and `<attribute>` stand for what the tagger would find. */
export function tagged(marked: string): Pick<GoodsQuestion, "things" | "attributes"> & { text: string } {
  const things: GoodsWords[] = [{ name: "", wanted: [], unwanted: [] }];
  const attributes: string[] = [];
  for (const [, sign, words = ""] of marked.matchAll(/(\[|\{-?|<)(.*?)[\]}>]/g)) {
    if (sign === "[" && things.at(-1)?.name) things.push({ name: "", wanted: [], unwanted: [] });
    const thing = things.at(-1) as GoodsWords;
    if (sign === "[") thing.name = words;
    else ({ "{": thing.wanted, "{-": thing.unwanted })[sign as string]?.push(words) ?? attributes.push(words);
  }
  return { things, attributes, text: marked.replace(/\{-|[[\]{}<>]/g, "") };
}

export type Situation = Partial<GoodsQuestion> &
  Pick<GoodsWords, "budget" | "price" | "position"> & { language?: "vi" | "en"; topic?: string[] };

export function jobFor(
  catalog: Catalog,
  marked: string,
  { budget, price, position, language = "vi", topic = [], ...rest }: Situation = {},
): Job {
  const { text, things, attributes } = tagged(marked);
  Object.assign(things[0] as GoodsWords, { budget, price, position });
  const goods = { things, attributes, standing: { unwanted: [] }, view: { listed: [] }, ...rest };
  const reading = { text, words: [], marks: [], entities: [] };
  return {
    reading,
    message: { text },
    memory: emptyMemory(),
    request: { intent: "goods", reading, goods, places: [] },
    intent: { topic },
    shop: { catalog, pictures: { isEmpty: true }, withStock: async (products: Product[]) => products },
    voice: new Voice(
      { replies, intents: {} as Intents },
      { name: "Tiệm", hotline: "" },
      { language, addressForm: "chi", turns: 0 },
    ),
  } as unknown as Job;
}

export const askerOf = (catalog: Catalog) => async (skill: Skill, marked: string, situation?: Situation) =>
  skill(jobFor(catalog, marked, situation));
