import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { z } from "zod";
import { shopColor } from "../channels/web-chat/widget-route.js";
import { fill } from "../dialogs/replies.js";
import { readYaml } from "../dialogs/yaml-file.js";
import { SetupError } from "../domain/setup-error.js";
import { shorten } from "../language/format.js";
import { packagePath } from "../settings/paths.js";
import { parseSettings, readVariables, type Settings } from "../settings/settings.js";
import { FOR_OWNERS } from "../shop/files/problems.js";
import { profilePath, profileValues } from "../shop/profile.js";

export interface ManifestOptions {
  website: string;
  privacy?: string;
  terms?: string;
  appVersion: string;
}

const LONGEST_NAME = 30;
/** The side of each icon, in pixels. */
const ICONS = { "color.png": 192, "outline.png": 32 };

const page = (option: string) =>
  z
    .url({ protocol: /^https$/, error: `${option} must be an https address, such as https://example.com.` })
    .transform((url) => new URL(url).href);
const valuesSchema = z.object({
  appId: z.guid("MicrosoftAppId must be set to the Azure Bot's app id, which is a GUID: see docs/channels.md."),
  website: page("--website"),
  privacy: page("--privacy").optional(),
  terms: page("--terms").optional(),
  appVersion: z.string().regex(/^[1-9]\d*\.\d+\.\d+$/, "--app-version must be 1.0.0 or later, in that form."),
});

/** The shop's own icon if it has one. A PNG gives its width and height right after its signature and first chunk's name. */
function readIcon(shopDir: string, name: string, side: number): Buffer {
  const own = join(shopDir, "manifest", name);
  const path = existsSync(own) ? own : packagePath(`manifest/${name}`);
  const png = readFileSync(path);
  const isPng = png.length > 24 && png.toString("latin1", 1, 4) === "PNG";
  if (isPng && png.readUInt32BE(16) === side && png.readUInt32BE(20) === side) return png;
  throw new SetupError([`${path}: Teams needs a PNG of ${side} by ${side} pixels; save it again at that size.`]);
}

/** The zip that Teams installs: manifest/manifest.json filled in for this shop, and two icons. */
export function teamsPackage({ SHOP_DIR, MicrosoftAppId }: Settings, options: ManifestOptions): Uint8Array {
  const { data: given, error } = valuesSchema.safeParse({ ...options, appId: MicrosoftAppId });
  if (!given) throw new SetupError(error.issues.map(({ message }) => message));
  const { name } = readYaml(profilePath(SHOP_DIR), z.object({ name: profileValues.text }), FOR_OWNERS);
  const values: Record<string, string> = {
    appId: given.appId,
    version: given.appVersion,
    website: given.website,
    privacy: given.privacy ?? given.website,
    terms: given.terms ?? given.website,
    shop: name,
    shortName: shorten(name, LONGEST_NAME),
    color: shopColor(SHOP_DIR),
  };
  const filled = JSON.parse(readFileSync(packagePath("manifest/manifest.json"), "utf8"), (_, leaf) =>
    typeof leaf === "string" ? fill(leaf, (key) => values[key]) : leaf,
  );
  const icons = Object.entries(ICONS).map(([file, side]) => [file, readIcon(SHOP_DIR, file, side)]);
  return zipSync({ "manifest.json": Buffer.from(JSON.stringify(filled, null, 2)), ...Object.fromEntries(icons) });
}

export function manifest(file: string, options: ManifestOptions): void {
  const zip = teamsPackage(parseSettings(readVariables()), options);
  try {
    writeFileSync(file, zip);
  } catch (error) {
    throw new SetupError([`${file} cannot be written (${(error as NodeJS.ErrnoException).code}): name another file.`]);
  }
  console.log(`Wrote ${file}. In Teams, choose Apps, Manage your apps, Upload an app.`);
}
