import { describe, expect, it } from "vitest";
import { channelKey } from "../../src/channels/channel.js";
import { REFERRED_PREFIX } from "../../src/channels/social/referrals.js";
import { browserForSuite, PHONE } from "../support/browser.js";
import { openConsole, signIn } from "../support/console.js";
import { messengerEvent, messengerStandIn, messengerWebhook, PAGE } from "../support/stand-ins/messenger.js";
import { until } from "../support/until.js";
import { openChannel, USER } from "./open-channel.js";

const browser = browserForSuite();
const HOODIE = "Áo hoodie nỉ unisex";

const ad = (ad_title: string, post_id: string, ad_id = "600") => ({
  source: "ADS",
  ad_id,
  ads_context_data: { ad_title, post_id },
});
const link = (ref: string) => ({ source: "SHORTLINK", ref });

/** Each arrival is a new customer, who clicks and then asks the price of "this". */
async function openPage() {
  const channel = await openChannel(await messengerStandIn());
  let customers = 0;
  async function arrive(referral: object) {
    const user = String(++customers);
    await channel.post(messengerWebhook([[{ ...messengerEvent(user, {}), message: undefined, referral }]]));
    return (await channel.say("mẫu này bao nhiêu", user)).text;
  }
  return { ...channel, arrive };
}

describe("where a customer came from", () => {
  it("names the product by an ad's title or a link's ref, for the next message only", async () => {
    const { arrive, say, exchange } = await openPage();
    const referred = (referral: object) =>
      exchange(messengerWebhook([[messengerEvent(USER, { text: "giá sao", referral })]]));

    expect(await arrive(ad("Mới về: áo hoodie nỉ, giảm sâu", "11"))).toContain(HOODIE);
    expect(await arrive(link("dam-maxi-di-bien"))).toContain("Đầm maxi");
    expect(await arrive(link("DB03-XANHNAVY-M"))).toContain("Quần bơi nam");
    expect(await arrive(link("sale"))).toContain("sản phẩm nào");
    expect(await arrive(ad("Áo polo cho cả nhà", "12"))).toContain("sản phẩm nào");

    expect((await referred(link("dam-maxi-di-bien"))).text).toContain("Đầm maxi");
    await say("áo hoodie giá sao");
    expect((await say("còn size L không")).text).toContain(HOODIE);
    expect((await referred(ad("Sale cuối tuần", "13"))).text).toContain("sản phẩm nào");
  });

  it("is still the message's product when its news comes late, and counts once however often it comes", async () => {
    const { app, post, say, seen, exchange } = await openPage();
    const click = (user: string, at = Date.now() - 5000) => ({
      ...messengerEvent(user, {}, at),
      message: undefined,
      referral: link("dam-maxi-di-bien"),
    });
    const late = (user: string) => exchange(messengerWebhook([[click(user)]]), user);

    expect((await say("còn size M không", "asked")).text).toContain("sản phẩm nào");
    expect((await late("asked")).text).toContain("Đầm maxi đi biển (M)");

    await say("áo hoodie giá sao", "assumed");
    await say("mẫu này bao nhiêu", "assumed");
    expect((await late("assumed")).text).toContain("Đầm maxi đi biển giá");

    const question = messengerEvent("batched", { text: "mẫu này bao nhiêu" });
    const batch = messengerWebhook([[question, click("batched", question.timestamp + 300)]]);
    expect((await exchange(batch, "batched")).text).toContain("Đầm maxi");
    await say("áo hoodie giá sao", "batched");
    await post(batch);
    expect((await say("còn size L không", "batched")).text).toContain(HOODIE);

    await say("áo hoodie giá sao", "named");
    await post(messengerWebhook([[click("named")]]));
    const key = REFERRED_PREFIX + channelKey("messenger", PAGE, "named");
    await until(async () => expect(await app.store.values.get(key)).not.toContain("maxi"));
    expect((await say("còn size L không", "named")).text).toContain(HOODIE);
    expect(await seen(2, "named")).toHaveLength(2);
  });

  it("is asked of staff once, for every ad of that post, and staff overrule a title", async () => {
    const page = await openPage();
    const staff = await signIn(page, "Lan", "staff");
    await page.arrive(ad("Sale cuối tuần", "21"));
    await page.arrive(ad("Mua áo hoodie tặng quà", "22"));

    const statuses = [
      await staff.post("ad/name", { id: "21", product: "Không có" }),
      await staff.post("ad/name", { id: "99", product: HOODIE }),
      await staff.post("ad/name", { id: "21", product: HOODIE }),
      await staff.post("ad/name", { id: "22" }),
    ].map(({ status }) => status);

    expect(statuses).toEqual([404, 404, 200, 200]);
    expect(await page.arrive(ad("Sale cuối tuần", "21", "601"))).toContain(HOODIE);
    expect(await page.arrive(ad("Mua áo hoodie tặng quà", "22"))).toContain("sản phẩm nào");
  });
});

describe.skipIf(!browser.isInstalled)("staff", { timeout: 90_000 }, () => {
  it("name an ad, and then a photo with one tap, and the bot answers what was asked with it, once", async () => {
    const bot = await openPage();
    await bot.arrive(ad("Sale cuối tuần", "31"));
    await bot.exchange(bot.platform.message(USER, "còn size M không", { id: "p", photo: "https://cdn.invalid/a.jpg" }));
    const [{ conversation }] = await bot.app.desk.open(5);
    const page = await browser.newPage(PHONE);
    await page.route("https://cdn.invalid/*", (route) => route.abort());
    const staff = await openConsole(page, bot);

    await page.getByRole("button", { name: "1 quảng cáo chưa rõ sản phẩm" }).click();
    await page.getByRole("dialog").getByRole("searchbox").fill("hoodie");
    await page.getByRole("button", { name: HOODIE }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Đổi" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "còn size M không" }).click();
    await page.getByRole("button", { name: HOODIE }).click();

    expect((await bot.seen(2))[1].text).toContain(`${HOODIE} (M)`);
    await staff.post("photo/name", { conversation, photo: "message:p", product: HOODIE });
    await bot.say("shop mở cửa mấy giờ");
    expect([(await bot.seen(3)).length, await bot.app.desk.open(5)]).toEqual([3, []]);
  });
});
