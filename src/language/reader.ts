import { LRUCache } from "lru-cache";
import type { Entity, Reading } from "../domain/reading.js";
import { findAddresses } from "./entities/addresses.js";
import { findMeasures } from "./entities/measures.js";
import { findMoney } from "./entities/money.js";
import { findNames } from "./entities/names.js";
import { findOrderCodes } from "./entities/order-codes.js";
import { withoutPasswords } from "./entities/passwords.js";
import { findPhones } from "./entities/phones.js";
import { findCuedPlaces, findPlaces } from "./entities/places.js";
import { findLikelySecrets, findPlainSecrets, findShortSecrets, MASK } from "./entities/secrets.js";
import type { Lexicon } from "./lexicon.js";
import type { ShopVocabulary } from "./shop-vocabulary.js";
import { hasEntity, indexesOf, isFree, lengthOf, markBefore, marksOf, outermost, rewrite } from "./spans.js";
import { Speller } from "./speller.js";

const SECRET_FINDERS: Finder[] = [findPlainSecrets, findLikelySecrets, findShortSecrets];
const FULL_WIDTH_DIGITS = /[０-９]+/g;
/** Enough for the turns under way. A reading that is kept longer ends up in the old heap. */
const MOST_CONVERSATIONS = 40;

type Finder = (reading: Reading) => Entity[];

/** Names from the shop's catalog, and longer names of any trade's goods. */
function findGoods(reading: Reading, shop?: ShopVocabulary): Entity<"goods">[] {
  const known = marksOf(reading, "goods", "brands").filter((mark) => mark.kind === "brands" || lengthOf(mark) > 1);
  const spans = outermost([...(shop?.goods.namesIn(reading.words) ?? []), ...known]);
  return spans.map(({ from, to }) => ({ kind: "goods", from, to }));
}

/** Reads messages for one shop. */
export class Reader {
  readonly #speller: Speller;
  /** The surest kinds come first, since a word belongs to the first entity that takes it. */
  readonly #finders: Finder[];
  /** One message is asked about by several steps: masking, the turn, and the search for phone numbers. */
  readonly #latest = new LRUCache<string, { text: string; reading: Reading }>({ max: MOST_CONVERSATIONS });

  constructor(
    readonly lexicon: Lexicon,
    shop?: ShopVocabulary,
  ) {
    const { spellings } = lexicon;
    this.#speller = new Speller({
      ...spellings,
      spell: (key) => {
        const [ours, shops] = [spellings.spell(key), shop?.spell(key)];
        return ours === key ? key : (shops ?? ours);
      },
    });
    this.#finders = [
      findPlainSecrets,
      (reading) => findOrderCodes(reading, shop),
      findPhones,
      findMoney,
      findLikelySecrets,
      (reading) => findAddresses(reading, lexicon),
      (reading) => findNames(reading, lexicon),
      findCuedPlaces,
      (reading) => findGoods(reading, shop),
      findShortSecrets,
      findPlaces,
      findMeasures,
    ];
  }

  /**
   * The reading's `text` has passwords, card numbers and one-time codes masked. Use it, and never the text that was given.
   * Steps that name the `conversation` share one reading of its message, though others were read in between.
   */
  read(text: string, conversation = ""): Reading {
    const latest = this.#latest.get(conversation);
    if (latest?.text === text) return latest.reading;
    const reading = this.#masked(text);
    this.#latest.set(conversation, { text, reading });
    return reading;
  }

  #masked(text: string): Reading {
    const tidy = text.normalize().replace(FULL_WIDTH_DIGITS, (digits) => digits.normalize("NFKC"));
    const typed = this.#recognise(tidy, this.#finders);
    const safe = withoutPasswords(typed, this.lexicon);
    const reading = safe === tidy ? typed : this.#recognise(safe, this.#finders);
    if (!hasEntity(reading, "secret")) return reading;
    const masked = rewrite(reading, ({ kind }) => (kind === "secret" ? MASK : undefined));
    const others = this.#finders.filter((find) => !SECRET_FINDERS.includes(find));
    return this.#recognise(masked, others);
  }

  #recognise(text: string, finders: Finder[]): Reading {
    const words = this.#speller.words(text);
    const reading: Reading = { text, words, marks: this.lexicon.mark(words), entities: [] };
    for (const find of finders) {
      for (const entity of find(reading)) {
        if (indexesOf(entity).every((index) => isFree(reading, index))) reading.entities.push(entity);
      }
    }
    // In "không phải DH12 mà là DH21" the first is not meant. Moving it to the front lets the other be the last said.
    const isDenied = ({ from }: Entity): number => Number(markBefore(reading, from, ["denial"], 1) !== undefined);
    reading.entities.sort((a, b) => isDenied(b) - isDenied(a) || a.from - b.from);
    return reading;
  }
}
