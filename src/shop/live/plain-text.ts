import { hasMarkup, loadHtmlReader } from "../files/html.js";

// Only a platform's code imports this, and that is loaded on demand.
const readHtml = await loadHtmlReader();

/** HTML, or a name with entities in it, as one line of text. */
export const plainText = (html: string): string => (hasMarkup(html) ? readHtml(html) : html.trim());
