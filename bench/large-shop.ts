import { closeSync, cpSync, mkdirSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { type Order, orderStatusSchema } from "../src/domain/order.js";
import type { Product } from "../src/domain/product.js";
import { addDays } from "../src/domain/time.js";
import { packagePath } from "../src/settings/paths.js";

// Made-up shops of any size. Product or order number n is always the same, so a benchmark can ask for one it did not keep.

export interface ShopSize {
  variants: number;
  orders: number;
}

export type Roll = (bound: number) => number;

export const SMALL_SHOP: ShopSize = { variants: 250, orders: 500 };
export const MIDDLING_SHOP: ShopSize = { variants: 2000, orders: 20_000 };

const list = (words: string): string[] => words.split(", ");
const trade = (category: string, kinds: string, traits: string, sizes: string) => ({
  category,
  kinds: list(kinds),
  traits: list(traits),
  sizes: list(sizes),
});

const TRADES = [
  trade(
    "Áo",
    "Áo thun, Áo sơ mi, Áo khoác, Áo len, Áo polo",
    "nam, nữ, tay dài, cổ tròn, oversize, kẻ sọc",
    "S, M, L, XL",
  ),
  trade("Quần", "Quần jean, Quần tây, Quần short, Quần kaki", "ống rộng, lưng cao, co giãn, nam, nữ", "28, 29, 30, 32"),
  trade("Giày dép", "Giày thể thao, Giày cao gót, Dép, Sandal", "da bò, đế mềm, quai ngang, chạy bộ", "37, 38, 40, 42"),
  trade(
    "Gia dụng",
    "Nồi cơm điện, Ấm siêu tốc, Máy xay, Nồi chiên",
    "mini, inox, đa năng, cao tần",
    "1L, 1.8L, 3L, 5L",
  ),
  trade("Điện tử", "Điện thoại, Máy tính bảng, Thẻ nhớ, Ổ cứng", "Pro, Lite, Max, Plus, 5G", "64GB, 128GB, 256GB, 1TB"),
  trade(
    "Mỹ phẩm",
    "Sữa rửa mặt, Kem chống nắng, Dầu gội, Serum",
    "trà xanh, dưỡng ẩm, da dầu",
    "30ml, 50ml, 150ml, 500ml",
  ),
  trade(
    "Nội thất",
    "Bàn làm việc, Kệ sách, Tủ giày, Ghế dài",
    "gỗ sồi, gấp gọn, khung thép",
    "60cm, 80cm, 120cm, 160cm",
  ),
  trade(
    "Thực phẩm",
    "Cà phê, Hạt điều, Trà ô long, Mật ong",
    "rang mộc, hữu cơ, đặc sản, loại 1",
    "100g, 250g, 500g, 1kg",
  ),
];
const COLORS = list("Đen, Trắng, Xám, Be, Nâu, Đỏ, Hồng, Vàng, Xanh lá, Xanh dương, Tím, Cam");
const SYLLABLES = list("ka, lo, mi, su, ra, ve, no, ti, zen, bel, dor, fin, gal, hex, lux, mon");
const CLAIMS = list(
  "Bền và dễ vệ sinh, Đóng gói kỹ trước khi gửi, Hợp làm quà tặng, Dùng được hằng ngày, Sản xuất tại Việt Nam, Mẫu mới của mùa này, Nhẹ và dễ mang theo, Chất liệu an toàn cho trẻ nhỏ, Bảo quản nơi khô ráo, Có tem chống hàng giả",
);
const STATUSES = orderStatusSchema.exclude(["sent", "unknown"]).options;
const FAMILY_NAMES = list("Nguyễn, Trần, Lê, Phạm, Huỳnh, Võ, Đặng, Bùi");
const GIVEN_NAMES = list("Minh An, Thu Hà, Quốc Bảo, Ngọc Lan, Gia Huy, Thanh Trúc, Hữu Phước, Mỹ Linh");
const STREETS = list("Mây Hồng, Gió Nồm, Hoa Nắng, Me Xanh, Sương Mai, Trăng Non");
const PROVINCES = list("Hà Nội, TP. Hồ Chí Minh, Đà Nẵng, Cần Thơ, Hải Phòng, Nghệ An, Lâm Đồng, Cà Mau");

/** Whole numbers under a bound, the same for the same seed. */
export function dice(seed: number): Roll {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39) | 0;
    return (state >>> 8) % bound;
  };
}

export const pick = <Item>(items: Item[], roll: Roll): Item => items[roll(items.length)] as Item;
const skuOf = (product: number, variant: number): string => `SP${product}-${variant}`;

