import type { Choice } from "../../domain/message.js";
import { writePayload } from "../../domain/payload.js";
import type { Variant } from "../../domain/product.js";
import { inStock, valuesOf } from "../../shop/search/options.js";
import { optionLabel, type Speaker, valueName } from "../catalog/wording.js";

const MOST_BUTTONS = 10;
/** Messenger cuts a longer one short. */
const LONGEST_LABEL = 20;

/** A button for each value of an option that is in stock. */
export function optionButtons(speaker: Speaker, option: string, variants: Variant[]): Choice[] {
  const names = valuesOf(inStock(variants), option).map((value) => valueName(speaker, option, value));
  const labels = names.map((name) => `${optionLabel(speaker, option)} ${name}`);
  return (labels.some(({ length }) => length > LONGEST_LABEL) ? names : labels)
    .slice(0, MOST_BUTTONS)
    .map((label) => ({ label, payload: writePayload({ kind: "option" }) }));
}
