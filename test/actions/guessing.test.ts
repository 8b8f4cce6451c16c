import { describe, expect, it, vi } from "vitest";
import { customerOf, startBot } from "../support/bot.js";
import { STATUS } from "./support.js";

describe("guessing", () => {
  const tries = Array.from({ length: 5 }, (_, at) => at);

  it("gets the same answer for a wrong phone and an unknown code", async () => {
    const app = await startBot();

    const wrongPhone = await customerOf(app).say("xem đơn NM10257 sđt 0866555000");
    const unknownCode = await customerOf(app).say("xem đơn NM10999 sđt 0866555973");

    expect(wrongPhone.text).toBe(unknownCode.text);
  });

  it.each([
    ["one customer", (at) => `xem đơn NM1090${at} sđt 090155500${at}`, true],
    ["one code, from anyone", (at) => `xem đơn NM10257 sđt 090155500${at}`, false],
    ["one phone, from anyone", (at) => `xem đơn NM1090${at} sđt 0866555973`, false],
  ])("by %s ends after five wrong tries, even with the right answer, for an hour", async (_, guess, isSameCustomer) => {
    const app = await startBot();
    const same = customerOf(app);
    const guesser = () => (isSameCustomer ? same : customerOf(app));
    for (const at of tries) await guesser().say(guess(at));

    const locked = await guesser().say(STATUS);
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61 * 60_000);
    const open = await guesser()
      .say(STATUS)
      .finally(() => later.mockRestore());

    // Someone who is refused twice running is handed to staff, and not told the same again.
    expect(locked).toMatchObject(
      isSameCustomer ? { outcome: "handoff" } : { outcome: "declined", choices: [{ label: "Gặp nhân viên" }] },
    );
    expect(JSON.stringify(locked)).not.toContain("chờ xác nhận");
    expect(open.text).toContain("chờ xác nhận");
  });

  it("is counted for a code that does not exist too, so the limit gives nothing away", async () => {
    const app = await startBot();
    const replies = [];
    for (const at of tries) replies.push(await customerOf(app).say(`xem đơn NM10999 sđt 090155500${at}`));

    expect(replies.map(({ outcome }) => outcome)).toEqual(["asked", "asked", "asked", "asked", "declined"]);
  });
});
