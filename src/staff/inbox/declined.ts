import { plainTurn } from "../../conversation/turn/turn-result.js";
import { Voice } from "../../dialogs/voice.js";
import { interrupted } from "../../dialogue/settle.js";
import type { Ticket } from "../../domain/ticket.js";
import type { InboxParts } from "./parts.js";

/** Tells a customer of each time that staff turn their request down. Says whether their channel could be written to. */
export async function tellDeclined(
  { switchboard, dialogs, shop }: InboxParts,
  { id, conversation, change, orderCode: code = "", closedAt }: Ticket,
  why?: string,
): Promise<boolean> {
  const told = await switchboard.volunteer(conversation, `declined:${id}:${closedAt}`, (memory) => {
    // An "ok" to this must confirm nothing.
    Object.assign(memory, interrupted(memory, { keepsFrames: true }));
    const voice = new Voice(dialogs, shop.profile, memory);
    const lines = [
      change
        ? voice.say("declined.notice", { request: voice.say(`requestName.${change.action}`), code })
        : voice.say("declined.other"),
      why && voice.say("declined.why", { why }),
      voice.say("declined.help"),
    ];
    return plainTurn("", lines.filter(Boolean).join("\n"), { intents: ["request_declined"], outcome: "canned" });
  });
  return told !== undefined;
}
