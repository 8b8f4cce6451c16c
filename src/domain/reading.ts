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

/** `{ ...word, ...changes }`. Each spread in the code gives words another hidden class, which slows all that reads them. */
export const changedWord = (word: Word, changes: Partial<Word>): Word => ({
  text: changes.text ?? word.text,
  key: changes.key ?? word.key,
  start: changes.start ?? word.start,
  end: changes.end ?? word.end,
  afterBreak: changes.afterBreak ?? word.afterBreak,
  careful: changes.careful ?? word.careful,
});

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
  /** Words that may well name goods, and so are no secret or place. The tagger says which really do. */
  goods: object;
  measure: { amount: number; unit: string };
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
