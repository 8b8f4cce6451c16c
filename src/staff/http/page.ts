import { readFileSync } from "node:fs";
import type { Handler } from "../../server/http.js";
import type { Routes } from "../../server/routes.js";
import { StaticFile } from "../../server/static-file.js";
import { packagePath } from "../../settings/paths.js";

/** Photos sent on Zalo and Messenger stay on those platforms' hosts. */
const POLICY = "default-src 'self'; img-src 'self' data: https:; base-uri 'none'; frame-ancestors 'none'";
const FILES: [path: string, file: string, type: string][] = [
  ["/console", "index.html", "text/html"],
  ["/console/", "index.html", "text/html"],
  ["/console/main.js", "main.js", "text/javascript"],
  ["/console/main.css", "main.css", "text/css"],
];

function fileRoute(file: string, type: string): Handler {
  let loaded: StaticFile | undefined;
  return async (request, response) => {
    loaded ??= new StaticFile(readFileSync(packagePath(`dist/web/console/${file}`)));
    loaded.send(request, response, {
      "content-type": `${type}; charset=utf-8`,
      "content-security-policy": POLICY,
      "referrer-policy": "same-origin",
      "x-content-type-options": "nosniff",
      "cache-control": "no-cache",
    });
  };
}

/** The page is the same for everybody, and holds nothing of the shop's. */
export function addConsolePage(routes: Routes): void {
  for (const [path, file, type] of FILES) routes.add("get", path, fileRoute(file, type));
}
