import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { stringify } from "yaml";
import { loadMcpServers } from "../../../src/mcp/servers.js";
import { packagePath } from "../../../src/settings/paths.js";
import { DEMO_SHOP, demoShopWith, scratchDir } from "../scratch.js";

const scriptOf = (name: string) => packagePath(`test/support/mcp/${name}.mjs`);

/** How shop.yaml starts one of the servers in this folder. */
export const stdio = (name: "loyalty" | "shop") => ({ command: process.execPath, args: [scriptOf(name)] });

/** The demo shop, with these servers under `mcp`. */
export function shopWithServers(mcp: object, files: Record<string, string> = {}) {
  const profile = readFileSync(join(DEMO_SHOP, "shop.yaml"), "utf8");
  return demoShopWith({ "shop.yaml": profile + stringify({ mcp }), ...files });
}

export const entriesOf = (mcp: object, variables = {}) =>
  loadMcpServers(scratchDir({ "shop.yaml": stringify({ mcp }) }), variables);

/** The loyalty server on a loopback port, until `stop` or the end of the test. */
export async function serveLoyalty(port = "0") {
  const child = spawn(process.execPath, [scriptOf("loyalty"), "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
  };
  onTestFinished(stop);
  const taken = String((await once(child.stdout, "data"))[0]).trim();
  return { port: taken, url: `http://127.0.0.1:${taken}/mcp`, stop };
}

export const eventually = <Result>(check: () => Result) => vi.waitFor(check, { timeout: 25_000, interval: 50 });
