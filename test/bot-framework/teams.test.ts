import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readPhoto } from "../../src/channels/images/photo-store.js";
import { packagePath } from "../../src/settings/paths.js";
import { activity, postActivity } from "../support/activities.js";
import { serveBot } from "../support/bot.js";
import { serveLoopback } from "../support/loopback.js";
import { output, scriptedModel } from "../support/model.js";
import { demoShopWith } from "../support/scratch.js";
import { until } from "../support/until.js";
import { GROUP, startTeams } from "./teams-client.js";

const PNG = readFileSync(packagePath("manifest/color.png"));
const mention = (id: string, name: string) => ({ type: "mention", text: `<at>${name}</at>`, mentioned: { id, name } });
const openTickets = async ({ app }) => app.desk.open(10);

describe("a message", () => {
  it("is read without the bot's mentions, the markup or the HTML copy", async () => {
    const teams = await startTeams();

    await teams.say("<at>Nắng Mai</at> cho <at>Lan</at> gặp nhân viên&nbsp;&lt;gấp&gt; <at>Nắng Mai</at>\n", {
      ...GROUP,
      entities: [mention("bot", "Nắng Mai"), mention("lan", "Lan"), { type: "clientInfo" }],
      attachments: [{ contentType: "text/html", content: "<p>Nắng Mai cho Lan gặp nhân viên</p>" }],
    });

    expect(await openTickets(teams)).toMatchObject([{ notes: ["cho Lan gặp nhân viên <gấp>"], photos: [] }]);
  });

  it("that only mentions the bot is greeted", async () => {
    const { say } = await startTeams();

    const reply = await say("<at>Nắng Mai</at> ", { ...GROUP, entities: [mention("bot", "Nắng Mai")] });

    expect(reply.text).toContain("trợ lý tự động");
  });
});

describe("a reply", () => {
  it("is one message with the whole answer, and a card that repeats it", async () => {
    const { say, posted } = await startTeams();

    const reply = await say("đơn NM10255 sđt 0888555598 tới đâu rồi");

    expect(reply.text).toContain("chờ xác nhận");
    expect(reply.attachments[0].contentType).toBe("application/vnd.microsoft.card.adaptive");
    expect(JSON.stringify(reply.attachments)).toContain("NM10255");
    expect(posted.filter(({ type }) => type !== "typing")).toHaveLength(1);
  });

  it("has card buttons that confirm an action once", async () => {
    const teams = await startTeams();
    const readBack = await teams.say("hủy đơn NM10257, số mình 0866555973");
    const [{ type, data }] = readBack.attachments.at(-1).content.actions;
    const { msteams, ...value } = data;

    const receipt = await teams.say(msteams.text, { value });
    const again = await teams.say(undefined, { value });

    expect([type, msteams.type, readBack.suggestedActions]).toEqual(["Action.Submit", "messageBack", undefined]);
    expect(receipt.text).toContain("đã nhận yêu cầu hủy");
    expect(again.text).toContain("không còn hiệu lực");
    expect(await openTickets(teams)).toHaveLength(1);
  });

  it("keeps its lines, and a product's name as text", async () => {
    const products = "sku,name,category,price,stock\nA,Bình giữ nhiệt < 1 lít & nắp,Bình,2000,1";
    const { say } = await startTeams({ SHOP_DIR: demoShopWith({ "products.csv": products }) });

    const { text, textFormat } = await say("bình giữ nhiệt giá bao nhiêu");

    expect(textFormat).toBe("xml");
    expect(text).toMatch(/^<p>.*<br\/>.*Bình giữ nhiệt &lt; 1 lít &amp; nắp/);
  });

  it("shows the folder's pictures by the public address, and without one puts photos in the message if they fit", async () => {
    const reachable = await startTeams({ PUBLIC_URL: "https://chat.example.com" });
    const { say, limits } = await startTeams();

    const [linked, card] = await Promise.all([reachable.say("áo hoodie giá sao"), say("áo hoodie giá sao")]);
    const photos = await say("cho xem ảnh");

    expect(JSON.stringify(linked.attachments)).toContain('"url":"https://chat.example.com/pictures/');
    expect(JSON.stringify(card.attachments)).not.toContain("Image");
    expect(photos.attachments[0].contentUrl).toMatch(/^data:image\/png;base64,/);
    limits.longest = 5000;
    expect((await say("cho xem ảnh đầm maxi")).text).toContain("https://example.com/nang-mai/dam-maxi-di-bien");
  });

  it("has neither of the two things that the Playground cannot take", async () => {
    const { url } = await serveBot();
    const playground = { channelId: "msteams", serviceUrl: `${await serveLoopback(() => {})}/_connector` };
    const say = async (text: string) => (await postActivity(url, activity(text, playground))).messages[0];

    const list = await say("cho xem các mẫu áo polo");
    const readBack = await say("hủy đơn NM10257, số mình 0866555973");

    expect(list.attachmentLayout).toBe("list");
    expect(Object.keys(readBack.attachments.at(-1).content.actions[0].data)).toEqual(["payload", "label"]);
  });

  it("is preceded by typing while the turn is slow", async () => {
    let finish = () => {};
    const released = new Promise((resolve) => {
      finish = () => resolve(output({ answers: false, reply: "", quote: null }));
    });
    const model = await scriptedModel(() => released);
    const { send, posted } = await startTeams(model.variables);

    await send("nên chọn áo polo nam cá sấu hay áo thun nam trơn, tư vấn giúp anh");
    await until(() => expect(posted[0]).toMatchObject({ type: "typing" }));
    finish();

    await until(() => expect(posted.at(-1)).toMatchObject({ type: "message" }));
  });
});

