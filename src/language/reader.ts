import type { Entity, Reading, ShopVocabulary } from "../domain/reading.js";
import { findAddresses } from "./entities/addresses.js";
import { findOrdinals, findQuantities } from "./entities/counts.js";
import { findGoods } from "./entities/goods.js";
import { findMoney } from "./entities/money.js";
import { findNames } from "./entities/names.js";
import { findOrderCodes } from "./entities/order-codes.js";
import { findPhones } from "./entities/phones.js";
import { findPlaces } from "./entities/places.js";
import { findSecrets } from "./entities/secrets.js";
import { findColors, findMeasures, findSizes } from "./entities/variants.js";
import type { Lexicon } from "./lexicon.js";
import { hasEntity, indexesOf, isFree, markBefore, rewrite } from "./spans.js";
import { Speller } from "./speller.js";

const MASK = "••••";

/** Reads messages for one shop. */
export class Reader {
  readonly #speller: Speller;
  /** The surest kinds come first, since a word belongs to the first entity that takes it. */
  readonly #finders: ((reading: Reading) => Entity[])[];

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
      (reading) => findOrderCodes(reading, shop),
      findSecrets,
      findPhones,
      findMoney,
      (reading) => findAddresses(reading, lexicon),
      (reading) => findNames(reading, lexicon),
      (reading) => findGoods(reading, lexicon, shop),
      findPlaces,
      findOrdinals,
      findQuantities,
      findMeasures,
      findSizes,
      findColors,
    ];
  }

  /** The reading's `text` has card numbers and one-time codes masked. Use it, and never the text that was given. */
  read(text: string): Reading {
    const reading = this.#recognise(text.normalize());
    if (!hasEntity(reading, "secret")) return reading;
    return this.read(rewrite(reading, ({ kind }) => (kind === "secret" ? MASK : undefined)));
  }

  #recognise(text: string): Reading {
    const words = this.#speller.words(text);
    const reading: Reading = { text, words, marks: this.lexicon.mark(words), entities: [] };
    for (const find of this.#finders) {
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