/** It has from 1 to 12 variants, five on average. */
export function productAt(number: number): Product {
  const roll = dice(number);
  const { category, kinds, traits, sizes } = pick(TRADES, roll);
  const brand = [0, 1, 2].map(() => pick(SYLLABLES, roll)).join("");
  const model = `${String.fromCharCode(65 + roll(26))}${100 + number}`;
  const firstColor = roll(COLORS.length - 2);
  const ownSizes = sizes.slice(0, 1 + roll(4));
  const choices = COLORS.slice(firstColor, firstColor + 1 + roll(3)).flatMap((color) =>
    ownSizes.map((size) => ({ color, size })),
  );
  const price = (49 + 10 * roll(400)) * 1000;
  return {
    name: `${pick(kinds, roll)} ${pick(traits, roll)} ${brand[0]?.toUpperCase()}${brand.slice(1)} ${model}`,
    category,
    description: `${[0, 1, 2, 3].map(() => pick(CLAIMS, roll)).join(". ")}. Bảo hành ${1 + roll(24)} tháng.`,
    url: `https://example.com/san-pham/${brand}-${number}`,
    variants: choices.map((choice, at) => ({ sku: skuOf(number, at), ...choice, price, stock: roll(40) })),
  };
}

/** What its name begins with, such as "Nồi cơm điện". */
export function kindOf({ name }: Product): string {
  return TRADES.flatMap(({ kinds }) => kinds).find((kind) => name.startsWith(kind)) as string;
}

/** Products with exactly this many variants between them. */
export function* largeCatalog(variants: number): Generator<Product> {
  for (let number = 0, left = variants; left > 0; number++) {
    const product = productAt(number);
    yield { ...product, variants: product.variants.slice(0, left) };
    left -= product.variants.length;
  }
}

/** The products of which every variant can be bought several times over. */
export const wellStocked = ({ variants }: ShopSize): Product[] =>
  [...largeCatalog(variants)].filter((product) => product.variants.every(({ stock }) => stock >= 8));

/** Its lines are of the first `products` products. */
export function orderAt(number: number, products = 100): Order {
  const roll = dice(-number - 2);
  const status = pick(STATUSES, roll);
  const createdOn = addDays("2026-01-01", roll(360));
  const isSent = status === "shipping" || status === "delivered";
  return {
    code: `DH${10_000_000 + number}`,
    createdOn,
    deliveredOn: status === "delivered" ? addDays(createdOn, 1 + roll(5)) : undefined,
    customerName: `${pick(FAMILY_NAMES, roll)} ${pick(GIVEN_NAMES, roll)}`,
    phone: `09${10 + roll(90)}555${100 + roll(900)}`,
    address: `${1 + roll(300)} đường ${pick(STREETS, roll)}, phường ${1 + roll(15)}, ${pick(PROVINCES, roll)}`,
    status,
    paymentMethod: pick(["cod", "cod", "bank_transfer", "momo"], roll),
    paymentStatus: status === "delivered" ? "paid" : "unpaid",
    carrier: isSent ? "GHN" : undefined,
    trackingCode: isSent ? `GHN${20_000_000 + number}` : undefined,
    lines: Array.from({ length: pick([1, 1, 1, 2], roll) }, () => ({
      sku: skuOf(roll(products), 0),
      quantity: 1 + roll(3),
    })),
    total: (99 + roll(3000)) * 1000,
  };
}

function* productRows(variants: number): Generator<unknown[]> {
  yield list("sku, name, category, color, size, price, stock, description, url");
  for (const { name, category, description, url, ...product } of largeCatalog(variants)) {
    for (const { sku, color, size, price, stock } of product.variants) {
      yield [sku, name, category, color, size, price, stock, description, url];
    }
  }
}

function* orderRows(orders: number, products: number): Generator<unknown[]> {
  yield list(
    "code, created_at, delivered_at, customer_name, phone, address, status, payment_method, payment_status, carrier, tracking_code, total, sku, quantity",
  );
  for (let number = 0; number < orders; number++) {
    const { lines, ...order } = orderAt(number, products);
    for (const { sku, quantity } of lines) yield [...Object.values(order), sku, quantity];
  }
}

function writeCsv(path: string, rows: Iterable<unknown[]>): void {
  const file = openSync(path, "w");
  const batch: unknown[][] = [];
  const flush = (): number => writeSync(file, `${Papa.unparse(batch.splice(0))}\r\n`);
  for (const row of rows) if (batch.push(row) === 5000) flush();
  flush();
  closeSync(file);
}

/** Writes a shop folder of this size, with the demo shop's `shop.yaml` and pages. */
export function writeLargeShop(shopDir: string, size: ShopSize): void {
  mkdirSync(shopDir, { recursive: true });
  for (const name of ["shop.yaml", "policies"]) {
    cpSync(packagePath(`examples/shop/${name}`), join(shopDir, name), { recursive: true });
  }
  writeCsv(join(shopDir, "products.csv"), productRows(size.variants));
  writeCsv(join(shopDir, "orders.csv"), orderRows(size.orders, Math.ceil(size.variants / 12)));
}

const ONE_PIXEL = Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64");

/** Gives each product of a shop folder a picture that is named after it. */
export function writePictures(shopDir: string, { variants }: ShopSize): void {
  mkdirSync(join(shopDir, "pictures"));
  for (const { name } of largeCatalog(variants)) writeFileSync(join(shopDir, "pictures", `${name}.gif`), ONE_PIXEL);
}