describe("a group", () => {
  it("is greeted when the bot is added, and not when a person is", async () => {
    const { app, send, posted } = await startTeams();
    const added = (id: string) => send(undefined, { ...GROUP, type: "conversationUpdate", membersAdded: [{ id }] });

    await added("lan");
    await added("bot");
    await app.switchboard.close();

    expect(posted).toMatchObject([{ text: expect.stringContaining("xin chào"), recipient: { id: "customer" } }]);
  });

  it("gives each person a memory of their own", async () => {
    const { say } = await startTeams();
    await say("áo hoodie giá bao nhiêu", { ...GROUP, from: { id: "an" } });
    await say("áo polo giá bao nhiêu", { ...GROUP, from: { id: "binh" } });

    const { text } = await say("còn size L không", { ...GROUP, from: { id: "an" } });

    expect(text).toMatch(/hoodie/i);
    expect(text).not.toMatch(/polo/i);
  });

  it.each([{ conversationType: "groupChat" }, { conversationType: "channel" }, { isGroup: true }])(
    "of the kind %j is told nothing of an order that its asker has proved in private",
    async (kind) => {
      const { say } = await startTeams();
      const asking = "đơn NM10255 sđt 0888555598 tới đâu rồi";

      const alone = await say(asking, { conversation: { id: "own", conversationType: "personal" } });
      const together = await say(asking, { conversation: { id: "group", ...kind } });

      expect(alone.text).toContain("chờ xác nhận");
      expect(together.text).toContain("nhắn riêng");
      expect(JSON.stringify(together)).not.toContain("NM10255");
    },
  );
});

describe("a photo", () => {
  const PASTED = "/v3/attachments/0-sa-d1/views/original";
  const uploaded = (downloadUrl: string) => ({
    contentType: "application/vnd.microsoft.teams.file.download.info",
    contentUrl: "https://files.invalid/ao.png",
    content: { downloadUrl, fileType: "png" },
  });
  const photoOnTicket = async (teams, attachment) => {
    await teams.say(undefined, { attachments: [attachment] });
    const [{ photos }] = await openTickets(teams);
    return { url: photos[0].url, bytes: (await readPhoto(teams.app.store.values, photos[0].url))?.bytes };
  };

  it("that is pasted is fetched with the bot's token, from the serviceUrl alone", async () => {
    const teams = await startTeams({}, { [PASTED]: PNG });
    const calls = [];
    const elsewhere = await serveLoopback(({ url }, _, response) => response.end(String(calls.push(url))));

    const { bytes } = await photoOnTicket(teams, { contentType: "image/*", contentUrl: elsewhere + PASTED });

    expect(bytes).toEqual(PNG);
    expect(calls).toEqual([]);
  });

  it("that is uploaded is fetched without the bot's token", async () => {
    const teams = await startTeams({}, { "/download?tempauth=1": PNG });

    const { bytes } = await photoOnTicket(teams, uploaded(`${teams.serviceUrl}/download?tempauth=1`));

    expect(bytes).toEqual(PNG);
    expect(teams.downloads).toEqual([{ url: "/download?tempauth=1", authorization: undefined }]);
  });

  it.each([
    ["is gone", {}],
    ["is too large", { "/download": Buffer.concat([PNG, Buffer.alloc(8_000_000)]) }],
    ["is no picture", { "/download": Buffer.from("<svg/>") }],
  ])("that %s reaches the ticket as a link", async (_, files) => {
    const teams = await startTeams({}, files);

    const photo = await photoOnTicket(teams, uploaded(`${teams.serviceUrl}/download`));

    expect(photo).toEqual({ url: "https://files.invalid/ao.png", bytes: undefined });
  });

  it("is not the only kind of upload that reaches the ticket", async () => {
    const teams = await startTeams();
    const content = { downloadUrl: `${teams.serviceUrl}/download`, fileType: "pdf" };

    const { url } = await photoOnTicket(teams, { ...uploaded(""), contentUrl: "https://files.invalid/a.pdf", content });

    expect([url, teams.downloads]).toEqual(["https://files.invalid/a.pdf", []]);
  });

  it("on some other server is not fetched", async () => {
    const teams = await startTeams();
    const calls = [];
    const elsewhere = await serveLoopback(({ url }, _, response) => response.end(String(calls.push(url))));

    const { url } = await photoOnTicket(teams, uploaded(`${elsewhere}/download`));

    expect([url, calls]).toEqual(["https://files.invalid/ao.png", []]);
  });
});
