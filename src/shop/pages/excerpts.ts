import { unique } from "../../domain/lists.js";
import { capitalise, shorten } from "../../language/format.js";
import { CUES } from "./cues.js";
import type { Block } from "./reading/blocks.js";
import type { Passage } from "./reading/page.js";

/** A part of a passage that could be sent as an answer. */
export interface Excerpt {
  /** The sentence, item or row that it is built around. */
  focus: string;
  /** The focus with its neighbours. */
  body: string;
  /** What introduces it: lead-ins, its own label, the names of its columns. */
  leadIn: string;
  /** What a row or a line of the form "label: value" is about. */
  label: string;
  /** Ready to send. */
  text: string;
  isEntry: boolean;
  /** It has a whole list, or a whole passage. */
  isOverview: boolean;
  /** It begins where its passage does. */
  isOpening: boolean;
}

export const LENGTH = { usual: 250, joined: 380, most: 410, leadIn: 150, fragment: 50 };

/** "TP. Hồ Chí Minh" and "Q. Tân Bình" end no sentence. One too long to send is cut at its semicolons. */
export function sentencesIn(text: string): string[] {
  return text
    .split(/(?<=[.!?])(?<!(?:^|[\s(])(?:\p{Lu}{1,2}|Tp)\.)\s+(?=\p{Lu})/u)
    .flatMap((sentence) => (sentence.length > LENGTH.most ? sentence.split(/(?<=;) /) : sentence));
}

const listed = ({ text, isEntry, children }: Block): string[] => [
  isEntry ? `- ${text}` : text,
  ...children.flatMap(listed),
];

/** As many whole lines as fit, never ending on a lead-in. An ellipsis shows that there is more. */
function fitted(lines: string[], room: number): string {
  const kept = lines.filter((_, at) => lines.slice(0, at + 1).join("\n").length <= room - 2);
  if (kept.length === lines.length) return kept.join("\n");
  const whole = kept.slice(0, kept.findLastIndex((line) => !line.endsWith(":")) + 1);
  if (whole.length === 0) return shorten(lines.join("\n"), room);
  return whole.join("\n") + (lines[whole.length]?.startsWith("- ") ? "\n…" : "");
}

/** A sentence with those that it leans on or that take part of it back, and then others while it stays short. */
function around(sentences: string[], at: number, room: number): { body: string; from: number; to: number } {
  let [from, to] = [at, at + 1];
  const fits = (start: number, end: number, length: number): boolean =>
    start >= 0 && end <= sentences.length && sentences.slice(start, end).join(" ").length <= Math.min(length, room);
  const roomFor = (later?: string): number => (CUES.layout.followsOn.test(later ?? "") ? LENGTH.most : LENGTH.usual);
  while (fits(from, to + 1, roomFor(sentences[to]))) to += 1;
  while (fits(from - 1, to, roomFor(sentences[from]))) from -= 1;
  return { body: sentences.slice(from, to).join(" "), from, to };
}

/** The headings without which a text would mislead: any that refuses, and the one that a list or a bare yes hangs on. */
function headingsFor({ heading, above }: Passage, title: string, { text, isEntry }: Block): string[] {
  const { refusal, exclusion, bareAnswer } = CUES.layout;
  const refusing = [title, ...above, heading].filter(
    (each) => (each === heading ? exclusion : refusal).test(each) && !each.endsWith("?"),
  );
  const hangs =
    isEntry ||
    (heading.endsWith("?") && (bareAnswer.test(text) || refusal.test(heading) || text.length < LENGTH.fragment));
  const needed = [...refusing, ...(hangs && heading ? [heading] : [])];
  return unique(needed).map((each) => (each.endsWith("?") ? each : `${each}:`));
}

/** A long lead-in keeps its start, and its refusal or else its end. */
function briefly(leadIn: string): string {
  if (leadIn.length <= LENGTH.leadIn) return leadIn;
  const half = LENGTH.leadIn / 2;
  const at = leadIn.search(CUES.layout.refusal);
  const rest =
    at > half / 2 && leadIn.length - at > half
      ? shorten(leadIn.slice(at), half)
      : leadIn.slice(-half).replace(/^\S*\s/, "");
  return `${shorten(leadIn, half - 1)} ${rest}`;
}

/** Every way to answer from a passage: each sentence, item and row, each list with its lead-in, and the whole. */
export function excerptsOf(passage: Passage, title: string): Excerpt[] {
  const { blocks } = passage;
  const [first] = blocks;
  const prefixOf = (block: Block, leadIns: string[]): string => {
    const lines = [...headingsFor(passage, title, block), ...leadIns].map(briefly);
    // Where there is not room for all, what refuses matters most, and then what is nearest.
    const isLong = lines.join().length > LENGTH.leadIn;
    const kept = lines.filter((line, at) => !isLong || at === lines.length - 1 || CUES.layout.exclusion.test(line));
    return kept
      .slice(-2 - Number(!isLong))
      .map((line) => `${line}\n`)
      .join("");
  };

  const within = (block: Block, leadIns: string[]): Excerpt[] => {
    const sentences = block.columns === undefined ? sentencesIn(block.text) : [block.text];
    const prefix =
      prefixOf(block, leadIns) + (block.isEntry && leadIns.length + passage.heading.length > 0 ? "- " : "");
    const room = LENGTH.most - prefix.length;
    const label = /^[^:.]{3,45}(?=: )/.exec(block.text)?.[0] ?? "";
    const own = sentences.map((focus, at): Excerpt => {
      const { body: near, from, to } = around(sentences, at, room - label.length);
      const list = to === sentences.length ? block.children.flatMap(listed) : [];
      const body = fitted([from > 0 && label ? `${label}: ${near}` : near, ...list], room);
      const leadIn = [...leadIns, label, block.columns ?? ""].join("\n");
      const isOpening = block === first && from === 0;
      return {
        focus,
        body,
        leadIn,
        label,
        text: capitalise(prefix + body),
        isEntry: block.isEntry,
        isOverview: list.length > 0,
        isOpening,
      };
    });
    return [...own, ...block.children.flatMap((child) => within(child, [...leadIns, sentences.at(-1) ?? ""]))];
  };

  const parts = blocks.flatMap((block) => within(block, []));
  if (first && blocks.length > 1) {
    const prefix = prefixOf(first, []);
    const body = fitted(blocks.flatMap(listed), LENGTH.most - prefix.length);
    const leadIn = first.columns ?? "";
    parts.unshift({
      focus: "",
      body,
      leadIn,
      label: "",
      text: capitalise(prefix + body),
      isEntry: false,
      isOverview: true,
      isOpening: true,
    });
  }
  // A lead-in whose list was a picture promises what it cannot give, and a remark in brackets says nothing alone.
  const isCaption = ({ body, isEntry }: Excerpt): boolean => !isEntry && CUES.layout.caption.test(body);
  return parts.filter(
    (part) => !/:$|^\([^()]{1,40}\)$/.test(part.body) && /[\p{L}\d]/u.test(part.body) && !isCaption(part),
  );
}
