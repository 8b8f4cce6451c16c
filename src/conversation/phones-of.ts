import { unique } from "../domain/lists.js";
import type { Memory } from "../domain/memory.js";
import type { Message } from "../domain/message.js";
import { tidyPhone } from "../language/entities/phones.js";

const MOBILE = /(?<!\d)(?:84|0)(?:[ .-]?\d){9}(?!\d)/g;
const MOST_IN_A_MESSAGE = 5;

/** The numbers by which staff can later find a turn's conversation. Memory misses those given while staff hold it. */
export function phonesOf({ verifiedPhone }: Message, said: string, { claim, contact }: Memory): string[] {
  const written = (said.match(MOBILE) ?? []).slice(0, MOST_IN_A_MESSAGE).map(tidyPhone);
  return unique([verifiedPhone, claim.phone, contact.phone, ...written].filter((phone) => phone !== undefined));
}
