import { describe, expect, it, vi } from "vitest";
import { startBot } from "../support/bot.js";
import { CONVERSATION, pushCustomer } from "../support/line.js";
import { until } from "../support/until.js";

const CANCEL = "hủy giúp mình đơn NM10257, sđt 0866555973";

async function startChat(opening = "alo") {
  const app = await startBot();
  const customer = pushCustomer(app);
  await customer.write(opening);
  await customer.replies(1);
  const transcript = (turns: number) =>
    until(async () => {
      const all = await app.store.conversations.transcript(CONVERSATION, 100);
      expect(all).toHaveLength(turns);
      return all;
    });
  return { app, customer, transcript, takeover: app.switchboard.takeover };
}

describe("a held conversation", () => {
  it("is written down but not answered, until it is released", async () => {
    const { customer, takeover, transcript } = await startChat();
    await takeover.take(CONVERSATION, { holder: "lan" });

    await customer.write(CANCEL);
    expect((await transcript(3))[2]).toMatchObject({ said: CANCEL, reply: { text: "" } });
    await takeover.release(CONVERSATION, "lan");
    await customer.write("cảm ơn");

    await customer.replies(2);
    expect(customer.delivered[1].trace.intents).toEqual(["thanks"]);
  });

  it("has one holder, however many reach for it", async () => {
    const { takeover } = await startChat();
    const names = ["lan", "minh", "hoa", "tuan", "vy"];

    const results = await Promise.all(names.map((holder) => takeover.take(CONVERSATION, { holder })));

    const winners = names.filter((_, at) => results[at].kind === "done");
    expect(winners).toEqual([(await takeover.holdOf(CONVERSATION)).holder]);
    const refused = { kind: "held-by-another", hold: { holder: winners[0] } };
    expect(await takeover.say(CONVERSATION, "an", { id: "1", text: "Dạ", send: true })).toEqual(refused);
    expect(await takeover.release(CONVERSATION, "an")).toEqual(refused);
    expect(await takeover.release(CONVERSATION, "an", { force: true })).toEqual({ kind: "done" });
  });

  it("keeps its holder's words, and sends those asked for once, to the latest address", async () => {
    const { customer, takeover, transcript } = await startChat();
    await takeover.take(CONVERSATION, { holder: "lan" });
    await customer.write("shop ơi", {}, "tablet");
    await transcript(3);

    await takeover.say(CONVERSATION, "lan", { id: "1", text: "Đã gọi cho khách.", send: false });
    for (const _ of [1, 2]) await takeover.say(CONVERSATION, "lan", { id: "2", text: "Em là Lan ạ.", send: true });

    expect((await customer.replies(2))[1]).toBe("Em là Lan ạ.");
    expect(customer.delivered[1].address).toEqual({ device: "tablet" });
    expect((await transcript(5)).map(({ staff }) => staff)).toEqual([undefined, "lan", undefined, "lan", "lan"]);
  });

  it("lapses at its time, which older words do not bring forward", async () => {
    const { takeover } = await startChat();
    const end = Date.now() + 60_000;
    await takeover.overhear(CONVERSATION, { holder: "inbox", until: end }, { id: "2", text: "Dạ" });
    await takeover.overhear(CONVERSATION, { holder: "inbox", until: end - 120_000 }, { id: "1", text: "Chào chị" });
    expect(await takeover.holdOf(CONVERSATION)).toEqual({ holder: "inbox", until: end });

    const later = vi.spyOn(Date, "now").mockReturnValue(end);
    expect(await takeover.holdOf(CONVERSATION).finally(() => later.mockRestore())).toBeUndefined();
  });

  it("drops a reply in the making, and the action that it was about to start", async () => {
    const { app, customer, takeover, transcript } = await startChat(CANCEL);
    const hold = app.store.locks.hold.bind(app.store.locks);
    vi.spyOn(app.store.locks, "hold").mockImplementation(async (key, signal, work) => {
      if (key.startsWith("change:")) await takeover.take(CONVERSATION, { holder: "lan" });
      return hold(key, signal, work);
    });

    await customer.write("Đồng ý", { payload: customer.delivered[0].reply.choices[0].payload });

    expect((await transcript(3))[2]).toMatchObject({ said: "Đồng ý", reply: { text: "" } });
    expect(await app.store.tickets.open(10)).toEqual([]);
  });

  it("forgets the read-back that was open", async () => {
    const { customer, takeover } = await startChat(CANCEL);
    await takeover.take(CONVERSATION, { holder: "lan" });
    await takeover.release(CONVERSATION, "lan");

    await customer.write("ok hủy đi");

    await customer.replies(2);
    expect(customer.delivered[1].trace.actions).toEqual([]);
  });
});

it("tells staff why they cannot take or write", async () => {
  const { switchboard } = await startBot();
  const { takeover } = switchboard;
  const words = { id: "1", text: "Chào chị", send: true };

  expect((await takeover.take("c", { holder: "lan" })).kind).toBe("no-such-conversation");
  await switchboard.handle({ id: "1", conversation: "c", customer: "c", text: "alo" });
  expect((await takeover.say("c", "lan", words)).kind).toBe("not-held");
  await takeover.take("c", { holder: "lan" });
  expect((await takeover.say("c", "lan", words)).kind).toBe("unreachable");
});
