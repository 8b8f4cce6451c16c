import type { JSX } from "preact";
import { type Checklist, type CommonSubject, type SetupView, TOPIC } from "../../../../src/staff/setup/wire.js";
import { language } from "../../kit/language.js";
import { Card, Loaded } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { linkToPart } from "./api.js";
import { Channels, Secrets } from "./channels.js";
import { type ChecklistItem, ItemRow } from "./item.js";
import { t } from "./strings/checklist.js";
import { t as shop } from "./strings/shop.js";
import { listOf, mapOf, textOf } from "./written.js";

function dataItems(list: Checklist, { values = {}, liveSource }: SetupView): ChecklistItem[] {
  const item = (
    part: keyof typeof shop.parts,
    isDone: unknown,
    note: string,
    otherwise: ChecklistItem["state"] = "optional",
  ): ChecklistItem => ({
    title: shop.parts[part],
    href: linkToPart(part),
    state: isDone ? "done" : otherwise,
    note,
  });
  const codes = listOf(values.promotions).length;
  return [
    item("details", true, [values.name, values.hotline].map(textOf).join(" · ")),
    item("delivery", true, t.zones(listOf(mapOf(values.shipping).zones).length)),
    item("payment", list.hasBank, list.hasBank ? t.hasBank : t.noBank),
    item("products", list.products > 0, t.products(list.products, list.unknownStock), "needed"),
    item("orders", list.hasOrders, liveSource !== undefined ? t.liveOrders : list.hasOrders ? t.hasOrders : t.noOrders),
    item("pages", list.pages > 0, t.pages(list.pages), "needed"),
    item("promotions", codes > 0, t.codes(codes)),
    item("hours", list.hasStaffHours, list.hasStaffHours ? t.hasHours : t.noHours),
  ];
}

function teamItems({ isSupervised, colleagues, hasAlerts, model }: Checklist): ChecklistItem[] {
  const state = (isDone: unknown): ChecklistItem["state"] => (isDone ? "done" : "optional");
  return [
    {
      title: t.supervision,
      note: isSupervised ? t.isSupervised : t.notSupervised,
      state: state(isSupervised),
      href: linkTo("settings", "supervision"),
    },
    { title: t.team, note: t.colleagues(colleagues), state: state(colleagues > 0), href: linkTo("settings", "team") },
    { title: t.alerts, note: hasAlerts ? t.hasAlerts : t.noAlerts, state: state(hasAlerts) },
    { title: t.model, note: model ?? t.noModel, state: state(model) },
  ];
}

function SubjectRow({ title, question, place, isAnswered, reply }: CommonSubject): JSX.Element {
  const href = place === "page" ? linkToPart("pages", "new", title.vi) : linkToPart(place);
  return (
    <li class="row" aria-label={title[language]}>
      <div class="grow">
        <b>{title[language]}</b>
        <p class="muted small">“{question}”</p>
      </div>
      <a class="button" href={href}>
        {isAnswered ? t.mendAnswer : t.writeAnswer}
      </a>
      {reply && <p class="small reply">{isAnswered ? reply : `${t.beside} ${reply}`}</p>}
    </li>
  );
}

function Subjects({ revision }: { revision: string }): JSX.Element {
  const loading = useGet<CommonSubject[]>("setup/subjects", { revision });
  const rows = (subjects: CommonSubject[]): JSX.Element => (
    <ul class="lines">
      {subjects.map((subject) => (
        <SubjectRow key={subject.question} {...subject} />
      ))}
    </ul>
  );
  if (loading.error) return <Card title={t.subjects} hint={t.subjectsLater} />;
  return (
    <Card title={t.subjects} hint={t.subjectsHint}>
      <Loaded from={loading}>
        {(subjects) => {
          const answered = subjects.filter(({ isAnswered }) => isAnswered);
          const open = subjects.filter(({ isAnswered }) => !isAnswered);
          return (
            <>
              {open.length > 0 ? rows(open) : <p class="notice good">{t.allAnswered}</p>}
              {answered.length > 0 && (
                <details>
                  <summary>{t.answered(answered.length)}</summary>
                  {rows(answered)}
                </details>
              )}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}

/** The shop's parts, each with how it stands, and what is left before customers can be let in. */
export function Overview({ view }: { view: SetupView }): JSX.Element {
  const rows = (items: ChecklistItem[]): JSX.Element => (
    <ul class="lines">
      {items.map((item) => (
        <ItemRow key={item.title} {...item} />
      ))}
    </ul>
  );
  function show(list: Checklist): JSX.Element {
    const data = dataItems(list, view);
    const isReachable = Object.values(list.channels).some((state) => state === "quiet" || state === "working");
    const left = [
      ...data.filter(({ state }) => state === "needed").map(({ title }) => title),
      ...(isReachable ? [] : [t.aChannel]),
    ];
    return (
      <>
        <p class={`notice ${left.length > 0 ? "warn" : "good"}`}>{left.length > 0 ? t.left(left) : t.ready}</p>
        <Card title={t.data}>{rows(data)}</Card>
        <Channels {...list} />
        <Subjects revision={view.revision} />
        <Card title={t.running}>{rows(teamItems(list))}</Card>
        <Secrets />
      </>
    );
  }
  return <Loaded from={useGet<Checklist>("setup/checklist", {}, TOPIC)}>{show}</Loaded>;
}
