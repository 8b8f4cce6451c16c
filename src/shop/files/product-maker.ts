import { unique } from "../../domain/lists.js";
import { type NamedValues, type Product, UNCOUNTED, type Variant } from "../../domain/product.js";
import { asChoices, combinations, withoutEmpty } from "../attributes/options.js";
import { listIn } from "../attributes/structured.js";
import { isNothing, isSame, itemsIn, picturesIn, publicTags } from "../attributes/values.js";
import type { VariantDraft } from "./drafts.js";
import { plainText } from "./html.js";
import type { Listing } from "./listings.js";
import { type FileFindings, quotedCell } from "./problems.js";
import { type Skus, skuMaker } from "./skus.js";
import type { StockReader } from "./stock.js";

/** The attributes that all rows have alike. A row with none is not counted: shops often fill in only the first. */
function sharedAttributes(drafts: VariantDraft[]): NamedValues {
  const [first = {}, ...rest] = drafts.map(({ attributes }) => attributes).filter((own) => Object.keys(own).length > 0);
  if (rest.length === 0) return first;
  return Object.fromEntries(
    Object.entries(first).filter(([name, value]) => rest.every((own) => isSame(own[name], value))),
  );
}

function without(own: NamedValues, shared: NamedValues): NamedValues {
  return Object.fromEntries(Object.entries(own).filter(([name]) => !(name in shared)));
}

/** The items in these cells of all a product's rows, each once. */
function gathered(
  listings: Listing[],
  fields: ("pictures" | "gallery" | "tags" | "codes")[],
  read: (cell: string) => string[],
): string[] {
  const cells = new Set<string>();
  for (const listing of listings)
    for (const row of [listing.family, listing])
      for (const field of fields) for (const cell of row?.[field] ?? []) cells.add(cell);
  return cells.size > 0 ? unique([...cells].flatMap(read)) : [];
}

function categoryIn(cell: string): string {
  const path = plainText(listIn(cell)?.join(">") ?? cell);
  return isNothing(path) ? "" : path.replace(/ ?>+ ?/g, " > ");
}

const FILE = /\.(?:jpe?g|png|gif|webp)$/i;
/** A file's name may have spaces and commas of its own, so only those after its ending part it from the next. */
const BETWEEN_FILES = /(?<=\.(?:jpe?g|png|gif|webp))[\s,;|]+/i;

/** The web addresses in a cell, or else the names of files, which are looked for in the shop's `pictures/` folder. */
function picturesOrFilesIn(cell: string): string[] {
  const addresses = picturesIn(cell);
  if (addresses.length > 0) return addresses;
  return (listIn(cell) ?? cell.split(BETWEEN_FILES)).map((name) => name.trim()).filter((name) => FILE.test(name));
}

/** Makes a product of the rows that share a name. */
export class ProductMaker {
  constructor(
    private readonly skus: Skus,
    private readonly stock: StockReader,
    private readonly findings: FileFindings,
  ) {}

  make(name: string, drafts: VariantDraft[]): Product {
    const listings = drafts.map(({ listing }) => listing);
    const attributes = sharedAttributes(drafts);
    const picturesVary = listings.some(({ pictures }) => pictures.join() !== listings[0]?.pictures.join());
    const madeUp = skuMaker(listings);
    const earlier = new Map<string, Listing>();
    const variants: Variant[] = [];
    for (const draft of drafts) {
      if (this.#isRepeated(draft, earlier)) continue;
      const { listing } = draft;
      const own = withoutEmpty({
        attributes: draft.attributes === attributes ? undefined : without(draft.attributes, attributes),
        oldPrice: listing.oldPrice,
        pictures: picturesVary ? listing.pictures.flatMap(picturesOrFilesIn) : undefined,
      });
      variants.push(...this.#variantsOf(draft, listing.sku || listing.id || madeUp(listing), own));
    }
    return {
      name,
      category: categoryIn(listings.find(({ category }) => category)?.category ?? ""),
      description: drafts.find(({ description }) => description)?.description ?? "",
      url: listings.find(({ url }) => url)?.url ?? "",
      variants,
      ...(listings[0]?.group && { handle: listings[0].group }),
      ...withoutEmpty({
        attributes,
        pictures: gathered(listings, ["pictures", "gallery"], picturesOrFilesIn),
        tags: publicTags(gathered(listings, ["tags"], itemsIn)),
        codes: gathered(listings, ["codes"], itemsIn).map((code) => code.replace(/\.0$/, "")),
      }),
    };
  }

  #isRepeated({ listing, options }: VariantDraft, earlier: Map<string, Listing>): boolean {
    const choice = options.reduce(
      (text, [name, values]) => `${text}\n${name}:${values.length > 1 ? values : values[0]}`,
      "",
    );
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

  #variantsOf(draft: VariantDraft, code: string, own: Partial<Variant>): Variant[] {
    const { row, sku, id, price = 0, stock: given, parent, sharesStock, isBackordered } = draft.listing;
    const { warnings } = this.findings;
    const known = price ? (given ?? this.stock.assumed(row)) : 0;
    const stock = known ?? UNCOUNTED;
    const choices = combinations(draft.options);
    const claimedOn = sku || id ? this.skus.rowOf(code) : undefined;
    if (claimedOn)
      warnings.add(
        `mã hàng ${quotedCell(code)} trùng với dòng ${claimedOn} nên bot tự thêm đuôi vào mã; hãy cho mỗi phiên bản một mã riêng`,
        row,
      );
    const isCountShared = choices.length > 1 && stock > 0 && stock < UNCOUNTED;
    // WooCommerce's variation for any size can be had in each. Elsewhere, fewer than the choices means that some are gone.
    const isStockUnknown = known === undefined || (isCountShared && !parent && stock < choices.length);
    if (isCountShared && !parent)
      warnings.add(
        "một số tồn kho cho nhiều màu hay cỡ nên được tính chung; muốn bot biết loại nào đã hết, hãy tách mỗi phiên bản một dòng",
        row,
      );
    const skus = choices.map((chosen) => this.skus.claim(code, chosen, row));
    // A code may stand on several rows, so the pool goes by the one that this row was given.
    const pool = sharesStock ? parent : isCountShared && skus[0];
    return choices.map((chosen, at) => {
      const { color, size, options } = asChoices(chosen);
      return Object.assign(
        { sku: skus[at] as string, color, size, price, stock },
        options && { options },
        pool && { pool },
        isStockUnknown && { isStockUnknown },
        isBackordered && { isBackordered },
        own,
      );
    });
  }
}
