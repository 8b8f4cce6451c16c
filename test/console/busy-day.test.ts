import readWorkbook from "read-excel-file/node";
import { describe, expect, it } from "vitest";
import { MINUTE_MS } from "../../src/domain/time.js";
import { WaitingWatch } from "../../src/staff/inbox/waiting-watch.js";
import { scriptedWebhook } from "../oversight/webhook.js";
import { serveBot } from "../support/bot.js";
import { consoleClient, signIn } from "../support/console.js";
import { until } from "../support/until.js";
import { MINE, PNG } from "../web-chat/visitor.js";
import { BUYING, channelOf } from "./support.js";

async function openShop(variables = {}) {
  const bot = await serveBot(variables);
  const lan = await signIn(bot);
  const viewOf = async ({ it }) => (await lan.get("conversation", it)).body;
  return { bot, lan, viewOf, arrive: channelOf(bot.app) };
}

const codeOf = ({ body }) => body.error?.code;

describe("a conversation that staff hold", () => {
  it("keeps the customer's details and cart, and staff place the order once", async () => {
    const { bot, lan, viewOf, arrive } = await openShop();

    const asker = await arrive("cho mình gặp nhân viên");
    await lan.post("conversation/take", asker.it);
    await asker.say(`sdt mình o${MINE.phone.slice(1, 4)} ${MINE.phone.slice(4)}`);
    expect(await viewOf(asker)).toMatchObject({ phone: MINE.phone, verified: [], unanswered: 1 });
    expect((await lan.get("lookup", { find: MINE.phone })).body.orders).toContainEqual(expect.objectContaining(MINE));
    expect((await lan.get("customer/find", { find: MINE.phone })).body).toMatchObject([asker.it]);
    await asker.say(`đơn ${MINE.code}`);
    expect(await viewOf(asker)).toMatchObject({ verified: [MINE.code], heard: 3, unanswered: 2 });
    expect(codeOf(await lan.post("conversation/close", { ...asker.it, seen: 2 }))).toBe("unread");
    expect((await viewOf(asker)).holder).toBe("console:Lan");

    const buyer = await arrive(...BUYING);
    await lan.post("conversation/take", buyer.it);
    await buyer.say("Đồng ý", buyer.got.at(-1).choices[0].payload);
    const { stage, ...form } = (await viewOf(buyer)).gathered.cart;
    expect(stage).toBe("agreed");
    const { total, text } = (await lan.post("conversation/quote", { ...buyer.it, ...form })).body;
    expect(text).toContain("9 Hùng Vương");
    const order = { ...buyer.it, ...form, id: "1", total };
    expect(codeOf(await lan.post("conversation/order", { ...order, total: total - 1 }))).toBe("changed");
    expect(codeOf(await lan.post("conversation/order", { ...order, phone: "12" }))).toBe("bad-phone");
    expect((await lan.get("inbox")).body.requests).toEqual([]);
    await Promise.all([lan.post("conversation/order", order), lan.post("conversation/order", order)]);
    const { requests } = (await lan.get("inbox")).body;
    expect(requests).toMatchObject([{ change: { order: { total, phone: "0935555817", lines: [{ quantity: 2 }] } } }]);
    await buyer.gets(requests[0].orderCode);
    expect((await viewOf(buyer)).gathered.cart).toBeUndefined();

    // A cart that staff only looked at goes on, and is read back afresh.
    const browser = await arrive(...BUYING);
    await lan.post("conversation/take", browser.it);
    await lan.post("conversation/release", browser.it);
    expect(await browser.say("đồng ý")).toMatchObject({ trace: { actions: [] }, progress: { awaits: "yes" } });
    await lan.post("conversation/note", { ...browser.it, id: "n", text: "khách quen" });
    expect((await browser.say("đồng ý")).trace.actions).toEqual(["place_order"]);
    expect(browser.texts().join()).not.toContain("khách quen");

    const formula = { ...form, name: "=HYPERLINK(1)", ...asker.it };
    const quoted = (await lan.post("conversation/quote", formula)).body;
    await lan.post("conversation/order", { ...formula, id: "2", total: quoted.total });
    const file = await fetch(`${bot.url}/console/api/requests/export`, { headers: lan.headers });
    const [{ data: rows }] = await readWorkbook(Buffer.from(await file.arrayBuffer()));
    expect(rows.map((row) => row.slice(2, 4))).toEqual([
      ["Người nhận", "Điện thoại"],
      ["Diệu", "0935555817"],
      ["Diệu", "0935555817"],
      ["=HYPERLINK(1)", "0935555817"],
    ]);
    expect((await lan.get("requests/export", { format: "csv" })).body).toContain("'=HYPERLINK(1)");

    // The sheet must not send a parcel to the address that its customer has since replaced.
    for (const text of ["đổi địa chỉ giao sang 12 Lê Lợi, Huế", "đồng ý"]) await browser.say(text);
    expect((await lan.get("requests/export", { format: "csv" })).body).toContain('0935555817,"12 Lê Lợi, Huế"');
  });

  it("takes a photo and a product, goes to a colleague, and is released when they leave", async () => {
    const { bot, lan, viewOf, arrive } = await openShop();
    const minh = await signIn(bot, "Minh", "staff");
    const [customer, other] = [await arrive("cho mình gặp nhân viên"), await arrive("chào shop")];
    const upload = async (body: Buffer, { conversation }) => {
      const url = `${bot.url}/console/api/conversation/upload?conversation=${conversation}`;
      return (await fetch(url, { method: "POST", headers: lan.headers, body })).json();
    };
    await lan.post("conversation/take", customer.it);

    expect((await upload(Buffer.from("<svg/>"), customer.it)).error.code).toBe("not-a-photo");
    const photo = { ...customer.it, id: "1", text: "" };
    expect((await lan.post("conversation/photo", { ...photo, ...(await upload(PNG, other.it)) })).status).toBe(404);
    const { url } = await upload(PNG, customer.it);
    await lan.post("conversation/photo", { ...photo, url });
    await lan.post("conversation/product", { ...customer.it, id: "2", product: "Áo polo nam cá sấu" });
    await customer.gets("Áo polo nam cá sấu");
    expect(customer.got.slice(1)).toMatchObject([{ cards: [{ pictures: [url] }] }, { cards: [{ kind: "product" }] }]);

    const passing = { ...customer.it, id: "3", to: "Minh", note: "khách hỏi sỉ" };
    expect(codeOf(await minh.post("conversation/pass", passing))).toBe("held-by-another");
    expect(codeOf(await lan.post("conversation/pass", { ...passing, to: "Ai" }))).toBe("no-such-colleague");
    await lan.post("conversation/pass", passing);
    expect((await viewOf(customer)).holder).toBe("console:Minh");

    const links = [await lan.post("team/link", { name: "Minh" }), await lan.post("team/link", { name: "Minh" })];
    const tries = links.map(({ body }) => consoleClient(bot.url).post("link", { token: body.link.split("/").at(-1) }));
    expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([403, 200]);

    // A call that ends by itself does not take a held conversation off the list with it.
    const heldUp = await bot.app.desk.call({ reason: "reply_held", urgent: false, notes: [], photos: [], ...other.it });
    await minh.post("conversation/take", other.it);
    await bot.app.desk.close(heldUp.id);

    await lan.post("team/remove", { name: "minh" });
    expect((await viewOf(other)).holder).toBeUndefined();
    expect((await customer.say("shop mở cửa mấy giờ")).reply.text).toContain("9h00");
    expect((await lan.get("inbox")).body.waiting).toMatchObject([customer.it, other.it]);
  });
});

