import { describe, expect, it, vi } from "vitest";
import { serveBot } from "../support/bot.js";
import { PATIENCE } from "../support/browser.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { call, listenTo, MINE, PNG, staffSays, visit } from "./visitor.js";

describe.skipIf(!hasRedis)("two instances on Redis", () => {
  it("serve one conversation between them, with no secret set", async () => {
    const REDIS_URL = (await startRedis()).url;
    const [one, other] = [await serveBot({ REDIS_URL }), await serveBot({ REDIS_URL })];
    const { token, path, conversationId, streamUrl, say, reply } = await visit(one.url);
    const heard = await listenTo(streamUrl.replace(new URL(one.url).host, new URL(other.url).host));

    await say(`đơn ${MINE.code} sao rồi`);
    await call(other.url, "POST", `${path}/activities`, { token, body: { type: "message", text: MINE.phone } });
    expect((await reply()).text).toContain("chờ xác nhận");
    await call(one.url, "POST", `${path}/upload`, { token, body: PNG });
    await reply();
    await staffSays(one.app, conversationId, "Mình là Lan ạ.");

    await vi.waitFor(() => expect(heard.at(-1).text).toBe("Mình là Lan ạ."), PATIENCE);
    const messages = heard.filter(({ type }) => type === "message");
    expect(messages.map(({ from }) => from.role).join(" ")).toBe("bot user bot user bot user bot bot");
    const photo = await fetch(other.url + messages[5].attachments[0].contentUrl, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(Buffer.from(await photo.arrayBuffer())).toEqual(PNG);
  });
});
