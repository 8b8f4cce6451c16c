import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Handler } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import { packagePath } from "../../settings/paths.js";

/** Photos sent on Zalo and Messenger stay on those platforms' hosts. */
const POLICY = "default-src 'self'; img-src 'self' data: https:; base-uri 'none'; frame-ancestors 'none'";
const FILES: [path: string, file: string, type: string][] = [
  ["/console", "index.html", "text/html"],
  ["/console/", "index.html", "text/html"],
  ["/console/main.js", "main.js", "text/javascript"],
  ["/console/main.css", "main.css", "text/css"],
];

function load(file: string): { plain: Buffer; gzipped: Buffer; etag: string } {
  const plain = readFileSync(packagePath(`dist/web/console/${file}`));
  return { plain, gzipped: gzipSync(plain), etag: `W/"${createHash("sha256").update(plain).digest("base64url")}"` };
}

function fileRoute(file: string, type: string): Handler {
  let loaded: ReturnType<typeof load> | undefined;
  return async ({ headers }, response) => {
    loaded ??= load(file);
    const { plain, gzipped, etag } = loaded;
    response.set({
      "content-type": `${type}; charset=utf-8`,
      "content-security-policy": POLICY,
      "referrer-policy": "same-origin",
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
      vary: "accept-encoding",
      etag,
    });
    if (headers["if-none-match"] === etag) response.sendRaw(304, "");
    else if (headers["accept-encoding"]?.includes("gzip"))
      response.sendRaw(200, gzipped, { "content-encoding": "gzip" });
    else response.sendRaw(200, plain);
  };
}

/** The page is the same for everybody, and holds nothing of the shop's. */
export function addConsolePage(routes: Routes): void {
  for (const [path, file, type] of FILES) routes.add("get", path, fileRoute(file, type));
}
