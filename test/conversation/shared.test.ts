import { randomUUID } from "node:crypto";
import { expect, it, vi } from "vitest";
import { lookingFurther } from "../reasoning/support.js";
import { startBot } from "../support/bot.js";
import { scriptedModel, toolCalls } from "../support/model.js";
import { demoShopWith } from "../support/scratch.js";

const PRIVATE_CHAT = "nhắn riêng";

async function say({ switchboard }, text: string, { isShared = true, conversation = randomUUID(), ...rest } = {}) {
  const message = { id: randomUUID(), conversation, customer: "an", text, isShared, ...rest };
  const { reply, trace } = (await switchboard.handle(message)).turn;
  return { ...reply, ...trace };
}

it.each([
  "đơn của mình tới đâu rồi",
  "đơn NM10255 sđt 0888555598 tới đâu rồi",
  "đơn NM10255 sđt 0888555598 thanh toán chưa",
  "cho xin số tài khoản để chuyển khoản đơn NM10255 sđt 0888555598",
  "hủy đơn NM10255 sđt 0888555598",
  "đổi địa chỉ đơn NM10255 sđt 0888555598 sang 12 Lê Lợi, Đà Nẵng",
  "mình muốn trả hàng đơn NM10255 sđt 0888555598",
  "chốt 1 áo hoodie đen size L, Trần Văn An 0888555598, 12 Lê Lợi, Đà Nẵng",
])("points to a private chat, and looks nothing up: %s", async (text) => {
  const app = await startBot();
  const lookups = vi.spyOn(app.shop, "findOrder");

  const reply = await say(app, text, { verifiedPhone: "0888555598" });

  expect(reply).toMatchObject({ text: expect.stringContaining(PRIVATE_CHAT), cards: [], actions: [] });
  expect(reply.text).not.toMatch(/NM10255|0888555598|Lê Lợi/);
  expect(lookups).not.toHaveBeenCalled();
});

it("answers real and unknown orders alike, and counts no guess", async () => {
  const app = await startBot();
  const texts = new Set();

  for (const code of ["NM10255", "NM99999"])
    for (const phone of ["0888555598", ...Array.from({ length: 6 }, (_, at) => `090955500${at}`)])
      texts.add((await say(app, `đơn ${code} sđt ${phone} tới đâu rồi`)).text);

  expect(texts.size).toBe(1);
  expect((await say(app, "đơn NM10255 sđt 0888555598", { isShared: false })).text).toContain("chờ xác nhận");
});

it("takes no yes once others have joined the conversation", async () => {
  const app = await startBot();
  const conversation = randomUUID();
  const { choices } = await say(app, "hủy đơn NM10257 sđt 0866555973", { conversation, isShared: false });

  const reply = await say(app, choices[0].label, { conversation, payload: choices[0].payload });

  expect(reply).toMatchObject({ text: expect.stringContaining(PRIVATE_CHAT), actions: [] });
});

it("still answers the rest of the message, and calls staff without asking for a number", async () => {
  const app = await startBot();

  const both = await say(app, "đơn NM10255 tới đâu rồi, với shop mở cửa mấy giờ");
  const staff = await say(app, "cho gặp nhân viên");

  expect(both.text).toMatch(/nhắn riêng.*9h00/s);
  expect(staff.outcome).toBe("handoff");
  expect(staff.text).not.toContain("số điện thoại");
});

it("runs no personal tool that a model asks for", async () => {
  const model = await scriptedModel(lookingFurther(() => toolCalls(["my_orders", {}])));
  const SHOP_DIR = demoShopWith({
    "dialogs/agents.yaml": "catalog:\n  tools: [search_products, get_products, my_orders]\n",
  });
  const app = await startBot({ ...model.variables, SHOP_DIR });

  const reply = await say(app, "nên chọn áo polo nam cá sấu hay áo thun nam trơn, tư vấn giúp anh");

  expect(reply.text).toContain(PRIVATE_CHAT);
  expect(app.tools.stats.get("my_orders")?.calls).toBe(0);
});
