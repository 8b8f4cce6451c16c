import { describe, expect, it } from "vitest";
import { SENT_PREFIX } from "../../src/channels/social/quotes.js";
import { messengerStandIn } from "../support/stand-ins/messenger.js";
import { zaloStandIn } from "../support/stand-ins/zalo.js";
import { until } from "../support/until.js";
import { openChannel, USER } from "./open-channel.js";

const sending = (call) => JSON.stringify(call.body ?? {});

describe.each([
  ["Messenger", messengerStandIn],
  ["Zalo", zaloStandIn],
])("%s", (_, serve) => {
  it("is handed the QR and the folder's photos with no public address, and gets the text when it refuses them", async () => {
    const { platform, say } = await openChannel(await serve());

    await say("cho xin số tài khoản");
    await say("cho xem ảnh áo hoodie");
    expect(platform.pictures.map(({ file }) => file.type)).toEqual(["image/png", "image/png", "image/png"]);

    platform.trouble = (call) => (call.body?.filedata ?? call.body?.file) && [500, {}];
    expect((await say("gửi lại mã qr giúp mình")).text).toContain("0000555120888");
    expect(platform.pictures).toHaveLength(3);
  });

  it("has a quoted message name the product, and one that is unknown name none", async () => {
    const { app, platform, say, exchange } = await openChannel(await serve(), {
      PUBLIC_URL: "https://chat.example.com",
    });
    const quoting = (quoted: string, text: string) => exchange(platform.message(USER, text, { quoted }));
    await say("cho xem ảnh đầm hoa nhí màu vàng");
    const hoodie = await say("áo hoodie giá bao nhiêu");
    await exchange(platform.message(USER, "quần bơi nam giá sao", { id: "own" }));

    expect((await quoting(platform.pictures[0].id, "cái này còn size M không")).text).toContain("Cúc Họa Mi (Vàng, M)");
    expect((await quoting(hoodie.id, "còn size L không")).text).toContain("hoodie");
    expect((await quoting("own", "cái này còn hàng không")).text).toContain("Quần bơi nam");
    expect((await quoting("a-broadcast", "mẫu này giá sao")).text).toContain("sản phẩm nào");

    const [conversation] = await app.store.directory.recent(1);
    await app.switchboard.close();
    expect(await app.store.directory.valueKeys([SENT_PREFIX])).toHaveLength(1);
    await app.staff.erasures.ask(conversation);
    await app.staff.erasures.sweep();
    expect(await app.store.directory.valueKeys([SENT_PREFIX])).toEqual([]);
  });

  it("answers three photos once, and gives staff all three", async () => {
    const { app, platform, post, say, seen } = await openChannel(await serve());

    for (const count of [1, 2, 3]) {
      await post(platform.message(USER, "", { photo: `https://cdn.example.com/${count}.jpg` }));
      await until(async () => expect((await app.desk.open(5))[0].photos).toHaveLength(count));
    }
    await say("shop mở cửa mấy giờ");

    expect((await seen(2)).map(({ text }) => text.includes("nhân viên xem"))).toEqual([true, false]);
  });
});

describe("a reply's text", () => {
  it("goes when Zalo denies the app pictures, and a QR outlasts a spell in which nothing goes", async () => {
    const { platform, say } = await openChannel(await zaloStandIn());

    const troubles = [platform.failure(-200), platform.failure(-200)];
    platform.trouble = () => troubles.shift();
    await say("cho xin số tài khoản");
    expect(platform.pictures).toHaveLength(1);

    platform.trouble = (call) => call.body?.file && platform.failure(-223);
    expect((await say("gửi lại mã qr giúp mình")).text).toContain("0000555120888");
  });

  it("goes when Messenger refuses both its carousel and the links in its place", async () => {
    const { platform, say } = await openChannel(await messengerStandIn());

    platform.trouble = (call) => sending(call).includes("https://example.com") && [400, { error: { code: 100 } }];

    expect((await say("cho xem các mẫu áo polo")).text).toContain("279.000đ");
  });
});

describe("a list of products", () => {
  const POLOS = "cho xem các mẫu áo polo";

  it("is a carousel on Messenger, whose pictures the bot serves, and falls back on links", async () => {
    const { platform, url, say, seen } = await openChannel(await messengerStandIn(), {
      PUBLIC_URL: "https://chat.example.com/",
    });

    await say(POLOS);
    const [{ title, subtitle, image_url, buttons }, other] = platform.pictures[0].elements;
    const picture = await fetch(image_url.replace("https://chat.example.com", url));
    platform.trouble = (call) => sending(call).includes("generic") && [400, { error: { code: 100 } }];
    const links = await say(POLOS, "2");

    expect([title, subtitle, other.title]).toEqual(["Áo polo nam cá sấu", "279.000đ · Còn hàng", "Áo polo nữ dệt kim"]);
    expect(picture.headers.get("content-type")).toBe("image/png");
    expect(links.text).toContain(buttons[0].url);
    expect((await seen(2, "2"))[1].text).toContain("279.000đ");
  });

  it("has no folder pictures in Messenger's carousel while the bot has no public address", async () => {
    const { platform, say } = await openChannel(await messengerStandIn());

    await say(POLOS);

    expect(platform.pictures[0].elements.map(({ image_url }) => image_url)).toEqual([undefined, undefined]);
  });

  it("is a captioned picture each on Zalo, where one that was just shown is not sent again", async () => {
    const { platform, say } = await openChannel(await zaloStandIn());

    await say(POLOS);
    await say("cái thứ 2 còn size M không");

    expect(platform.pictures.map(({ caption }) => caption.split("\n")[0])).toEqual([
      "Áo polo nam cá sấu",
      "Áo polo nữ dệt kim",
    ]);
  });
});
