import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { CodeShapes } from "../../src/shop/code-shapes.js";
import { customerOf, startBot } from "../support/bot.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "../support/scratch.js";
import { CANCEL, CONTACT, STATUS } from "./support.js";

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
