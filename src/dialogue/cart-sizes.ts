import type { Command } from "../domain/command.js";
import type { CartLine } from "../domain/frames.js";
import { type NamedValues, variantsOf } from "../domain/product.js";
import { hasMark } from "../language/spans.js";
import { inStock } from "../shop/search/options.js";
import { chartsIn } from "../shop/sizes/charts.js";
import { fitSize } from "../shop/sizes/fit.js";
import { type Measures, readMeasures, readPeople } from "../shop/sizes/measures.js";
import { sizesOf } from "../shop/sizes/product-sizes.js";
import { SizeWording } from "../shop/sizes/wording.js";
import { areSame } from "./cart-lines.js";
import type { Step } from "./step.js";

/** The line's options with the size that these measures plainly call for, if it has none yet and that is in stock. */
function fittedTo(measures: Measures, line: CartLine, { world: { catalog, pages } }: Step): NamedValues | undefined {
  const product = catalog.named(line.product);
  if (!product || !pages) return undefined;
  const wording = SizeWording.of(catalog.lexicon);
  const { option, sizes, guides } = sizesOf(product, chartsIn(pages.documents, wording), wording);
  if (line.options[option] || sizes.length < 2) return undefined;
  const fit = fitSize(guides, measures);
  const [size, other] = fit.kind === "fits" ? fit.row.names : [];
  const options = { ...line.options, [option]: size ?? "" };
  return size && !other && inStock(variantsOf(product, options)).length > 0 ? options : undefined;
}

/** The measures of each person in the last message that gave any. Someone who corrects a figure is one person. */
export function peopleMeasured({ state, world }: Step, { reading }: Command): Measures[] {
  if (hasMark(reading, "correction")) return [];
  return readPeople(state.shopping.measures?.split("; ").at(-1) ?? "", SizeWording.of(world.catalog.lexicon));
}

/** Gives a line that has no size the one that fits the customer. */
export function takeFittingSize(line: CartLine, step: Step): boolean {
  const { measures } = step.state.shopping;
  const options = measures && fittedTo(readMeasures(measures, SizeWording.of(step.world.catalog.lexicon)), line, step);
  if (options) line.options = options;
  return Boolean(options);
}

/** "2 bộ, chị 50kg với mẹ 65kg" is one for each of them. */
export function oneForEach(people: Measures[], line: CartLine, step: Step): CartLine[] {
  const fitted = people.map((measures) => fittedTo(measures, line, step) ?? line.options);
  return fitted.flatMap((options, at) => {
    const quantity = fitted.filter((other) => areSame(options, other)).length;
    return fitted.findIndex((other) => areSame(options, other)) === at ? { ...line, options, quantity } : [];
  });
}

/** Has the size advised, so that the customer hears why it was taken, or why none was. */
export function adviseOn({ product, options }: CartLine, step: Step, command: Command): void {
  const { size: _, ...others } = options;
  const item = { name: product, wanted: Object.values(others), unwanted: [] };
  step.ask("size_advice", { ...command, details: { ...command.details, items: [item], attributes: [] } });
}
