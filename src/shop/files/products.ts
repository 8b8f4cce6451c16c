import { createHash } from "node:crypto";
import { append } from "../../domain/lists.js";
import type { Product, Variant } from "../../domain/product.js";
import { inSlices } from "../slices.js";
import { variantRows } from "./families.js";
import type { TableShape } from "./header.js";
import { hasMarkup, loadHtmlReader } from "./html.js";
import { type Listing, ListingReader, type ProductRow, UNCOUNTED } from "./listings.js";
import { Findings, quoted } from "./problems.js";
import { type FileSettings, PRODUCT_COLUMNS } from "./settings.js";
import { type OnProgress, readTable, reportOf, type TableReport } from "./table.js";
import { meaningsOf } from "./vocabulary.js";

const SHAPE: TableShape = { name: "products", labels: PRODUCT_COLUMNS, required: [["name"], ["price"]] };

export interface ProductsFile {
  products: Product[];
  report: TableReport;
}

/** For a variant with no code: one that stays the same from export to export. */
function madeUpSku(...parts: string[]): string {
  return `SP${createHash("sha256").update(parts.join("\n")).digest("hex").slice(0, 10).toUpperCase()}`;
}

/** Makes products of the rows that share a name. */
class ProductMaker {
  readonly #rowOfSku = new Map<string, number>();
  readonly #optionKind = meaningsOf<"color" | "size">("option");

  constructor(
    private readonly settings: FileSettings["products"],
    private readonly findings: Findings,
    private readonly plain: (text: string) => string,
  ) {}

  isForSale({ row, name, isShown, price }: Listing): boolean {
    const { problems, warnings } = this.findings;
    if (isShown === false) return false;
    if (!name) problems.add("không có tên sản phẩm; hãy điền vào", row);
    else if (!isShown) warnings.add("ô hiển thị đang trống nên sản phẩm được coi là đang ẩn", row);
    else if (!price) warnings.add("không có giá nên bot không giới thiệu mặt hàng này", row);
    return Boolean(name && isShown && price);
  }

  make(name: string, listings: Listing[]): Product {
    const first = (field: "category" | "description" | "url"): string =>
      listings.find((listing) => listing[field])?.[field] ?? "";
    const varying = this.#varyingOptions(listings);
    const choices = new Set<string>();
    const variants = listings.map((listing) => {
      const variant = this.#variantOf(listing, varying);
      const choice = `${variant.color}\n${variant.size}`;
      if (choices.has(choice)) {
        this.findings.warnings.add(
          "trùng cả tên, màu và cỡ với một dòng trước, nên khách không chọn riêng được",
          listing.row,
        );
      }
      choices.add(choice);
      return variant;
    });
    // WooCommerce writes a line break as a backslash and an n.
    const description = this.plain(first("description").replaceAll("\\n", " ")).replace(/ {2,}/g, " ").trim();
    return { name, category: this.plain(first("category")), description, url: first("url"), variants };
  }

  /** Options such as flavour or unit tell variants apart only where they differ. */
  #varyingOptions(listings: Listing[]): Set<string> {
    const firstValues = new Map(listings[0]?.options);
    const options = listings.flatMap((listing) => listing.options);
    return new Set(options.filter(([name, value]) => firstValues.get(name) !== value).map(([name]) => name));
  }

  #variantOf(listing: Listing, varying: Set<string>): Variant {
    const chosen = { color: [listing.color], size: [listing.size] };
    for (const [name, value] of listing.options) {
      const kind = this.#optionKind(name) ?? (varying.has(name) ? "size" : undefined);
      if (kind) chosen[kind].push(value);
    }
    const color = chosen.color.filter(Boolean).join(" / ");
    const size = chosen.size.filter(Boolean).join(" / ");
    const sku = listing.sku || listing.id || madeUpSku(listing.name, color, size);
    this.#claim(sku, listing.row);
    return { sku, color, size, price: listing.price ?? 0, stock: listing.stock ?? this.#uncounted(listing.row) };
  }

  #claim(sku: string, row: number): void {
    const earlier = this.#rowOfSku.get(sku);
    if (earlier === undefined) this.#rowOfSku.set(sku, row);
    else
      this.findings.problems.add(
        `mã hàng ${quoted(sku)} trùng với dòng ${earlier}; hãy cho mỗi phiên bản một mã riêng`,
        row,
      );
  }

  #uncounted(row: number): number {
    if (!this.settings.uncounted) {
      this.findings.problems.add(
        'không có số tồn kho nên bot không biết còn hàng hay không; hãy điền vào, hoặc ở mục files.products của shop.yaml ghi "uncounted: available" (coi là còn hàng) hay "uncounted: sold_out" (coi là hết)',
        row,
      );
    }
    return this.settings.uncounted === "available" ? UNCOUNTED : 0;
  }
}

/** The products that are for sale: not the hidden ones, nor those with no price. */
export async function readProducts(
  path: string,
  settings: FileSettings["products"] = {},
  onProgress?: OnProgress,
): Promise<ProductsFile> {
  const findings = new Findings(path);
  const job = { path, shape: SHAPE, settings, findings, onProgress };
  const reader = new ListingReader(settings);
  const listings: Listing[] = [];
  let needsHtml = false;
  const header = await readTable(job, (row: ProductRow) => {
    const listing = reader.read(row);
    needsHtml ||= [listing.name, listing.category, listing.description].some(hasMarkup);
    listings.push(listing);
  });

  const readHtml = needsHtml ? await loadHtmlReader() : undefined;
  const plain = (text: string): string => (readHtml && hasMarkup(text) ? readHtml(text) : text);
  const maker = new ProductMaker(settings, findings, plain);
  const byName = new Map<string, Listing[]>();
  await inSlices(await variantRows(listings, findings), (listing) => {
    if (maker.isForSale(listing)) append(byName, plain(listing.name), listing);
  });
  const products: Product[] = [];
  await inSlices(byName, ([name, rows]) => products.push(maker.make(name, rows)));

  findings.refuseIfBroken();
  if (products.length === 0) findings.warnings.add("chưa có sản phẩm nào đang bán");
  return { products, report: reportOf(job, header) };
}
