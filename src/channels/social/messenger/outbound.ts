import type { Card } from "../../../domain/message.js";
import { shorten } from "../../../language/format.js";
import type { Bubble } from "../social-channel.js";

const MOST_QUICK_REPLIES = 13;
const MOST_ELEMENTS = 10;
const LONGEST_LABEL = 20;
const LONGEST_LINE = 80;

export function textMessage({ text, choices }: Bubble): object {
  const quickReplies = choices
    .slice(0, MOST_QUICK_REPLIES)
    .map(({ label, payload }) => ({ content_type: "text", title: shorten(label, LONGEST_LABEL), payload }));
  return { text, quick_replies: quickReplies.length > 0 ? quickReplies : undefined };
}

/** With no `url`, the file goes beside the message in a form. */
export const imageMessage = (url?: string): object => ({ attachment: { type: "image", payload: { url } } });

function elementOf({ title, facts, link, pictures }: Card): object {
  return {
    title: shorten(title, LONGEST_LINE),
    subtitle: shorten(facts.map(({ value }) => value).join(" · "), LONGEST_LINE),
    image_url: pictures?.[0],
    buttons: link && [{ type: "web_url", url: link.url, title: shorten(link.label, LONGEST_LABEL) }],
  };
}

export function carouselMessage(cards: Card[]): object {
  const elements = cards.slice(0, MOST_ELEMENTS).map(elementOf);
  const payload = { template_type: "generic", image_aspect_ratio: "square", elements };
  return { attachment: { type: "template", payload } };
}
