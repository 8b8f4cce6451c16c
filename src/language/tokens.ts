import { RegexpTokenizer } from "natural/lib/natural/tokenizers/regexp_tokenizer.js";

export interface Token {
  text: string;
  start: number;
  end: number;
  afterBreak: boolean;
}

// A label typed against a long number ("sdt0903…") is a word of its own. "1.290.000đ" and "1,5l" are one each.
const tokenizer = new RegexpTokenizer({
  pattern: /\p{L}+(?=0\d{9}(?!\d))|(?:[\p{L}\p{M}\d]|(?<=\d)[.,](?=\d))+/gu,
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
