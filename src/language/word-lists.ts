export type Lists = Record<string, string[]>;

/** The contents of `dialogs/words/attributes.yaml`, which explains them. */
export interface AttributeLists {
  topics: Record<string, Record<"asks" | "headers" | "signs" | "units" | "measures" | "alone" | "parts", string[]>>;
  scales: Record<string, Record<string, number>>;
  measures: Lists;
  kinds: Lists;
  wider: Lists;
  alike: Lists;
  spoken: Lists;
  cues: Lists;
}

/** The contents of `dialogs/words/`. */
export interface WordLists {
  /** A standard word, and its chat spellings. */
  spellings: Lists;
  /** A unit's short form, and the ways to write it. */
  units: Lists;
  /** A word class, and its phrases. */
  classes: Lists;
  /** A word class whose phrases stand for values: `color` has "xám" for "ghi". */
  values: Record<string, Lists>;
  places: Record<string, { formerly: string[]; names: string[]; afterCue: string[] }>;
  attributes: AttributeLists;
  productSynonyms: string[][];
  policySynonyms: string[][];
}
