import { Signal } from "./signal.js";

const read = (): string[] => location.hash.split("/").slice(1).map(decode);

/** An address may have been cut short in the middle of an escape. */
function decode(step: string): string {
  return new URLSearchParams(`step=${step}`).get("step") ?? "";
}

/** The steps of the address: `#/inbox/all` is `["inbox", "all"]`. */
export const route = new Signal(read());
addEventListener("hashchange", () => route.set(read()));

export const linkTo = (...steps: string[]): string => `#/${steps.map(encodeURIComponent).join("/")}`;
