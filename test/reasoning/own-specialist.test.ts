import { describe, expect, it } from "vitest";
import { z } from "zod";
import { toolCalls } from "../support/model.js";
import { demoShopWith } from "../support/scratch.js";
import { says, withModel } from "./support.js";

describe("a shop's fifth specialist", () => {
  async function withTailor(script) {
    const SHOP_DIR = demoShopWith({
      "dialogs/agents.yaml":
        "tailor:\n  role: tailor\n  goal: Answer on alterations, and book them.\n  tools: [search_policies, workshop_*]\n",
      "dialogs/intents.yaml":
        "alterations:\n  agent: tailor\n  about: having clothes altered\n  keywords: [lên lai, bóp eo, hẹn thợ]\n  topic: [lên lai]\n",
    });
    const started = await withModel(script, { SHOP_DIR });
    const booked = [];
    const input = z.object({ day: z.string() });
    started.app.tools.add({
      name: "workshop_book",
      description: "Hẹn thợ may",
      input,
      readOnly: false,
      personal: true,
      run: async (given, { customer }) => booked.push([given, customer]),
    });
    return { ...started, booked };
  }

  it("answers from the pages with no code", async () => {
    const { customer } = await withTailor(() => says("Dạ."));

    expect(await customer.say("có lên lai không shop")).toMatchObject({
      agents: ["tailor"],
      text: expect.stringMatching(/lên lai/i),
    });
  });

  it("runs a tool that changes something only after a yes, and once", async () => {
    const { customer, booked } = await withTailor(() => toolCalls(["workshop_book", { day: "thứ bảy" }]));

    const readBack = await customer.say("hẹn thợ đo vest cưới sáng thứ bảy nhé");
    expect(readBack.text).toContain("day: thứ bảy");
    expect(booked).toEqual([]);

    expect((await customer.say("đồng ý")).actions).toEqual(["use_tool"]);
    await customer.say("Đồng ý", readBack.choices[0].payload);
    expect(booked).toEqual([[{ day: "thứ bảy" }, expect.stringMatching(/^terminal:/)]]);
  });
});
