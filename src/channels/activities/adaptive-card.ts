import type { Attachment, ShownCard } from "./shapes.js";

/** TextBlock and FactSet read their text as Markdown. A TextRun does not, so a product's name stays as it is written. */
function plainText(text: string, style: object = {}): object {
  return { type: "RichTextBlock", inlines: [{ type: "TextRun", text, ...style }] };
}

function factRow({ name, value }: ShownCard["facts"][number]): object {
  return {
    type: "ColumnSet",
    spacing: "Small",
    columns: [
      { type: "Column", width: 2, items: [plainText(name, { isSubtle: true })] },
      { type: "Column", width: 3, items: [plainText(value)] },
    ],
  };
}

export function cardAttachment(body: object[], actions: object[]): Attachment {
  return {
    contentType: "application/vnd.microsoft.card.adaptive",
    content: { type: "AdaptiveCard", version: "1.3", body, actions },
  };
}

const image = (url: string, altText: string, style: object = {}): object => ({ type: "Image", url, altText, ...style });

function bodyOf({ kind, title, facts, qrImage, pictures = [] }: ShownCard): object[] {
  const heading = plainText(title, { weight: "Bolder", size: "Medium" });
  const rows = facts.map(factRow);
  const [cover] = pictures;
  if (qrImage) return [heading, image(qrImage, title, { width: "220px", horizontalAlignment: "Center" }), ...rows];
  if (!cover) return [heading, ...rows];
  if (kind === "photos")
    return [heading, { type: "ImageSet", imageSize: "Large", images: pictures.map((url) => image(url, title)) }];
  // Beside the words, so that a list of five still fits on a screen.
  const columns = [
    { type: "Column", width: "auto", items: [image(cover, title, { width: "96px" })] },
    { type: "Column", width: "stretch", items: [heading, ...rows] },
  ];
  return [{ type: "ColumnSet", columns }];
}

/** A card as an Adaptive Card. Pictures that are given as data are too large for one, and go beside it. */
export function attachmentsOf(card: ShownCard): Attachment[] {
  const { kind, link, pictures = [] } = card;
  const inline = pictures.filter((url) => url.startsWith("data:"));
  const linked = pictures.filter((url) => !inline.includes(url));
  const files = inline.map((url) => ({ contentType: url.slice("data:".length, url.indexOf(";")), contentUrl: url }));
  if (kind === "photos" && linked.length === 0) return files;
  const actions = link ? [{ type: "Action.OpenUrl", title: link.label, url: link.url }] : [];
  return [cardAttachment(bodyOf({ ...card, pictures: linked }), actions), ...files];
}
