import { describe, expect, it, vi } from "vitest";
import { channelKey } from "../../src/channels/channel.js";
import { DAY_MS, dayOf } from "../../src/domain/time.js";
import { ZALO, zaloStandIn, zaloWithdrawal } from "../support/stand-ins/zalo.js";
import { until } from "../support/until.js";
import { CANCEL, openChannel, USER } from "./open-channel.js";

const keyOf = (user: string) => channelKey("zalo", ZALO.ZALO_OA_ID, user);
const turnsOf = ({ store }, user = USER) => store.conversations.transcript(keyOf(user), 20);

async function withdrawAfterCancelling() {
  const { app, post, say } = await openChannel(await zaloStandIn());
  await say(CANCEL);
  await say("đồng ý");
  await post(zaloWithdrawal(USER));
  await app.staff.erasures.sweep();
  const [request] = await app.desk.open(5);
  expect(request).toMatchObject({ reason: "cancel_order" });
  return { app, request };
}

describe("a customer who asks Zalo to have their data deleted", () => {
  it("is erased, on the record, and nobody else is", async () => {
    const { app, post, say } = await openChannel(await zaloStandIn());
    await say("cho mình gặp nhân viên, sđt 0866555973");
    await say("chào shop", "5");

    await post(zaloWithdrawal("5", "6"));
    expect(await post(zaloWithdrawal(USER))).toBe(200);

    await until(async () =>
      expect(await app.staff.audit.on(dayOf(Date.now()))).toMatchObject([
        { who: "zalo", did: "customer/erase", subject: keyOf(USER) },
        { who: "zalo", did: "customer/withdraw" },
      ]),
    );
    expect([await turnsOf(app), await app.desk.open(5)]).toEqual([[], []]);
    expect(await turnsOf(app, "5")).toHaveLength(1);

    await say("chào shop");
    await app.staff.erasures.sweep();
    expect(await turnsOf(app)).toHaveLength(1);
  });

  it("is erased once staff have finished their open request", async () => {
    const { app, request } = await withdrawAfterCancelling();

    await app.desk.close(request.id);
    await app.staff.erasures.sweep();

    expect([await turnsOf(app), await app.desk.get(request.id)]).toEqual([[], undefined]);
  });

  it("is erased after two weeks even if staff never do", async () => {
    const { app } = await withdrawAfterCancelling();
    const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 14 * DAY_MS);

    await app.staff.erasures.sweep().finally(() => later.mockRestore());

    expect([await turnsOf(app), await app.desk.open(5)]).toEqual([[], []]);
  });
});
