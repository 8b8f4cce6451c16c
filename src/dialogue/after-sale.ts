// Questions on sending goods back, which sound like questions on delivery.
import type { Command } from "../domain/command.js";
import type { Reading } from "../domain/reading.js";
import { hasEntity, marksOf, outermost, typedText } from "../language/spans.js";
import { CUES } from "../shop/pages/cues.js";
import { readingOf } from "./shopping.js";
import type { Step } from "./step.js";

const [WARRANTY, RETURNS] = ["warranty_policy", "return_policy"];

/** The phrases of a text that are of these synonym groups. A lone syllable without its diacritics may be another word. */
const phrasesOf = (reading: Reading, groups: string[] = []): string[] =>
  outermost(marksOf(reading, "policySynonyms"))
    .filter(({ value, exact, from, to }) => groups.includes(value) && (exact || to - from > 1))
    .map((mark) => typedText(reading, mark));

/**
 * "tiền gửi đi ai chịu" after a question on the warranty is on the warranty too, and on the same case: a fault, or a
 * change of mind. So is a question on delivery that names the warranty itself.
 */
export function asAfterSale({ state, world }: Step, command: Command): Command | undefined {
  const { reading, details, intent } = command;
  const isOfDelivery = world.intents.get(intent).kin === "delivery";
  if (!isOfDelivery && ![WARRANTY, RETURNS].includes(intent)) return undefined;
  if (!CUES.sending.test(reading.words.map(({ key }) => key).join(" "))) return undefined;
  const namesWarranty = phrasesOf(reading, CUES.subjects.warranty).length > 0;
  if (namesWarranty) return isOfDelivery ? { ...command, intent: WARRANTY } : undefined;

  const earlier = state.shopping.asked.at(-1);
  const isNew = details.places.length > 0 || hasEntity(reading, "money") || state.last.subject === "order";
  if (!earlier || isNew || ![WARRANTY, RETURNS].includes(earlier.intent)) return undefined;
  const cases = Object.values(CUES.cases).flat();
  const [subject = ""] = world.intents.get(earlier.intent).topic;
  const isOfOwnCase = earlier.intent !== RETURNS || phrasesOf(reading, cases).length > 0;
  const [earlierCase = ""] = isOfOwnCase ? [] : phrasesOf(readingOf(earlier.text, world), cases);
  const asked = readingOf([earlierCase, subject, reading.text].filter(Boolean).join(", "), world);
  return { ...command, intent: earlier.intent, reading: asked, details: { ...details, unexplained: undefined } };
}
