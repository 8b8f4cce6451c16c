import { useLayoutEffect, useRef } from "preact/hooks";

/** A phone's keyboard would cover half the screen if a field took the focus, and it has no shortcuts. */
export const hasKeyboard = (): boolean => matchMedia("(pointer: fine)").matches;

/** "Ctrl+Enter", "Alt+ArrowDown", "e". A Mac's command key counts as Ctrl. */
export function nameOfKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && key.length > 1 && "Shift"];
  return [...held.filter(Boolean), key.length === 1 ? key.toLowerCase() : key].join("+");
}

/** Shortcuts for as long as a component is shown. A bare key is left to the field or button that has the focus. */
export function useKeys(shortcuts: Record<string, (() => unknown) | false | undefined>): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useLayoutEffect(() => {
    function press(event: KeyboardEvent): void {
      // A browser that fills in a form sends events with no key.
      if (!event.key || event.defaultPrevented || event.repeat || event.isComposing) return;
      const name = nameOfKey(event);
      const busy = name === "Enter" ? "input, textarea, select, button, a, summary" : "input, textarea, select";
      const isTaken = !name.includes("+") && (event.target as Element).closest(busy);
      const shortcut = latest.current[name];
      if (!shortcut || isTaken || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      shortcut();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
