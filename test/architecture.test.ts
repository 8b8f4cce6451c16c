import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { packagePath } from "../src/settings/paths.js";

/** Each folder or top-level file of src/ may import only from those after it. docs/architecture.md says what each is for. */
const LAYERS = [
  "index",
  "cli",
  "start",
  "app",
  "wiring",
  "channels",
  "staff",
  "server",
  "conversation",
  "understanding",
  "orchestration",
  "agents",
  "dialogue",
  "tools",
  "shop",
  "tickets",
  "mcp",
  "llm",
  "jobs",
  "resilience",
  "store",
  "dialogs",
  "language",
  "telemetry",
  "settings",
  "domain",
];

/** What each source file imports, types included: a package by its name, a file by its path with no extension. */
function readImports() {
  const paths = ["src", "web"]
    .flatMap((root) =>
      readdirSync(packagePath(root), { recursive: true, encoding: "utf8" }).map((path) => `${root}/${path}`),
    )
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path));
  const bare = (path) => path.replace(/\.(js|tsx?)$/, "");
  return new Map(
    paths.map((path) => {
      const names = readFileSync(packagePath(path), "utf8").matchAll(/(?:\bfrom |\bimport[ (])"([^"]+)"/g);
      const resolve = (name) => (name.startsWith(".") ? bare(posix.join(posix.dirname(path), name)) : name);
      return [bare(path), [...names].map(([, name]) => resolve(name))];
    }),
  );
}

const imports = readImports();
const sources = [...imports.keys()].filter((file) => file.startsWith("src/"));
const layerOf = (file) => file.split("/")[1];

const importsWhere = (isWrong) =>
  sources.flatMap((file) => imports.get(file).flatMap((name) => (isWrong(file, name) ? `${file} → ${name}` : [])));

function findCircles() {
  const circles = [];
  const seen = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const name of imports.get(file) ?? []) visit(name, [...trail, file]);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

describe("the source", () => {
  it("has a layer for each of its folders", () => {
    expect(new Set(sources.map(layerOf))).toEqual(new Set(LAYERS));
  });

  it("imports only from the same layer or a lower one", () => {
    const depth = (file) => LAYERS.indexOf(layerOf(file));
    expect(importsWhere((file, name) => name.startsWith("src/") && depth(name) < depth(file))).toEqual([]);
  });

  it("keeps Microsoft's SDK in the Bot Framework channel", () => {
    const isSdk = (name) => /^(botbuilder|botframework-)/.test(name);
    expect(importsWhere((file, name) => isSdk(name) && !file.startsWith("src/channels/bot-framework/"))).toEqual([]);
  });

  it("has no circle of imports, even of types alone", () => {
    expect(findCircles()).toEqual([]);
  });
});
