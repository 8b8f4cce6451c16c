/** What the bot has just done, and the business that this is part of. A message is read against it. */
export const SITUATIONS = {
  start: "idle",
  answered: "idle",
  place: "idle",
  product: "browsing",
  list: "browsing",
  which: "browsing",
  measures: "browsing",
  option: "buying",
  contact: "buying",
  readback: "buying",
  cart: "buying",
  proof: "afterSale",
  order: "afterSale",
  reason: "afterSale",
  newaddress: "afterSale",
  confirm: "afterSale",
} as const;

export type Situation = keyof typeof SITUATIONS;
export type Business = (typeof SITUATIONS)[Situation];
export const BUSINESSES: Business[] = ["idle", "browsing", "buying", "afterSale"];

export const isSituation = (name: string): name is Situation => Object.hasOwn(SITUATIONS, name);

/** What a word can be to a command. docs/teaching.md says what each means. */
export const TAGS = ["g", "o", "x", "n", "nth", "a", "body", "name", "addr", "place"] as const;
export type Tag = (typeof TAGS)[number];
