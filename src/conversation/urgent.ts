import type { Intent } from "../dialogs/intents.js";
import { unique } from "../domain/lists.js";
import type { Verdict } from "../understanding/judge.js";

/** The urgent matters in a text that is judged whole. A keyword is enough, since other talk may outweigh it. */
export function urgentIn({ intent, hits }: Verdict): Intent[] {
  const named = hits.filter(({ negated }) => !negated).map((hit) => hit.intent);
  return unique([intent, ...named]).filter(({ urgent }) => urgent);
}
