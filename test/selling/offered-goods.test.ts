import { describe, expect, it } from "vitest";
import { answered, offering } from "../../src/agents/answers.js";
import { SKILLS } from "../../src/agents/skills.js";
import { TerminalChat } from "../../src/channels/terminal/terminal-chat.js";
import type { TurnRecord } from "../../src/domain/turn.js";
import { startBot } from "../support/bot.js";

const GOODS = { product: "Áo polo nam cá sấu", options: { color: "Trắng", size: "L" }, quantity: 2 };
const IN_CART = [{ product: GOODS.product, options: ["Trắng", "L"], quantity: 2 }];

describe("goods that any answer offers", () => {
  it("go into the cart on a yes, and on nothing else", async ({ onTestFinished }) => {
    const hours = SKILLS.get("shop_hours");
    onTestFinished(() => void SKILLS.set("shop_hours", hours));
    SKILLS.set("shop_hours", { run: () => ({ ...answered("Dạ."), ...offering(GOODS, "Em lên đơn nhé?") }) });
    const { switchboard } = await startBot();
    async function cartAfter(...texts: string[]) {
      const chat = new TerminalChat(switchboard);
      let turn: TurnRecord;
      for (const text of texts) turn = await chat.say(text === "?" ? "shop mở cửa mấy giờ" : text);
      expect(turn.trace.actions).toEqual([]);
      return turn.progress.cart;
    }

    for (const yes of ["ừ", "ok em", "lên đơn đi", "chốt nhé, cảm ơn shop"])
      expect([yes, await cartAfter("?", yes)]).toEqual([yes, IN_CART]);
    for (const other of ["cảm ơn shop", "ok cảm ơn shop nhé", "không", "thôi", "để mình xem đã", "gặp nhân viên đi"])
      expect([other, await cartAfter("?", other)]).toEqual([other, []]);
    expect(await cartAfter("?", "cảm ơn shop", "ừ")).toEqual([]);
    expect(await cartAfter("lấy 1 áo polo nam màu trắng", "?", "ừ")).toEqual(IN_CART);
  });
});
