import { existsSync } from "node:fs";
import { join } from "node:path";
import { SKILLS } from "../agents/skills.js";
import { play, type Script } from "../channels/terminal/script.js";
import { scriptFiles, scriptsIn } from "../channels/terminal/script-files.js";
import { TerminalChat } from "../channels/terminal/terminal-chat.js";
import { Intents } from "../dialogs/intents.js";
import { Replies } from "../dialogs/replies.js";
import { readPayload } from "../domain/payload.js";
import { SetupError } from "../domain/setup-error.js";
import { Crew } from "../orchestration/crew.js";
import { ServiceLevel } from "../resilience/service-level.js";
import { Denial } from "../staff/endpoint.js";
import { applyCurriculum } from "../staff/teaching/curriculum.js";
import type { LearntState } from "../staff/teaching/learner.js";
import type { TrialBot } from "../staff/teaching/preview.js";
import type { BrokenScript } from "../staff/teaching/wire.js";
import { Interpreter } from "../understanding/interpreter.js";
import type { AppCore } from "./app-core.js";
import { withScratchBot } from "./scratch-bot.js";

type Serving = Pick<AppCore, "settings" | "log" | "dialogs" | "shop" | "backEnd">;

function scriptsOf(shopDir: string): Script[] {
  const folder = join(shopDir, "conversations");
  try {
    return existsSync(folder) ? scriptFiles(folder).flatMap(scriptsIn) : [];
  } catch (error) {
    throw error instanceof SetupError ? new Denial(409, "bad-scripts", error.message) : error;
  }
}

/**
 * A bot beside the serving one, whose catalog and pages it shares. It asks no model, so a trial costs nothing and two
 * differ only by their lessons.
 */
export function lessonTrialOf({ settings, log, ...app }: Serving, { curriculum, models }: LearntState): TrialBot {
  const { folders, agents, lexicon } = app.dialogs;
  const intents = new Intents(folders, [...agents.keys()]);
  const dialogs = { ...app.dialogs, intents, replies: new Replies(folders) };
  applyCurriculum(dialogs, curriculum);
  const shared = {
    dialogs,
    intents,
    interpreter: new Interpreter(intents, lexicon, models),
    crew: new Crew(dialogs, SKILLS),
    level: new ServiceLevel(),
    log: log.child({}, { level: "silent" }),
    taskHooks: [],
    onTurn: () => undefined,
    deadlineMs: settings.TURN_DEADLINE_MS,
    limits: { messagesPerMinute: settings.MESSAGES_PER_MINUTE, turnsAtOnce: settings.TURNS_AT_ONCE },
  };

  /** Each chat has a store of its own, so an order that one cancels is whole again for the next. */
  const inChat = <Result>(talk: (chat: TerminalChat) => Promise<Result>): Promise<Result> =>
    withScratchBot(shared, { folder: app.shop, backEnd: app.backEnd }, ({ switchboard }) =>
      talk(new TerminalChat(switchboard)),
    );

  return {
    async ask(text) {
      const { reply, trace } = await inChat((chat) => chat.join().then(() => chat.say(text)));
      const offers = reply.choices
        .map(({ payload }) => readPayload(payload))
        .flatMap((each) => (each.kind === "intent" ? each.intent : []));
      // Where the bot asks what is meant, the trace names its best guess.
      const intents = trace.tasks.map(({ intent }) => intent);
      return {
        reply: reply.text,
        intents,
        offers,
        isAnswered: trace.outcome !== "declined" && !intents.includes("unclear"),
      };
    },
    async play(names) {
      const scripts = scriptsOf(settings.SHOP_DIR).filter(({ name }) => names?.includes(name) ?? true);
      const broken: BrokenScript[] = [];
      for (const script of scripts) {
        const difference = await inChat((chat) => play(script, chat));
        if (difference) broken.push({ name: script.name, ...difference });
      }
      return { played: scripts.length, broken };
    },
  };
}
