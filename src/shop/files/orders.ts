import { codeKey, type Order, type OrderLine, type OrderStatus, type PaymentStatus } from "../../domain/order.js";
import { tidyPhone } from "../../language/entities/phones.js";
import { CodeSamples, CodeShapes } from "../code-shapes.js";
import { type CellReader, identifier, money, quantity, words } from "./cells.js";
import { type DayOrder, DayReader } from "./days.js";
import type { TableShape } from "./header.js";
import { OrderBook } from "./order-book.js";
import { FileFindings, quotedCell } from "./problems.js";
import type { Row } from "./row.js";
import { type FileSettings, ORDER_COLUMNS } from "./settings.js";
import { type OnProgress, readHeader, readRows, reportOf, type TableReport } from "./table.js";
import { meaningsOf, oneOf } from "./vocabulary.js";

type OrderRow = Row<keyof typeof ORDER_COLUMNS | "product_sku">;

export const ORDERS_SHAPE: TableShape = {
  name: "orders",
  labels: ORDER_COLUMNS,
  required: [["code"], ["created_at"], ["phone"], ["status"], ["sku", "product"], ["quantity"], ["total"]],
};

export interface OrdersFile {
  orders: OrderBook;
  codeShapes: CodeShapes;
  report?: TableReport;
}

/** A cell may hold two numbers, of which the first is the order's. */
function phoneIn(row: OrderRow): string | undefined {
  const written = row.read("phone", identifier) ?? "";
  return tidyPhone(written) ?? tidyPhone(written.split(/[/;,]| - /)[0] ?? "");
}

function lineIn(row: OrderRow): OrderLine {
  const sku = row.read("sku", identifier) ?? row.read("product_sku", identifier) ?? row.read("product", words);
  if (!sku && !row.text("sku")) row.problem("không có mã hàng hay tên sản phẩm; hãy điền vào");
  return { sku: sku ?? "", quantity: row.need("quantity", quantity) ?? 0 };
}

/** A day of delivery says that an order which was sent has arrived. */
const settled = (status?: OrderStatus, deliveredOn?: string): OrderStatus | undefined =>
  status === "sent" && deliveredOn ? "delivered" : status;

/** Gathers rows, each a line of an order, into orders. */
class OrderRows {
  readonly #book = new OrderBook();
  readonly #codes = new CodeSamples();
  readonly #status: CellReader<OrderStatus>;
  readonly #paymentStatus: CellReader<PaymentStatus>;
  readonly #method = meaningsOf("payment_method");
  /** An order's rows are nearly always together, so it is packed only when another begins. */
  #open?: Order;
  /** Half an order would be told wrongly, so one bad row leaves all of it out. */
  readonly #spoilt = new Set<string>();

  constructor(
    settings: FileSettings["orders"],
    private readonly days: DayReader,
    private readonly findings: FileFindings,
  ) {
    this.#status = oneOf("status", "files.orders.statuses", settings.statuses);
    this.#paymentStatus = oneOf("payment_status", "files.orders.paymentStatuses", settings.paymentStatuses);
  }

