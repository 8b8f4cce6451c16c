import { readFileSync } from "node:fs";
import { join } from "node:path";
import { QRPay } from "vietnam-qr-pay";
import { describe, expect, it, vi } from "vitest";
import { CodeShapes } from "../src/shop/code-shapes.js";
import { customerOf, startBot } from "./support/bot.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "./support/scratch.js";

const CANCEL = "hủy giúp mình đơn NM10257, sđt 0866555973";
const STATUS = "đơn NM10257 sđt 0866555973 tới đâu rồi";
const CONTACT = "tên Hồ Gia Hân, 0935555444, 9 đường Dừa Cạn, phường Phú Xuân, Huế";
const message = (id, text, rest = {}) => ({ id, text, conversation: "c", customer: "c", ...rest });

describe("a yes", () => {
  it("that arrives while the read-back is still being made does not count", async () => {
    const { switchboard } = await startBot();

    const [, early] = await Promise.all([
      switchboard.handle(message("1", CANCEL)),
      switchboard.handle(message("2", "ok")),
    ]);

    expect(early.turn.trace).toMatchObject({ actions: [], outcome: "asked" });
    expect((await switchboard.handle(message("3", "ok"))).turn.trace.actions).toEqual(["cancel_order"]);
  });

  it("that the channel says was sent before the read-back does not count", async () => {
    const { switchboard } = await startBot();
    const sentAt = Date.now() - 5;
    await switchboard.handle(message("1", CANCEL));

    expect((await switchboard.handle(message("2", "ok", { sentAt }))).turn.trace.actions).toEqual([]);
  });

  it("that comes hours later gets the read-back again", async () => {
    const customer = customerOf(await startBot());
    await customer.say(CANCEL);

    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3 * 3_600_000);
    const reply = await customer.say("ok").finally(() => later.mockRestore());

    expect(reply).toMatchObject({ actions: [], outcome: "asked" });
  });

  it("by a button that is hours old does nothing, however lively the talk has been since", async () => {
    const customer = customerOf(await startBot());
    const { choices } = await customer.say(CANCEL);
    const start = Date.now();
    const clock = vi.spyOn(Date, "now");
    for (const minutes of [45, 90]) {
      clock.mockReturnValue(start + minutes * 60_000);
      await customer.say("mấy giờ shop mở cửa");
    }

    const reply = await customer.say("Đồng ý", choices[0].payload).finally(() => clock.mockRestore());

    expect(reply).toMatchObject({ actions: [], outcome: "asked" });
  });

  it("by a button from before a correction does nothing", async () => {
    const customer = customerOf(await startBot());
    const { choices } = await customer.say(`lấy 1 cà vạt lụa xanh navy, ${CONTACT}`);
    await customer.say("à lấy 2 cái nhé");

    expect(await customer.say("Đồng ý", choices[0].payload)).toMatchObject({ actions: [], intents: ["stale_button"] });
  });

  it("is checked against the rules again", async () => {
    const app = await startBot();
    const [first, second] = [customerOf(app), customerOf(app)];
    await Promise.all([first.say(CANCEL), second.say(CANCEL)]);

    const replies = await Promise.all([first.say("ok"), second.say("ok")]);

    expect(replies.flatMap(({ actions }) => actions)).toEqual(["cancel_order"]);
    expect(await app.desk.open(10)).toHaveLength(1);
  });
});

describe("a shop whose system can be written to", () => {
  async function cancelWith(apply, variables = {}) {
    const app = await startBot(variables);
    app.backEnd.apply = apply;
    const customer = customerOf(app);
    await customer.say(CANCEL);
    return { reply: await customer.say("đồng ý"), tickets: await app.desk.open(10) };
  }

  it("is said to have cancelled only when it has confirmed", async () => {
    const { reply, tickets } = await cancelWith(async () => "done");

    expect(reply.text).toContain("đã hủy đơn NM10257");
    expect(tickets).toEqual([]);
  });

  it.each([
    ["fails", () => Promise.reject(new Error("socket hang up"))],
    ["never answers", () => new Promise(() => {})],
  ])("leaves the result unknown and calls staff when it %s", async (_, apply) => {
    const { reply, tickets } = await cancelWith(apply, { TURN_DEADLINE_MS: "1500" });

    expect(reply).toMatchObject({
      outcome: "handoff",
      actions: [],
      text: expect.stringContaining("chưa biết đã xong hay chưa"),
    });
    expect(tickets).toMatchObject([{ reason: "cancel_order", result: "unknown", orderCode: "NM10257" }]);
  });

  it("is not given a new address while staff hold an older one, which closes with the newer", async () => {
    const app = await startBot();
    app.backEnd.apply = vi.fn().mockResolvedValueOnce("accepted").mockResolvedValue("done");
    const customer = customerOf(app);
    for (const address of ["7 Hàng Bông, phường Hoàn Kiếm, Hà Nội", "3 Pasteur, phường Sài Gòn, TP. Hồ Chí Minh"]) {
      await customer.say(`đổi địa chỉ đơn NM10258 sđt 0888555128 sang ${address}`);
      await customer.say("ok");
    }

    expect(app.backEnd.apply).toHaveBeenCalledOnce();
    expect((await customer.say("đơn NM10258 tới đâu rồi")).text).toContain("3 Pasteur");
    await app.desk.close((await app.desk.open(9))[1].id);
    expect(await app.desk.open(9)).toEqual([]);
  });

  it("is not asked twice to take back the same goods", async () => {
    const app = await startBot();
    app.backEnd.apply = vi.fn().mockResolvedValue("done");

    for (const customer of [customerOf(app), customerOf(app)]) {
      await customer.say("trả hàng đơn NM10246 sđt 0830555668 vì mặc bị chật");
      await customer.say("ok");
    }

    expect(app.backEnd.apply).toHaveBeenCalledOnce();
    expect(await app.desk.open(9)).toMatchObject([{ reason: "request_return", result: "done" }]);
  });

  it("is not asked to redirect a paid order, which waits for staff to call", async () => {
    const app = await startBot();
    app.backEnd.apply = vi.fn();
    const customer = customerOf(app);
    await customer.say("đổi địa chỉ đơn NM10259 sđt 0834555121 sang 5 đường Cau Xanh, phường Hải Châu, Đà Nẵng");

    expect((await customer.say("ok")).text).toContain("sẽ gọi vào số điện thoại");
    expect(app.backEnd.apply).not.toHaveBeenCalled();
  });
});

