// The goods, messages and people here are made up and model-written.
import { expect, it } from "vitest";
import { readProducts } from "../../src/shop/files/products.js";
import { guestOf, RECIPIENT } from "../requests/support.js";
import { startBot } from "../support/bot.js";
import { demoShopWith } from "../support/scratch.js";
import { fileOf } from "../support/tables.js";

const PRODUCTS = `sku,name,category,color,price,stock
NL1,Nón lá Huế,Nón,Trắng/Tím,85000,
NL2,Nón cói,Nón,,95000,
TC1,Túi cói,Túi,Vàng/Đen,120000,5
DL1,Dép lê,Dép,Xanh/Đỏ/Nâu,60000,1`;
const STATES_STOCK = /còn hàng|hết hàng|mẫu này còn|giữ hàng|in stock|sold out|1\.?000\.?000/i;

const startShop = () => startBot({ SHOP_DIR: demoShopWith({ "products.csv": PRODUCTS }) });

it("sells goods whose stock the file does not give, and states none", async () => {
  const app = await startShop();
  const ask = (text: string) => guestOf(app).say(text);
  const asked = await ask("nón lá huế còn hàng không");
  expect(asked.text).toMatch(/85\.000đ.*chưa xem được tồn kho/s);

  const buyer = guestOf(app);
  const replies = [
    asked,
    await ask("nón lá huế giá bao nhiêu"),
    await ask("nón lá huế có màu gì"),
    await ask("shop có nón không"),
    await ask("is nón cói in stock?"),
    await ask("dép lê màu đỏ còn không"),
    await ask("lấy hết nón cói"),
    await buyer.say("lấy 2 cái nón lá huế"),
    await buyer.say("màu tím"),
    await buyer.say(RECIPIENT),
    await buyer.say("đồng ý"),
  ];
  for (const { text, cards } of replies) expect(JSON.stringify([text, cards])).not.toMatch(STATES_STOCK);
  expect(replies.at(-2)?.text).toContain("chưa xem được tồn kho");
  expect(replies.at(-1)).toMatchObject({ actions: ["place_order"], text: expect.stringContaining("kiểm tra kho") });
});

it("keeps one count for a list of colours as one stock, which any of them may use up", async () => {
  const app = await startShop();
  expect((await guestOf(app).say("túi cói màu đen còn không")).text).toContain("còn hàng");
  expect((await guestOf(app).say("lấy 6 cái túi cói màu đen")).text).toMatch(/chung.*chỉ còn 5/s);
  expect((await guestOf(app).confirm(`lấy 4 cái túi cói màu đen, ${RECIPIENT}`)).text).toContain("giữ hàng cho");
  expect((await guestOf(app).confirm(`lấy 2 cái túi cói màu vàng, ${RECIPIENT}`)).text).toContain("chưa giữ hàng");
});

it("takes the owner's word for what a row with no figure means", async () => {
  const firstOf = async (uncounted: "available" | "sold_out") =>
    (await readProducts(fileOf(PRODUCTS), { uncounted })).products[0]?.variants[0];
  expect(await firstOf("available")).not.toHaveProperty("isStockUnknown");
  expect(await firstOf("sold_out")).toMatchObject({ stock: 0 });
});
