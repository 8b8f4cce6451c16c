import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { play } from "../../src/channels/terminal/script.js";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import { readTranscript } from "../../src/channels/terminal/transcript.js";
import { activity, postActivity } from "../support/activities.js";
import { serveBot, startBot } from "../support/bot.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "../support/scratch.js";

const saved = (content: unknown) => {
  const text = typeof content === "string" ? content : JSON.stringify(content);
  return join(scratchDir({ "chat.transcript": text }), "chat.transcript");
};
const replay = async (activities, variables = {}) =>
  play(readTranscript(saved(activities)), new TerminalChat((await startBot(variables)).switchboard));

const TAP = Symbol("the first button");

/** Talks to the endpoint as the Emulator does, and lists every activity of both sides. */
async function record(...steps) {
  const { url } = await serveBot();
  const activities = [];
  for (const step of [{ type: "conversationUpdate", membersAdded: [{ id: "customer" }] }, ...steps]) {
    const tap = () => activities.findLast((each) => each.suggestedActions).suggestedActions.actions[0];
    const content = step === TAP ? { text: tap().text, value: tap().value } : step.at ? { text: step } : step;
    const sent = activity(undefined, { recipient: { id: "bot", role: "bot" }, ...content });
    activities.push(sent, ...JSON.parse((await postActivity(url, sent)).raw).activities);
  }
  return activities;
}

it("replays a greeting, taps, a purchase with a new code, and a photo", async () => {
  const activities = await record(
    "hủy đơn NM10257, số mình 0866555973",
    TAP,
    "chốt 1 áo hoodie xám size L, Trần Văn An 0909555001, 12 Lê Lợi, phường Hải Châu, Đà Nẵng",
    TAP,
    { attachments: [{ contentType: "image/png", contentUrl: "data:image/png;base64,AAAA" }] },
  );

  expect(readTranscript(saved(activities)).steps.flatMap(({ actions }) => actions)).toEqual([
    "cancel_order",
    "place_order",
  ]);
  expect(await replay(activities)).toBeUndefined();
});

it("shows where the bot now says something else", async () => {
  const activities = await record("shop mở cửa mấy giờ");
  const profile = readFileSync(join(DEMO_SHOP, "shop.yaml"), "utf8").replace("9h00", "8h00");

  const difference = await replay(activities, { SHOP_DIR: demoShopWith({ "shop.yaml": profile }) });

  expect(difference).toMatchObject({
    reply: expect.stringContaining("8h00"),
    faults: [expect.stringContaining("9h00")],
  });
});

it("compares only the routing of a reply that a model wrote", async () => {
  const activities = await record("shop mở cửa mấy giờ");
  activities.at(-2).text = "Other words.";
  Object.assign(activities.at(-1).value, { llmCalls: 1, agents: ["catalog"] });

  expect((await replay(activities))?.faults).toEqual(["agents: expected catalog, got support"]);
});

it("pairs a late reply with the message that it answers", async () => {
  const activities = await record("shop mở cửa mấy giờ", "áo hoodie giá bao nhiêu");
  const isCustomers = ({ from }) => from.id === "customer";

  const late = [...activities.filter(isCustomers), ...activities.filter((each) => !isCustomers(each))];

  expect(await replay(late)).toBeUndefined();
});

const from = (id: string) => ({ type: "message", text: "chào", from: { id, role: "user" } });

it.each([
  ['[{"type": ', "it is not JSON"],
  [{}, "must be a list of activities"],
  [[], "nothing to play"],
  [[from("an"), { ...from("an"), text: 5 }], "activity 2: text"],
  [[{ type: "message", text: "chào" }], "activity 1 does not say who sent it"],
  [[from("an"), from("binh")], "more than one conversation or customer"],
])("says what is wrong with %j", (content, problem) => {
  expect(() => readTranscript(saved(content))).toThrow(problem);
});