describe("a request about an order", () => {
  it("gives staff the order's own number to ring, and not one that came with the request", async () => {
    const app = await startBot();
    const customer = customerOf(app);
    await customer.say("đổi địa chỉ đơn NM10259 sđt 0834555121");
    await customer.say("5 đường Cau Xanh, phường Hải Châu, Đà Nẵng, sđt 0977555000");
    await customer.say("ok");

    expect(await app.desk.open(10)).toMatchObject([{ orderCode: "NM10259", phone: "0834555121" }]);
  });

  it("to return goods that have left the catalog goes to staff, who know whether they may go back", async () => {
    const products = readFileSync(join(DEMO_SHOP, "products.csv"), "utf8").replace("DL03-DEN-L", "DL03-MOI-L");
    const customer = customerOf(await startBot({ SHOP_DIR: demoShopWith({ "products.csv": products }) }));

    await customer.say("trả hết đơn NM10243 sđt 0914555635 vì không hợp");

    expect(await customer.say("ok")).toMatchObject({ actions: [] });
  });

  it("keeps an address that comes in endless pieces to a length that a reply can hold", async () => {
    const customer = customerOf(await startBot());
    let reply = await customer.say("đổi địa chỉ đơn NM10257 sđt 0866555973");
    for (let piece = 0; piece < 8; piece++) reply = await customer.say(`đường ${"Bông Gòn ".repeat(20)}`);

    expect(reply.text.length).toBeLessThan(500);
  });
});

describe("a change recorded over the shop's files", () => {
  it("shows to whoever proves the order, until staff turn it down", async () => {
    const app = await startBot();
    const customer = customerOf(app);
    await customer.say(CANCEL);
    await customer.say("ok");
    expect((await customerOf(app).say(STATUS)).text).toContain("yêu cầu hủy");

    await app.desk.close((await app.desk.open(1))[0].id, "declined");

    expect((await customerOf(app).say(STATUS)).text).toContain("chờ xác nhận");
  });

  it("gives way to a newer file in which the order has moved on", async () => {
    const DATA_DIR = scratchDir();
    const before = await startBot({ DATA_DIR });
    const customer = customerOf(before);
    await customer.say(CANCEL);
    await customer.say("ok");
    await before.close();
    const orders = readFileSync(join(DEMO_SHOP, "orders.csv"), "utf8").replace(/(NM10257.*),pending,/, "$1,shipping,");

    const after = await startBot({ DATA_DIR, SHOP_DIR: demoShopWith({ "orders.csv": orders }) });

    expect((await customerOf(after).say(STATUS)).text).toContain("đang được giao");
  });

  it("is not looked up again for each stock question, until the shop's orders change", async () => {
    const app = await startBot();
    const buyer = customerOf(app);
    await buyer.say(`lấy 2 cái AT01-DEN-L, ${CONTACT}`);
    await buyer.say("ok");
    const [{ id, change }] = await app.desk.open(1);
    await app.desk.close(id);
    const { product } = app.shop.catalog.bySku("AT01-DEN-L");
    const stock = async () => {
      const [{ variants }] = await app.shop.withStock([product], new AbortController().signal);
      return variants.find(({ sku }) => sku === "AT01-DEN-L").stock;
    };
    const findOrder = vi.spyOn(app.backEnd, "findOrder");

    expect([await stock(), await stock(), await stock()]).toEqual([0, 0, 0]);
    expect(findOrder).toHaveBeenCalledOnce();

    findOrder.mockResolvedValue(change.order);
    vi.spyOn(app.backEnd, "codeShapes", "get").mockReturnValue(new CodeShapes([change.order.code]));
    expect(await stock()).toBe(2);
  });

  it("holds a purchase's stock, so that two customers cannot both have the last ones", async () => {
    const app = await startBot();
    const [first, second] = [customerOf(app), customerOf(app)];
    const buyBoth = `lấy 2 cái AT01-DEN-L, ${CONTACT}`;
    await Promise.all([first.say(buyBoth), second.say(buyBoth)]);

    const replies = await Promise.all([first.say("ok"), second.say("ok")]);

    expect(replies.map(({ actions }) => actions)).toEqual([["place_order"], []]);
    expect(replies[1].text).toContain("đang được giữ cho đơn khác");
    await first.say("hủy đơn vừa đặt giúp mình");
    await first.say("ok");
    expect((await customerOf(app).say(buyBoth)).text).toContain("xác nhận đặt đơn này");
  });
});

