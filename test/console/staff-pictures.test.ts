import { expect, it } from "vitest";
import { startTeams } from "../bot-framework/teams-client.js";
import { openChannel } from "../channels/open-channel.js";
import { signIn } from "../support/console.js";
import { messengerStandIn } from "../support/stand-ins/messenger.js";
import { zaloStandIn } from "../support/stand-ins/zalo.js";
import { until } from "../support/until.js";
import { PNG } from "../web-chat/visitor.js";

const CALL = "cho mình gặp nhân viên";
const POLO = "Áo polo nam cá sấu";

/** Lan, who has taken the bot's only conversation. */
async function takeOver(bot) {
  const lan = await signIn(bot);
  const [conversation] = await bot.app.store.directory.recent(1);
  await lan.post("conversation/take", { conversation });
  const upload = `${bot.url}/console/api/conversation/upload?conversation=${encodeURIComponent(conversation)}`;
  const { url } = await (await fetch(upload, { method: "POST", headers: lan.headers, body: PNG })).json();
  return {
    sendPhoto: (id: string, text = "") => lan.post("conversation/photo", { conversation, id, url, text }),
    sendProduct: (id: string) => lan.post("conversation/product", { conversation, id, product: POLO }),
    reasons: async () => (await lan.get("inbox")).body.waiting[0].reasons,
  };
}

it.each([
  ["Messenger", messengerStandIn],
  ["Zalo", zaloStandIn],
])("staff's photo and product reach %s, and they hear of a photo that it will not take", async (_, serve) => {
  const channel = await openChannel(await serve());
  const { platform, say, seen } = channel;
  await say(CALL);
  const lan = await takeOver(channel);

  await lan.sendPhoto("1");
  await lan.sendProduct("2");
  expect((await seen(2))[1].text).toContain("279.000đ");
  expect(platform.pictures).toHaveLength(2);
  expect(platform.pictures[0].file.type).toBe("image/png");
  expect(JSON.stringify(platform.pictures[1])).toContain(POLO);
  expect(await lan.reasons()).toEqual(["talk_to_human"]);

  platform.trouble = (call) => (call.body?.filedata ?? call.body?.file) && [500, {}];
  await lan.sendPhoto("3", "ảnh thật đây ạ");
  expect((await seen(3))[2].text).toBe("ảnh thật đây ạ");
  await until(async () => expect(await lan.reasons()).toContain("reply_dropped"));
});

it("staff's photo and product reach Teams", async () => {
  const teams = await startTeams();
  await teams.say(CALL);
  const lan = await takeOver(teams);

  await lan.sendPhoto("1");
  await lan.sendProduct("2");

  await until(() =>
    expect(teams.posted.filter(({ type }) => type === "message").slice(1)).toMatchObject([
      { attachments: [{ contentType: "image/png", contentUrl: `data:image/png;base64,${PNG.toString("base64")}` }] },
      { text: expect.stringContaining(POLO), attachments: [{ content: { type: "AdaptiveCard" } }] },
    ]),
  );
});