it("lists a finished request, and undoes it with the purchase that it had ended", async () => {
  const { bot, lan, arrive } = await openShop();
  const buyer = await arrive(...BUYING, "đồng ý");
  const [purchase] = (await lan.get("inbox")).body.requests;
  await lan.post("request/close", { id: purchase.id });
  for (const text of [`hủy đơn ${purchase.orderCode}`, "đồng ý"]) await buyer.say(text);
  const [cancellation] = (await lan.get("inbox")).body.requests;
  const statusNow = async () => (await bot.app.shop.findOrder(purchase.orderCode, AbortSignal.timeout(9000))).status;

  for (const _ of [1, 2]) await lan.post("request/close", { id: cancellation.id });
  expect(await statusNow()).toBe("cancelled");
  const finished = async () => (await lan.get("requests/finished")).body.map(({ ticket, by }) => [ticket.id, by]);
  expect(await finished()).toEqual([
    [cancellation.id, "Lan"],
    [purchase.id, "Lan"],
  ]);

  await lan.post("request/reopen", { id: cancellation.id });
  expect(await statusNow()).toBe("confirmed");
  expect((await lan.get("inbox")).body.requests).toEqual([cancellation]);
  expect(await finished()).toEqual([[purchase.id, "Lan"]]);
  expect((await lan.post("request/reopen", { id: "none" })).status).toBe(404);

  const { id } = cancellation;
  for (const _ of [1, 2]) await lan.post("request/decline", { id, why: "đã đóng gói" });
  await lan.post("request/reopen", { id });
  await lan.post("request/decline", { id, why: "đã gửi đi" });
  await buyer.gets("đã gửi đi");
  expect(buyer.texts().filter((text) => text.includes("đã đóng gói"))).toHaveLength(1);
});

