import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupView } from "../../../../../src/staff/setup/wire.js";
import { Card } from "../../../kit/parts.js";
import { t } from "../strings/forms.js";
import { listOf, textOf } from "../written.js";
import { AddButton, type Fields, IssueAt, RemoveButton, TextField, without } from "./fields.js";
import { type PartProps, ProfileForm } from "./form.js";
import { DAYS, hoursOf, type ShiftTimes, type Week, weekOf } from "./week.js";

const USUAL_SHIFT: ShiftTimes = ["08:00", "21:00"];

interface RangeProps {
  type: "time" | "date";
  label: string;
  range: ShiftTimes;
  onChange(range: ShiftTimes): void;
  onRemove?(): void;
}

function Range({ type, label, range: [from, to], onChange, onRemove }: RangeProps): JSX.Element {
  const input = (end: string, value: string, changed: (value: string) => ShiftTimes): JSX.Element => (
    <input
      // Preact's types want to know which kind of field this is.
      type={type as "time"}
      aria-label={`${label}, ${end}`}
      value={value}
      required
      onInput={({ currentTarget }) => onChange(changed(currentTarget.value))}
    />
  );
  return (
    <div class="range">
      {input(t.from, from, (value) => [value, type === "date" && to < value ? value : to])}
      <span aria-hidden="true">–</span>
      {input(t.to, to, (value) => [from, value])}
      {onRemove && <RemoveButton label={t.remove(label)} onClick={onRemove} />}
    </div>
  );
}

function Shifts({ of, saved }: { of: Fields; saved: SetupView["shifts"] }): JSX.Element {
  const [week, setWeek] = useState(weekOf(saved));
  useEffect(() => setWeek(weekOf(saved)), [JSON.stringify(saved)]);
  const [lastEdited, setLastEdited] = useState<number>();
  const hasHours = Boolean(of.at("staff.hours"));
  const workdays = week.filter((shifts) => shifts.length > 0);

  function change(to: Week): void {
    setWeek(to);
    of.set("staff.hours", hoursOf(to));
  }
  const line = (day: (typeof DAYS)[number], at: number): JSX.Element => {
    const shifts = week[at] ?? [];
    function set(own: ShiftTimes[]): void {
      setLastEdited(at);
      change(week.map((other, each) => (each === at ? own : other)));
    }
    return (
      <li key={day} class="day">
        <label class="check">
          <input
            type="checkbox"
            checked={shifts.length > 0}
            // With no hours at all, staff would count as always there.
            disabled={shifts.length > 0 && workdays.length === 1}
            onChange={({ currentTarget }) => set(currentTarget.checked ? (workdays[0] ?? [USUAL_SHIFT]) : [])}
          />
          {t.weekdays[day]}
        </label>
        <span class="small links">
          {shifts.length === 0 ? (
            <span class="muted">{t.dayOff}</span>
          ) : (
            <button type="button" onClick={() => set([...shifts, ["", ""]])}>
              {t.addShift}
            </button>
          )}
        </span>
        <div class="shifts">
          {shifts.map((shift, nth) => (
            <Range
              key={nth}
              type="time"
              label={t.shift(t.weekdays[day], nth + 1)}
              range={shift}
              onChange={(range) => set(shifts.map((other, each) => (each === nth ? range : other)))}
              onRemove={shifts.length > 1 ? () => set(without(shifts, nth)) : undefined}
            />
          ))}
          {at === lastEdited && shifts.length > 0 && workdays.some((other) => String(other) !== String(shifts)) && (
            <span class="small links">
              <button type="button" onClick={() => change(week.map((other) => (other.length > 0 ? shifts : other)))}>
                {t.copyShifts}
              </button>
            </span>
          )}
        </div>
      </li>
    );
  };

  return (
    <Card title={t.staffed} hint={t.staffedHint}>
      <label class="check">
        <input
          type="checkbox"
          checked={!hasHours}
          onChange={() => (hasHours ? of.set("staff.hours", "") : change(DAYS.map(() => [USUAL_SHIFT])))}
        />
        {t.always}
      </label>
      {hasHours && <ul class="lines">{DAYS.map(line)}</ul>}
    </Card>
  );
}

function Holidays({ of }: { of: Fields }): JSX.Element {
  const all = listOf(of.at("staff.holidays")).map(textOf);
  const set = (days: string[]): void => of.set("staff.holidays", days);
  return (
    <Card title={t.holidays}>
      {all.map((written, at) => {
        const [first = "", last = first] = written.split("..").map((day) => day.trim());
        const change = ([from, to]: ShiftTimes): void =>
          set(all.map((other, each) => (each !== at ? other : from === to ? from : `${from}..${to}`)));
        return (
          <div key={at}>
            <Range
              type="date"
              label={t.holiday(at + 1)}
              range={[first, last]}
              onChange={change}
              onRemove={() => set(without(all, at))}
            />
            <IssueAt of={of} path={`staff.holidays.${at}`} />
          </div>
        );
      })}
      <p class="row">
        <AddButton label={t.addHoliday} onClick={() => set([...all, ""])} />
      </p>
    </Card>
  );
}

export function HoursForm(props: PartProps): JSX.Element {
  return (
    <ProfileForm {...props} keys={["staff"]}>
      {(of) => (
        <>
          <Shifts of={of} saved={props.view.shifts} />
          <Holidays of={of} />
          <Card title={t.waiting} hint={t.waitingHint}>
            <div class="columns">
              <TextField
                of={of}
                path="staff.waitMinutes"
                label={t.waitMinutes}
                unit={t.minutes}
                example="5"
                keyboard="numeric"
              />
            </div>
          </Card>
        </>
      )}
    </ProfileForm>
  );
}
