import type { Reply } from "../domain/message.js";
import type { Bubble } from "./social-channel.js";

/** Cuts at a line's end, else at a word's, and never inside an emoji's pair of code units. */
function cutAt(text: string, longest: number): number {
  const gaps = ["\n", " "].map((gap) => text.lastIndexOf(gap, longest));
  const splitsPair = (text.codePointAt(longest - 1) ?? 0) > 0xffff;
  return gaps.find((at) => at > longest / 2) ?? (splitsPair ? longest - 1 : longest);
}

function split(text: string, longest: number): string[] {
  const pieces: string[] = [];
  for (let rest = text.trim(); rest; ) {
    const end = rest.length > longest ? cutAt(rest, longest) : rest.length;
    pieces.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return pieces;
}

/** A reply as plain messages. Of its cards only the links are kept, ahead of the text so that its question stays last. */
export function bubblesOf({ text, choices, cards }: Reply, longest: number): Bubble[] {
  const links = cards.flatMap(({ title, link }) => (link && !text.includes(link.url) ? `${title}: ${link.url}` : []));
  const pieces = [...split(links.join("\n"), longest), ...split(text, longest)];
  return pieces.map((piece, at) => ({ text: piece, choices: at === pieces.length - 1 ? choices : [] }));
}
