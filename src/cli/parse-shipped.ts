// A step of the build, so that starting the bot parses none of the YAML that ships with it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { keepParsed } from "../dialogs/yaml-file.js";
import { packagePath } from "../settings/paths.js";

const root = packagePath("dialogs");
const names = readdirSync(root, { recursive: true, encoding: "utf8" });
// The examples are read only to train on.
keepParsed(names.filter((name) => /^(?!intents[\\/]).*\.yaml$/.test(name)).map((name) => join(root, name)));
