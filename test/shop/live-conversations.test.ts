import { describe, expect, it, onTestFinished, vi } from "vitest";
import { LastKnownBackEnd } from "../../src/shop/live/last-known.js";
import { customerOf, startBot } from "../support/bot.js";
import { DEMO_SHOP } from "../support/scratch.js";
import { SAMPLE_CODES, SAMPLE_PHONE } from "../support/stand-ins/sample-shop.js";
import { wooCommerceStandIn } from "../support/stand-ins/woocommerce.js";
import { log, openLive, PLATFORMS, SOON, signal, startLiveBot } from "./live.js";

const code = SAMPLE_CODES.pending;
const WHERE = `đơn ${code} tới đâu rồi shop, sđt ${SAMPLE_PHONE}`;
const CANCEL = `hủy đơn ${code} giúp mình, sđt ${SAMPLE_PHONE}`;
const STOCK = "áo khoác gió Heo May size M còn không";

function later(minutes: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
}

describe.each(PLATFORMS)("a shop on $name", { timeout: 30_000 }, ({ serve }) => {
  async function start() {
    const platform = await serve();
    const app = await startLiveBot(platform.variables);
    return { platform, app, ...customerOf(app) };
  }

  it("looks an order up and cancels it, with nothing left for staff", async () => {
    const { platform, app, say } = await start();
    expect((await say(WHERE)).text).toContain("đang chờ xác nhận");
    expect((await say("hủy đơn này giúp mình")).text).toContain("2 × Áo khoác gió Heo May (Đen, M)");
    expect(platform.isCancelled(code)).toBe(false);
    expect((await say("đồng ý")).text).toContain(`đã hủy đơn ${code}`);
    expect(platform.isCancelled(code)).toBe(true);
    expect(await app.store.tickets.open(5)).toEqual([]);
  });

  it("answers with the stock of this moment", async () => {
    const { platform, say } = await start();
    expect((await say(STOCK)).text).toContain("còn hàng");
    platform.setStock("AK1-DEN-M", 0);
    expect((await say(STOCK)).text).toContain("hết hàng");
  });

  it("says in an outage how old an order and the stock are, and acts on neither", async () => {
    const { platform, app, say } = await start();
    await say(WHERE);
    await say("hủy đơn này giúp mình");
    platform.goDown();
    later(7);

    expect(await say("đồng ý")).toMatchObject({ outcome: "declined", actions: [] });
    expect(await say(WHERE)).toMatchObject({ level: "fallback", text: expect.stringMatching(/chờ xác nhận.*7 phút/s) });
    expect((await say("đơn này thanh toán chưa")).text).toContain("7 phút");
    expect((await say(STOCK)).text).toMatch(/350\.000đ.*7 phút/s);
    expect((await say("lấy cho mình 1 túi vải Lá Me")).text).toContain("chưa kiểm tra được tồn kho");
    expect(await app.store.tickets.open(5)).toEqual([]);
  });

  it("answers a wrong phone and an unknown code alike in an outage", async () => {
    const { platform, app, say } = await start();
    await say(WHERE);
    platform.goDown();
    const wrongPhone = await customerOf(app).say(WHERE.replace(SAMPLE_PHONE, "0901555999"));
    const unknownCode = await customerOf(app).say(WHERE.replace(code, "10987"));
    expect(wrongPhone).toMatchObject({ outcome: "canned", text: unknownCode.text });
  });

  it("starts while the platform hangs, and says that it cannot check rather than that nothing is sold", async () => {
    const platform = await serve();
    platform.trouble = () => "hang";
    const app = await startBot({ SHOP_DIR: DEMO_SHOP, ...platform.variables });
    for (const question of [
      STOCK,
      "shop có bán túi xách không",
      "shop bán những gì",
      "tư vấn cho mình áo đi mưa",
      "mình muốn mua 1 túi vải",
      "có gì dưới 200k không",
    ]) {
      expect(await customerOf(app).say(question)).toMatchObject({ outcome: "canned", level: "fallback" });
    }
    expect(await customerOf(app).say("shop mở cửa mấy giờ")).toMatchObject({ outcome: "answered" });
  });
});

describe("a status that the bot does not know", { timeout: 30_000 }, () => {
  it("is told as unknown, with staff offered and no action allowed", async () => {
    const woo = await wooCommerceStandIn();
    Object.assign(woo.order(code), { status: "at-locker", refunds: [{}] });
    const { say } = customerOf(await startLiveBot(woo.variables));
    for (const question of [WHERE, CANCEL, `đơn ${code} thanh toán chưa`]) {
      const reply = await say(question);
      expect(reply).toMatchObject({
        outcome: "declined",
        text: expect.stringMatching(/chưa (xác định|xem) được.*nhân viên/s),
      });
    }
  });
});

describe("last-known data", { timeout: 30_000 }, () => {
  async function open(options = {}) {
    const woo = await wooCommerceStandIn();
    const backEnd = new LastKnownBackEnd(await openLive(woo.variables), log, options);
    onTestFinished(() => backEnd.close());
    expect((await backEnd.findOrder(code, signal)).asOf).toBeUndefined();
    return { woo, backEnd };
  }

  it("is served when the platform hangs, and the level recovers with nobody asking", async () => {
    const { woo, backEnd } = await open({ patienceMs: 1000, probeMs: 20 });
    woo.trouble = () => "hang";
    expect(await backEnd.findOrder(code, signal)).toMatchObject({ status: "pending", asOf: expect.any(Number) });
    expect(backEnd.level).toBe("fallback");
    woo.recover();
    await expect.poll(() => backEnd.level, SOON).toBe("full");
  });

  it("is dropped once a change may have been made", async () => {
    const { woo, backEnd } = await open();
    woo.trouble = ({ method }) => method === "PUT" && "drop";
    await expect(backEnd.apply({ action: "cancel_order", code }, signal)).rejects.toThrow();
    woo.goDown();
    await expect(backEnd.findOrder(code, signal)).rejects.toThrow();
  });

  it("prefers a live reading of stock to the catalog's older one, and serves neither after a day", async () => {
    const { woo, backEnd } = await open();
    const asked = [backEnd.catalog.bySku("TV2").variant];
    woo.setStock("TV2", 0);
    await backEnd.withStock(asked, signal);
    woo.goDown();
    expect(await backEnd.withStock(asked, signal)).toMatchObject([{ stock: 0, asOf: expect.any(Number) }]);
    later(25 * 60);
    await expect(backEnd.withStock([backEnd.catalog.bySku("AK1-DEN-M").variant], signal)).rejects.toThrow();
  });

  it("does not take a customer's cancelled turn for an outage", async () => {
    const { backEnd } = await open();
    await expect(backEnd.findOrder(code, AbortSignal.abort())).rejects.toThrow();
    expect(backEnd.level).toBe("full");
  });
});
