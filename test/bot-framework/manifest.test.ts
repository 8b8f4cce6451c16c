import { readFileSync } from "node:fs";
import schema from "@microsoft/app-manifest/build/json-schemas/teams/v1.30/MicrosoftTeams.schema.json";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { teamsPackage } from "../../src/cli/manifest.js";
import { packagePath } from "../../src/settings/paths.js";
import { parseSettings } from "../../src/settings/settings.js";
import { customerOf, startBot } from "../support/bot.js";
import { DEMO_SHOP, scratchDir } from "../support/scratch.js";
import { APP_ID, AZURE_BOT } from "../support/stand-ins/microsoft.js";

// The schema's patterns are not written for Unicode mode.
const validate = addFormats(new Ajv({ strict: false, allErrors: true, unicodeRegExp: false })).compile(schema);

function packageOf(variables = {}, options = {}) {
  const settings = parseSettings({ SHOP_DIR: DEMO_SHOP, ...AZURE_BOT, ...variables });
  const files = unzipSync(teamsPackage(settings, { website: "https://shop.example", appVersion: "1.0.0", ...options }));
  return { files, manifest: JSON.parse(strFromU8(files["manifest.json"])) };
}

it.each([
  ["the demo shop", () => DEMO_SHOP, "Tiệm Nắng Mai"],
  [
    "a shop with a long name full of marks",
    () => scratchDir({ "shop.yaml": `name: 'Tiệm "Mây" {shop} & những người bạn ở cuối con hẻm nhỏ'` }),
    'Tiệm "Mây" {shop} & những…',
  ],
])("passes Microsoft's schema for %s", (_, shopDir, short) => {
  const { files, manifest } = packageOf({ SHOP_DIR: shopDir() });

  validate(manifest);

  expect(validate.errors).toBeNull();
  expect(manifest).toMatchObject({ id: APP_ID, name: { short }, bots: [{ botId: APP_ID }] });
  expect(Object.keys(files)).toEqual(["manifest.json", ...Object.values(manifest.icons)]);
  expect(validate({ ...manifest, packageName: "unknown.key" })).toBe(false);
});

it("lists only commands that the bot understands", async () => {
  const app = await startBot();
  const agents = [];

  for (const { title } of packageOf().manifest.bots[0].commandLists[0].commands)
    agents.push(...(await customerOf(app).say(title)).agents);

  expect(agents).toEqual(["shipping", "shipping", "support", "support"]);
});

it("takes the shop's own icon, if it is of the right size", () => {
  const own = Buffer.concat([readFileSync(packagePath("manifest/outline.png")), Buffer.from("own")]);
  const shopWith = (icon: string) => ({
    SHOP_DIR: scratchDir({ "shop.yaml": "name: Mây", [`manifest/${icon}`]: own }),
  });

  expect(own.equals(packageOf(shopWith("outline.png")).files["outline.png"])).toBe(true);
  expect(() => packageOf(shopWith("color.png"))).toThrow("192 by 192");
});

it.each([
  [{ MicrosoftAppId: "", MicrosoftAppPassword: "" }, {}, "MicrosoftAppId"],
  [{}, { website: "shop.example" }, "--website"],
  [{}, { privacy: "http://shop.example" }, "--privacy"],
  [{}, { appVersion: "2" }, "--app-version"],
])("names what is wrong with %j %j", (variables, options, named) => {
  expect(() => packageOf(variables, options)).toThrow(named);
});
