import { expect, it } from "vitest";
import { plainTurn } from "../../src/conversation/turn/turn-result.js";
import { Misses } from "../../src/staff/teaching/misses.js";
import { customerOf } from "../support/bot.js";
import { signIn } from "../support/console.js";
import { SLOW, servePupil, shopWithoutScripts } from "./support.js";

it("lists the readings that a model overruled, without personal details, and teaches them in bulk", SLOW, async () => {
  const bot = await servePupil({ SHOP_DIR: shopWithoutScripts() });
  const { store, dialogs, shop } = bot.app;
  const staff = await signIn(bot);
  const [parrot, coupon] = ["con két nhà mình cần tờ giấy lộn ngược", "có lá bùa hộ ví không, gọi 0912345678"];
  await staff.post("teaching/teach", {
    messages: ["con két có tờ giấy lộn ngược không"],
    answer: { title: "Con két", vi: "Két." },
  });
  const corrections = [
    { text: parrot, read: "out_of_scope", meant: "invoice" },
    { text: coupon, read: "product_stock", meant: "voucher" },
    { text: "gì đó", read: "vague", meant: "use_tool" },
  ];
  const { trace, ...turn } = plainTurn(parrot, "Dạ", { outcome: "answered", routedBy: "llm", tokens: 9 });
  const misses = new Misses(store, dialogs.intents, shop);
  misses.note({
    conversation: "c",
    turn: { ...turn, corrections, messageId: "m", at: Date.now(), trace: { ...trace, turnId: "t" } },
  });
  await misses.flush();

  const listed = (await staff.get("teaching")).body;
  expect(listed.groups).toEqual([]);
  expect(listed.corrections.map(({ meant }) => meant).sort()).toEqual(["invoice", "voucher"]);
  expect(JSON.stringify(listed)).not.toContain("912345678");
  expect((await customerOf(bot.app).say(parrot)).text).toContain("Két.");

  expect((await staff.post("teaching/accept", { corrections: listed.corrections })).body.count).toBe(2);
  expect((await staff.get("teaching")).body.corrections).toEqual([]);
  expect((await customerOf(bot.app).say(parrot)).intents).toEqual(["invoice"]);
});
