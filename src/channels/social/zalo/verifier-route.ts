import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../../../server/http.js";
import type { Routes } from "../../../server/routes.js";
import type { Settings } from "../../../settings/settings.js";

const FILE_NAME = /^zalo_verifier[\w-]+\.html$/;
/** The page shares the console's origin, so nothing in it may run. */
const HEADERS = { "content-type": "text/html; charset=utf-8", "content-security-policy": "sandbox" };

/** Serves the file by which Zalo verifies a domain, from the shop's folder. It needs none of Zalo's variables. */
export function addZaloVerifier(routes: Routes, settings: Settings): void {
  routes.add("get", "/zalo_verifier:rest", async ({ params }, response) => {
    const name = `zalo_verifier${params.rest}`;
    const page = FILE_NAME.test(name) && (await readFile(join(settings.SHOP_DIR, name)).catch(() => undefined));
    if (!page) throw new Refusal(404, "There is no such file in SHOP_DIR.");
    response.sendRaw(200, page, HEADERS);
  });
}
