// How a conversation becomes a line of words, and a query the pieces to look for in one. Both are folded alike.
import { phonesIn } from "../../conversation/phones-of.js";
import { unique } from "../../domain/lists.js";
import type { TurnRecord } from "../../domain/turn.js";
import { foldAccents } from "../../language/accents.js";
import { tidyPhone } from "../../language/entities/phones.js";
import type { Reader } from "../../language/reader.js";
import { isStaffReply, type StoredConversation } from "../inbox/summary.js";
import { labelOf } from "../inbox/wire.js";

const LONGEST_LINE = 20_000;
const MOST_PIECES = 8;
/** Fewer digits than this are in nearly every phone number. */
const LEAST_PART = 3;
/** Keeps the end of one message and the start of the next from being a phrase. */
const BETWEEN = " | ";

const wordsOf = (text: string): string[] => foldAccents(text).match(/[\p{L}\p{N}]+/gu) ?? [];
const hasDigit = (word: string): boolean => /\d/.test(word);

/** What people wrote in a turn. The bot's sentences are much the same in every conversation, so they are left out. */
function textsOf(turn: TurnRecord): string[] {
  return [turn.said, isStaffReply(turn) ? turn.reply.text : "", turn.note ?? ""].filter(Boolean);
}

/** The label and details first and then the latest words, so that a long conversation loses only its oldest. */
export function lineOf(conversation: string, { memory, turns }: StoredConversation, reader: Reader): string {
  const label = labelOf(conversation);
  const { claim, contact, verified = [] } = memory ?? {};
  const phones = [claim?.phone, contact?.phone, ...turns.flatMap(({ said }) => phonesIn(said, reader))];
  const codes = [...verified, wordsOf(claim?.code ?? "").join("")];
  const products = turns.flatMap(({ grounds = [] }) =>
    grounds.flatMap((each) => (each.kind === "product" ? each.name : [])),
  );
  const texts = [label, contact?.name, ...phones, ...codes, ...turns.flatMap(textsOf).reverse(), ...products];
  const folded = unique(texts.map((text) => wordsOf(text ?? "").join(" ")).filter(Boolean));
  return `${label.toLowerCase()} ${folded
    .join(BETWEEN)
    .slice(0, LONGEST_LINE)
    .replace(/\p{Cs}$/u, "")} `;
}

/** A word is looked for whole. One with digits may be part of a code or a number. */
const pieceOf = (word: string): string => (hasDigit(word) && word.length >= LEAST_PART ? word : ` ${word} `);

/** The ways to read a query, the most exact first. Each is pieces that a line must all have. */
export function readingsOf(query: string): string[][] {
  const words = wordsOf(query).slice(0, MOST_PIECES);
  const joined = tidyPhone(query) ?? words.join("");
  const label = /#[\w-]{4}$/.exec(query)?.[0];
  const isNumber = /^[\d\s().+-]+$/.test(query);
  const readings = [
    label ? [`${label.toLowerCase()} `] : [],
    words.length > 1 && !isNumber ? [` ${words.join(" ")} `] : [],
    hasDigit(joined) ? [pieceOf(joined)] : [],
    isNumber ? [] : words.map(pieceOf),
  ];
  return unique(readings.filter(({ length }) => length > 0).map((pieces) => pieces.join("\n"))).map((each) =>
    each.split("\n"),
  );
}

export const isIn = (line: string, pieces: string[]): boolean => pieces.every((piece) => line.includes(piece));

/** The latest of the turns' texts that has what was looked for. */
export function textWith(pieces: string[], turns: TurnRecord[]): string | undefined {
  return turns.flatMap(textsOf).findLast((text) => isIn(` ${wordsOf(text).join(" ")} `, pieces));
}
