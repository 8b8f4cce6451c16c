import { randomUUID } from "node:crypto";
import { start } from "tongdai";
import { expect, it, onTestFinished } from "vitest";
import { kiosk } from "../examples/extension.js";
import { activity, postActivity } from "./support/activities.js";
import { output, scriptedModel, toolCalls } from "./support/model.js";
import { demoShopWith, scratchDir } from "./support/scratch.js";

it("the example adds a tool, a back end and a channel through the package's API", async () => {
  const model = await scriptedModel(({ messages }) =>
    messages.at(-1).role === "tool"
      ? output({
          answers: true,
          reply: `Dạ còn ${JSON.parse(messages.at(-1).content).free} phòng trống ạ.`,
          quote: null,
        })
      : toolCalls(["fitting_rooms", {}]),
  );
  const SHOP_DIR = demoShopWith({
    "dialogs/agents.yaml": "support: { tools: [fitting_rooms] }",
    "dialogs/intents.yaml": "fitting: { agent: support, about: free fitting rooms, keywords: [buồng thay] }",
  });
  const settings = { SHOP_DIR, DATA_DIR: scratchDir(), PORT: "0", LOG_LEVEL: "silent", ...model.variables };
  const { url, close } = await start({ ...kiosk("open sesame"), settings });
  onTestFinished(close);
  const post = (text, secret = "open sesame") =>
    fetch(`${url}/kiosk`, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${secret}` },
      body: JSON.stringify({ id: randomUUID(), visit: "1", text }),
    });
  const say = async (text) => (await (await post(text)).json()).text;

  expect(await say("nón lá giá bao nhiêu")).toContain("90.000đ");
  expect(await say("buồng thay trống chưa")).toContain("2 phòng trống");
  await say("hủy đơn KS1001, sđt 0901555001");
  expect(await say("đồng ý")).toContain("đã hủy đơn KS1001");
  expect((await post("alo", "guess")).status).toBe(401);
  expect((await postActivity(url, activity("alo"))).status, "a channel turns the trial endpoint off").toBe(403);
});
