import type { Page } from "playwright-core";

export const tag = (bot: string, attributes = "") => `<script src="${bot}/widget.js" ${attributes} async></script>`;
export const launcher = (page: Page) => page.getByRole("button", { name: "Chat với Tiệm Nắng Mai" });
export const field = (page: Page) => page.getByRole("textbox");
export const sees = (page: Page, text: string) => page.getByRole("log").getByText(text).first().waitFor();
export const said = (page: Page) =>
  page.locator(".mine .bubble").evaluateAll((all) => all.map((p) => p.textContent.trim()));
export const savedGuest = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith("guest")));

export async function openOn(page: Page, url: string) {
  await page.goto(url);
  await launcher(page).click();
  await sees(page, "xin chào");
  return page;
}

export async function say(page: Page, text: string) {
  await field(page).fill(text);
  await field(page).press("Enter");
}
