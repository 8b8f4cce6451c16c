import { escapeText } from "entities";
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

/** Plain text is drawn with its lines run together, and Markdown would act on what a customer typed. */
function withLineBreaks(text: string): Pick<ReplyActivity, "text" | "textFormat"> {
  if (!text.includes("\n")) return { text, textFormat: "plain" };
  return { text: `<p>${escapeText(text).replaceAll("\n", "<br/>")}</p>`, textFormat: "xml" };
}

/** Microsoft 365 Agents Playground claims to be Teams, and only its connector's address gives it away. */
const isPlayground = (serviceUrl: string): boolean => /\/_connector\/?$/.test(serviceUrl);

/** `msteams` makes the tap show in the chat as the customer's own words. The Playground throws on a button that has it. */
function button({ title, ...messageBack }: QuickReply, serviceUrl: string): object {
  const shown = isPlayground(serviceUrl) ? {} : { msteams: messageBack };
  return { type: "Action.Submit", title, data: { ...messageBack.value, ...shown } };
}

/** Teams shows quick replies neither in a group nor beside a card, so they become the buttons of a last card. */
export function forTeams({ suggestedActions, ...reply }: ReplyActivity, serviceUrl: string): ReplyActivity {
  const activity = { ...reply, ...withLineBreaks(reply.text) };
  const buttons = suggestedActions?.actions.map((action) => button(action, serviceUrl));
  if (buttons) activity.attachments = [...(activity.attachments ?? []), cardAttachment([], buttons)];
  // A carousel would hide the buttons behind the other cards, and the Playground draws none.
  if (buttons || isPlayground(serviceUrl)) activity.attachmentLayout = "list";
  return activity;
}
