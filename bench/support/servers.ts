import { execFileSync, fork, spawnSync } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { packagePath } from "../../src/settings/paths.js";
import type { Scope } from "./scope.js";

export type Variables = Record<string, string>;

export interface Usage {
  cpuMs: number;
  /** In bytes, as is `heapUsed`. */
  rss: number;
  heapUsed: number;
}

export interface Server {
  url: string;
  /** Its working folder. */
  dir: string;
  /** Its standard output so far. */
  printed(): string;
  /** `collect` has it collect its garbage first. */
  usage(question?: "collect"): Promise<Usage>;
  stop(): Promise<void>;
}

export const TONGDAI = packagePath("dist/cli/main.js");
export const PEERS = packagePath("bench/peers");
const PROBE = ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href];

export const hasRedis = (): boolean => !spawnSync("redis-server", ["--version"]).error;

async function announcedUrl(output: Readable): Promise<string> {
  for await (const line of createInterface({ input: output })) {
    const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("A server ended before it listened.");
}

/** It inherits no variable and finds no `.env`, so nobody's real model, shop or channel can be reached. */
async function start(scope: Scope, script: string, args: string[], env: Variables, flags: string[]): Promise<Server> {
  const dir = scope.folder();
  const execArgv = [...PROBE, "--no-deprecation", ...flags];
  const child = fork(script, args, { cwd: dir, env, execArgv, stdio: ["ignore", "pipe", "inherit", "ipc"] });
  const exited = once(child, "exit");
  const stop = async (): Promise<void> => {
    child.kill();
    await exited;
  };
  scope.defer(stop);
  let printed = "";
  child.stdout?.on("data", (chunk) => {
    printed += chunk;
  });
  const url = await announcedUrl(child.stdout as Readable);
  child.stdout?.resume();
  async function usage(question = "tell"): Promise<Usage> {
    child.send(question);
    const [answer] = await once(child, "message");
    return answer;
  }
  return { url, dir, printed: () => printed, usage, stop };
}

/** The built bot as `tongdai serve` runs it, with a new SQLite file. */
export function startTongdai(scope: Scope, variables: Variables = {}): Promise<Server> {
  const { profile } = scope.options;
  const flags = profile ? ["--cpu-prof", `--cpu-prof-dir=${profile}`] : [];
  return start(scope, TONGDAI, ["serve"], { PORT: "0", LOG_LEVEL: "error", ...variables }, flags);
}

/** Installs the peers on the first run, and again when their lockfile has changed. */
export function installPeers(): void {
  const changedAt = (file: string): number => statSync(join(PEERS, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  console.error("Installing the peers in bench/peers.");
  const args = ["ci", "--prefix", PEERS, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  execFileSync("npm", args, { stdio: ["ignore", process.stderr, process.stderr] });
}

export function startPeer(scope: Scope, file: string, variables: Variables = {}): Promise<Server> {
  installPeers();
  return start(scope, join(PEERS, file), [], variables, []);
}
