import type { JSX } from "preact";
import { dayOf } from "../../../../../src/domain/time.js";
import type { YamlMap } from "../../../../../src/staff/setup/wire.js";
import { Options } from "../../../kit/fields.js";
import { Card } from "../../../kit/parts.js";
import { t } from "../strings/forms.js";
import { isoDay, isYes, listOf, mapOf, textOf } from "../written.js";
import { AddButton, Field, type Fields, Group, TextField, without } from "./fields.js";
import { type PartProps, ProfileForm } from "./form.js";

type Kind = keyof typeof t.kinds;

export function kindOf(promotion: YamlMap): Kind {
  if (isYes(promotion.freeDelivery)) return "freeDelivery";
  return promotion.amount || (promotion.amount === "" && !promotion.percent) ? "amount" : "percent";
}

function Promotion({ of, path, onRemove }: { of: Fields; path: string; onRemove(): void }): JSX.Element {
  const promotion = mapOf(of.at(path));
  const kind = kindOf(promotion);
  const title = textOf(promotion.code) || t.newCode;
  const field = (key: string, label: string) => ({ of, path: `${path}.${key}`, label });
  const [starts = "", ends = ""] = [promotion.starts, promotion.ends].map((day) => isoDay(textOf(day)));
  const today = dayOf(Date.now());

  function changeKind(to: string): void {
    const { percent: _percent, amount: _amount, freeDelivery: _free, cap: _cap, ...rest } = promotion;
    of.set(path, { ...rest, [to]: to === "freeDelivery" ? "true" : "" });
  }
  const day = (key: "starts" | "ends", value: string): JSX.Element => (
    <Field {...field(key, t[key])}>
      <input type="date" value={value} onInput={({ currentTarget }) => of.set(`${path}.${key}`, currentTarget.value)} />
    </Field>
  );

  const tags = (
    <>
      {ends && ends < today && <span class="tag">{t.ended}</span>}
      {starts > today && <span class="tag info">{t.notYet}</span>}
    </>
  );
  return (
    <Group of={of} path={path} title={title} tags={tags} onRemove={onRemove}>
      <div class="columns narrow">
        <TextField {...field("code", t.code)} example="TET2027" isRequired />
        <Field {...field("kind", t.gives)}>
          <select value={kind} onChange={({ currentTarget }) => changeKind(currentTarget.value)}>
            <Options of={t.kinds} />
          </select>
        </Field>
      </div>
      <div class="columns narrow">
        {kind === "percent" && <TextField {...field("percent", t.off)} unit="%" keyboard="numeric" isRequired />}
        {kind === "amount" ? (
          <TextField {...field("amount", t.off)} unit="đ" isRequired />
        ) : (
          <TextField {...field("cap", t.cap)} unit="đ" />
        )}
        <TextField {...field("minimum", t.minimum)} unit="đ" />
      </div>
      <div class="columns narrow">
        {day("starts", starts)}
        {day("ends", ends)}
      </div>
      <Field {...field("offer", t.offer)}>
        <select
          value={textOf(promotion.offer) || "asked"}
          onChange={({ currentTarget }) => of.set(`${path}.offer`, currentTarget.value)}
        >
          <Options of={t.offers} />
        </select>
      </Field>
      <label class="check">
        <input
          type="checkbox"
          checked={isYes(promotion.oncePerCustomer)}
          onChange={({ currentTarget }) => of.set(`${path}.oncePerCustomer`, currentTarget.checked ? "true" : "")}
        />
        {t.once}
      </label>
    </Group>
  );
}

export function PromotionsForm(props: PartProps): JSX.Element {
  return (
    <ProfileForm {...props} keys={["promotions"]}>
      {(of) => {
        const all = listOf(of.at("promotions"));
        return (
          <Card title={t.codes} hint={t.codesHint}>
            {all.map((_, at) => (
              <Promotion
                key={at}
                of={of}
                path={`promotions.${at}`}
                onRemove={() => of.set("promotions", without(all, at))}
              />
            ))}
            <p class="row">
              <AddButton label={t.addCode} onClick={() => of.set("promotions", [...all, { code: "", percent: "" }])} />
            </p>
          </Card>
        );
      }}
    </ProfileForm>
  );
}
