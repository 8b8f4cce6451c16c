import { append } from "../../domain/lists.js";
import type { Product } from "../../domain/product.js";
import { AttributeNames } from "../attributes/names.js";
import { isNothing } from "../attributes/values.js";
import { inSlices } from "../slices.js";
import { checkOwnNames, type OtherColumns, sortColumns } from "./columns.js";
import { VariantDrafter } from "./drafts.js";
import { withEvidentColumns } from "./evident-columns.js";
import { variantRows } from "./families.js";
import type { TableShape } from "./header.js";
import { plainText } from "./html.js";
import { type Listing, ListingReader } from "./listings.js";
import { withNotes } from "./notes.js";
import { FileFindings } from "./problems.js";
import { ProductMaker } from "./product-maker.js";
import type { ProductRow } from "./product-row.js";
import { type FileSettings, PRODUCT_COLUMNS } from "./settings.js";
import { Skus } from "./skus.js";
import { StockReader } from "./stock.js";
import { type OnProgress, readHeader, readRows, reportOf, type TableReport } from "./table.js";

export const PRODUCTS_SHAPE: TableShape = {
  name: "products",
  labels: { ...PRODUCT_COLUMNS, noted: "thông số, trừ các câu có vẻ nội bộ" },
  required: [["name"], ["price", "sale_price"]],
};

export interface ProductsReport extends TableReport {
  others: OtherColumns;
  /** Names in descriptions and specifications whose values were left out. */
  withheld: string[];
}

export interface ProductsFile {
  products: Product[];
  report: ProductsReport;
}

function isListed({ row, name, isShown, price }: Listing, findings: FileFindings): boolean {
  const { warnings } = findings;
  if (isShown === false || findings.isBad(row)) return false;
  if (isNothing(name)) findings.fault("không có tên sản phẩm; hãy điền vào", row);
  else if (!isShown) warnings.add("ô hiển thị đang trống nên sản phẩm được coi là đang ẩn", row);
  else if (!price) warnings.add("không có giá nên khách hỏi được về mặt hàng này nhưng chưa mua được", row);
  return Boolean(isShown) && !findings.isBad(row);
}

/** The products that customers may hear of: not the hidden ones. One with no price has price 0 and stock 0. */
export async function readProducts(
  path: string,
  settings: FileSettings["products"] = {},
  onProgress?: OnProgress,
): Promise<ProductsFile> {
  const findings = new FileFindings(path);
  const job = { path, shape: PRODUCTS_SHAPE, settings, findings, onProgress };
  const header = withNotes(await readHeader(job), settings.hide ?? [], findings);
  const names = new AttributeNames(settings);
  const others = await withEvidentColumns(sortColumns(header, names), header, names);
  const stock = new StockReader(settings, findings);
  const reader = new ListingReader(settings, stock, others, header.columns.get("availability")?.[0]);
  const listings: Listing[] = [];
  const rows = await readRows(job, header, (row: ProductRow) => {
    // Such as the rows of another table that was pasted under this one.
    if (row.endsBefore("price")) row.warn("ngắn hơn dòng tiêu đề và không có ô giá nên bị bỏ qua");
    else listings.push(reader.read(row));
  });

  const byName = new Map<string, Listing[]>();
  await inSlices(await variantRows(listings, findings), (listing) => {
    if (isListed(listing, findings)) append(byName, plainText(listing.name), listing);
  });
  const drafter = new VariantDrafter(names, others);
  const maker = new ProductMaker(new Skus(new Set(listings.map(({ sku, id }) => sku || id))), stock, findings);
  const products: Product[] = [];
  await inSlices(byName, ([name, own]) => {
    // A variant with no price goes last, so that it takes no code from one that is sold.
    own.sort((a, b) => Number(!a.price) - Number(!b.price));
    products.push(maker.make(name, drafter.draft(own)));
  });

  checkOwnNames(job, header, names);
  findings.settle(rows, "Dòng này bị bỏ qua");
  if (products.length === 0) findings.warnings.add("chưa có sản phẩm nào đang bán");
  return { products, report: { ...reportOf(job, header), others, withheld: [...names.withheld] } };
}
