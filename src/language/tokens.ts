import { RegexpTokenizer } from "natural/lib/natural/tokenizers/regexp_tokenizer.js";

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

const tokenizer = new RegexpTokenizer({
  pattern: new RegExp([AGAINST_PHONE.source, INITIAL_AND_NUMBER.source, WORD].join("|"), "gu"),
  gaps: false,
});
const BREAK = /[,.;:!?\n|+&()…]|\s[-–]\s|\p{Extended_Pictographic}/u;

export function tokenize(text: string): Token[] {
  let end = 0;
  return (tokenizer.tokenize(text) ?? []).map((token) => {
    const start = text.indexOf(token, end);
    const gap = text.slice(end, start);
    end = start + token.length;
    return { text: token, start, end, afterBreak: gap !== " " && BREAK.test(gap) };
  });
}
