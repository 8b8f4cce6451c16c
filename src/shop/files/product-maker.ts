import { unique } from "../../domain/lists.js";
import type { Named, Product, Variant } from "../../domain/product.js";
import { asChoices, type Option, withoutEmpty } from "../attributes/options.js";
import { isNothing, itemsIn, picturesIn, publicTags } from "../attributes/values.js";
import type { Draft } from "./drafts.js";
import { plainText } from "./html.js";
import type { Listing } from "./listings.js";
import { type Findings, quoted } from "./problems.js";
import { madeUpSku, type Skus } from "./skus.js";
import { type StockReader, UNCOUNTED } from "./stock.js";

/** A row whose lists would give more variants than this has something other than lists in them. */
const MOST_PER_ROW = 500;

function combinations({ options }: Draft): Option[][] {
  const count = options.reduce((product, [, values]) => product * values.length, 1);
  if (count === 1 || count > MOST_PER_ROW) return [options.map(([name, values]) => [name, values.join(", ")])];
  return options.reduce<Option[][]>(
    (all, [name, values]) => all.flatMap((chosen) => values.map((value): Option[] => [...chosen, [name, value]])),
    [[]],
  );
}

/** One count for several variants is dealt out among them, so that together they never promise more than there is. */
function shareOf(stock: number, at: number, among: number): number {
  return stock >= UNCOUNTED ? stock : Math.floor(stock / among) + (at < stock % among ? 1 : 0);
}

/** The attributes on which no two rows disagree. A shop often fills them in on a product's first row only. */
function sharedAttributes(drafts: Draft[]): Named {
  const shared: Named = {};
  const disputed = new Set<string>();
  for (const { attributes } of drafts) {
    for (const [name, value] of Object.entries(attributes)) {
      shared[name] ??= value;
      if (shared[name] !== value) disputed.add(name);
    }
  }
  return Object.fromEntries(Object.entries(shared).filter(([name]) => !disputed.has(name)));
}

function categoryIn(cell: string): string {
  const path = cell.startsWith("[") ? itemsIn(cell).join(">") : plainText(cell);
  return isNothing(path) ? "" : path.replace(/ ?>+ ?/g, " > ");
}

/** Makes a product of the rows that share a name. */
export class ProductMaker {
  constructor(
    private readonly skus: Skus,
    private readonly stock: StockReader,
    private readonly findings: Findings,
  ) {}

  make(name: string, drafts: Draft[]): Product {
    const listings = drafts.map(({ listing }) => listing);
    const rows = unique(listings.flatMap((listing) => (listing.family ? [listing.family, listing] : listing)));
    const attributes = sharedAttributes(drafts);
    const picturesVary = listings.some(({ pictures }) => pictures.join() !== listings[0]?.pictures.join());
    const earlier = new Map<string, Listing>();
    const variants = drafts.flatMap((draft) => {
      const { listing } = draft;
      const own = withoutEmpty({
        attributes: Object.fromEntries(Object.entries(draft.attributes).filter(([each]) => !(each in attributes))),
        oldPrice: listing.oldPrice,
        pictures: picturesVary ? listing.pictures.flatMap(picturesIn) : undefined,
      });
      return this.#isRepeated(draft, earlier) ? [] : this.#variantsOf(draft, listings, own);
    });
    return {
      name,
      category: categoryIn(listings.find(({ category }) => category)?.category ?? ""),
      description: drafts.find(({ description }) => description)?.description ?? "",
      url: listings.find(({ url }) => url)?.url ?? "",
      variants,
      ...withoutEmpty({
        attributes,
        pictures: unique(rows.flatMap(({ pictures, gallery = [] }) => [...pictures, ...gallery]).flatMap(picturesIn)),
        tags: publicTags(unique(rows.flatMap(({ tags }) => tags).flatMap(itemsIn))),
        codes: unique(rows.flatMap(({ codes }) => codes).flatMap(itemsIn)).map((code) => code.replace(/\.0$/, "")),
      }),
    };
  }

  #isRepeated({ listing, options }: Draft, earlier: Map<string, Listing>): boolean {
    const choice = options.join("\n");
    const twin = earlier.get(choice);
    if (!twin) earlier.set(choice, listing);
    const code = listing.sku || listing.id;
    const isRepeated = twin !== undefined && (code === (twin.sku || twin.id) || !listing.price);
    if (isRepeated) this.findings.warnings.add("lặp lại một dòng trước nên bị bỏ qua", listing.row);
    else if (twin)
      this.findings.warnings.add(
        "trùng cả tên, màu và cỡ với một dòng trước, nên khách không chọn riêng được",
        listing.row,
      );
    return isRepeated;
  }

  #variantsOf(draft: Draft, listings: Listing[], own: Partial<Variant>): Variant[] {
    const { row, sku, id, price = 0, stock: given } = draft.listing;
    const { warnings } = this.findings;
    const code = sku || id || madeUpSku(draft.listing, listings);
    const stock = price ? (given ?? this.stock.assumed(row)) : 0;
    const choices = combinations(draft);
    const claimedOn = sku || id ? this.skus.rowOf(code) : undefined;
    if (claimedOn)
      warnings.add(
        `mã hàng ${quoted(code)} trùng với dòng ${claimedOn} nên bot tự thêm đuôi vào mã; hãy cho mỗi phiên bản một mã riêng`,
        row,
      );
    if (choices.length > 1 && stock > 0 && stock < UNCOUNTED)
      warnings.add(
        "một số tồn kho cho nhiều màu hay cỡ nên được chia đều; muốn chính xác, hãy tách mỗi phiên bản một dòng",
        row,
      );
    return choices.map((options, at) => ({
      sku: this.skus.claim(code, options, row),
      ...asChoices(options),
      price,
      stock: shareOf(stock, at, choices.length),
      ...own,
    }));
  }
}
