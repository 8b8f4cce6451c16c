import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { environmentSchema } from "../src/settings/environment.js";
import { packagePath } from "../src/settings/paths.js";
import { parseSettings } from "../src/settings/settings.js";

const namesIn = (path: string, pattern: RegExp) =>
  [...readFileSync(packagePath(path), "utf8").matchAll(pattern)].map(([, name]) => name).sort();

describe("settings", () => {
  it("serve the demo shop on this machine when nothing is set", () => {
    expect(parseSettings({ PORT: "" })).toMatchObject({ HOST: "127.0.0.1", PORT: 3978, isDemo: true, isPublic: false });
  });

  it.each([
    [{ PORT: "ba nghìn" }, /PORT must be a whole number/],
    [{ OPENAI_BASE_URL: "localhost:11434", OPENAI_MODEL: "x" }, /OPENAI_BASE_URL must be a web address/],
    [{ OPENAI_API_KEY: "key" }, /OPENAI_MODEL is not set/],
    [{ SHOP_DIR: "shop", MicrosoftAppId: "id" }, /MicrosoftAppPassword is not set/],
  ])("name the variable that is wrong in %o", (variables, problem) => {
    expect(() => parseSettings(variables)).toThrow(problem);
  });

  it.each([
    { HOST: "0.0.0.0" },
    { PUBLIC_URL: "https://chat.example.com" },
    { MicrosoftAppId: "id", MicrosoftAppPassword: "secret" },
  ])("refuse to go public on the demo shop with %o, unless SHOP_DIR names it", (variables) => {
    expect(() => parseSettings(variables)).toThrow(/SHOP_DIR is not set/);
    expect(parseSettings({ ...variables, SHOP_DIR: "examples/shop" }).isPublic).toBe(true);
  });

  it("are all in .env.example and the settings page, and nothing else is", () => {
    const read = Object.keys(environmentSchema.shape).sort();

    expect(namesIn(".env.example", /^#?(\w+)=/gm)).toEqual(read);
    expect(namesIn("docs/settings.md", /^\| `([A-Z]\w+)` \|/gm)).toEqual(read);
  });
});
