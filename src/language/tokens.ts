import { foldAccents, isSyllable } from "./accents.js";
import { indexesWhere } from "./spans.js";

export interface Token {
  text: string;
  start: number;
  end: number;
  afterBreak: boolean;
}

/** A label typed against a phone number, or the number itself when a word follows with no space: "sdt0903…nha". */
const AGAINST_PHONE = /\p{L}{1,12}(?=0\d{9}(?!\d))|0\d{9}(?=\p{L})/u;
/** "Q.7" */
const INITIAL_AND_NUMBER = /\p{L}\.\d{1,2}(?![\p{L}\d.])/u;
/** Inside "1.290.000đ" and "1,5l", but not between two long numbers or in the list "38,39". */
const SEPARATOR = /(?<=(?<!\d)\d{1,4})(?!(?<=\d\d),\d\d(?![\d\p{L}]))[.,](?=\d{1,4}(?!\d))/u;
const WORD = `(?:[\\p{L}\\p{M}\\d]|${SEPARATOR.source})+`;

const TOKEN = new RegExp([AGAINST_PHONE.source, INITIAL_AND_NUMBER.source, WORD].join("|"), "gu");
const BREAK = /[,.;:!?\n|+&()…]|\s[-–]\s|\p{Extended_Pictographic}/u;

/** The end of a syllable. Those in the group are seldom anything else, while "c" and "m" are chat for whole words. */
const TAIL = /^(?:(n|ng|nh|ch|p|y|u|i)|c|t|m|o)$/;
/** No syllable ends in these vowels. */
const UNFINISHED = /[âă]$/i;

/** Some keyboards send a tone mark that arrives as a space: "ma u na y co n". Two such breaks show that this one does. */
function rejoined(tokens: Token[]): Token[] {
  const isTail = ({ text, start }: Token, before?: Token): boolean =>
    TAIL.test(text) && before?.end === start - 1 && isSyllable(foldAccents(before.text + text));
  const tails = indexesWhere(tokens, (token, at) => isTail(token, tokens[at - 1]));
  const breaks = tails.filter((at) => TAIL.exec(tokens[at]?.text ?? "")?.[1]);
  const isPlainlyBroken = tails.some((at) => UNFINISHED.test(tokens[at - 1]?.text ?? ""));
  if (breaks.length < 2 && !isPlainlyBroken) return tokens;
  const whole: Token[] = [];
  for (const token of tokens) {
    const last = whole.at(-1);
    if (last && isTail(token, last)) Object.assign(last, { text: foldAccents(last.text + token.text), end: token.end });
    else whole.push(token);
  }
  return whole;
}

/** "2xl" is left out, being a size. */
const COUNTED_SIZES = /^(?:[1-9][sml]|1xl)+$/i;

/** "1s1m" and "2m 1l" count sizes. Alone, "1m" and "2l" are as likely a length and a volume. */
export function countsAndSizes(tokens: Token[]): Token[] {
  const piecesOf = (token?: Token): string[] =>
    token && COUNTED_SIZES.test(token.text) ? token.text.split(/(?<=\d)|(?=\d)/) : [];
  return tokens.flatMap((token, at) => {
    const pieces = piecesOf(token);
    if (pieces.length === 0) return token;
    const around = [...piecesOf(tokens[at - 1]), ...pieces, ...piecesOf(tokens[at + 1])];
    if (new Set(around.filter((piece) => /\D/.test(piece)).map((size) => size.toLowerCase())).size < 2) return token;
    return pieces.map((text, index) => {
      const start = token.start + pieces.slice(0, index).join("").length;
      return { text, start, end: start + text.length, afterBreak: token.afterBreak && index === 0 };
    });
  });
}

export function tokenize(text: string): Token[] {
  let end = 0;
  const tokens = (text.match(TOKEN) ?? []).map((token) => {
    const start = text.indexOf(token, end);
    const gap = text.slice(end, start);
    end = start + token.length;
    return { text: token, start, end, afterBreak: gap !== " " && BREAK.test(gap) };
  });
  return rejoined(tokens);
}
