/** One word of a text, after chat spellings are undone. */
export interface Word {
  /** Lower case, with whatever diacritics were typed. */
  text: string;
  /** `text` without diacritics. */
  key: string;
  /** Offsets into the text. The words that one abbreviation stands for share them. */
  start: number;
  end: number;
  /** Punctuation or a line break stands before it. */
  afterBreak: boolean;
  /** The writer types diacritics throughout, so a missing one means something. */
  careful: boolean;
}

/** Word positions, `to` exclusive. */
export interface Span {
  from: number;
  to: number;
}

/** A phrase from `dialogs/words/` that stands in the text. */
export interface Mark extends Span {
  /** The word class, such as `negator`. */
  kind: string;
  /** What the phrase stands for: a province, a colour, or else the phrase itself. */
  value: string;
  /** Typed letter for letter as listed, diacritics included. */
  exact: boolean;
}

export interface EntityValues {
  secret: object;
  phone: { phone: string };
  orderCode: { code: string };
  /** In đồng. A plain amount has `min` equal to `max`. */
  money: { min: number; max: number };
  address: { text: string; province?: string };
  name: { text: string };
  place: { province: string; name: string };
  /** `stocked`: the words are from this shop's catalog, not just any goods. */
  goods: { stocked: boolean };
  /** `sure` is false for a word that, as typed, may be something else ("den": đen or đến). */
  color: { color: string; sure: boolean };
  size: { size: string; sure: boolean };
  measure: { amount: number; unit: string };
  quantity: { count: number };
  /** Counted from 0; -1 is the last. */
  ordinal: { index: number };
}

export type EntityKind = keyof EntityValues;
export type Entity<Kind extends EntityKind = EntityKind> = { [K in Kind]: Span & { kind: K } & EntityValues[K] }[Kind];

/** A text, and everything that was recognised in it. */
export interface Reading {
  text: string;
  words: Word[];
  marks: Mark[];
  entities: Entity[];
}

/** What reading needs to know of one shop. */
export interface ShopVocabulary {
  /** Where the text has something shaped like one of the shop's order codes. `cued` offsets follow "đơn" or the like. */
  findOrderCodes(text: string, cued: (offset: number) => boolean): { start: number; end: number; code: string }[];
  /** Where the words name something in the catalog. */
  findGoods(reading: Reading, isFree: (index: number) => boolean): Span[];
  /** The catalog's spelling of a word: itself, the word that it is a typo of, or nothing. */
  spell(key: string): string | undefined;
}
