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

export function adaptiveCard({ title, facts, link, qrImage }: ShownCard): Attachment {
  const image = { type: "Image", url: qrImage, altText: title, width: "220px", horizontalAlignment: "Center" };
  return cardAttachment(
    [plainText(title, { weight: "Bolder", size: "Medium" }), ...(qrImage ? [image] : []), ...facts.map(factRow)],
    link ? [{ type: "Action.OpenUrl", title: link.label, url: link.url }] : [],
  );
}
