import { describe, expect, it, vi } from "vitest";
import { readPhoto } from "../../src/channels/images/photo-store.js";
import { serveBot } from "../support/bot.js";
import { PATIENCE } from "../support/browser.js";
import { call, listenTo, MINE, PNG, staffSays, visit } from "./visitor.js";

describe("Direct Line", () => {
  it("starts a conversation once, and greets once", async () => {
    const { url } = await serveBot();
    const { token, conversationId } = await (await call(url, "POST", "/tokens/generate")).json();

    const first = await call(url, "POST", "/conversations", { token });
    const second = await call(url, "POST", "/conversations", { token });

    expect([first.status, second.status]).toEqual([201, 200]);
    const started = await second.json();
    expect(started.conversationId).toBe(conversationId);
    const heard = await listenTo(started.streamUrl);
    await vi.waitFor(() => expect(heard).toMatchObject([{ text: expect.stringContaining("xin chào") }]), PATIENCE);
  });

  it("streams the echo, typing and the reply, and keeps no typing", async () => {
    const visitor = await visit((await serveBot()).url);
    const heard = await listenTo(visitor.streamUrl);

    await visitor.say("shop ở đâu", { channelData: { clientActivityID: "mine-1" } });

    await vi.waitFor(() => expect(heard).toHaveLength(4), PATIENCE);
    expect(heard[1].channelData.clientActivityID).toBe("mine-1");
    expect(await visitor.history()).toEqual(heard.filter(({ type }) => type !== "typing"));
    expect(await visitor.history()).toHaveLength(3);
  });

  it("replays only what follows a watermark, however much that is", async () => {
    const { url, app } = await serveBot();
    const { token, path, conversationId } = await visit(url);
    const texts = Array.from({ length: 130 }, (_, index) => `tin ${index}`);
    await staffSays(app, conversationId, ...texts);

    const { streamUrl } = await (await call(url, "GET", `${path}?watermark=11`, { token })).json();
    const heard = await listenTo(streamUrl);

    await vi.waitFor(() => expect(heard.map(({ text }) => text)).toEqual(texts.slice(10)), PATIENCE);
  });

  it("takes a message that is posted twice as one", async () => {
    const visitor = await visit((await serveBot()).url);
    const again = { channelData: { clientActivityID: "once" } };

    await visitor.say("shop ở đâu", again);
    await visitor.say("shop ở đâu", again);
    await visitor.say("cảm ơn shop");

    expect((await visitor.history()).map(({ from }) => from.role)).toEqual(["bot", "user", "bot", "user", "bot"]);
  });

  it("shows no typing while staff have the conversation", async () => {
    const { url, app } = await serveBot();
    const visitor = await visit(url);
    const heard = await listenTo(visitor.streamUrl);
    await staffSays(app, visitor.conversationId);

    await visitor.post({ type: "message", text: "alo" });
    await staffSays(app, visitor.conversationId, "Mình là Lan ạ.");

    await vi.waitFor(() => expect(heard.at(-1).from).toMatchObject({ name: "Nhân viên" }), PATIENCE);
    expect(heard.map(({ type }) => type)).toEqual(["message", "message", "message"]);
  });

  it("keeps no card number in the history", async () => {
    const visitor = await visit((await serveBot()).url);

    await visitor.say("thẻ của mình là 4111 1111 1111 1111", { value: { payload: "text" } });

    expect(JSON.stringify(await visitor.history())).not.toContain("4111 1111");
  });

  it("keeps no code in the history that came apart from its label", async () => {
    const visitor = await visit((await serveBot()).url);

    await visitor.say("mã xác thực của mình là");
    await visitor.say("73510462");

    expect(JSON.stringify(await visitor.history())).not.toContain("73510462");
  });

  it("gives cards both as Adaptive Cards and as data", async () => {
    const visitor = await visit((await serveBot()).url);

    const reply = await visitor.say(`đơn ${MINE.code} sđt ${MINE.phone} thanh toán chưa`);

    const [card] = reply.channelData.tongdai.cards;
    expect(reply.textFormat).toBe("plain");
    expect(card).toMatchObject({ kind: "transfer", qr: expect.stringContaining(MINE.code) });
    expect(reply.attachments[0].content).toMatchObject({ type: "AdaptiveCard", version: "1.3" });
    expect(reply.attachments[0].content.body[1].url).toBe(card.qrImage);
  });

  it("takes a photo, hands it to staff, and lets them read it", async () => {
    const { url, app } = await serveBot();
    const { token, path, history, reply } = await visit(url);

    await call(url, "POST", `${path}/upload?userId=anyone`, { token, body: PNG });

    expect((await reply()).text).toContain("nhân viên xem giúp");
    const [{ contentUrl }] = (await history())[1].attachments;
    expect(await readPhoto(app.store.values, contentUrl)).toEqual({ type: "image/png", bytes: PNG });
  });

  it.each([
    ["no type", 400, "/activities", { text: "a" }],
    ["no text", 400, "/activities", { type: "message", text: " " }],
    ["text that is no string", 400, "/activities", { type: "message", text: 5 }],
    ["an oversized activity", 413, "/activities", { type: "message", text: "a".repeat(300_000) }],
    ["an SVG", 415, "/upload", new Blob(["<svg/>"], { type: "image/png" })],
    ["an empty form", 415, "/upload", new FormData()],
    ["a broken form", 400, "/upload", new Blob(["x"], { type: "multipart/form-data; boundary=a" })],
  ])("refuses %s with %i", async (_, status, route, body) => {
    const { url } = await serveBot();
    const { token, path, history } = await visit(url);

    const response = await call(url, "POST", path + route, { token, body });

    expect(response.status).toBe(status);
    expect(await history()).toHaveLength(1);
  });
});
