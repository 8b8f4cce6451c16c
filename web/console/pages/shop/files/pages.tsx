import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type PageSummary, type SetupFinding, TOPIC } from "../../../../../src/staff/setup/wire.js";
import { explain } from "../../../kit/api.js";
import { Card, ErrorNotice, Loaded } from "../../../kit/parts.js";
import { useAction, useGet } from "../../../kit/use-api.js";
import { change, linkToPart, upload } from "../api.js";
import type { PartProps } from "../forms/form.js";
import { errors } from "../strings/errors.js";
import { t } from "../strings/files.js";
import { ExistingPage, NewPage } from "./page-editor.js";
import { FileDrop, Findings } from "./parts.js";

export const fileNameOf = (name: string): string => name.replace(/^policies\//, "");

/** One file that is refused does not keep the others back. */
async function uploadAll(files: File[]): Promise<SetupFinding[]> {
  const refused: SetupFinding[] = [];
  for (const file of files) {
    const { findings } = await upload<{ findings: SetupFinding[] }>("page", "upload", { name: file.name }, file).catch(
      (error) => ({ findings: [{ kind: "problem" as const, text: `${file.name}: ${explain(error, errors)}` }] }),
    );
    refused.push(...findings);
  }
  return refused;
}

function PageItem({ name, title, headings, fate, findings }: PageSummary): JSX.Element {
  const action = useAction(errors);
  const isUndoable = fate === "removed" || fate === "replaced";
  return (
    <li class="stack" aria-label={title}>
      <div class="row">
        <div class="grow">
          {fate === "removed" ? <s>{title}</s> : <a href={linkToPart("pages", "open", name)}>{title}</a>}{" "}
          {fate && <span class={`tag ${fate === "removed" ? "bad" : "warn"}`}>{t.fates[fate]}</span>}
          <p class="muted small clipped">{headings.join(" · ") || fileNameOf(name)}</p>
        </div>
        <button
          type="button"
          class={`button ${isUndoable ? "" : "danger"}`}
          onClick={() => action.run(() => change(isUndoable ? "page/discard" : "page/remove", { name }))}
        >
          {isUndoable ? t.undo : t.remove}
        </button>
      </div>
      {fate !== "removed" && <Findings of={findings} />}
      <ErrorNotice text={action.problem} />
    </li>
  );
}

function PageList({ pages, next }: { pages: PageSummary[]; next?: string }): JSX.Element {
  const action = useAction(errors);
  const [refused, setRefused] = useState<SetupFinding[]>([]);
  return (
    <>
      <Card title={t.addPages} hint={t.pagesHint}>
        <FileDrop
          kind="page"
          label={t.choosePages}
          isBusy={action.isBusy}
          onFiles={(files) => action.run(() => uploadAll(files).then(setRefused))}
        />
        <Findings of={refused} />
        <p class="row">
          <a class="button" href={linkToPart("pages", "new")}>
            {t.writePage}
          </a>
        </p>
      </Card>
      {pages.length > 0 && (
        <Card title={t.pages(pages.filter(({ fate }) => fate !== "removed").length)}>
          <ul class="lines pages">
            {pages.map((page) => (
              <PageItem key={page.name} {...page} />
            ))}
          </ul>
        </Card>
      )}
      {next && !action.isBusy && (
        <p class="onward">
          <a class={`button ${pages.length > 0 ? "primary" : ""}`} href={next}>
            {pages.length > 0 ? t.next : t.later}
          </a>
        </p>
      )}
    </>
  );
}

export function PagesPart({ steps: [what, which], next }: PartProps): JSX.Element {
  const loading = useGet<PageSummary[]>("setup/pages", {}, TOPIC);
  if (what === "new") return <NewPage key={which} subject={which} />;
  return (
    <Loaded from={loading}>
      {(pages) => {
        const open = what === "open" && pages.find(({ name }) => name === which);
        return open ? <ExistingPage key={open.name} {...open} /> : <PageList pages={pages} next={next} />;
      }}
    </Loaded>
  );
}
