import { Placeholders } from "../llm/placeholders.js";
import type { Turn } from "./skill.js";

/** Placeholders that already know the personal details that this conversation has recognised. */
export function placeholdersFor({ shop, memory }: Turn): Placeholders {
  return new Placeholders(shop.reader, [
    { kind: "phone", value: memory.claim.phone },
    { kind: "name", value: memory.contact.name },
    { kind: "address", value: memory.contact.address?.text },
    { kind: "address", value: memory.flow?.draft.address?.text },
  ]);
}
