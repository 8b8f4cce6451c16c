import { QRPay } from "vietnam-qr-pay";
import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { message } from "./support.js";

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
