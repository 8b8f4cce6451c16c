import type { GoodsVocabulary } from "./goods-vocabulary.js";

/** What reading needs to know of one shop. */
export interface ShopVocabulary {
  /** Where the text has something shaped like one of the shop's order codes. `cued` offsets follow "đơn" or the like. */
  findOrderCodes(text: string, cued: (offset: number) => boolean): { start: number; end: number; code: string }[];
  goods: GoodsVocabulary;
  /** The catalog's spelling of a word: itself, the word that it is a typo of, or nothing. */
  spell(key: string): string | undefined;
}
