import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { describe, expect, it } from "vitest";
import { wordProblem } from "../src/resilience/problem-words.js";
import { packagePath } from "../src/settings/paths.js";
import { SECRETS } from "../src/staff/setup/wire.js";

const read = (path) => readFileSync(packagePath(path), "utf8");
const found = (pattern, text) => [...text.matchAll(pattern)].map(([, first]) => first);
const filesIn = (folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: "utf8" }).map(
    (path) => `${folder}/${path.replaceAll("\\", "/")}`,
  );

const pages = filesIn("docs").filter((path) => path.endsWith(".md"));
const proseOf = (page) => read(page).replace(/^ *```.*?^ *```/gms, "");

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (page) =>
  found(/^#+ (.+)$/gm, proseOf(page)).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

/** A page's links within the project, each as a path from the project's root. */
const linksOf = (page) =>
  found(/\]\((?!https?:)([^)]+)\)/g, proseOf(page)).map((link) =>
    link.startsWith("#") ? page + link : posix.join(posix.dirname(page), link),
  );

function isBroken(link) {
  const [path, anchor] = link.split("#");
  return !existsSync(packagePath(path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
}

describe("the docs", () => {
  it.each(["README.md", "CHANGELOG.md", ...pages])("link from %s only to files and headings that exist", (page) => {
    expect(linksOf(page).filter(isBroken)).toEqual([]);
  });

  it("are all listed in the README", () => {
    expect(linksOf("README.md")).toEqual(expect.arrayContaining(pages));
  });

  it("have every page that a message or a comment names", () => {
    const files = ["src", "web", "dialogs", "deploy"].flatMap(filesIn).filter((path) => /\.\w+$/.test(path));
    const named = [...files, ".env.example"].flatMap((file) => found(/(docs\/[\w-]+\.md)/g, read(file)));

    expect(named).toContain("docs/shop.md");
    expect([...named, ...SECRETS.map(({ page }) => `docs/${page}.md`)].filter(isBroken)).toEqual([]);
  });

  it("explain every problem that the health report can show, to the operator and to the owner", () => {
    const kinds = found(/^ {2}"?([a-z-]+)"?: \{$/gm, read("src/resilience/problem-words.ts"));

    expect(kinds).toContain("store-down");
    for (const kind of kinds) {
      const [banner] = wordProblem({ kind, subject: "…" }, "vi");
      expect(read("docs/monitoring.md")).toContain(`| \`${kind}\` |`);
      expect(read("docs/huong-dan.md")).toContain(`| ${banner.split(".")[0]} |`);
    }
  });
});