  take(row: OrderRow): void {
    // Merged cells leave the code, and all else that is the order's, on its first row only.
    const isMerged = this.#open && !row.text("code") && !row.text("phone") && !row.text("status");
    const code = isMerged ? this.#open?.code : row.need("code", identifier);
    if (!code) {
      if (this.#open && !row.text("code")) this.#spoilt.add(this.#open.code);
      return;
    }
    if (code !== this.#open?.code) {
      if (this.#open) this.#book.put(this.#open);
      this.#open = this.#book.get(code);
    }
    if (this.#open) this.#compare(this.#open, code, row);
    else this.#open = this.#begin(code, row);
    this.#open.lines.push(lineIn(row));
    if (this.findings.isBad(row.number)) this.#spoilt.add(code);
  }

  finish(): OrdersFile {
    if (this.#open) this.#book.put(this.#open);
    for (const code of this.#spoilt) this.#book.remove(code);
    return { orders: this.#book, codeShapes: new CodeShapes(this.#codes) };
  }

  #begin(code: string, row: OrderRow): Order {
    const phone = phoneIn(row);
    const method = row.read("payment_method", words);
    const deliveredOn = row.read("delivered_at", this.days.read);
    if (!codeKey(code)) row.problem(`mã đơn ${quotedCell(code)} không có chữ hay số nào; hãy sửa lại`);
    if (!phone) row.warn("số điện thoại trống, sai hoặc bị che (***), nên khách không tự tra được đơn này");
    this.#codes.add(code);
    return {
      code,
      createdOn: row.need("created_at", this.days.read) ?? "",
      deliveredOn,
      customerName: row.read("customer_name", words) ?? "",
      phone: phone ?? "",
      address: row.read("address", words) ?? "",
      status: settled(row.need("status", this.#status), deliveredOn) ?? "pending",
      paymentMethod: method ? (this.#method(method) ?? method.toLowerCase()) : "unknown",
      paymentStatus: row.read("payment_status", this.#paymentStatus) ?? "unknown",
      carrier: row.read("carrier", words),
      trackingCode: row.read("tracking_code", identifier),
      lines: [],
      total: row.need("total", money) ?? 0,
    };
  }

  /** A later row may leave out what an earlier one said, but not say otherwise. */
  #compare(order: Order, code: string, row: OrderRow): void {
    const mustAgree = <Value>(field: keyof typeof ORDER_COLUMNS, earlier: Value, later?: Value): void => {
      if (later === undefined || later === earlier) return;
      row.problem(
        `cột ${row.title(field)} khác với dòng trước của đơn ${quotedCell(order.code)}; mọi dòng của một đơn phải ghi cùng một giá trị, là của cả đơn`,
      );
    };
    mustAgree("code", order.code.toUpperCase(), code.toUpperCase());
    mustAgree("phone", order.phone, phoneIn(row));
    mustAgree("status", order.status, settled(row.read("status", this.#status), order.deliveredOn));
    mustAgree("payment_status", order.paymentStatus, row.read("payment_status", this.#paymentStatus));
    mustAgree("total", order.total, row.read("total", money));
  }
}

export function noOrders(): OrdersFile {
  return { orders: new OrderBook(), codeShapes: new CodeShapes([]) };
}

export async function readOrders(
  path: string,
  settings: FileSettings["orders"] = {},
  onProgress?: OnProgress,
): Promise<Required<OrdersFile>> {
  const findings = new FileFindings(path);
  const job = { path, shape: ORDERS_SHAPE, settings, findings, onProgress };
  const days = new DayReader(settings.dates);
  const rows = new OrderRows(settings, days, findings);
  const header = await readHeader(job);
  const count = await readRows(job, header, (row: OrderRow) => rows.take(row));

  const [proven, alsoProven]: (DayOrder | undefined)[] = [...days.proven];
  if (!settings.dates && proven === "month-first" && !alsoProven) {
    return readOrders(path, { ...settings, dates: proven }, onProgress);
  }
  findings.settle(count, "Cả đơn này bị bỏ qua");
  if (!settings.dates && !proven && days.doubtful) {
    findings.warnings.add(
      `ngày như ${quotedCell(days.doubtful)} được hiểu là ngày/tháng/năm; nếu tệp ghi tháng trước, hãy ghi "dates: month-first" ở mục files.orders của shop.yaml`,
    );
  }
  if (!header.columns.get("payment_status")?.length) {
    findings.warnings.add(
      "không có cột trạng thái thanh toán, nên bot sẽ nói là chưa xem được đơn đã trả tiền hay chưa",
    );
  }
  if (!header.columns.get("delivered_at")?.length) {
    findings.warnings.add("không có cột ngày giao, nên bot không tính được hạn đổi trả và sẽ mời khách gặp nhân viên");
  }
  return { ...rows.finish(), report: reportOf(job, header) };
}
