import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { packagePath } from "../../src/settings/paths.js";
import type { Options } from "../support/options.js";
import { type Findings, type Part, verdict } from "../support/report.js";
import type { Scope } from "../support/scope.js";
import { hasRedis } from "../support/servers.js";

interface Particulars {
  /** Without one, its figures are only reported. */
  target?: string;
  /** The run's options that it takes too. */
  passes?: (keyof Options)[];
  needsRedis?: boolean;
}

/** A benchmark that is a program of its own. It prints its figures, and its exit code says whether its target was met. */
export function script(name: string, title: string, { target, passes = [], needsRedis }: Particulars = {}): Part {
  const row = { measure: title, target: target ?? "none" };
  async function measure(scope: Scope): Promise<Findings> {
    if (needsRedis && !hasRedis())
      return { details: [], targets: [{ ...row, ours: "needs `redis-server`", result: "skipped" }] };
    const args = passes.map((option) => `--${option}=${scope.options[option]}`);
    const child = spawn(process.execPath, [...process.execArgv, packagePath(`bench/${name}.ts`), ...args], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    scope.defer(() => child.kill());
    const [printed, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
    const figures = printed.trim();
    if (!figures || (!target && code !== 0)) throw new Error(`bench/${name}.ts did not finish.`);
    return {
      details: [figures.startsWith("|") ? figures : `\`\`\`\n${figures}\n\`\`\``],
      targets: [{ ...row, ours: "see below", result: target ? verdict(code === 0) : "reported" }],
    };
  }
  return { name, title, measure };
}
