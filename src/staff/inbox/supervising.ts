import { z } from "zod";
import type { TurnRecord } from "../../domain/turn.js";
import { type Endpoint, get, post } from "../endpoint.js";
import { offerOf } from "../teaching/misses.js";
import { offerLesson } from "../teaching/offer.js";
import type { Member } from "../wire.js";
import type { InboxParts } from "./parts.js";
import { throwIfRefused } from "./refusals.js";
import { aboutConversation, auditSubject, idSchema } from "./summary.js";
import { holderOf } from "./wire.js";

const TURNS_LOOKED_AT = 50;

const discardSchema = aboutConversation.extend({ draft: idSchema });
const sendSchema = discardSchema.extend({ text: z.string().trim().min(1) });

/** Words about one customer's order or cart are no answer for the next customer. */
function isTeachable({ said, trace, grounds = [], progress }: TurnRecord): boolean {
  const isPersonal = trace.actions.length > 0 || grounds.some(({ kind }) => kind === "order");
  return said !== "" && !isPersonal && !["yes", "contact", "address"].includes(progress?.awaits ?? "");
}

/** Supervised mode's switch, and what staff do with the bot's drafts. */
export function supervisingEndpoints(parts: InboxParts): Endpoint[] {
  const { supervision } = parts.switchboard;

  async function offerEdit(conversation: string, id: string, proposed: string): Promise<void> {
    const turns = await parts.store.conversations.transcript(conversation, TURNS_LOOKED_AT);
    const turn = turns.find(({ trace }) => trace.turnId === id);
    if (!turn?.draft || !isTeachable(turn)) return;
    // Its id is its own, so that the turn's lighter entry cannot overwrite it if that is still on its way to the list.
    const offer = offerOf(conversation, turn, "edited");
    await offerLesson(parts, { ...offer, id: `${offer.id}-edited`, proposed });
    await parts.store.misses.remove([offer.id]);
  }

  async function review(given: z.infer<typeof discardSchema> & { text?: string }, { name }: Member): Promise<void> {
    const { conversation, draft } = given;
    const result = await supervision.review(conversation, holderOf(name), given);
    throwIfRefused(result);
    if (result.kind === "done" && result.turn.ofDraft?.verdict === "edited")
      await offerEdit(conversation, draft, result.turn.reply.text);
  }

  return [
    get({ path: "supervision", input: z.object({}), handle: async () => ({ isOn: await supervision.isOn() }) }),
    post({
      path: "supervision/turn",
      ownersOnly: true,
      input: z.object({ isOn: z.boolean() }),
      subject: ({ isOn }) => (isOn ? "on" : "off"),
      handle: ({ isOn }) => supervision.turn(isOn),
    }),
    post({ path: "conversation/draft/send", input: sendSchema, subject: auditSubject, handle: review }),
    post({ path: "conversation/draft/discard", input: discardSchema, subject: auditSubject, handle: review }),
  ];
}
