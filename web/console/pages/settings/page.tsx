import { ICONS } from "../../kit/icon.js";
import type { Page } from "../../kit/page.js";
import { Sheet } from "../../kit/parts.js";
import { t } from "./strings.js";

export const settingsPage: Page = {
  name: "settings",
  title: t.title,
  icon: ICONS.sliders,
  View: () => <Sheet title={t.title} />,
};
