import { DialogFolders } from "../../src/dialogs/folders.js";
import { loadWords } from "../../src/dialogs/words.js";
import type { EntityKind } from "../../src/domain/reading.js";
import { foldAccents } from "../../src/language/accents.js";
import { GoodsVocabulary } from "../../src/language/goods-vocabulary.js";
import { Lexicon } from "../../src/language/lexicon.js";
import { Reader } from "../../src/language/reader.js";
import { entitiesOf } from "../../src/language/spans.js";
import { CodeShapes } from "../../src/shop/code-shapes.js";

// Every name, number and address in these tests is made up.

export const lexicon = new Lexicon(loadWords(new DialogFolders()));

/** A reader for a shop that has no catalog, and order codes like these. */
export function readerFor(...codes: string[]) {
  return new Reader(lexicon, {
    findOrderCodes: new CodeShapes(codes).find,
    goods: new GoodsVocabulary(),
    spell: () => undefined,
  });
}

export const reader = readerFor("DH10234");

export function found<Kind extends EntityKind>(kind: Kind, text: string) {
  return entitiesOf(reader.read(text), kind);
}

/** Each case as written, and again with no diacritics and no capitals. */
export function bothWays<Rest extends unknown[]>(cases: [string, ...Rest][]): [string, ...Rest][] {
  return cases.flatMap(([text, ...rest]) =>
    [...new Set([text, foldAccents(text)])].map((typed): [string, ...Rest] => [typed, ...rest]),
  );
}

export const alsoBare = (texts: string[]) => [...new Set([...texts, ...texts.map(foldAccents)])];
