import type { Memory } from "../../domain/memory.js";
import type { Reader } from "../../language/reader.js";
import { rewrite, typedText } from "../../language/spans.js";
import { Placeholders } from "../../llm/placeholders.js";

/** Nobody's number, which is still read as a phone number and so teaches the same. */
const MADE_UP_PHONE = "0900000000";

/** A text without phone numbers, names, addresses, e-mail addresses, links, long numbers and the digits of order codes. */
export function anonymise(text: string, reader: Reader, memory?: Memory, phone = MADE_UP_PHONE): string {
  const known = [
    { kind: "name", value: memory?.contact.name },
    { kind: "address", value: memory?.contact.address?.text },
  ];
  const reading = reader.read(text);
  const withoutCodes = rewrite(reading, (entity) =>
    entity.kind === "orderCode" ? typedText(reading, entity).replace(/\d/g, "0") : undefined,
  );
  return new Placeholders(reader, known)
    .hide(withoutCodes)
    .replace(/\[([A-Z_]+)_\d+\]/g, (_, kind) => (kind === "PHONE" ? phone : "…"))
    .replace(/\s+/g, " ")
    .trim();
}
