import { describe, expect, it, vi } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { CANCEL, CONTACT, message } from "./support.js";

describe("a yes", () => {
  it("that arrives while the read-back is still being made does not count", async () => {
    const { switchboard } = await startBot();

    const [, early] = await Promise.all([
      switchboard.handle(message("1", CANCEL)),
      switchboard.handle(message("2", "ok")),
    ]);

    expect(early.turn.trace).toMatchObject({ actions: [], outcome: "asked" });
    expect((await switchboard.handle(message("3", "ok"))).turn.trace.actions).toEqual(["cancel_order"]);
  });

  it("that the channel says was sent before the read-back does not count", async () => {
    const { switchboard } = await startBot();
    const sentAt = Date.now() - 5;
    await switchboard.handle(message("1", CANCEL));

    expect((await switchboard.handle(message("2", "ok", { sentAt }))).turn.trace.actions).toEqual([]);
  });

  it("that comes hours later gets the read-back again", async () => {
    const customer = customerOf(await startBot());
    await customer.say(CANCEL);

    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3 * 3_600_000);
    const reply = await customer.say("ok").finally(() => later.mockRestore());

    expect(reply).toMatchObject({ actions: [], outcome: "asked" });
  });

  it("by a button that is hours old does nothing, however lively the talk has been since", async () => {
    const customer = customerOf(await startBot());
    const { choices } = await customer.say(CANCEL);
    const start = Date.now();
    const clock = vi.spyOn(Date, "now");
    for (const minutes of [45, 90]) {
      clock.mockReturnValue(start + minutes * 60_000);
      await customer.say("mấy giờ shop mở cửa");
    }

    const reply = await customer.say("Đồng ý", choices[0].payload).finally(() => clock.mockRestore());

    expect(reply).toMatchObject({ actions: [], outcome: "asked" });
  });

  it("by a button from before a correction does nothing", async () => {
    const customer = customerOf(await startBot());
    const { choices } = await customer.say(`lấy 1 cà vạt lụa xanh navy, ${CONTACT}`);
    await customer.say("à lấy 2 cái nhé");

    expect(await customer.say("Đồng ý", choices[0].payload)).toMatchObject({ actions: [], intents: ["stale_button"] });
  });

  it("is checked against the rules again", async () => {
    const app = await startBot();
    const [first, second] = [customerOf(app), customerOf(app)];
    await Promise.all([first.say(CANCEL), second.say(CANCEL)]);

    const replies = await Promise.all([first.say("ok"), second.say("ok")]);

    expect(replies.flatMap(({ actions }) => actions)).toEqual(["cancel_order"]);
    expect(await app.desk.open(10)).toHaveLength(1);
  });
});
