// npm run bench -- [parts...] [options]. The figures go to standard output as Markdown; docs/performance.md has the method.
import { cpus, loadavg, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { script } from "./parts/script.js";
import { figure } from "./support/figures.js";
import { OPTIONS, type Options } from "./support/options.js";
import { type Findings, summary, type Target } from "./support/report.js";
import { Scope } from "./support/scope.js";

type Part = (scope: Scope) => Promise<Findings>;

function part(name: string): Part {
  return async (scope) => (await import(`./parts/${name}.js`)).measure(scope);
}

const OWN = ["model", "outage", "load", "routing", "start", "redis", "search", "interfaces", "commands", "memory"];
const PARTS: Record<string, Part> = {
  ...Object.fromEntries(OWN.map((name) => [name, part(name)])),
  import: script("import", "Order lookup, p99", { target: "under 1 ms", passes: ["variants", "orders"] }),
  webhooks: script("webhooks", "Webhooks acknowledged while the model hangs", {
    target: "p99 under 50 ms",
    passes: ["seconds"],
  }),
  console: script("console", "The console's API over 100,000 conversations"),
  reports: script("reports", "Reports over 100,000 conversations", { target: "under 300 ms" }),
  "bot-framework": script("bot-framework", "Signed turns, beside the SDK's own adapter"),
  chaos: script("chaos", "Two instances through five faults", { target: "nothing lost or repeated", needsRedis: true }),
};

async function runPart(name: string, options: Options): Promise<Target[]> {
  const scope = new Scope(options);
  const interrupt = (): unknown => scope.close().then(() => process.exit(130));
  process.once("SIGINT", interrupt);
  const start = performance.now();
  console.error(`Measuring ${name}…`);
  try {
    const { details, targets } = await (PARTS[name] as Part)(scope);
    if (details.length > 0) console.log(`### ${name}\n\n${details.join("\n\n")}\n`);
    return targets;
  } catch (error) {
    console.error(error);
    return [{ measure: name, ours: String(error), target: "", result: "FAILED" }];
  } finally {
    await scope.close();
    process.off("SIGINT", interrupt);
    console.error(`${name} took ${figure((performance.now() - start) / 1000)} s.`);
  }
}

const command = new Command("npm run bench --")
  .description("Measures tongdai beside its peers. Exits with 1 if a target is missed.")
  .addArgument(new Argument("[parts...]", "what to measure; all if none is named").choices(Object.keys(PARTS)));
for (const option of OPTIONS) command.addOption(option);
command.parse();

const machine = `${cpus().length} cores (${cpus()[0]?.model}), ${figure(totalmem() / 2 ** 30)} GiB`;
console.log(`Node ${process.versions.node} on ${machine}. Load average at the start: ${figure(loadavg()[0] ?? 0)}.\n`);
const targets: Target[] = [];
for (const name of command.args.length > 0 ? command.args : Object.keys(PARTS)) {
  targets.push(...(await runPart(name, command.opts())));
}
console.log(`### Targets\n\n${summary(targets)}`);
if (targets.some(({ result }) => result === "MISSED" || result === "FAILED")) process.exitCode = 1;
