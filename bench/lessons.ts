import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { pino } from "pino";
import { createApp } from "../src/app.js";
import { TerminalChat } from "../src/channels/terminal/terminal-chat.js";
import { readPayload } from "../src/domain/payload.js";
import { parseSettings } from "../src/settings/settings.js";
import { applyCurriculum, curriculumOf } from "../src/staff/teaching/curriculum.js";

// npx tsx bench/lessons.ts FOLDER [--shop DIR] [--show]
// Teaches all of lessons.jsonl ({id, title, wordings, answer}) to a bot with no model, and asks it each line of
// rewordings.jsonl ({id, text}) and others.jsonl ({text}) in a new conversation. `--show` lists the faults.

interface Written {
  id: string;
  title: string;
  wordings: string[];
  answer: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shop: { type: "string" }, show: { type: "boolean" } },
});
const [folder] = positionals;
if (!folder) throw new Error("Name the folder that has lessons.jsonl, rewordings.jsonl and others.jsonl.");
const rowsOf = <Row>(name: string): Row[] =>
  readFileSync(join(folder, `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const TAUGHT = "taught_";
const DATA_DIR = mkdtempSync(join(tmpdir(), "tongdai-bench-"));
const app = await createApp(parseSettings({ DATA_DIR, SHOP_DIR: values.shop }), pino({ level: "silent" }));
const lessons = rowsOf<Written>("lessons").map(({ id, title, wordings, answer }, at) => {
  const examples = wordings.map((text) => ({ text, conversations: [] }));
  return { id, at, by: "", intent: TAUGHT + id, examples, answer: { title, vi: answer } };
});
applyCurriculum(app.dialogs, curriculumOf(lessons, app.dialogs));

async function audienceOf({ id, text }: { id?: string; text: string }): Promise<string> {
  const { reply, trace } = await new TerminalChat(app.switchboard).say(text);
  const said = trace.tasks.map(({ intent }) => intent).filter((intent) => intent.startsWith(TAUGHT));
  const offered = reply.choices
    .map(({ payload }) => readPayload(payload))
    .flatMap((each) => (each.kind === "intent" ? each.intent : []));
  const isOwn = (intent: string): boolean => (id === undefined ? intent.startsWith(TAUGHT) : intent === TAUGHT + id);
  const audience = said.some(isOwn)
    ? "given the answer"
    : said.length > 0
      ? "given another"
      : offered.some(isOwn)
        ? "offered it"
        : "neither";
  const isFault = (audience === "given the answer") === (id === undefined);
  if (values.show && isFault) console.log(`${id ?? "other"}, ${audience}: ${text} (${trace.intents})`);
  return audience;
}

const table: Record<string, Record<string, string | number>> = {};
for (const name of ["rewordings", "others"]) {
  const verdicts: string[] = [];
  for (const row of rowsOf<{ id?: string; text: string }>(name)) verdicts.push(await audienceOf(row));
  const shares = [...new Set(verdicts)].map((audience) => {
    const count = verdicts.filter((each) => each === audience).length;
    return [audience, `${count} (${((100 * count) / verdicts.length).toFixed(1)}%)`];
  });
  table[name] = { questions: verdicts.length, ...Object.fromEntries(shares) };
}
console.table(table);
await app.close();
rmSync(DATA_DIR, { recursive: true });
