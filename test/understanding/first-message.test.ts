import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { foldAccents } from "../../src/language/accents.js";
import { customerOf, startBot } from "../support/bot.js";
import { scratchDir } from "../support/scratch.js";

const intentsOf = async (app, text) => (await customerOf(app).say(text)).intents;

describe("a first message", () => {
  it.each([
    ["sốp ưi cái balo nì nhiu zạ", ["product_price"]],
    ["tối nay em bank qua nha, xin stk", ["bank_details"]],
    ["hangf cuar minhf tơi đâu rồi", ["order_status"]],
    ["váy mới nhận mà đường chỉ bung hết trơn", ["damaged_item"]],
    ["lỡ như mặc không vừa thì có đổi được không", ["return_policy"]],
    ["muốn để lại đánh giá cho shop thì làm sao", ["shop_services"]],
    ["mưa to vầy shipper có đi giao không", ["delivery_policy"]],
    ["sao bấm hoài mà không hủy được đơn NM10257", ["can_cancel"]],
    ["mình hổng có muốn hủy đơn đâu nha", ["keep_order"]],
    ["khỏi gọi nhân viên, cho hỏi mấy giờ mở cửa thôi", ["store_hours"]],
    ["đặt lộn màu rồi, hủy đơn giúp em với", ["cancel_order"]],
    ["áo hoodie còn hàng không và phí ship ra Huế bao nhiêu", ["product_stock", "shipping_fee"]],
    ["cho xin hotline với số tài khoản", ["store_contact", "bank_details"]],
    ["alo Nắng Mai ơi", ["greeting"]],
    ["chỉ mình cách nấu bún bò đi", ["out_of_scope"]],
  ])("%s is %j, however it is encoded", async (text, intents) => {
    const app = await startBot();

    expect(await intentsOf(app, text)).toEqual(intents);
    expect(await intentsOf(app, text.toUpperCase().normalize("NFD"))).toEqual(intents);
  });

  it.each([
    ["phí ship về Cần Thơ là bao nhiêu", "shipping"],
    ["có hỗ trợ trả góp qua thẻ không", "payment"],
    ["giày mang hai bữa đã bong đế", "support"],
  ])("%s goes to %s without its diacritics too", async (text, agent) => {
    expect((await customerOf(await startBot()).say(foldAccents(text))).agents).toEqual([agent]);
  });
});

it("an unclear message is asked about, and the choice is answered", async () => {
  const customer = customerOf(await startBot());

  const { choices, outcome } = await customer.say("vụ bữa hổm á");
  const picked = await customer.say(String(choices.length));

  expect(outcome).toBe("asked");
  expect(picked.intents).toEqual(["talk_to_human"]);
});

it("start-up trains nothing when the shop adds no examples", async () => {
  const DATA_DIR = scratchDir();

  await startBot({ DATA_DIR });

  expect(existsSync(join(DATA_DIR, "reader.model"))).toBe(false);
});
