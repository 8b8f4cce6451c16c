import type { ComponentChildren, JSX } from "preact";

interface LabelledProps {
  label: string;
  class?: string;
  children: ComponentChildren;
}

/** A form's control under its label. */
export function Labelled({ label, class: extra = "", children }: LabelledProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class={`field ${extra}`}>
      <span>{label}</span>
      {children}
    </label>
  );
}

/** The options of a `select`, from their labels by value. */
export function Options({ of }: { of: Record<string, string> }): JSX.Element {
  return (
    <>
      {Object.entries(of).map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </>
  );
}
