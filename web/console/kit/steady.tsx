import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const SETTLING_MS = 500;

/** False for a moment after `of` first appears or changes: a press in that moment was meant for what was there before. */
export function useSteady(of: string): boolean {
  const [steady, setSteady] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSteady(of), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [of]);
  return steady === of;
}

/** Buttons that take no press until what they act on has stood still for that moment. */
export function Steady({ of, children }: { of: string; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="steady" disabled={!useSteady(of)}>
      {children}
    </fieldset>
  );
}
