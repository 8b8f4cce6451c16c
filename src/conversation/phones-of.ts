import { unique } from "../domain/lists.js";
import type { Memory } from "../domain/memory.js";
import { tidyPhone } from "../language/entities/phones.js";
import type { Reader } from "../language/reader.js";
import { entitiesOf } from "../language/spans.js";

/** This also finds a number that is glued to a word, or that the reader took for something else. */
const MOBILE = /(?<!\d)(?:84|0)(?:[ .-]?\d){9}(?!\d)/g;
const MANY_DIGITS = /(?:\d\D*){6}/;
const MOST_IN_A_MESSAGE = 5;

/** The phone numbers in a text, however they are spelt. */
export function phonesIn(text: string, reader: Reader, conversation?: string): string[] {
  if (!MANY_DIGITS.test(text)) return [];
  const read = entitiesOf(reader.read(text, conversation), "phone").map(({ phone }) => phone);
  const plain = (text.match(MOBILE) ?? []).flatMap((written) => tidyPhone(written) ?? []);
  return unique([...read, ...plain]).slice(0, MOST_IN_A_MESSAGE);
}

/** The numbers by which staff can later find a turn's conversation. */
export function phonesOf(given: (string | undefined)[], { claim, contact }: Memory): string[] {
  return unique([...given, claim.phone, contact.phone].filter((phone) => phone !== undefined));
}
