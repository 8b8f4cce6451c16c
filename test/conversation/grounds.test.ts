import { expect, it } from "vitest";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import { startBot } from "../support/bot.js";
import { MINE } from "../web-chat/visitor.js";

it("keeps with each turn what its reply rests on", async () => {
  const { switchboard, shop } = await startBot();
  const groundsOf = async (text: string) => (await new TerminalChat(switchboard).say(text)).grounds;
  const [product] = shop.catalog.products;

  const order = { kind: "order", code: MINE.code };
  const rule = (name: string) => ({ kind: "rule", rule: name });

  expect(await groundsOf(`${product.name} giá bao nhiêu`)).toMatchObject([{ kind: "product", name: product.name }]);
  expect(await groundsOf("chính sách đổi trả thế nào")).toMatchObject([
    { kind: "passage", page: "Đổi trả và hoàn tiền", text: expect.stringContaining("7 ngày") },
  ]);
  expect(await groundsOf("shop ở đâu")).toContainEqual({
    kind: "shop",
    detail: "address",
    value: shop.profile.address,
  });
  expect(await groundsOf("phí ship ra Hà Nội")).toEqual([{ kind: "shop", detail: "delivery" }]);
  expect(await groundsOf(`đơn ${MINE.code} ${MINE.phone} sao rồi`)).toEqual([order]);
  expect(await groundsOf(`đơn ${MINE.code} 0900000000 sao rồi`)).toEqual([rule("proof")]);
  expect(await groundsOf(`trả hàng đơn ${MINE.code} ${MINE.phone}`)).toEqual(
    expect.arrayContaining([order, rule("return")]),
  );
  expect(await groundsOf("xin chào")).toEqual([]);
});
