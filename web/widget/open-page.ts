import { SavedValue } from "./saved.js";

export interface OpenPage {
  url: string;
  /** When the customer came to it. Coming back to a product puts it in view again. */
  visit: number;
}

const LONGEST_URL = 2000;
const LATEST = new SavedValue<OpenPage>("sessionStorage", "page");

/** On a product's page, "còn không?" is about that product. A `#/` route is part of the address, and an anchor is not. */
export function openPage(): OpenPage {
  const { origin, pathname, search, hash } = location;
  const url = (origin + pathname + search + (/^#!?\//.test(hash) ? hash : "")).slice(0, LONGEST_URL);
  const latest = LATEST.read();
  const page = latest?.url === url ? latest : { url, visit: Date.now() };
  LATEST.write(page);
  return page;
}

/** Many sites change pages without loading. Nothing is sent until the customer writes. */
export function followPages(): void {
  const note = (): void => void (LATEST.read() && openPage());
  note();
  for (const type of ["popstate", "pageshow"]) addEventListener(type, note);
  (window as { navigation?: EventTarget }).navigation?.addEventListener("currententrychange", note);
}
