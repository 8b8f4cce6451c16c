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

/** A text as messages that the platform takes, with the choices on the last. */
export function bubblesOf({ text, choices }: Bubble, longest: number): Bubble[] {
  const pieces = split(text, longest);
  return pieces.map((piece, at) => ({ text: piece, choices: at === pieces.length - 1 ? choices : [] }));
}
