// The messages and secrets here are made up and model-written.
import { describe, expect, it, vi } from "vitest";
import { SplitSecrets } from "../../src/conversation/admission/split-secrets.js";
import { Reader } from "../../src/language/reader.js";
import { LocalEvents } from "../../src/store/local-events.js";
import { dialogsOf, startBot } from "../support/bot.js";
import { hasRedis, startRedis } from "../support/redis.js";
import { until } from "../support/until.js";

const reader = new Reader(dialogsOf().lexicon);

describe("messages that reach two instances in turn", () => {
  it.each([
    [["mật khẩu của mình là", "Bap@rang55", "Ao_dai77"], /Bap/],
    [["mã otp em vừa nhận là", "7391", "áo này còn không", "2468"], /7391/],
    [["số thẻ của em đây", "9704 2261", "8130 7746"], /9704|2261|8130|7746/],
    [["mk: Meo@2031 còn otp là", "7391"], /Meo|7391/],
  ])("are masked as on one, and no secret passes between them: %j", (texts, secret) => {
    const events = new LocalEvents();
    const published = vi.spyOn(events, "publish");
    const play = (instances: SplitSecrets[]) =>
      texts.map((text, at) => {
        const message = { id: `${at}`, conversation: "c", customer: "c", text };
        return reader.read(instances[at % instances.length].mask(message).text).text;
      });
    const kept = play([new SplitSecrets({ reader }, events), new SplitSecrets({ reader }, events)]);

    expect(kept).toEqual(play([new SplitSecrets({ reader }, new LocalEvents())]));
    const news = published.mock.calls.map(([, each]) => JSON.parse(each).text);
    expect([...kept, ...news].join()).not.toMatch(secret);
  });

  it.skipIf(!hasRedis)("leave no password in Redis", async () => {
    const { url: REDIS_URL } = await startRedis();
    const [one, other] = [await startBot({ REDIS_URL }), await startBot({ REDIS_URL })];
    const who = { conversation: "test:c", customer: "test:c" };
    const heard = vi.fn();
    await other.store.events.subscribe("secret-labels", heard);

    await one.switchboard.handle({ ...who, id: "1", text: "mật khẩu của mình là" });
    await until(() => expect(heard).toHaveBeenCalled());
    await other.switchboard.handle({ ...who, id: "2", text: "Bap@rang55" });

    expect((await one.store.conversations.transcript(who.conversation, 2))[1].said).toBe("••••");
  });
});
