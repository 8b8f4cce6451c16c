// npm run -s bench -- [parts...] [options]. It prints docs/performance.md, and its progress to standard error.
import { cpus, loadavg, totalmem } from "node:os";
import { Argument, Command } from "commander";
import { script } from "./parts/script.js";
import { figure, inTurn } from "./support/figures.js";
import { OPTIONS, type Options } from "./support/options.js";
import { type Findings, type Part, summary, table } from "./support/report.js";
import { Scope } from "./support/scope.js";

function part(name: string, title: string): Part {
  return { name, title, measure: async (scope) => (await import(`./parts/${name}.js`)).measure(scope) };
}

const USUAL: Part[] = [
  part("load", "Turns a second"),
  part("start", "Starting"),
  part("model", "Model calls and time"),
  part("outage", "While the model is down"),
  part("search", "Searching the catalog"),
  part("interfaces", "Small and large shops"),
  part("waiting", "While purchases wait for staff"),
];
const OTHERS: Part[] = [
  part("memory", "Memory over a long run"),
  part("routing", "Reading a message, beside node-nlp"),
  part("commands", "Commands and MCP tools"),
  part("redis", "Two instances on Redis"),
  script("import", "Loading a shop's files", { target: "order lookup p99 under 1 ms", passes: ["variants", "orders"] }),
  script("webhooks", "Webhooks while the model hangs", { target: "p99 under 50 ms", passes: ["seconds"] }),
  script("console", "The console over 100,000 conversations"),
  script("console-search", "Searching 100,000 conversations"),
  script("reports", "Reports over 100,000 conversations", { target: "under 300 ms" }),
  script("bot-framework", "Signed turns, beside the SDK's own adapter"),
  script("chaos", "Two instances through five faults", { target: "nothing lost or repeated", needsRedis: true }),
];
const PARTS = [...USUAL, ...OTHERS];

async function run({ name, title, measure }: Part, options: Options): Promise<Findings> {
  const scope = new Scope(options);
  const interrupt = (): unknown => scope.close().then(() => process.exit(130));
  process.once("SIGINT", interrupt);
  const start = performance.now();
  console.error(`Measuring ${name}…`);
  try {
    const { details, targets } = await measure(scope);
    return { details: details.length > 0 ? [`## ${title}`, ...details] : [], targets };
  } catch (error) {
    console.error(error);
    return { details: [], targets: [{ measure: title, ours: String(error), target: "", result: "FAILED" }] };
  } finally {
    await scope.close();
    process.off("SIGINT", interrupt);
    console.error(`${name} took ${figure((performance.now() - start) / 1000)} s.`);
  }
}

function introduction(names: string[]): string {
  const typed = ["npm run -s bench", ...(names.length > 0 ? ["--", ...names] : [])].join(" ");
  const machine = `${cpus().length} cores (${cpus()[0]?.model}) and ${figure(totalmem() / 2 ** 30)} GiB of memory`;
  return `This page is the output of \`${typed}\`, with Node ${process.versions.node} on ${machine}.
The load average was ${figure(loadavg()[0] ?? 0)} at the start. The shops are made up, and the conversations are
generated from model-written lines that are narrower than real customers' wording. The page measures speed, and says
nothing about how often a reply is right.`;
}

const INSTRUCTIONS = [
  "## Running the benchmark",
  `Run it on a quiet machine. It exits with 1 if a target is missed. The first run installs the other bots in
\`bench/peers/\`; everything else stays on this machine, and no measured server sees your \`.env\`.
\`npm run -s bench -- --help\` lists the options. The parts below run only when named, as in
\`npm run -s bench -- usual memory\`, where \`usual\` stands for the default parts.`,
  table(OTHERS.map(({ name, title }) => ({ Part: `\`${name}\``, Measures: title }))),
];

const choices = ["usual", ...PARTS.map(({ name }) => name)];
const command = new Command("npm run -s bench --")
  .description("Measures tongdai beside its peers. Exits with 1 if a target is missed.")
  .addArgument(new Argument("[parts...]", "what to measure; the usual parts if none is named").choices(choices));
for (const option of OPTIONS) command.addOption(option);
command.parse();

const names = command.args;
const hasUsual = names.length === 0 || names.includes("usual");
const chosen = PARTS.filter((each) => names.includes(each.name) || (hasUsual && USUAL.includes(each)));
const opening = introduction(process.argv.slice(2).map((word) => word.replace(/^.*[\\/]/, "")));
const found = await inTurn(chosen, (each) => run(each, command.opts()));
const targets = found.flatMap((each) => each.targets);
const sections = found.flatMap(({ details }) => details);
console.log(["# Performance", opening, summary(targets), ...sections, ...(hasUsual ? INSTRUCTIONS : [])].join("\n\n"));
if (targets.some(({ result }) => result === "MISSED" || result === "FAILED")) process.exitCode = 1;
