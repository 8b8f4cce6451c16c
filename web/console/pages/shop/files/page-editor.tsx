import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PageSummary, SetupFinding } from "../../../../../src/staff/setup/wire.js";
import { Labelled } from "../../../kit/fields.js";
import { ErrorNotice, Loaded } from "../../../kit/parts.js";
import { t as kit } from "../../../kit/strings.js";
import { useAction, useGet } from "../../../kit/use-api.js";
import { linkToPart, upload } from "../api.js";
import { AddButton, RemoveButton, without } from "../forms/fields.js";
import { errors } from "../strings/errors.js";
import { t } from "../strings/files.js";
import { markdownOf, newSection, type PageText, parsePage, type Section } from "./page-text.js";
import { Findings } from "./parts.js";

function Editor({ name, first }: { name?: string; first: PageText }): JSX.Element {
  const [opened] = useState(first);
  const [page, setPage] = useState(opened);
  const [findings, setFindings] = useState<SetupFinding[]>([]);
  const action = useAction(errors);
  const { title, sections } = page;
  const setSections = (to: Section[]): void => setPage({ ...page, sections: to });

  async function save(): Promise<void> {
    const answer = await upload<{ findings: SetupFinding[] }>(
      "page",
      "write",
      name ? { name } : { title },
      new Blob([markdownOf(page)]),
    );
    setFindings(answer.findings);
    if (answer.findings.length === 0) location.hash = linkToPart("pages");
  }
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!action.isBusy) void action.run(save);
  }

  const sectionAt = (section: Section, at: number): JSX.Element => {
    const set = (part: Partial<Section>): void =>
      setSections(sections.map((other) => (other === section ? { ...section, ...part } : other)));
    return (
      <fieldset key={at} class="group stack" aria-label={t.section(at + 1)}>
        <div class="row ends">
          <Labelled label={t.heading} class="grow">
            <input
              value={section.heading}
              placeholder={t.headingExample}
              // Text with no heading would fall under the one before it.
              required={at > 0}
              onInput={({ currentTarget }) => set({ heading: currentTarget.value })}
            />
          </Labelled>
          {sections.length > 1 && (
            <RemoveButton label={t.removeSection(at + 1)} onClick={() => setSections(without(sections, at))} />
          )}
        </div>
        <Labelled label={t.text}>
          <textarea
            rows={4}
            value={section.text}
            placeholder={t.textExample}
            required={!name}
            onInput={({ currentTarget }) => set({ text: currentTarget.value })}
          />
        </Labelled>
      </fieldset>
    );
  };

  return (
    <form class="card stack" onSubmit={submit} aria-busy={action.isBusy}>
      <p class="muted">{t.editorHint}</p>
      <Labelled label={t.pageTitle}>
        <input
          value={title}
          placeholder={t.titleExample}
          required={!name}
          maxLength={200}
          onInput={({ currentTarget }) => setPage({ ...page, title: currentTarget.value })}
        />
      </Labelled>
      {sections.map(sectionAt)}
      <p class="row">
        <AddButton label={t.addSection} onClick={() => setSections([...sections, newSection()])} />
      </p>
      <Findings of={findings} />
      <ErrorNotice text={action.problem} />
      <p class="row onward" data-unsaved={page !== opened}>
        <button type="submit" class="button primary">
          {t.savePage}
        </button>
        <a class="button" href={linkToPart("pages")}>
          {kit.cancel}
        </a>
      </p>
    </form>
  );
}

export function NewPage({ subject = "" }: { subject?: string }): JSX.Element {
  return <Editor first={{ preamble: "", title: subject, sections: [newSection(subject)] }} />;
}

function AsRead({ title, sections }: PageText): JSX.Element {
  return (
    <article class="card stack as-read">
      <p class="notice info">{t.notEditable}</p>
      <h2>{title}</h2>
      {sections.map(({ heading, text }, at) => (
        <section key={at}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </section>
      ))}
    </article>
  );
}

export function ExistingPage({ name, isText }: PageSummary): JSX.Element {
  return (
    <Loaded from={useGet<{ text: string }>("setup/page", { name })}>
      {({ text }) => (isText ? <Editor name={name} first={parsePage(text)} /> : <AsRead {...parsePage(text)} />)}
    </Loaded>
  );
}
