import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { programForSuite } from "./programs.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 780 }, isMobile: true, hasTouch: true };
/** How long to wait for a page on a loaded machine. */
export const PATIENCE = { timeout: 20_000 };

/** One Chromium for a test file. Use as `describe.skipIf(!browser.isInstalled)`. */
export function browserForSuite() {
  const executablePath = programForSuite("chromium");
  let browser: Browser;
  beforeAll(async () => {
    if (executablePath) browser = await chromium.launch({ executablePath });
  });
  afterAll(() => browser?.close());

  return {
    isInstalled: executablePath !== undefined,
    /** A page in a new profile, which closes with the test. An uncaught error in it fails the test. */
    async newPage(options: BrowserContextOptions = DESKTOP) {
      const context = await browser.newContext({ locale: "vi-VN", timezoneId: "Asia/Ho_Chi_Minh", ...options });
      context.setDefaultTimeout(PATIENCE.timeout);
      const errors: string[] = [];
      context.on("weberror", (failure) => errors.push(failure.error().message));
      onTestFinished(async () => {
        await context.close();
        expect(errors).toEqual([]);
      });
      return context.newPage();
    },
  };
}
