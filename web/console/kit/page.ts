import type { ComponentType } from "preact";

/** One entry of the navigation. Its address is `#/<name>`. */
export interface ConsolePage {
  name: string;
  title: string;
  /** One of `ICONS`. */
  icon: string;
  ownersOnly?: boolean;
  /** Is given the steps of the address after the page's name. */
  View: ComponentType<{ steps: string[] }>;
  /** Shown beside the title, wherever the reader is. */
  Badge?: ComponentType;
}
