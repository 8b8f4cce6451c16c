import "./shop.css";
import "./fields.css";
import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type SetupStatus, type SetupView, TOPIC } from "../../../../src/staff/setup/wire.js";
import { ICONS, Icon } from "../../kit/icon.js";
import type { ConsolePage } from "../../kit/page.js";
import { Loaded } from "../../kit/parts.js";
import { useGet } from "../../kit/use-api.js";
import { linkToPart } from "./api.js";
import { HistoryPart, ReviewPart } from "./changes.js";
import { Overview } from "./checklist.js";
import { PagesPart } from "./files/pages.js";
import { Findings } from "./files/parts.js";
import { Orders, Products } from "./files/table.js";
import { STEPS, Steps, Welcome } from "./first-run.js";
import { DeliveryForm } from "./forms/delivery.js";
import { DetailsForm } from "./forms/details.js";
import type { PartProps } from "./forms/form.js";
import { HoursForm } from "./forms/hours.js";
import { PaymentForm } from "./forms/payment.js";
import { PromotionsForm } from "./forms/promotions.js";
import { errors } from "./strings/errors.js";
import { t } from "./strings/shop.js";
import { Trial } from "./trial.js";

type PartName = keyof typeof t.parts;

const PARTS: Record<PartName, ComponentType<PartProps>> = {
  details: DetailsForm,
  delivery: DeliveryForm,
  payment: PaymentForm,
  products: Products,
  orders: Orders,
  pages: PagesPart,
  promotions: PromotionsForm,
  hours: HoursForm,
  review: ReviewPart,
  history: HistoryPart,
};
const STORE_ICON =
  "M4 9l1.5-5h13L20 9a2.7 2.7 0 0 1-5.3.5 2.7 2.7 0 0 1-5.4 0A2.7 2.7 0 0 1 4 9zM5.5 12v8h13v-8M10 20v-5h4v5";

function Notices({
  view: { mode, isUnshared, findings },
  isPublished,
}: {
  view: SetupView;
  isPublished: boolean;
}): JSX.Element {
  return (
    <>
      {isPublished && (
        <p class="notice good" role="status">
          {t.published}
        </p>
      )}
      {(mode === "read-only" || mode === "demo") && <p class="notice warn">{errors[mode]}</p>}
      {isUnshared && <p class="notice bad">{t.unshared}</p>}
      <Findings of={findings} />
    </>
  );
}

function Workspace({ view, steps: [wanted, ...steps] }: { view: SetupView; steps: string[] }): JSX.Element {
  const [isTrying, setTrying] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => scroller.current?.scrollTo(0, 0), [wanted, steps[0]]);
  const isFirstRun = view.mode === "first-run";
  const isLocked = view.mode === "read-only" || view.mode === "demo";
  const name = (isFirstRun ? STEPS : (Object.keys(PARTS) as PartName[])).find((each) => each === wanted);
  const Part = name ? PARTS[name] : isFirstRun ? Welcome : Overview;
  const next = isFirstRun ? STEPS.find((_, at) => STEPS[at - 1] === name) : undefined;
  const waiting = isFirstRun || name === "review" ? 0 : view.changes.length;

  return (
    <div class="shop" data-trying={isTrying}>
      <div class="work">
        <div ref={scroller}>
          <div class="sheet">
            <header class="row">
              {name && (
                <a class="button quiet" href={steps[0] ? linkToPart(name) : linkToPart()} aria-label={t.back}>
                  <Icon path={ICONS.back} />
                </a>
              )}
              <h1 class="grow">{name ? t.parts[name] : t.title}</h1>
              {!name && !isFirstRun && (
                <a class="button" href={linkToPart("history")}>
                  {t.parts.history}
                </a>
              )}
              <button type="button" class="button trial-toggle" onClick={() => setTrying(true)}>
                {t.trial}
              </button>
            </header>
            {isFirstRun && name && <Steps view={view} current={name} />}
            <Notices view={view} isPublished={wanted === "published" && waiting === 0} />
            <fieldset class="stack" disabled={isLocked && name !== undefined}>
              <Part key={name} view={view} steps={steps} next={next && linkToPart(next)} />
            </fieldset>
          </div>
        </div>
        {waiting > 0 && (
          <p class="row draft-bar">
            <span class="grow">{t.draft(waiting)}</span>
            <a class="button primary" href={linkToPart("review")}>
              {t.review}
            </a>
          </p>
        )}
      </div>
      <Trial key={isFirstRun && view.changes.length === 0} view={view} onClose={() => setTrying(false)} />
    </div>
  );
}

function View({ steps }: { steps: string[] }): JSX.Element {
  return (
    <Loaded from={useGet<SetupView>("setup", {}, TOPIC)}>{(view) => <Workspace view={view} steps={steps} />}</Loaded>
  );
}

/** A draft that is forgotten would look to its owner like a change that did not work. */
function Badge(): JSX.Element | null {
  const { data } = useGet<SetupStatus>("setup/standing", {}, TOPIC);
  const mark = data?.mode === "first-run" ? "!" : data?.changes.length;
  return mark ? <span class="count">{mark}</span> : null;
}

export const shopPage: ConsolePage = { name: "shop", title: t.title, icon: STORE_ICON, ownersOnly: true, View, Badge };
