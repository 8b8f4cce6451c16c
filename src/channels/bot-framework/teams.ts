import { cardAttachment } from "../activities/adaptive-card.js";
import type { QuickReply, ReplyActivity } from "../activities/shapes.js";

export const TEAMS = "msteams";

const ESCAPES: Record<string, string> = { nbsp: " ", lt: "<", gt: ">", quot: '"', amp: "&" };

/** Teams puts tags round other people's names and in place of a quoted message, and escapes the rest as HTML. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/<\/?(at|quoted)\b[^<>]{0,200}>/g, "")
    .replace(/&(nbsp|lt|gt|quot|amp);/g, (written, name) => ESCAPES[name] ?? written);
}

/** `msteams` makes the tap show in the chat as the customer's own words. */
function button({ title, ...messageBack }: QuickReply): object {
  return { type: "Action.Submit", title, data: { ...messageBack.value, msteams: messageBack } };
}

/** Teams shows quick replies neither in a group nor beside a card, so they become the buttons of a last card. */
export function forTeams({ suggestedActions, ...activity }: ReplyActivity): ReplyActivity {
  if (!suggestedActions) return activity;
  const buttons = cardAttachment([], suggestedActions.actions.map(button));
  // A carousel would hide the buttons behind the other cards.
  return { ...activity, attachments: [...(activity.attachments ?? []), buttons], attachmentLayout: "list" };
}
