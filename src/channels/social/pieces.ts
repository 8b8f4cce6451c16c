import type { Card, Reply } from "../../domain/message.js";
import { bubblesOf } from "./bubbles.js";
import type { Bubble, SocialChannel } from "./social-channel.js";

/** One message of a reply, with the cards that it stands for. */
export type ReplyPiece = { cards: Card[] } & (
  | { kind: "text" | "links"; bubble: Bubble }
  | { kind: "carousel" }
  | { kind: "picture"; picture: string; caption: string }
  | { kind: "qr"; qr: string }
);

/** Where each product is a message of its own, more than these would push the answer off the screen. */
const MOST_PICTURED = 3;

/** The cards' links that the reply's text does not give. */
export const linksOf = (cards: Card[], text: string): string[] =>
  cards.flatMap(({ title, link }) => (link && !text.includes(link.url) ? `${title}: ${link.url}` : []));

export const linkPieces = (cards: Card[], links: string[], longestText: number): ReplyPiece[] =>
  bubblesOf({ text: links.join("\n"), choices: [] }, longestText).map((bubble) => ({ kind: "links", cards, bubble }));

function captioned(card: Card, picture: string): ReplyPiece {
  const caption = [card.title, card.facts.map(({ value }) => value).join(" · "), card.link?.url];
  return { kind: "picture", cards: [card], picture, caption: caption.filter(Boolean).join("\n") };
}

function productPieces(cards: Card[], text: string, { sendCarousel, longestText }: SocialChannel): ReplyPiece[] {
  const pictured = cards.filter(({ pictures }) => pictures?.length).slice(0, MOST_PICTURED);
  if (sendCarousel && pictured.length > 0) return [{ kind: "carousel", cards }];
  const plain = cards.filter((card) => !pictured.includes(card));
  return [
    ...pictured.map((card) => captioned(card, card.pictures?.[0] ?? "")),
    ...linkPieces(plain, linksOf(plain, text), longestText),
  ];
}

/**
 * A reply as a platform's messages. The text comes last, so that it ends on its question and its choices. A lone product
 * whose picture is among `justShown` is not shown again.
 */
export function piecesOf({ text, choices, cards }: Reply, channel: SocialChannel, justShown: string[]): ReplyPiece[] {
  const products = cards.filter(({ kind, link }) => kind === "product" || (kind === "order" && link));
  const isRepeat = products.length === 1 && justShown.includes(products[0]?.pictures?.[0] ?? "");
  const photos = cards
    .filter(({ kind }) => kind === "photos")
    .flatMap(
      (card) =>
        card.pictures?.map((picture): ReplyPiece => ({ kind: "picture", cards: [card], picture, caption: "" })) ?? [],
    );
  return [
    ...(isRepeat ? [] : productPieces(products, text, channel)),
    ...photos,
    ...cards.flatMap((card): ReplyPiece | [] => (card.qr ? { kind: "qr", cards: [card], qr: card.qr } : [])),
    ...bubblesOf({ text, choices }, channel.longestText).map((bubble): ReplyPiece => ({ kind: "text", cards, bubble })),
  ];
}
