import type { JSX } from "preact";
import type { FormChoices, YamlValue } from "../../../../../src/staff/setup/wire.js";
import { ICONS, Icon } from "../../../kit/icon.js";
import { Card } from "../../../kit/parts.js";
import { useGet } from "../../../kit/use-api.js";
import { t } from "../strings/forms.js";
import { listOf, mapOf, textOf } from "../written.js";
import { AddButton, Field, type Fields, Group, TextField, without } from "./fields.js";
import { type PartProps, ProfileForm } from "./form.js";

const ZONES = "shipping.zones";
const NEAR = { fee: "", days: "1-2", provinces: [] };
const ELSEWHERE = { fee: "", days: "3-5" };

const isElsewhere = (zone: YamlValue): boolean => !mapOf(zone).provinces;

function Provinces({ of, path, choices }: { of: Fields; path: string; choices?: FormChoices }): JSX.Element {
  const own = listOf(of.at(path)).map(textOf);
  const taken = listOf(of.at(ZONES)).flatMap((zone) => listOf(mapOf(zone).provinces));
  const options = (names: string[] = []): JSX.Element[] =>
    names.filter((name) => !taken.includes(name)).map((name) => <option key={name}>{name}</option>);
  return (
    <>
      <Field of={of} path={path} label={t.provinces}>
        <select
          value=""
          required={own.length === 0}
          onChange={({ currentTarget }) => of.set(path, [...own, currentTarget.value])}
        >
          <option value="">{t.addProvince}</option>
          {options(choices?.provinces)}
          <optgroup label={t.formerProvinces}>{options(choices?.formerProvinces)}</optgroup>
        </select>
      </Field>
      <p class="row chips">
        {own.map((name, at) => (
          <button key={name} type="button" aria-label={t.remove(name)} onClick={() => of.set(path, without(own, at))}>
            {name}
            <Icon path={ICONS.cross} />
          </button>
        ))}
      </p>
    </>
  );
}

function Zones({ of }: { of: Fields }): JSX.Element {
  const { data: choices } = useGet<FormChoices>("setup/choices");
  const zones = listOf(of.at(ZONES));
  const [named, rest] = [zones.filter((zone) => !isElsewhere(zone)), zones.filter(isElsewhere)];
  return (
    <Card title={t.zones} hint={t.zonesHint}>
      {zones.map((zone, at) => (
        <Group
          key={at}
          of={of}
          path={`${ZONES}.${at}`}
          title={isElsewhere(zone) ? t.elsewhere(zones.length) : t.zone(at + 1)}
          onRemove={zones.length > 1 ? () => of.set(ZONES, without(zones, at)) : undefined}
        >
          {!isElsewhere(zone) && <Provinces of={of} path={`${ZONES}.${at}.provinces`} choices={choices} />}
          <div class="columns narrow">
            <TextField of={of} path={`${ZONES}.${at}.fee`} label={t.fee} unit="đ" isRequired />
            <TextField of={of} path={`${ZONES}.${at}.days`} label={t.takes} unit={t.days} example="2-3" isRequired />
          </div>
        </Group>
      ))}
      {rest.length === 0 && <p class="notice warn">{t.nowhereElse}</p>}
      <p class="row">
        <AddButton label={t.addZone} onClick={() => of.set(ZONES, [...named, NEAR, ...rest])} />
        {rest.length === 0 && <AddButton label={t.addElsewhere} onClick={() => of.set(ZONES, [...zones, ELSEWHERE])} />}
      </p>
    </Card>
  );
}

export function DeliveryForm(props: PartProps): JSX.Element {
  return (
    <ProfileForm {...props} keys={["shipping"]} usual={{ shipping: { zones: [NEAR, ELSEWHERE] } }}>
      {(of) => (
        <>
          <Zones of={of} />
          <Card title={t.freeDelivery}>
            <div class="columns">
              <TextField of={of} path="shipping.freeFrom" label={t.freeFrom} hint={t.emptyIfNone} unit="đ" />
            </div>
          </Card>
        </>
      )}
    </ProfileForm>
  );
}
