import { createInterface } from "node:readline";
import { styleText } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { TerminalChat } from "../channels/terminal/terminal-chat.js";
import type { Trace, TurnRecord } from "../domain/turn.js";
import { createTrialApp } from "./trial.js";

const dim = (text: string): string => (process.stdout.isTTY ? styleText("dim", text) : text);

function explain({ intents, agents, routedBy, confidence, outcome, actions, llmCalls, ms }: Trace): string {
  const route = `${intents.join(", ")} → ${agents.join(", ") || "no specialist"}`;
  return `(${[route, `by ${routedBy}, ${Math.round(confidence * 100)}%`, outcome, ...actions, `${llmCalls} model calls`, `${ms} ms`].join(" · ")})`;
}

export async function chat(options: { explain?: boolean }): Promise<void> {
  const app = await createTrialApp();
  const conversation = new TerminalChat(app.switchboard);
  const show = ({ reply, trace }: TurnRecord): void => {
    const codes = process.stdout.isTTY ? reply.cards.flatMap(({ qr }) => (qr ? renderUnicodeCompact(qr) : [])) : [];
    const photos = reply.cards.flatMap(({ kind, pictures = [] }) => (kind === "photos" ? pictures.map(dim) : []));
    const buttons = reply.choices.map(({ label }) => `[${label}]`).join(" ");
    console.log(
      `${[reply.text, ...photos, ...codes, buttons && dim(buttons), options.explain && dim(explain(trace))].filter(Boolean).join("\n")}\n`,
    );
  };
  const welcome = await conversation.join();
  if (welcome) show(welcome);

  const lines = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? process.stdout : undefined,
    prompt: "> ",
  });
  lines.prompt();
  for await (const line of lines) {
    const text = line.trim();
    if (text && !process.stdin.isTTY) console.log(`> ${text}`);
    if (text) show((await conversation.tap(text.replace(/^\[|\]$/g, ""))) ?? (await conversation.say(text)));
    if (process.stdin.isTTY) lines.prompt();
  }
  await app.close();
}
