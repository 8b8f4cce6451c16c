import type { Command } from "../domain/command.js";
import type { CartLine } from "../domain/frames.js";
import { variantsOf } from "../domain/product.js";
import { inStock } from "../shop/search/options.js";
import { chartsIn } from "../shop/sizes/charts.js";
import { fitSize } from "../shop/sizes/fit.js";
import { readMeasures } from "../shop/sizes/measures.js";
import { sizesOf } from "../shop/sizes/product-sizes.js";
import { SizeWording } from "../shop/sizes/wording.js";
import type { Step } from "./step.js";

/** Gives a line that has no size the one that the customer's measures plainly call for, if it is in stock. */
export function takeFittingSize(line: CartLine, { state, world: { catalog, pages } }: Step): boolean {
  const product = catalog.named(line.product);
  const { measures } = state.shopping;
  if (!product || !pages || !measures) return false;
  const wording = SizeWording.of(catalog.lexicon);
  const { option, sizes, guides } = sizesOf(product, chartsIn(pages.documents, wording), wording);
  if (line.options[option] || sizes.length < 2) return false;
  const fit = fitSize(guides, readMeasures(measures, wording));
  const [size, other] = fit.kind === "fits" ? fit.row.names : [];
  const options = { ...line.options, [option]: size ?? "" };
  if (!size || other || inStock(variantsOf(product, options)).length === 0) return false;
  line.options = options;
  return true;
}

/** Has the size advised, so that the customer hears why it was taken, or why none was. */
export function adviseOn({ product, options }: CartLine, step: Step, command: Command): void {
  const { size: _, ...others } = options;
  const item = { name: product, wanted: Object.values(others), unwanted: [] };
  step.ask("size_advice", { ...command, details: { ...command.details, items: [item], attributes: [] } });
}
