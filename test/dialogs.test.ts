import { describe, expect, it } from "vitest";
import { exampleFiles, readExamples } from "../src/dialogs/examples.js";
import { dialogsOf } from "./support/bot.js";

describe("the shipped dialogs", () => {
  const { folders, intents, replies } = dialogsOf();

  it("have thousands of distinct examples, and none under two intents in one situation", () => {
    const labels = new Map();
    for (const { text, situation = "any", clauses } of readExamples(exampleFiles(folders), intents)) {
      const key = `${situation}: ${text.toLowerCase()}`;
      labels.set(key, new Set(labels.get(key)).add(clauses.map(({ intent }) => intent).join()));
    }

    expect(labels.size).toBeGreaterThan(4000);
    expect(
      [...labels].filter(([, under]) => under.size > 1).map(([text, under]) => `${text} (${[...under].join(" or ")})`),
    ).toEqual([]);
  });

  it("say everything in both languages, with the same values", () => {
    const valuesOf = (language, key) =>
      [...new Set(replies.template(language, key).match(/\{(?!you|shop|hotline)\w+\}/gi))].sort();
    // Topics follow the language of the shop's pages.
    const keys = replies.keys("vi").filter((key) => !key.startsWith("topics."));

    expect(replies.keys("en").sort()).toEqual(keys.toSorted());
    // A colour is given in both languages, and each says its own.
    for (const key of keys.filter((key) => key !== "product.color"))
      expect([key, valuesOf("en", key)]).toEqual([key, valuesOf("vi", key)]);
  });
});
