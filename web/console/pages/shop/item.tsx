import type { ComponentChildren, JSX } from "preact";
import { ICONS, Icon } from "../../kit/icon.js";
import { t } from "./strings/checklist.js";

export interface ChecklistItem {
  title: string;
  /** How it stands, or what to do. */
  note: string;
  state: "done" | "needed" | "optional";
  href?: string;
}

const MARKS = { done: ICONS.check, needed: "M12 6v8M12 18h.01", optional: "M8 12h8" };

export function ItemRow({
  title,
  note,
  state,
  href,
  children,
}: ChecklistItem & { children?: ComponentChildren }): JSX.Element {
  const Line = href ? "a" : "div";
  return (
    <li>
      <Line class="item" href={href}>
        <span class={`mark ${state}`} role="img" aria-label={t.states[state]}>
          <Icon path={MARKS[state]} />
        </span>
        <span class="grow">
          <b>{title}</b>
          <small class="muted">{note}</small>
        </span>
        {href && <Icon path="M10 6l6 6-6 6" />}
      </Line>
      {children}
    </li>
  );
}
