import type { Page } from "../kit/page.js";
import { settingsPage } from "./settings/page.js";

/** In the order of the navigation. */
export const PAGES: Page[] = [settingsPage];
