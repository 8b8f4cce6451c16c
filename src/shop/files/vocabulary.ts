import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { remembered } from "../../domain/remembered.js";
import { foldAccents } from "../../language/accents.js";
import { packagePath } from "../../settings/paths.js";
import { type CellReader, UnreadableCell } from "./cells.js";
import { type OwnerQuestion, quotedCell } from "./problems.js";
import type { TableName } from "./settings.js";

const names = z.array(z.string());
const lists = z.record(z.string(), names);
const platform = z.object({ has: names, headers: lists, unread: names.default([]) });
const table = z.object({ headers: lists, guesses: lists.default({}), platforms: z.record(z.string(), platform) });
const schema = z.object({
  products: table,
  orders: table,
  costs: names,
  notes: names,
  codeWords: z.array(z.string()),
  links: z.object({ names, elsewhere: names }),
  stockColumn: z.object({ heads: names, others: names, signs: names }),
  totals: names,
  values: z.record(z.string(), lists),
  readings: z.record(z.string(), z.record(z.string(), z.string())),
});

let loaded: z.output<typeof schema> | undefined;

/** What shops' files call things. */
export function vocabulary(): z.output<typeof schema> {
  loaded ??= readYaml(packagePath("dialogs/shop-files.yaml"), schema);
  return loaded;
}

const bare = (text: string): string => foldAccents(text).replace(/[^\p{L}\d*#-]|-(?!\d)/gu, "");

/** What is left of a name without its case, diacritics, punctuation and currency: "Giá bán (VNĐ)*" is "giaban". */
export function nameKey(text: string): string {
  return bare(text.normalize().replace(/\((?:vn[dđ]|đ|₫|đồng)\)|[*#]/gi, ""));
}

const patterns = new Map<string, RegExp>();

/** Matches the `nameKey` of a listed name, in which `*` is any text and `#` a number. */
export function namePattern(name: string): RegExp {
  const pattern = patterns.get(name) ?? new RegExp(`^${bare(name).replaceAll("*", ".*").replaceAll("#", "\\d+")}$`);
  patterns.set(name, pattern);
  return pattern;
}

function anyTitleOf(table: TableName): RegExp {
  const { headers, guesses, platforms } = vocabulary()[table];
  const ofPlatforms = Object.values(platforms).flatMap(({ has, unread, headers }) => [
    has,
    unread,
    ...Object.values(headers),
  ]);
  const titles = [vocabulary().costs, ...Object.values(headers), ...Object.values(guesses), ...ofPlatforms].flat();
  return new RegExp(titles.map((title) => namePattern(title).source).join("|"));
}

const anyTitle: Partial<Record<TableName, RegExp>> = {};

/** Whether a `nameKey` is of any column that is listed for a table. One test rules out the cells of a row of data. */
export function isListedTitle(key: string, table: TableName): boolean {
  anyTitle[table] ??= anyTitleOf(table);
  return anyTitle[table].test(key);
}

/** Gives the value that a word stands for: by the shop's `own` table, or else by the shipped list of this kind. */
export function meaningsOf<Value extends string>(
  kind: string,
  own: Record<string, Value> = {},
): (text: string) => Value | undefined {
  const owned = new Map(Object.entries(own).map(([word, value]) => [nameKey(word), value]));
  const listed = Object.entries(vocabulary().values[kind] ?? {}).flatMap(([value, words]) =>
    [value, ...words].map((word) => ({ pattern: namePattern(word), value: value as Value })),
  );
  const meaningOf = remembered(1000, (text) => {
    const key = nameKey(text);
    return { value: owned.get(key) ?? listed.find(({ pattern }) => pattern.test(key))?.value };
  });
  return (text) => meaningOf(text).value;
}

/** For the owner to say what a word in a cell means. `setting` is its table in shop.yaml, such as `visibility`. */
export function doubtOn(word: string, kind: string, setting: string): OwnerQuestion {
  const choices = vocabulary().readings[kind] ?? {};
  return { setting: [setting, word], question: `Trong tệp, ${quotedCell(word)} nghĩa là gì`, choices };
}

/** A word that is on no list is asked about, never guessed. `setting` is where shop.yaml can explain it. */
export function oneOf<Value extends string>(
  kind: string,
  setting: string,
  own?: Record<string, Value>,
): CellReader<Value> {
  const meaningOf = meaningsOf(kind, own);
  const choices = Object.keys(vocabulary().values[kind] ?? {}).join(", ");
  const reason = `là chữ bot chưa hiểu; trong shop.yaml, mục ${setting}, hãy ghi nó nghĩa là gì (một trong: ${choices})`;
  return (text) => meaningOf(text) ?? new UnreadableCell(reason, doubtOn(text, kind, setting.replace(/.*\./, "")));
}
