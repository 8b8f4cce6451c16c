import { join } from "node:path";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { orderAt, writeLargeShop } from "../../bench/large-shop.js";
import { formatDay } from "../../src/language/format.js";
import { readOrders } from "../../src/shop/files/orders.js";
import { customerOf, startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { demoRows, fileOf, refusalOf } from "../support/tables.js";

type Cells = Record<string, string>;

const rows = demoRows("orders.csv");
const ordersIn = async (path: string, settings = {}) => {
  const { orders } = await readOrders(path, settings);
  return rows.map(({ code = "" }) => orders.get(code));
};
const clean = await ordersIn(join(DEMO_SHOP, "orders.csv"));
const withCells = (change: (row: Cells, at: number) => object) =>
  Papa.unparse(rows.map((row, at) => ({ ...row, ...change(row, at) })));
const withDays = (write: (day: string) => string) =>
  withCells(({ created_at = "", delivered_at }) => ({
    created_at: write(created_at),
    delivered_at: delivered_at ? write(delivered_at) : "-",
  }));
const WORDS: Cells = {
  pending: "Chờ xác nhận",
  confirmed: "ĐÃ XÁC NHẬN",
  shipping: "dang giao",
  delivered: "Hoàn thành",
  cancelled: "Đã huỷ",
  returned: "Đã trả hàng",
  unpaid: "Chưa thanh toán",
  paid: "Đã thanh toán",
  bank_transfer: "Chuyển khoản ngân hàng",
};
const inWords = (value = "") => WORDS[value] ?? value;

describe("an order file gives the clean file's orders", () => {
  it.each([
    ["day-first dates and times", withDays((day) => `14:05 ${formatDay(day)}`)],
    ["month-first dates", withDays((day) => new Date(day).toLocaleDateString("en-US", { timeZone: "UTC" }))],
    ["instants in UTC", withDays((day) => new Date(`${day}T01:00+07:00`).toISOString())],
    ["Excel's day numbers", withDays((day) => String(Date.parse(day) / 86_400_000 + 25_569))],
    ["phones without their zero", withCells(({ phone = "" }) => ({ phone: `${Number(phone)}.0` }))],
    [
      "Vietnamese words",
      withCells((row) => ({
        status: inWords(row.status),
        payment_status: inWords(row.payment_status),
        payment_method: inWords(row.payment_method),
      })),
    ],
    [
      "merged cells",
      withCells(({ code }, at) => (code === rows[at - 1]?.code ? { code: "", phone: "", status: "", total: "" } : {})),
    ],
    [
      "an order's lines apart",
      Papa.unparse(
        [false, true].flatMap((later) => rows.filter(({ code }, at) => (code === rows[at - 1]?.code) === later)),
      ),
    ],
  ])("with %s", async (_, content) => {
    expect(await ordersIn(fileOf(content))).toEqual(clean);
  });

  it("with the shop's own status words, once shop.yaml explains them", async () => {
    const path = fileOf(withCells(({ status }) => ({ status: status === "shipping" ? "Xe đi rồi" : status })));
    expect(await refusalOf(() => readOrders(path))).toMatch(/"Xe đi rồi".*files\.orders\.statuses/);
    expect(await ordersIn(path, { statuses: { "xe đi rồi": "shipping" } })).toEqual(clean);
  });
});

describe("what an order file leaves unclear", () => {
  const header = "code,date,phone,status,sku,quantity,total\n";
  const row = (code: string, day: string, total = 50000) => `${code},${day},0909555111,pending,A,1,${total}\n`;

  it.each([
    ["days in both orders", row("D1", "25/01/2027") + row("D2", "01/26/2027"), /dòng 3: .*cùng một thứ tự/],
    ["a day that does not exist", row("D1", "30/02/2027"), /không phải một ngày/],
    ["a total for each line", row("D1", "2027-01-02") + row("D1", "2027-01-02", 70000), /dòng 3: cột "total" khác/],
    ["codes that a customer cannot tell apart", row("D1-12", "2027-01-02") + row("D11-2", "2027-01-02"), /cột "code"/],
  ])("is refused: %s", async (_, body, message) => {
    expect(await refusalOf(() => readOrders(fileOf(header + body)))).toMatch(message);
  });

  it("costs only the orders that have a bad row, when those are few", async () => {
    const good = ["D1", "D2", "D3", "D4"].map((code) => row(code, "2027-01-02"));
    const { orders, report } = await readOrders(fileOf(header + good.join("") + row("D4", "2027-01-02", 70000)));
    expect(["D3", "D4"].map((code) => orders.get(code)?.code)).toEqual(["D3", undefined]);
    expect(report.warnings[0]).toMatch(/dòng 6: .*Cả đơn này bị bỏ qua/);
  });

  it("is said, when no day shows which comes first", async () => {
    const path = fileOf(header + row("D1", "02/01/2027"));
    const { orders, report } = await readOrders(path);
    expect(orders.get("d1")?.createdOn).toBe("2027-01-02");
    expect(report.warnings.join()).toContain("month-first");
    expect((await readOrders(path, { dates: "month-first" })).orders.get("D1")?.createdOn).toBe("2027-02-01");
  });

  it("is reported without a phone number that strayed into the cell", async () => {
    expect(await refusalOf(() => readOrders(fileOf(header + row("D1", "0909555111"))))).not.toContain("555111");
  });
});

it("answers from a Shopee export, and does not guess whether an order is paid", async () => {
  const orders = [
    "Mã đơn hàng,Ngày đặt hàng,Trạng Thái Đơn Hàng,Mã vận đơn,Đơn Vị Vận Chuyển,Tên sản phẩm,SKU phân loại hàng,Số lượng,Tổng giá trị đơn hàng (VND),Tên Người nhận,Số điện thoại",
    "2612285KQ7M2XA,2026-12-28 10:15,Đang giao,SPXVN0555,SPX Express,Áo thun,AT01-DEN-S,1,179000.00,Lê Thu,84909555111",
    '2612205TT1B9CD,2026-12-20 09:00,"Người mua xác nhận đã nhận được hàng, tuy nhiên còn hạn trả",,,Mũ,,2,99000.00,L***u,******22',
  ].join("\n");
  const shopDir = scratchDir({ "orders.csv": orders.normalize("NFD") }, DEMO_SHOP);
  const file = await readOrders(join(shopDir, "orders.csv"));
  expect(file.report.platform).toBe("Shopee");
  expect(file.report.warnings[0]).toMatch(/dòng 3: số điện thoại/);
  expect(file.orders.get("2612205TT1B9CD")).toMatchObject({ status: "delivered", phone: "", lines: [{ sku: "Mũ" }] });

  const customer = customerOf(await startBot({ SHOP_DIR: shopDir }));
  expect((await customer.say("đơn 2612285KQ7M2XA sđt 0909555111 tới đâu rồi")).text).toContain("SPXVN0555");
  expect((await customer.say("đơn đó thanh toán chưa shop")).text).toContain("chưa xem được");
});

it("gives back every order of a file that fills many chunks and pages", async () => {
  const shopDir = scratchDir();
  writeLargeShop(shopDir, { variants: 1200, orders: 8000 });
  const { orders } = await readOrders(join(shopDir, "orders.csv"));
  const written = Array.from({ length: 8000 }, (_, number) => orderAt(number));
  expect(written.map(({ code }) => orders.get(code))).toEqual(written);
});
