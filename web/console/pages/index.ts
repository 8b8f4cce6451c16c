import type { ConsolePage } from "../kit/page.js";
import { inboxPage } from "./inbox/page.js";
import { reportsPage } from "./reports/page.js";
import { settingsPage } from "./settings/page.js";
import { shopPage } from "./shop/page.js";
import { teachingPage } from "./teaching/page.js";

/** In the order of the navigation. */
export const PAGES: ConsolePage[] = [inboxPage, teachingPage, reportsPage, shopPage, settingsPage];
