#!/usr/bin/env node
import { Argument, Command } from "commander";
import { SetupError } from "../domain/setup-error.js";

// Each command is loaded when it is run, so that none pays for another's libraries.
const program = new Command("tongdai").description("A customer-support bot for Vietnamese online shops.");

program
  .command("init")
  .description("ask a few questions and write a shop folder")
  .argument("[folder]", "where to write it", "shop")
  .action(async (folder) => (await import("./init/init.js")).init(folder));

program
  .command("check")
  .description("list every problem in a shop folder, by file and row")
  .argument("[folder]", "the folder (default: SHOP_DIR)")
  .action(async (folder) => (await import("./check.js")).check(folder));

program
  .command("serve")
  .description("serve the shop in SHOP_DIR, or the demo shop")
  .option("--first-run", "with no shop yet, serve the console at PUBLIC_URL, to set one up from a phone")
  .action(async (options) => (await import("./serve.js")).serve(options));

program
  .command("chat")
  .description("talk to the bot in this terminal; nothing is stored")
  .option("--explain", "show how each turn was routed")
  .action(async (options) => (await import("./chat.js")).chat(options));

program
  .command("test")
  .description("play scripted conversations against the shop")
  .argument("[paths...]", "YAML scripts, Emulator transcripts or folders of them (default: the shop's conversations/)")
  .action(async (paths) => (await import("./test.js")).test(paths));

program
  .command("manifest")
  .description("write the shop's Teams app as a zip to upload")
  .argument("[file]", "where to write it", "teams-app.zip")
  .requiredOption("--website <url>", "the shop's site")
  .option("--privacy <url>", "its privacy policy (default: the site)")
  .option("--terms <url>", "its terms of use (default: the site)")
  .option("--app-version <x.y.z>", "raise it to update an app that is installed", "1.0.0")
  .action(async (file, options) => (await import("./manifest.js")).manifest(file, options));

program
  .command("eval")
  .description("score the router on labelled messages")
  .argument("<file>", 'a JSON object on each line: {"text", and "intent" or "agent"}; or a file of dialogs/intents/')
  .option("--train <file>", "train on this file alone, in place of the bot's own examples")
  .option("--hold-out", "train on the bot's own examples less those of <file>, to see how it does on an unseen trade")
  .option("--show", "list each message that was routed wrongly")
  .action(async (file, options) => (await import("./eval.js")).evaluate(file, options));

program
  .command("doctor")
  .description("try everything that is configured, and say what to mend")
  .option("--alert", "also send a test alert to the webhook")
  .action(async (options) => (await import("./doctor/doctor.js")).doctor(options));

program
  .command("level")
  .description("pin the service level on every instance, or show the pin")
  .argument("[level]", "full, degraded, fallback or emergency; auto unpins it")
  .option("--minutes <count>", "unpin it after this long")
  .action(async (level, options) => (await import("./level.js")).level(level, options));

program
  .command("mcp")
  .description("serve the catalog and policy tools to another agent, over MCP on stdio")
  .action(async () => (await import("./mcp.js")).mcp());

program
  .command("staff")
  .description("list the console's accounts, or print a link with which one sets a new password")
  .argument("[name]", "the account whose password is lost")
  .action(async (name) => (await import("./staff.js")).staff(name));

const tickets = program.command("tickets").description("list the work that waits for staff");
tickets.action(async () => (await import("./tickets.js")).listTickets());
tickets
  .command("close <id>")
  .description("close a ticket, after which the shop's own data counts again")
  .action(async (id) => (await import("./tickets.js")).closeTicket(id));

const store = program.command("store").description("change between the embedded store and Redis");
store
  .command("move")
  .description("move everything between DATA_DIR and REDIS_URL, while the bot is stopped")
  .addArgument(new Argument("<to>", "the store to move to").choices(["redis", "embedded"]))
  .action(async (to) => (await import("./store.js")).move(to));
store
  .command("accept")
  .description("use the store that the settings name as it is, and leave the other's data behind")
  .action(async () => (await import("./store.js")).accept());

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.problems.map((problem) => `✗ ${problem}`).join("\n"));
  process.exit(1);
}
