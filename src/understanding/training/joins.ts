import type { Example } from "../../dialogs/examples.js";
import type { Intents } from "../../dialogs/intents.js";
import { unique } from "../../domain/lists.js";
import { SITUATIONS } from "../../domain/situation.js";
import { seededRandom } from "./descent.js";

/** One join for so many examples: about as often as people ask several things at once. */
const EXAMPLES_A_JOIN = 7;
const LONGEST_PART = 50;
const THREE_PART_SHARE = 0.2;
const JOINTS = [
  " ",
  " ",
  " ",
  ", ",
  ", ",
  "? ",
  ". ",
  " với ",
  " vs ",
  " mà ",
  ", còn ",
  " và ",
  " với lại ",
  " tiện thể ",
];

function joined(first: Example, second: Example, joint: string): Example {
  const shift = first.text.length + joint.length;
  const [{ intent = "" } = {}] = second.clauses;
  const moved = (second.tags ?? []).map(({ tag, start, end }) => ({ tag, start: start + shift, end: end + shift }));
  return {
    ...first,
    text: first.text + joint + second.text,
    // The joining word opens the later clause.
    clauses: [...first.clauses, { intent, start: first.text.length + joint.indexOf(" ") + 1 }],
    tags: [...(first.tags ?? []), ...moved],
  };
}

/** Short questions on different matters, run together. They teach where to cut, which few written examples show. */
export function joinsOf(examples: Example[], intents: Intents): Example[] {
  const random = seededRandom();
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)] as Item;
  const intentOf = ({ clauses }: Example) => intents.get(clauses.at(-1)?.intent ?? "");
  const parts = examples.filter(
    (each) =>
      each.tags &&
      each.clauses.length === 1 &&
      each.text.length <= LONGEST_PART &&
      ["idle", "browsing"].includes(SITUATIONS[each.situation ?? "start"]) &&
      intentOf(each).command === "ask",
  );
  // Most examples ask about goods, so the intent is drawn first.
  const names = unique(parts.map((part) => intentOf(part).name));
  const byIntent = names.map((name) => parts.filter((part) => intentOf(part).name === name));
  const draw = (): Example => pick(random() < 0.5 ? parts : pick(byIntent));
  const extended = (example: Example): Example => {
    const next = draw();
    return intentOf(next) === intentOf(example) ? example : joined(example, next, pick(JOINTS));
  };
  const count = names.length > 1 ? examples.filter(({ tags }) => tags).length / EXAMPLES_A_JOIN : 0;
  return Array.from({ length: count }, () => extended(random() < THREE_PART_SHARE ? extended(draw()) : draw()));
}
