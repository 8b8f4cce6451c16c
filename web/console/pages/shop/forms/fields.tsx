import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { YamlValue } from "../../../../../src/staff/setup/wire.js";
import { Labelled } from "../../../kit/fields.js";
import { ICONS, Icon, IconButton } from "../../../kit/icon.js";
import { t } from "../strings/forms.js";
import { textOf, withThousands } from "../written.js";

export interface Fields {
  at(path: string): YamlValue | undefined;
  set(path: string, value: YamlValue): void;
  /** What the server found wrong with a value. */
  issueAt(path: string): string | undefined;
}

export interface FieldProps {
  of: Fields;
  path: string;
  label: string;
  hint?: string;
}

export function IssueAt({ of, path }: Pick<FieldProps, "of" | "path">): JSX.Element | null {
  const issue = of.issueAt(path);
  return issue ? (
    <small class="issue" role="alert">
      {issue}
    </small>
  ) : null;
}

export function Field({ of, path, label, hint, children }: FieldProps & { children: ComponentChildren }): JSX.Element {
  return (
    <Labelled label={label}>
      {children}
      {hint && <small class="muted">{hint}</small>}
      <IssueAt of={of} path={path} />
    </Labelled>
  );
}

interface TextProps extends FieldProps {
  example?: string;
  unit?: string;
  isRequired?: boolean;
  keyboard?: "numeric" | "tel";
}

export function TextField(props: TextProps): JSX.Element {
  const { of, path, example, unit, isRequired, keyboard } = props;
  const [typed, setTyped] = useState<string>();
  const isMoney = unit === "đ";
  const value = textOf(of.at(path));
  function type({ currentTarget: { value } }: { currentTarget: HTMLInputElement }): void {
    setTyped(value);
    of.set(path, isMoney && /^\d{1,3}(\.\d{3,})+$/.test(value) ? value.replaceAll(".", "") : value);
  }
  return (
    <Field {...props}>
      <div class="with-unit" data-unit={unit}>
        <input
          value={typed ?? (isMoney ? withThousands(value) : value)}
          onInput={type}
          onBlur={() => setTyped(undefined)}
          placeholder={example}
          required={isRequired}
          inputMode={isMoney ? "numeric" : keyboard}
          maxLength={300}
          autocomplete="off"
        />
      </div>
    </Field>
  );
}

export function RemoveButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return <IconButton icon={ICONS.cross} label={label} onClick={onClick} />;
}

export function AddButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon path="M12 5v14M5 12h14" />
      {label}
    </button>
  );
}

interface GroupProps extends Pick<FieldProps, "of" | "path"> {
  title: string;
  /** Shown after the title. */
  tags?: ComponentChildren;
  onRemove?(): void;
  children: ComponentChildren;
}

/** The fields of one item of a list. */
export function Group({ of, path, title, tags, onRemove, children }: GroupProps): JSX.Element {
  return (
    <fieldset class="group stack" aria-label={title}>
      <header class="row">
        <h3 class="grow">
          {title} {tags}
        </h3>
        {onRemove && <RemoveButton label={t.remove(title)} onClick={onRemove} />}
      </header>
      {children}
      <IssueAt of={of} path={path} />
    </fieldset>
  );
}

export const without = <Item,>(items: Item[], at: number): Item[] => items.filter((_, each) => each !== at);
