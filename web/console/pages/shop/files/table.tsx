import type { JSX } from "preact";
import { formatMoney } from "../../../../../src/language/format.js";
import { type ExampleProduct, type Table, type TablePreview, TOPIC } from "../../../../../src/staff/setup/wire.js";
import { apiUrl } from "../../../kit/api.js";
import { Facts } from "../../../kit/facts.js";
import { Options } from "../../../kit/fields.js";
import { formatMoment } from "../../../kit/format.js";
import { wordFor } from "../../../kit/language.js";
import { Card, ErrorNotice, Loaded } from "../../../kit/parts.js";
import { useAction, useGet } from "../../../kit/use-api.js";
import { change, upload } from "../api.js";
import type { PartProps } from "../forms/form.js";
import { errors } from "../strings/errors.js";
import { t } from "../strings/files.js";
import { Columns } from "./columns.js";
import { ComparisonNotice, FileDrop, Findings } from "./parts.js";

type Answer = (setting: string[], value?: string) => void;

function Questions({
  preview: { questions, answers },
  answer,
}: {
  preview: TablePreview;
  answer: Answer;
}): JSX.Element | null {
  if (questions.length + answers.length === 0) return null;
  return (
    <Card title={t.questions} hint={questions.length > 0 ? t.questionsHint : undefined}>
      {questions.map(({ setting, question, choices }) => (
        <label key={question} class="field" lang="vi">
          <span>{question}?</span>
          <select onChange={({ currentTarget }) => answer(setting, currentTarget.value)}>
            <option value="">{t.choose}</option>
            <Options of={choices} />
          </select>
        </label>
      ))}
      {answers.map(({ setting, value }) => (
        <p key={String(setting)} class="row links">
          <span class="grow">
            {setting[1] === undefined ? wordFor(t.settings, setting[0] ?? "") : `“${setting[1]}”`}: <b>{value}</b>
          </span>
          <button type="button" onClick={() => answer(setting)}>
            {t.askAgain}
          </button>
        </p>
      ))}
    </Card>
  );
}

function ExampleItem({ name, price, isInStock, facts }: ExampleProduct): JSX.Element {
  return (
    <li class="group stack">
      <header>
        <h3>{name}</h3>
        <p class="row">
          {price > 0 ? formatMoney(price) : t.noPrice}
          {isInStock !== undefined && (
            <span class={`tag ${isInStock ? "good" : ""}`}>{isInStock ? t.inStock : t.soldOut}</span>
          )}
        </p>
      </header>
      <Facts of={facts.map(([fact, value]) => [wordFor(t.options, fact), value])} />
    </li>
  );
}

function TableFile({ table, view, next }: PartProps & { table: Table }): JSX.Element {
  const loading = useGet<TablePreview>("setup/table", { table }, TOPIC);
  const [sending, choosing] = [useAction(errors), useAction(errors)];
  const isChanged = view.changes.some((each) => each.kind === "table" && each.table === table);
  const choose = (path: string, body: object): Promise<void> =>
    choosing.run(() => change(`table/${path}`, { table, ...body }));

  function send([file]: File[]): void {
    if (file)
      void sending.run(() =>
        upload("table", "upload", { table, name: file.name, writtenAt: file.lastModified || undefined }, file),
      );
  }

  function show(preview: TablePreview): JSX.Element {
    const { file, counts, platform, findings, examples, columns } = preview;
    const isUsable = !findings.some(({ kind }) => kind === "problem");
    return (
      <>
        <Card title={t.file[table]} hint={t.fileHint[table]}>
          {file && (
            <div class="row">
              <p class="grow wide">
                <b role="status">{counts ? t.counts(counts) : t.unusable}</b>
                <br />
                <span class="muted small">
                  {[file.name, platform, formatMoment(file.writtenAt)].filter(Boolean).join(" · ")}
                </span>
              </p>
              {isChanged && (
                <button type="button" class="button" onClick={() => choose("discard", {})}>
                  {t.undo}
                </button>
              )}
            </div>
          )}
          <ComparisonNotice to={preview.comparison} />
          <Findings of={findings} />
          <FileDrop kind="table" label={file ? t.chooseNewer : t.chooseFile} isBusy={sending.isBusy} onFiles={send} />
          <ErrorNotice text={sending.problem} />
          {(file || table === "products") && (
            <a class="small" href={apiUrl("setup/table/file", { table })} download>
              {file ? t.download : t.template}
            </a>
          )}
        </Card>
        <Questions preview={preview} answer={(setting, value) => choose("answer", { setting, value })} />
        {examples.length > 0 && (
          <Card title={t.examples} hint={t.examplesHint}>
            <ul class="columns examples">
              {examples.map((example) => (
                <ExampleItem key={example.name} {...example} />
              ))}
            </ul>
          </Card>
        )}
        {columns.length > 0 && (
          <Columns
            key={file?.writtenAt}
            table={table}
            preview={preview}
            choose={(choice) => choose("column", choice)}
          />
        )}
        {choosing.problem && (
          <div class="floating">
            <ErrorNotice text={choosing.problem} />
          </div>
        )}
        {next && isUsable && !sending.isBusy && (
          <p>
            <a class={`button ${file ? "primary" : ""}`} href={next}>
              {file ? t.next : t.later}
            </a>
          </p>
        )}
      </>
    );
  }
  return <Loaded from={loading}>{show}</Loaded>;
}

const partFor = (table: Table) =>
  function TablePart(props: PartProps): JSX.Element {
    const { liveSource } = props.view;
    if (liveSource !== undefined) return <Card title={t.live(liveSource)} hint={t.liveHint} />;
    return <TableFile {...props} table={table} />;
  };

export const Products = partFor("products");
export const Orders = partFor("orders");
