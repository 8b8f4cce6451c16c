import type { JSX } from "preact";
import type { SetupView } from "../../../../src/staff/setup/wire.js";
import { Card } from "../../kit/parts.js";
import { linkToPart } from "./api.js";
import { t } from "./strings/shop.js";

export const STEPS = ["details", "delivery", "payment", "products", "pages", "review"] as const;
type Step = (typeof STEPS)[number];

/** The first two steps must be done, and in order. Any of the others can then be opened. */
function openSteps({ values = {} }: SetupView): readonly Step[] {
  return STEPS.slice(0, values.shipping ? undefined : values.name ? 2 : 1);
}

export function Steps({ view, current }: { view: SetupView; current: string }): JSX.Element {
  const open = openSteps(view);
  return (
    <ol class="steps">
      {STEPS.map((step, at) => (
        <li key={step}>
          <a
            href={open.includes(step) ? linkToPart(step) : undefined}
            aria-current={step === current && "step"}
            aria-label={t.steps[step]}
          >
            <i>{at + 1}</i>
            <span>{t.steps[step]}</span>
          </a>
        </li>
      ))}
    </ol>
  );
}

export function Welcome({ view }: { view: SetupView }): JSX.Element {
  const resumeAt = openSteps(view).slice(0, 3).at(-1) ?? "details";
  return (
    <Card title={t.welcome} hint={t.welcomeHint}>
      <ol class="needs">
        {t.needs.map((need) => (
          <li key={need}>{need}</li>
        ))}
      </ol>
      <p class="row">
        <a class="button primary" href={linkToPart(resumeAt)}>
          {view.changes.length > 0 ? t.resume : t.begin}
        </a>
        {!view.isPublic && (
          <a class="button" href="/demo" target="_blank" rel="noreferrer">
            {t.seeDemo}
          </a>
        )}
      </p>
    </Card>
  );
}
