// Rules are tried on a given tagging and ranking, so that their tests hold whatever the models have learnt.
// The notation is that of dialogs/examples. Every name, number and address is made up.
import { describe, expect, it } from "vitest";
import { loadDialogs } from "../../src/dialogs/dialogs.js";
import type { Command, Item } from "../../src/domain/command.js";
import type { Situation, Tag } from "../../src/domain/situation.js";
import { GoodsVocabulary } from "../../src/language/goods-vocabulary.js";
import { Reader } from "../../src/language/reader.js";
import { CodeShapes } from "../../src/shop/code-shapes.js";
import { commandOf } from "../../src/understanding/commands.js";
import { labelOf, type TaggedReading, withTags } from "../../src/understanding/tagger/tagger.js";
import type { TaggingContext } from "../../src/understanding/tagger/word-features.js";

export const { intents, lexicon } = loadDialogs();

const NAMES = ["Áo thun cổ tròn", "Áo hoodie nỉ", "Đầm suông linen", "Váy xếp ly", "Loa X2", "Bánh bao", "Gạo tám"];
const OPTIONS = ["Đen", "Trắng", "Vàng", "Hồng", "Kem", "S", "M", "L", "5kg"];

const goods = new GoodsVocabulary();
for (const name of NAMES) goods.addName(lexicon.words(name));
for (const option of OPTIONS) goods.addOption(lexicon.words(option));

export const reader = new Reader(lexicon, {
  goods,
  findOrderCodes: new CodeShapes(["DH10234"]).find,
  spell: () => undefined,
});

export const settingOf = (situation = "start") => ({ situation: situation as Situation, goods });

/** The reading of `lấy [n 2] [g áo thun]`, and the label of each of its words. */
export function labelled(written: string) {
  const pieces = [...written.matchAll(/\[(\w+) (.+?)\]|[^[]+/g)].map(([all, tag, text = all]) => ({ tag, text }));
  const reading = reader.read(pieces.map(({ text }) => text).join(""));
  const byLetter = pieces.flatMap(({ tag, text }) => Array(text.length).fill(labelOf(tag as Tag)));
  return { reading, labels: reading.words.map(({ start }) => byLetter[start]) };
}

export function tagged(written: string) {
  const { reading, labels } = labelled(written);
  return withTags(reading, labels);
}

export function writeTags({ text, words, tags }: TaggedReading) {
  return tags.reduceRight((all, { tag, from, to }) => {
    const [start, end] = [words[from].start, words[to - 1].end];
    return `${all.slice(0, start)}[${tag} ${all.slice(start, end)}]${all.slice(end)}`;
  }, text);
}

/** `buy: lấy [n 2] [g áo thun]` is sure. `buy?: …` is only likely, and may as well be one of its kin. */
export function clauseOf(written: string) {
  const [, name, doubt, words] = /^(\w+)(\??): (.+)$/.exec(written);
  expect(intents.has(name), `${name} is an intent`).toBe(true);
  const chance = doubt ? 0.6 : 1;
  return {
    intent: intents.get(name),
    reading: tagged(words),
    certainty: doubt ? ("likely" as const) : ("sure" as const),
    isHazy: Boolean(doubt),
    chance,
    ownChance: chance,
    rivals: [],
    keywords: [],
  };
}

export const commandsOf = (written: string) => written.split(" | ").map((each) => commandOf(clauseOf(each), lexicon));

const joined = (parts: unknown[], by = " ") => parts.filter(Boolean).join(by);

function writeItem({ count, name, position, wanted }: Item) {
  const values = wanted.length > 0 && `(${wanted.join(", ")})`;
  return joined([count?.amount, name, position !== undefined && `#${position + 1}`, values]);
}

/** `2 áo thun (đen, M) + #3`, where the second is the third of a list. */
export const writeItems = (items: Item[]) => items.map((item) => writeItem(item) || "this").join(" + ");

/** Its intent, and then whatever goods, codes, phone and places it has. */
export function writeCommand({ intent, details: { items, codes, phone, places } }: Command) {
  return joined([
    intent,
    items.some(writeItem) && writeItems(items),
    ...codes,
    phone,
    ...places.map(({ name }) => name),
  ]);
}

/** Tests each rule on its cases: `@situation given → wanted`. A case with no arrow must come out as it went in. */
export function testRules(
  outcomeOf: (given: string, setting: TaggingContext) => string,
  rules: Record<string, string[]>,
) {
  describe.each(Object.entries(rules))("%s", (_, cases) => {
    it.each(cases)("%s", (line) => {
      const [, situation, given, wanted = given] = /^(?:@(\w+) )?(.+?)(?: → (.+))?$/.exec(line);

      expect(outcomeOf(given, settingOf(situation))).toBe(wanted);
    });
  });
}
