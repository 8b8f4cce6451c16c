import type { JSX } from "preact";
import { TOPICS } from "../../../../src/staff/inbox/wire.js";
import { postPatiently } from "../../kit/api.js";
import { Card, ErrorNotice, Loaded } from "../../kit/parts.js";
import { Steady } from "../../kit/steady.js";
import { useAction, useGet } from "../../kit/use-api.js";
import { t } from "./strings.js";

export function SupervisionTab(): JSX.Element {
  const mode = useGet<{ isOn: boolean }>("supervision", {}, TOPICS.work);
  const action = useAction();
  const words = t.supervision;
  const turn = (isOn: boolean): Promise<void> =>
    action.run(() => postPatiently("supervision/turn", { isOn }).finally(mode.reload));
  return (
    <Card title={words.title} hint={words.hint}>
      <ul class="points">
        {words.points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
      <Loaded from={mode}>
        {({ isOn }) => (
          <div class="row">
            <p class={`notice grow ${isOn ? "info" : ""}`}>{isOn ? words.isOn : words.isOff}</p>
            <Steady of={String(isOn)}>
              <button type="button" class="button primary" disabled={action.isBusy} onClick={() => turn(!isOn)}>
                {isOn ? words.turnOff : words.turnOn}
              </button>
            </Steady>
          </div>
        )}
      </Loaded>
      <ErrorNotice text={action.problem} />
    </Card>
  );
}
