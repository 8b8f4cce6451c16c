import { spawn } from "node:child_process";
import { once } from "node:events";
import { packagePath } from "../../src/settings/paths.js";
import { scratchDir } from "./scratch.js";

/** Runs the built command in an empty folder, unless `cwd` is given. */
export async function tongdai(args: string[], { input = "", env = {}, cwd = scratchDir() } = {}) {
  const child = spawn(process.execPath, [packagePath("dist/cli/main.js"), ...args], { cwd, env });
  child.stdin.end(input);
  const [out, err, [code]] = await Promise.all([child.stdout.toArray(), child.stderr.toArray(), once(child, "close")]);
  return { out: Buffer.concat(out).toString(), err: Buffer.concat(err).toString(), code };
}
