import type { Summary } from "../../../../src/staff/inbox/wire.js";
import { wordFor } from "../../kit/language.js";
import { names } from "./names.js";
import { t } from "./strings.js";

const KEY_SHOWN = 4;

export const titleOf = ({ name, phone, conversation }: Pick<Summary, "name" | "phone" | "conversation">): string =>
  name ?? phone?.replace(/^(\d{4})(\d{3})/, "$1 $2 ") ?? `${t.guest} #${conversation.slice(-KEY_SHOWN).toUpperCase()}`;

export const channelOf = (conversation: string): string => wordFor(names.channels, conversation.split(":")[0] ?? "");
