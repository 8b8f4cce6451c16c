import { z } from "zod";
import { orderStatusSchema, paymentStatusSchema } from "../../domain/order.js";

/** The columns that a shop can name in shop.yaml, and what its owner is told that they hold. */
export const PRODUCT_COLUMNS = {
  sku: "mã hàng",
  name: "tên sản phẩm",
  category: "danh mục",
  color: "màu",
  size: "kích cỡ",
  price: "giá bán",
  sale_price: "giá khuyến mãi",
  old_price: "giá cũ",
  stock: "tồn kho",
  availability: "còn hay hết",
  summary: "mô tả ngắn",
  description: "mô tả",
  specs: "thông số",
  pictures: "hình ảnh",
  tags: "thẻ",
  codes: "mã gọi tắt",
  url: "đường dẫn",
  visible: "hiển thị",
};

export const ORDER_COLUMNS = {
  code: "mã đơn hàng",
  created_at: "ngày đặt",
  customer_name: "tên khách",
  phone: "số điện thoại",
  address: "địa chỉ",
  status: "trạng thái đơn",
  payment_method: "cách thanh toán",
  payment_status: "trạng thái thanh toán",
  carrier: "đơn vị vận chuyển",
  tracking_code: "mã vận đơn",
  delivered_at: "ngày giao",
  sku: "mã hàng",
  product: "tên sản phẩm",
  quantity: "số lượng",
  total: "tổng tiền",
};

const headers = z.union([z.string().transform((header) => [header]), z.array(z.string())]);

const tableSettings = (columns: Record<string, string>) => ({
  file: z.string().optional(),
  sheet: z.string().optional(),
  columns: z.partialRecord(z.enum(Object.keys(columns)), headers).optional(),
  dates: z.enum(["day-first", "month-first"]).optional(),
});

/** The fields that are read from every column that fits, and may be given several. */
export const GATHERED = ["summary", "specs", "pictures", "tags", "codes"];

const stockMeaning = z.enum(["available", "sold_out"]);
const toldNames = z.union([
  headers.transform((names) => Object.fromEntries(names.map((name) => [name, ""]))),
  z.record(z.string(), z.string()),
]);

const productSettings = z.strictObject({
  ...tableSettings(PRODUCT_COLUMNS),
  /** What a variant with no stock figure is. */
  uncounted: stockMeaning.optional(),
  stockWords: z.record(z.string(), stockMeaning).optional(),
  /** Whether prices under 1.000đ are meant, or are thousands without their zeros. */
  smallPrices: z.enum(["real", "thousands"]).optional(),
  /** Columns and attributes that customers may hear, though no list has them, and under what name. */
  tell: toldNames.optional(),
  hide: headers.optional(),
  visibility: z.record(z.string(), z.enum(["shown", "hidden"])).optional(),
});

const orderSettings = z.strictObject({
  ...tableSettings(ORDER_COLUMNS),
  statuses: z.record(z.string(), orderStatusSchema).optional(),
  paymentStatuses: z.record(z.string(), paymentStatusSchema).optional(),
});

/** Each key of `files`, with the place where it belongs. */
export const FILE_KEYS: [key: string, home: string][] = [
  ...Object.keys(orderSettings.shape).map((key): [string, string] => [key, `files.orders.${key}`]),
  ...Object.keys(productSettings.shape).map((key): [string, string] => [key, `files.products.${key}`]),
  ["products", "files.products"],
  ["orders", "files.orders"],
];

/** `files` in shop.yaml: what the product and order files do not say for themselves. */
export const fileSettingsSchema = z
  .strictObject({ products: productSettings.default({}), orders: orderSettings.default({}) })
  .prefault({});

export type FileSettings = z.output<typeof fileSettingsSchema>;
export type TableName = keyof FileSettings;
export type TableSettings = FileSettings[TableName];
