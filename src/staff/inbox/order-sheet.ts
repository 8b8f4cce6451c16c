import type { Language } from "../../domain/message.js";
import type { Order } from "../../domain/order.js";
import { isPending, type Ticket } from "../../domain/ticket.js";
import { dayOf } from "../../domain/time.js";
import { layOver } from "../../shop/overlay.js";
import type { Shop } from "../../shop/shop.js";
import type { Desk } from "../../tickets/desk.js";
import { csvFile } from "../csv.js";
import { FileAnswer } from "../endpoint.js";
import { withItems } from "./lookup.js";

type Row = (string | number)[];

interface Agreed {
  order: Order;
  notes: string[];
}

const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const COLUMNS: (Record<Language, string> & { width: number })[] = [
  { vi: "Mã đơn", en: "Order", width: 14 },
  { vi: "Ngày đặt", en: "Date", width: 12 },
  { vi: "Người nhận", en: "Recipient", width: 22 },
  { vi: "Điện thoại", en: "Phone", width: 14 },
  { vi: "Địa chỉ", en: "Address", width: 44 },
  { vi: "SKU", en: "SKU", width: 18 },
  { vi: "Sản phẩm", en: "Product", width: 40 },
  { vi: "Số lượng", en: "Quantity", width: 9 },
  { vi: "Tổng đơn (gồm phí giao)", en: "Order total (with delivery)", width: 22 },
  { vi: "Mã giảm giá", en: "Discount code", width: 14 },
  { vi: "Đã giảm", en: "Discount", width: 12 },
  { vi: "Thanh toán", en: "Payment", width: 14 },
  { vi: "Nội dung đã chốt với khách", en: "As agreed with the customer", width: 60 },
];
const PAYMENTS: Record<string, Record<Language, string>> = {
  cod: { vi: "COD", en: "Cash on delivery" },
  bank_transfer: { vi: "Chuyển khoản", en: "Bank transfer" },
};

/** The purchase with any change of address that the customer has asked for since, and all that was read back to them. */
async function asItStands({ orderCode = "", notes }: Ticket, desk: Desk): Promise<Agreed | []> {
  const history = await desk.historyOf(orderCode);
  const order = layOver(undefined, history, 0);
  if (!order) return [];
  const asked = order.requested.flatMap(({ change }) => (change.action === "change_address" ? change.address : []));
  const moves = history.filter(
    ({ change, verdict, withdrawnAt }) => change?.action === "change_address" && verdict !== "declined" && !withdrawnAt,
  );
  return {
    order: { ...order, address: asked.at(-1) ?? order.address },
    notes: [...notes, ...moves.flatMap((move) => move.notes)],
  };
}

/** A row for each line. What is of the whole order is on the first only, so that its amounts can be summed. */
function rowsOf({ order, notes }: Agreed, shop: Shop, language: Language): Row[] {
  const { code, createdOn, customerName, phone, address, total, paymentMethod, items } = withItems(order, shop);
  const { promotion } = order;
  const payment = PAYMENTS[paymentMethod]?.[language] ?? paymentMethod;
  const ofOrder = [total, promotion?.code ?? "", promotion?.off ?? "", payment, notes.join("\n")];
  return items.map(({ sku, name, quantity }, at) => [
    ...[code, createdOn, customerName, phone, address, sku, name, quantity],
    ...ofOrder.map((cell) => (at === 0 ? cell : "")),
  ]);
}

/** The chat's orders that staff have yet to enter in the shop's own system, oldest first. */
export async function orderSheet(
  { desk, shop }: { desk: Desk; shop: Shop },
  { format, language }: { format: "xlsx" | "csv"; language: Language },
): Promise<FileAnswer> {
  const purchases = (await desk.open()).filter((each) => each.change?.action === "place_order" && isPending(each));
  const agreed = (await Promise.all(purchases.map((purchase) => asItStands(purchase, desk)))).flat();
  const rows = [COLUMNS.map((column) => column[language]), ...agreed.flatMap((each) => rowsOf(each, shop, language))];
  const name = `chat-orders-${dayOf(Date.now())}.${format}`;
  if (format === "csv") return csvFile(name, rows);
  const { default: writeWorkbook } = await import("write-excel-file/node");
  // A cell that is formatted as text keeps a phone's leading zero, and stays no formula even after it is edited.
  const cells = rows.map((row) =>
    row.map((value) => (typeof value === "number" ? value : { value, type: String, format: "@" })),
  );
  const columns = COLUMNS.map(({ width }) => ({ width }));
  return new FileAnswer(XLSX, await writeWorkbook(cells, { columns, stickyRowsCount: 1 }).toBuffer(), name);
}
