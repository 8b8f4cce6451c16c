import { describe, expect, it } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { doubtAll, routedAs, withModel } from "./support.js";

describe("the model as second opinion", () => {
  const UNCLEAR = "vụ bữa hổm á";

  it("gets the recent turns and likely intents, and its requests are answered", async () => {
    const { customer, requests } = await withModel(() => routedAs({ intent: "shipping_fee", place: "Cần Thơ" }));
    await customer.say("shop ở đâu");

    const reply = await customer.say(UNCLEAR);

    expect(reply).toMatchObject({ routedBy: "llm", llmCalls: 1, agents: ["shipping"] });
    expect(JSON.parse(requests[0].messages[1].content)).toMatchObject({
      recent: [{ customer: "shop ở đâu" }],
      likely: expect.any(Array),
    });
    expect(reply.text, "nobody said Cần Thơ").not.toContain("Cần Thơ");
  });

  it.each([
    ["prose", { content: "Tôi nghĩ là giao hàng." }],
    ["an unknown intent", routedAs({ intent: "wire_money" })],
  ])("falls back to the local guess on %s", async (_, message) => {
    const local = await customerOf(await startBot()).say(UNCLEAR);

    const reply = await (await withModel(() => message)).customer.say(UNCLEAR);

    expect(reply).toMatchObject({ routedBy: "llm", text: local.text });
  });

  it("plans a tangled request, and a circle in its plan is refused", async () => {
    const { app, customer } = await withModel(() =>
      routedAs({ intent: "cancel_order", after: 1 }, { intent: "refund_policy", after: 0 }),
    );

    doubtAll(app);
    const reply = await customer.say("đơn NM10259 sđt 0834555121 nếu chưa đi thì hủy luôn, rồi hoàn tiền lại momo");

    expect(reply).toMatchObject({ routedBy: "llm", agents: ["shipping", "payment"], outcome: "asked", actions: [] });
    expect(reply.tasks.map(({ result }) => result)).toEqual(["completed", "completed"]);
  });
});
