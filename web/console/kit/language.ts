import type { Language } from "../../../src/domain/message.js";

const KEY = "tongdai.console.language";

/** Vietnamese until the reader chooses English, since many phones in Vietnam are set to English. */
export const language: Language = localStorage.getItem(KEY) === "en" ? "en" : "vi";

export function switchLanguage(): void {
  localStorage.setItem(KEY, language === "vi" ? "en" : "vi");
  location.reload();
}

/** A page's words in the reader's language. A sentence with blanks is a function. English must have all that Vietnamese has. */
export function strings<Words>(both: { vi: Words; en: NoInfer<Words> }): Words {
  return both[language];
}

/** The word for a name that the server chose, or else the name itself. */
export function wordFor(words: Record<string, string>, name: string): string {
  return words[name] ?? name;
}