describe("supervised mode", () => {
  async function supervise(variables = {}) {
    const shop = await openShop(variables);
    const { lan, viewOf } = shop;
    await lan.post("supervision/turn", { isOn: true });
    /** Sends the oldest draft, in these words if there are any. */
    async function pass(customer, text?: string) {
      const [draft] = (await viewOf(customer)).drafts;
      const words = text ?? draft.reply.text;
      expect((await lan.post("conversation/draft/send", { ...customer.it, draft: draft.id, text: words })).status).toBe(
        200,
      );
      await customer.gets(words);
      return draft;
    }
    return { ...shop, pass };
  }

  it("holds each reply until staff send, edit or discard it, and offers an edit as a lesson", async () => {
    const { bot, lan, viewOf, arrive, pass } = await supervise();
    const customer = await arrive("shop mở cửa mấy giờ", "shop có tuyển cộng tác viên không", "phí ship ra Hà Nội");
    const { drafts } = await viewOf(customer);
    expect(customer.got).toEqual([]);
    expect((await lan.get("inbox")).body.waiting).toMatchObject([{ reasons: ["draft"], unanswered: 3 }]);
    expect(codeOf(await lan.post("conversation/close", customer.it))).toBe("has-drafts");
    const last = { ...customer.it, draft: drafts[2].id };
    expect(codeOf(await lan.post("conversation/draft/discard", last))).toBe("gone");

    const first = await pass(customer);
    await lan.post("conversation/draft/send", { ...customer.it, draft: first.id, text: first.reply.text });
    await pass(customer, "Dạ shop có tuyển ạ.");
    expect(codeOf(await lan.post("conversation/draft/send", { ...last, text: "a".repeat(1201) }))).toBe("too-long");
    await lan.post("conversation/draft/discard", last);

    expect(customer.texts()).toEqual([first.reply.text, "Dạ shop có tuyển ạ."]);
    expect((await lan.get("inbox")).body.waiting).toEqual([]);
    expect(await bot.app.store.misses.all()).toContainEqual(
      expect.objectContaining({
        why: "edited",
        text: "shop có tuyển cộng tác viên không",
        proposed: "Dạ shop có tuyển ạ.",
      }),
    );
    expect((await (await signIn(bot, "Minh", "staff")).post("supervision/turn", { isOn: false })).status).toBe(403);
    await lan.post("supervision/turn", { isOn: false });
    expect((await customer.say("shop ở đâu")).reply.text).toContain("Hoa Nắng");
  });

  it("acts only on a read-back that was sent word for word", async () => {
    const { bot, lan, viewOf, arrive, pass } = await supervise();
    const customer = await arrive(`hủy đơn ${MINE.code} ${MINE.phone}`);
    const draftNow = async () => (await viewOf(customer)).drafts.at(-1);
    const filed = async () => (await bot.app.desk.open()).filter(({ change }) => change);

    const unsent = await draftNow();
    expect(unsent.isReadBack).toBe(true);
    await customer.say("Đồng ý", unsent.reply.choices[0].payload);
    await pass(customer);
    await customer.say("đồng ý");
    await lan.post("conversation/draft/discard", { ...customer.it, draft: (await draftNow()).id });
    await customer.say("đồng ý hủy");
    const edited = await pass(customer, "Chị xác nhận hủy nhé?");
    expect([edited.isReadBack, customer.got.at(-1).choices]).toEqual([true, []]);
    await customer.say("đồng ý");
    expect(await filed()).toEqual([]);

    expect((await pass(customer)).isReadBack).toBe(true);
    expect((await customer.say("đồng ý")).trace.actions).toEqual(["cancel_order"]);
    await until(async () => expect(await filed()).toHaveLength(1));

    // Turning it off does not send what was kept back.
    const buyer = await arrive(...BUYING);
    await lan.post("supervision/turn", { isOn: false });
    expect(await buyer.say("đồng ý")).toMatchObject({ trace: { actions: [] }, progress: { awaits: "yes" } });
    expect([buyer.texts(), (await viewOf(buyer)).drafts]).toEqual([[expect.stringContaining("trợ lý tự động")], []]);
  });

  it("loses and doubles nothing for a customer who keeps writing", async () => {
    const { bot, lan, viewOf, arrive, pass } = await supervise();
    const buyer = await arrive(BUYING[0]);
    await pass(buyer);
    for (const text of [BUYING[1], "shop mở cửa mấy giờ", "shop mở cửa mấy giờ"]) await buyer.say(text);
    expect((await viewOf(buyer)).drafts.map(({ isReadBack }) => isReadBack)).toEqual([false, true]);
    for (const _ of [1, 2]) await pass(buyer);
    expect((await buyer.say("đồng ý")).trace.actions).toEqual(["place_order"]);

    const doubter = await arrive(...BUYING, "thôi không mua nữa");
    expect((await viewOf(doubter)).drafts.some(({ isReadBack }) => isReadBack)).toBe(false);

    const asker = await arrive("phí ship ra Hà Nội");
    await new WaitingWatch(bot.app).round(Date.now() + 6 * MINUTE_MS);
    await asker.gets("chờ lâu");
    expect((await viewOf(asker)).unanswered).toBe(1);
    await lan.post("supervision/turn", { isOn: false });
    await asker.say("alo");
    expect((await pass(asker)).reply.text).toContain("30.000đ");
  });

  it("answers an urgent message and alerts staff at once, who are alerted during a hold too", async () => {
    const webhook = await scriptedWebhook();
    const { lan, viewOf, arrive } = await supervise({ ALERT_WEBHOOK_URL: webhook.url, ALERT_WEBHOOK_FORMAT: "json" });
    const hurt = await arrive("shop mở cửa mấy giờ", "con tôi mặc áo bị dị ứng khó thở");
    expect(hurt.texts()).toEqual([expect.stringContaining("115")]);
    expect((await viewOf(hurt)).drafts).toHaveLength(1);

    const held = await arrive("chào shop");
    await lan.post("conversation/take", held.it);
    for (const _ of [1, 2]) await held.say("có người mạo danh shop kêu chuyển tiền");
    expect(held.got).toEqual([]);
    expect((await lan.get("inbox")).body.waiting.at(-1).reasons).toEqual(["scam_warning", "taken"]);
    expect((await viewOf(held)).tickets.filter(({ urgent }) => urgent)).toMatchObject([{ reason: "scam_warning" }]);
    await until(() =>
      expect(webhook.posts.flatMap(({ key, title }) => (title.includes("URGENT") ? key : []))).toEqual([
        "work:safety_incident",
        "work:scam_warning",
      ]),
    );
  });
});