describe("guessing", () => {
  const tries = Array.from({ length: 5 }, (_, at) => at);

  it("gets the same answer for a wrong phone and an unknown code", async () => {
    const app = await startBot();

    const wrongPhone = await customerOf(app).say("xem đơn NM10257 sđt 0866555000");
    const unknownCode = await customerOf(app).say("xem đơn NM10999 sđt 0866555973");

    expect(wrongPhone.text).toBe(unknownCode.text);
  });

  it.each([
    ["one customer", (at) => `xem đơn NM1090${at} sđt 090155500${at}`, true],
    ["one code, from anyone", (at) => `xem đơn NM10257 sđt 090155500${at}`, false],
    ["one phone, from anyone", (at) => `xem đơn NM1090${at} sđt 0866555973`, false],
  ])("by %s ends after five wrong tries, even with the right answer, for an hour", async (_, guess, isSameCustomer) => {
    const app = await startBot();
    const same = customerOf(app);
    const guesser = () => (isSameCustomer ? same : customerOf(app));
    for (const at of tries) await guesser().say(guess(at));

    const locked = await guesser().say(STATUS);
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61 * 60_000);
    const open = await guesser()
      .say(STATUS)
      .finally(() => later.mockRestore());

    // Someone who is refused twice running is handed to staff, and not told the same again.
    expect(locked).toMatchObject(
      isSameCustomer ? { outcome: "handoff" } : { outcome: "declined", choices: [{ label: "Gặp nhân viên" }] },
    );
    expect(JSON.stringify(locked)).not.toContain("chờ xác nhận");
    expect(open.text).toContain("chờ xác nhận");
  });

  it("is counted for a code that does not exist too, so the limit gives nothing away", async () => {
    const app = await startBot();
    const replies = [];
    for (const at of tries) replies.push(await customerOf(app).say(`xem đơn NM10999 sđt 090155500${at}`));

    expect(replies.map(({ outcome }) => outcome)).toEqual(["asked", "asked", "asked", "asked", "declined"]);
  });
});

describe("work for staff", () => {
  it.each([
    [
      "mình chuyển khoản rồi mà đơn NM10255 vẫn báo chưa thanh toán, sđt 0888555598",
      { reason: "transfer_made", facts: { payment: "bank_transfer, unpaid" } },
    ],
    [
      "đơn NM10239 chờ lâu quá chưa thấy hàng đâu, 0886555732",
      { reason: "order_late", facts: { tracking: "Viettel Post VTP98379570" } },
    ],
    [
      "shipper báo giao không thành công mà có gọi mình đâu, NM10247 0900555929",
      { reason: "delivery_failed", orderCode: "NM10247" },
    ],
    ["khóa kéo cứa vào cổ con mình chảy máu rồi", { reason: "safety_incident", urgent: true }],
  ])("is filed with the facts for: %s", async (text, ticket) => {
    const app = await startBot();

    expect((await customerOf(app).say(text)).outcome).toBe("handoff");
    expect(await app.desk.open(10)).toMatchObject([{ ...ticket, notes: [text] }]);
  });

  it("has a customer's photos, and one ticket however many they send", async () => {
    const { switchboard, desk } = await startBot();
    const photo = (name) => ({ url: `https://example.com/${name}.png`, type: "image/png" });

    for (const name of ["front", "back"]) await switchboard.handle(message(name, "", { photos: [photo(name)] }));

    expect(await desk.open(10)).toMatchObject([{ reason: "photo", photos: [photo("front"), photo("back")] }]);
  });
});

it("an unpaid transfer gets a VietQR code with the amount and the order code", async () => {
  const { cards } = await customerOf(await startBot()).say("cho mình mã qr chuyển khoản đơn NM10255, 0888555598");

  expect(new QRPay(cards[0].qr)).toMatchObject({
    isValid: true,
    amount: "628000",
    consumer: { bankBin: "970436", bankNumber: "0000555120888" },
    additionalData: { purpose: "NM10255" },
  });
});
