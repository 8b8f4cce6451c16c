import { describe, expect, it } from "vitest";
import { addDays, dayOf } from "../../src/domain/time.js";
import { formatDay } from "../../src/language/format.js";
import { checkShopServices } from "../../src/shop/live/checks.js";
import { customerOf, startBot } from "../support/bot.js";
import { ghnStandIn, ghtkStandIn } from "../support/stand-ins/carriers.js";
import { anOrder, SAMPLE_CODES, SAMPLE_PHONE, sampleShop } from "../support/stand-ins/sample-shop.js";
import { shopFolderOf } from "../support/stand-ins/shop-files.js";
import { settingsOf, signal } from "./live.js";

const code = SAMPLE_CODES.pending;
const WHERE = `đơn ${code} tới đâu rồi shop, sđt ${SAMPLE_PHONE}`;
const tomorrow = addDays(dayOf(Date.now()), 1);
const ghnParcel = (status: string, at = new Date(Date.now() - 3 * 3_600_000).toISOString()) => ({
  status,
  leadtime: `${tomorrow}T23:59:59Z`,
  updated_date: new Date().toISOString(),
  log: [{ status, updated_date: at }],
});

/** A shop of files with one order, whose parcel both carriers have. */
async function start(parcel: object | undefined, order = {}) {
  const [ghn, ghtk] = [await ghnStandIn({ "S1.A7": parcel }), await ghtkStandIn({ "S1.A7": parcel })];
  const orders = [anOrder({ status: "shipping", carrier: "Giao Hàng Nhanh", trackingCode: "S1.A7", ...order })];
  const SHOP_DIR = shopFolderOf({ ...sampleShop(), orders });
  const app = await startBot({ SHOP_DIR, ...ghn.variables, ...ghtk.variables });
  return { ghn, ghtk, app, find: () => app.backEnd.findOrder(code, signal), ...customerOf(app) };
}

describe("tracking", { timeout: 30_000 }, () => {
  it("tells the latest event, its age and the expected day, and asks the carrier once a minute", async () => {
    const { ghn, say } = await start(ghnParcel("delivering"));
    const { text } = await say(WHERE);
    expect(text).toContain("cách đây 3 giờ: shipper đang đi giao");
    expect(text).toContain(formatDay(tomorrow));
    await say(WHERE);
    expect(ghn.calls).toHaveLength(1);
  });

  it.each(["lost", "delivery_fail", "teleported"])("offers staff and promises no day for %s", async (status) => {
    const { text } = await (await start(ghnParcel(status))).say(WHERE);
    expect(text).toContain("chuyển cho nhân viên");
    expect(text).not.toContain("Dự kiến");
  });

  it("refuses to cancel an order that the carrier has picked up, though the shop's data lags", async () => {
    const { say } = await start(ghnParcel("picked"), { status: "confirmed" });
    expect(await say(`hủy đơn ${code}, sđt ${SAMPLE_PHONE}`)).toMatchObject({ outcome: "declined", actions: [] });
  });

  it.each([
    ["GHN", ghnParcel("delivered", "2026-12-30T18:00:00Z"), { status: "delivered", deliveredOn: "2026-12-31" }],
    ["GHN", [ghnParcel("sorting")], { parcel: { stage: "in_transit" } }],
    ["GHTK", { status: "6", deliver_date: "2026-12-30" }, { status: "delivered", deliveredOn: "2026-12-30" }],
    [
      "Giao hàng tiết kiệm",
      { status: 4, modified: "2026-12-30 08:15:00" },
      { parcel: { stage: "out_for_delivery", at: Date.parse("2026-12-30T01:15:00Z") } },
    ],
    ["GHTK", { status: 45 }, { status: "shipping", parcel: { stage: "unknown" } }],
  ])("reads %s's %j", async (carrier, parcel, order) => {
    expect(await (await start(parcel, { carrier })).find()).toMatchObject(order);
  });

  it.each(["GHN", "GHTK"])("gives the order alone when %s has no such parcel", async (carrier) => {
    const { app, find } = await start(undefined, { carrier });
    expect(await find()).toMatchObject({ status: "shipping" });
    expect(app.level.current).toBe("full");
  });

  it.each([["hang"], [[500, {}]], [[401, {}]], [[200, "nonsense"]]] as const)(
    "still tells the order when the carrier's answer is %j",
    async (trouble) => {
      const { ghn, say } = await start(ghnParcel("delivering"));
      ghn.trouble = () => trouble;
      expect(await say(WHERE)).toMatchObject({ outcome: "answered", text: expect.stringContaining("S1.A7") });
    },
  );

  it.each([{ carrier: "Viettel Post" }, { status: "cancelled" }, { carrier: "GHTK", trackingCode: "chưa có" }])(
    "asks nobody about %j",
    async (order) => {
      const { ghn, ghtk, find } = await start(ghnParcel("delivering"), order);
      expect(await find()).toBeDefined();
      expect([...ghn.calls, ...ghtk.calls]).toEqual([]);
    },
  );

  it("has its tokens tried by the doctor", async () => {
    const variables = { ...(await ghnStandIn()).variables, ...(await ghtkStandIn()).variables };
    const check = (changed = {}) => checkShopServices(settingsOf({ ...variables, ...changed }));
    expect(await check()).toMatchObject([
      { subject: "GHN", status: "ok" },
      { subject: "GHTK", status: "ok" },
    ]);
    expect(await check({ GHN_TOKEN: "wrong", GHTK_PARTNER_CODE: "wrong" })).toMatchObject([
      { status: "fail", text: expect.stringContaining("GHN_TOKEN") },
      { status: "fail", text: expect.stringContaining("GHTK_PARTNER_CODE") },
    ]);
  });
});
