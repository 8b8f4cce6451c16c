import type { JSX } from "preact";
import { Card } from "../../../kit/parts.js";
import { t } from "../strings/forms.js";
import { listOf, textOf } from "../written.js";
import { Field, TextField } from "./fields.js";
import { type PartProps, ProfileForm } from "./form.js";

const WIDGET_COLOR = "#0f766e";
const USUAL = { hours: "8h00 - 21h00 hằng ngày", returnDays: "7" };

export function DetailsForm(props: PartProps): JSX.Element {
  const keys = ["name", "hotline", "hours", "address", "color", "returnDays", "noReturns"] as const;
  return (
    <ProfileForm {...props} keys={[...keys]} usual={USUAL}>
      {(of) => (
        <>
          <Card title={t.about} hint={t.aboutHint}>
            <div class="columns">
              <TextField of={of} path="name" label={t.keys.name} isRequired />
              <TextField of={of} path="hotline" label={t.keys.hotline} keyboard="tel" isRequired />
            </div>
            <TextField of={of} path="address" label={t.keys.address} isRequired />
            <div class="columns">
              <TextField of={of} path="hours" label={t.keys.hours} isRequired />
              <Field of={of} path="color" label={t.keys.color}>
                <input
                  type="color"
                  value={textOf(of.at("color")) || WIDGET_COLOR}
                  onInput={({ currentTarget }) => of.set("color", currentTarget.value)}
                />
              </Field>
            </div>
          </Card>
          <Card title={t.returns} hint={t.returnsHint}>
            <div class="columns">
              <TextField
                of={of}
                path="returnDays"
                label={t.keys.returnDays}
                unit={t.days}
                keyboard="numeric"
                isRequired
              />
              <Field of={of} path="noReturns" label={t.keys.noReturns} hint={t.noReturnsHint}>
                <input
                  value={textOf(of.at("noReturns")) || listOf(of.at("noReturns")).join(", ")}
                  onInput={({ currentTarget }) => of.set("noReturns", currentTarget.value)}
                  onBlur={() => of.set("noReturns", listOf(of.at("noReturns")))}
                />
              </Field>
            </div>
          </Card>
        </>
      )}
    </ProfileForm>
  );
}
