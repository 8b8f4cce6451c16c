import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type DraftReview,
  type FormChoices,
  type SetupChange,
  type SetupView,
  TOPIC,
  type Version,
} from "../../../../src/staff/setup/wire.js";
import type { SignedIn } from "../../../../src/staff/wire.js";
import { apiUrl, call, explain, session } from "../../kit/api.js";
import { formatMoment } from "../../kit/format.js";
import { ICONS } from "../../kit/icon.js";
import { wordFor } from "../../kit/language.js";
import { Card, Empty, ErrorNotice, Loaded } from "../../kit/parts.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { Confirm } from "../settings/confirm.js";
import { change, linkToPart } from "./api.js";
import { linesOf } from "./describe.js";
import { fileNameOf } from "./files/pages.js";
import { ComparisonNotice, Findings } from "./files/parts.js";
import type { PartProps } from "./forms/form.js";
import { errors } from "./strings/errors.js";
import { t as files } from "./strings/files.js";
import { t as forms } from "./strings/forms.js";
import { t } from "./strings/shop.js";

function titleOf(change: SetupChange): string {
  if (change.kind === "profile") return wordFor(forms.keys, change.key);
  return change.kind === "table" ? files.file[change.table] : t.parts.pages;
}

function differences(change: SetupChange, choices?: FormChoices): JSX.Element[] {
  if (change.kind !== "profile") {
    const name = change.kind === "page" ? `${fileNameOf(change.name)}: ` : "";
    const losesOrders =
      change.kind === "table" && change.table === "orders" && ["replaced", "removed"].includes(change.fate);
    return [
      <p key={name}>
        {name + files.fates[change.fate]}
        {losesOrders && `. ${t.ordersNotKept}`}
      </p>,
    ];
  }
  const [before = [], after = []] = [change.before, change.after].map((value) => linesOf(change.key, value, choices));
  return [
    ...before.filter((line) => !after.includes(line)).map((line) => <del key={line}>{line}</del>),
    ...after.filter((line) => !before.includes(line)).map((line) => <ins key={line}>{line}</ins>),
  ];
}

function ChangeList({ of, choices }: { of: SetupChange[]; choices?: FormChoices }): JSX.Element {
  return (
    <dl class="changes">
      {[...new Set(of.map(titleOf))].map((title) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{of.filter((each) => titleOf(each) === title).flatMap((each) => differences(each, choices))}</dd>
        </div>
      ))}
    </dl>
  );
}

function ConfirmDiscard(props: { onConfirm(): Promise<unknown>; onClose(): void }): JSX.Element {
  return (
    <Confirm title={t.discarding} label={t.discard} {...props}>
      <p>{t.discardHint}</p>
    </Confirm>
  );
}

/** What the draft changes and what is wrong with it, and the button that takes it to customers. */
export function ReviewPart({ view }: PartProps): JSX.Element {
  const loading = useGet<DraftReview>("setup/review", {}, TOPIC);
  const { data: choices } = useGet<FormChoices>("setup/choices");
  const action = useAction(errors);
  const [isDiscarding, setDiscarding] = useState(false);
  const isFirst = view.mode === "first-run";

  async function publish(revision: string): Promise<void> {
    await change("publish", { revision });
    location.hash = linkToPart("published");
    // The shop's name may have changed.
    session.set(await call<SignedIn>(apiUrl("session")));
  }

  function show({ revision, changes, findings, counts, comparison, demoData }: DraftReview): JSX.Element {
    if (changes.length === 0 && !action.isBusy) return <Empty icon={ICONS.check} title={t.nothingWaits} />;
    const hasProblems = findings.some(({ kind }) => kind === "problem");
    return (
      <Card title={isFirst ? t.firstReview : t.waiting} hint={isFirst ? t.firstReviewHint : t.waitingHint}>
        <ChangeList of={changes} choices={choices} />
        {counts && isFirst && <p class="notice good">{files.counts(counts)}</p>}
        <ComparisonNotice to={comparison} />
        <Findings of={findings} />
        {demoData && demoData.conversations + demoData.lessons > 0 && <p class="notice info">{t.demoData(demoData)}</p>}
        <ErrorNotice text={hasProblems ? errors["has-problems"] : action.problem} />
        <p class="row" aria-busy={action.isBusy}>
          <button
            type="button"
            class="button primary"
            disabled={hasProblems}
            onClick={() => action.run(() => publish(revision))}
          >
            {isFirst ? t.open : t.publish}
          </button>
          <button type="button" class="button danger" onClick={() => setDiscarding(true)}>
            {t.discard}
          </button>
        </p>
      </Card>
    );
  }

  if (loading.error) return <ErrorNotice text={explain(loading.error, errors)} />;
  return (
    <>
      <Loaded from={loading}>{show}</Loaded>
      {isDiscarding && (
        <ConfirmDiscard
          onConfirm={() => change("discard").then(() => location.assign(linkToPart()))}
          onClose={() => setDiscarding(false)}
        />
      )}
    </>
  );
}

export function HistoryPart({ view }: { view: SetupView }): JSX.Element {
  const loading = useGet<Version[]>("setup/history", {}, TOPIC);
  const { data: choices } = useGet<FormChoices>("setup/choices");
  const action = useAction(errors);
  const [asked, setAsked] = useState<string>();
  const restore = (id: string): Promise<void> =>
    change("restore", { id }).then(() => location.assign(linkToPart("review")));

  const item = ({ id, at, by, changes, isFirst }: Version): JSX.Element => (
    <li key={id} class="card stack">
      <header class="row">
        <h2 class="grow wide">
          {formatMoment(at)} · {by}
        </h2>
        {isFirst ? (
          <span class="tag">{t.made}</span>
        ) : (
          <button
            type="button"
            class="button"
            onClick={() => (view.changes.length > 0 ? setAsked(id) : action.run(() => restore(id)))}
          >
            {t.restore}
          </button>
        )}
      </header>
      <ChangeList of={changes} choices={choices} />
    </li>
  );
  return (
    <>
      <p class="muted">{t.historyHint}</p>
      <ErrorNotice text={action.problem} />
      <Loaded from={loading}>
        {(versions) =>
          versions.length > 0 ? (
            <ul class="stack">{versions.map(item)}</ul>
          ) : (
            <Empty icon={ICONS.book} title={t.noHistory} />
          )
        }
      </Loaded>
      {asked && <ConfirmDiscard onConfirm={() => restore(asked)} onClose={() => setAsked(undefined)} />}
    </>
  );
}
