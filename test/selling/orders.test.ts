// The messages and people here are made up and model-written.
import { readdirSync } from "node:fs";
import { QRPay } from "vietnam-qr-pay";
import { describe, expect, it } from "vitest";
import { formatMoney } from "../../src/language/format.js";
import { guestOf, RECIPIENT, stockOf } from "../requests/support.js";
import { startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { STORES } from "../support/stores.js";
import { demoText } from "../support/tables.js";

const POLO = "áo polo nam trắng size L";
const STRANGER = "tên Lò Văn Sú, 0935555762, 3 đường Cọ Dầu, phường Phú Xuân, Huế";
const WITHOUT_CODES = demoText("shop.yaml").replace(/^(codLimit|promotions):.*\n( {2}- .*\n)*/gm, "");
const startShop = (more: string) => startBot({ SHOP_DIR: demoShopWith({ "shop.yaml": WITHOUT_CODES + more }) });
const amountIn = ({ cards }) => Number(new QRPay(cards.find(({ qr }) => qr).qr).amount);
const codeIn = ({ text }) => /TD\d{8}/.exec(text)[0];

describe("a discount", () => {
  it("is the same in the read-back, the ticket, later answers and the QR code, through a change of order and address", async () => {
    const app = await startShop(`codLimit: 500000
promotions:
  - { code: BAN15, percent: 15, cap: 100000, offer: never }
  - { code: FREESHIP, freeDelivery: true, cap: 25000, offer: always }
  - { code: HETHAN, amount: 200000, ends: 01/01/2020 }
`);
    const guest = guestOf(app);
    async function expectEverywhere(total: number) {
      const [ticket] = await app.desk.open();
      expect(ticket.change.order.total).toBe(total);
      expect(ticket.notes[0]).toContain(formatMoney(total));
      expect((await guest.say("đơn mình tổng bao nhiêu")).text).toContain(formatMoney(total));
      expect(amountIn(await guest.say("cho mình xin mã QR"))).toBe(total);
    }

    expect((await guest.say("có mã giảm giá nào không")).text).not.toMatch(/BAN15|HETHAN/);
    expect((await guest.say("mã HETHAN dùng được không")).text).toContain("hết hạn ngày 01/01/2020");
    await guest.buy(1, POLO);
    await expectEverywhere(279_000 + 30_000 - 25_000);

    await guest.say("sửa đơn thành 3 cái");
    expect((await guest.say("dùng mã ban15")).text).toMatch(/737\.000đ, chuyển khoản.*đơn đến 500\.000đ/s);
    expect(amountIn(await guest.say("đồng ý"))).toBe(837_000 - 100_000);
    await expectEverywhere(737_000);

    const other = guestOf(app);
    await other.buy(1, POLO);
    expect((await other.say("đổi địa chỉ sang 5 đường Lê Lợi, quận 1, Hồ Chí Minh")).text).toContain(
      "từ 5.000đ thành 0đ",
    );
    await other.say("đồng ý");
    expect(amountIn(await other.say("cho mình xin mã QR"))).toBe(279_000);
  });

  it("is left to the pages in a shop that lists none", async () => {
    const guest = guestOf(await startShop(""));

    expect((await guest.say("có mã giảm giá không")).text).toMatch(/CHAONANG.*Theo trang/s);
    await guest.say(`lấy 2 cái ${POLO}, ${RECIPIENT}`);
    await guest.say("áp mã CHAONANG giúp mình");
    expect((await guest.say("tổng bao nhiêu")).text).toContain("Tổng cộng: 558.000đ");
  });
});

describe.each(STORES)("on $name", ({ isHere, start }) => {
  it.skipIf(!isHere)("a code for once is refused to its customer, and only staff hear of its phone", async () => {
    const app = await startBot({}, { store: await start() });
    const [first, second] = [guestOf(app), guestOf(app)];
    const readBack = async (guest, recipient: string) =>
      (await guest.say(`lấy 1 áo hoodie size M mã CHAONANG, ${recipient}`)).text;
    const tryCode = async (guest, recipient: string) => (await readBack(guest, recipient)).includes("-30.000đ");
    const warnings = async () => (await app.desk.open()).map(({ notes }) => notes.join().includes("đã dùng mã"));
    const unspent = await readBack(guestOf(app), RECIPIENT);

    expect([await tryCode(first, RECIPIENT), await tryCode(second, RECIPIENT)]).toEqual([true, true]);
    const code = codeIn(await first.say("đồng ý"));
    expect((await first.confirm("đổi sang size L giúp mình")).text).toContain("369.000đ");
    expect(await warnings()).toEqual([false]);
    await app.desk.close((await app.desk.open())[0].id);

    expect((await second.say("đồng ý")).text).not.toContain("CHAONANG");
    expect(await warnings()).toEqual([true]);
    await app.desk.close((await app.desk.open())[0].id, "declined");
    expect(await readBack(guestOf(app), RECIPIENT)).toBe(unspent);
    expect(await tryCode(first, STRANGER)).toBe(false);

    await guestOf(app).confirm(`hủy đơn ${code}, sđt 0935555761`);
    await app.desk.close((await app.desk.open())[0].id);
    expect((await first.say(`đổi người nhận, ${RECIPIENT}`)).text).toContain("-30.000đ");
    await first.say("đồng ý");
    expect(await warnings()).toEqual([false]);
  });

  it.skipIf(!isHere)("merged orders are one ticket, hold their goods once, and answer to both codes", async () => {
    const app = await startBot({}, { store: await start() });
    const guest = guestOf(app);
    const { sku } = app.shop.catalog.named("Kẹp tóc càng cua").variants[0];
    const [stock, clips] = [await stockOf(app, sku), 12];
    await guest.say(`lấy ${clips} kẹp tóc, ${RECIPIENT}`);
    await guest.say("giao giờ hành chính nhé");
    const codes = [codeIn(await guest.say("đồng ý")), codeIn(await guest.confirm(`lấy 1 cái ${POLO}`))];

    expect((await guest.confirm("gộp 2 đơn lại giúp mình")).actions).toEqual(["place_order"]);

    const tickets = await app.desk.open();
    expect(tickets).toMatchObject([{ change: { order: { code: codes[0], total: 867_000 } } }]);
    expect(tickets[0].change.unheld).toBeUndefined();
    expect(tickets[0].notes[0]).toContain("giờ hành chính");
    expect((await guest.say(`đơn ${codes[1]} sao rồi`)).text).toMatch(`gộp vào đơn ${codes[0]}`);
    await app.desk.close(tickets[0].id);
    expect(await stockOf(app, sku)).toBe(stock - clips);
  });
});

describe("a merge that is given up", () => {
  it("leaves the cart, which becomes an order with a code of its own", async () => {
    const app = await startBot();
    const guest = guestOf(app);
    const first = codeIn(await guest.buy(1, POLO));
    await guest.say("lấy 1 kẹp tóc");
    expect((await guest.say("gộp đơn")).text).toContain("Tổng cộng: 358.000đ");

    const second = codeIn(await guest.confirm("thôi không gộp nữa, gửi riêng"));

    expect(second).not.toBe(first);
    expect((await app.desk.open()).map(({ change }) => [change.order.code, change.order.total])).toEqual([
      [first, 309_000],
      [second, 79_000],
    ]);
  });
});

describe("an order is left to staff", () => {
  it("once they take it up, even between the read-back and the yes", async () => {
    const app = await startBot();
    const guest = guestOf(app);
    await guest.buy(1, POLO);
    await guest.say("đổi sang size M giúp mình");
    await app.desk.close((await app.desk.open())[0].id);

    expect(await guest.say("đồng ý")).toMatchObject({ outcome: "handoff", actions: [] });
    expect((await app.desk.open()).map(({ change, notes }) => [change, notes.join()])).toEqual([
      [undefined, expect.stringContaining("size M")],
    ]);
    expect((await guest.say("thêm vào đơn 1 kẹp tóc")).outcome).toBe("handoff");
  });

  it("when money may have been sent, or somebody else asks, who is offered no recipient either", async () => {
    const app = await startBot();
    const [guest, other] = [guestOf(app), guestOf(app)];
    const code = codeIn(await guest.buy(1, POLO));

    expect((await other.say(`đơn ${code} sđt 0935555761 thêm vào đơn 1 kẹp tóc`)).outcome).toBe("handoff");
    expect((await guestOf(app).say("lấy 1 kẹp tóc")).text).not.toContain("Thu Vân");
    await guest.say("mình chuyển khoản rồi nhé");
    expect((await guest.say("sửa đơn thành 2 cái")).outcome).toBe("handoff");
  });
});

describe("a shop that gave no bank account", () => {
  it("does not answer a question on transfers with cash on delivery alone", async () => {
    const files = {
      "shop.yaml": WITHOUT_CODES.replace(/^bank:.*\n( {2}.*\n)*/m, ""),
      ...Object.fromEntries(readdirSync("examples/shop/policies").map((name) => [`policies/${name}`, "# Trống\n"])),
    };
    const app = await startBot({ SHOP_DIR: demoShopWith(files) });

    expect((await guestOf(app).say("shop thanh toán thế nào")).text).toContain("COD");
    expect((await guestOf(app).say("bên mình có chuyển tiền được không")).text).toContain("chưa có thông tin");
  });
});
