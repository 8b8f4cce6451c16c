import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { capitalise } from "../../../../../src/language/format.js";
import type { EditableKey, FieldIssue, SetupView, YamlMap } from "../../../../../src/staff/setup/wire.js";
import { ErrorNotice } from "../../../kit/parts.js";
import { useAction } from "../../../kit/use-api.js";
import { change } from "../api.js";
import { errors } from "../strings/errors.js";
import { t } from "../strings/forms.js";
import { mapOf, valueAt, withoutEmpty, withValueAt } from "../written.js";
import type { Fields } from "./fields.js";

/** What each part of the shop's page is given. */
export interface PartProps {
  view: SetupView;
  /** The steps of the address after the part's name. */
  steps: string[];
  /** In the first run, the address of the step that follows. */
  next?: string;
}

interface ProfileFormProps extends PartProps {
  keys: EditableKey[];
  /** What a key begins as, where shop.yaml does not have it. */
  usual?: YamlMap;
  children(fields: Fields): ComponentChildren;
}

const sentence = (message: string): string => `${capitalise(message)}.`;

/** Edits some keys of the draft's shop.yaml. */
export function ProfileForm({ view, keys, usual = {}, next, children }: ProfileFormProps): JSX.Element {
  const saved = JSON.stringify(keys.map((key) => view.values?.[key]));
  const [edits, setEdits] = useState<YamlMap>({});
  const [issues, setIssues] = useState<FieldIssue[]>([]);
  const action = useAction(errors);
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => setEdits({}), [saved]);
  useEffect(() => form.current?.querySelector(".issue")?.scrollIntoView({ block: "center" }), [issues]);

  const values: YamlMap = { ...usual, ...view.values, ...edits };
  const isEdited =
    JSON.stringify(keys.map((key) => withoutEmpty(values[key]))) !==
    JSON.stringify(keys.map((key) => withoutEmpty(view.values?.[key])));
  const shown = new Set<string>();
  const fields: Fields = {
    at: (path) => valueAt(values, path),
    set(path, value) {
      const [key = ""] = path.split(".");
      setEdits((earlier) => ({ ...earlier, [key]: mapOf(withValueAt({ ...values, ...earlier }, path, value))[key] }));
    },
    issueAt(path) {
      shown.add(path);
      const issue = issues.find((each) => each.path === path);
      return issue && (t.issues[path] ?? sentence(issue.message));
    },
  };

  async function save(): Promise<void> {
    const body = Object.fromEntries(keys.map((key) => [key, withoutEmpty(values[key]) ?? null]));
    const answer = await change<{ issues: FieldIssue[] }>("profile", body);
    setIssues(answer.issues);
    if (next && answer.issues.length === 0) location.hash = next;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!action.isBusy) void action.run(save);
  }

  /** Rendered after the fields, so it knows which issues they have shown. */
  function OtherIssues(): JSX.Element {
    const others = issues.filter(({ path }) => !shown.has(path));
    return <ErrorNotice text={others.map(({ message }) => sentence(message)).join(" ") || action.problem} />;
  }

  return (
    <form ref={form} class="stack" onSubmit={submit} aria-busy={action.isBusy}>
      {children(fields)}
      <OtherIssues />
      {/* In the first run it waits at the end, so that no value that was filled in beforehand is passed unseen. */}
      <p class={`row ${isEdited && !next ? "onward" : ""}`} data-unsaved={isEdited}>
        <button type="submit" class="button primary" disabled={!next && !isEdited}>
          {next ? t.next : t.save}
        </button>
        {!next && <span class="muted small grow">{isEdited ? t.unsaved : t.saveHint}</span>}
      </p>
    </form>
  );
}
