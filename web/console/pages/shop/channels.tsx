import type { JSX } from "preact";
import { CHANNELS, type ChannelState, type Checklist, SECRETS } from "../../../../src/staff/setup/wire.js";
import { Card } from "../../kit/parts.js";
import { type ChecklistItem, ItemRow } from "./item.js";
import { t } from "./strings/channels.js";
import { Website } from "./website.js";

const STATES: Record<ChannelState, ChecklistItem["state"]> = {
  off: "optional",
  local: "needed",
  quiet: "done",
  working: "done",
  failing: "needed",
};

export function Channels(list: Checklist): JSX.Element {
  return (
    <Card title={t.channels}>
      <ul class="lines">
        {CHANNELS.map((name) => {
          const state = list.channels[name];
          const note = state === "off" && name !== "web" ? t.needsKeys : t.states[state];
          return (
            <ItemRow key={name} title={t.names[name]} note={note} state={STATES[state]}>
              {name === "web" && <Website {...list} />}
            </ItemRow>
          );
        })}
      </ul>
    </Card>
  );
}

/** What cannot be done in the browser, and what to ask of whoever runs the server. */
export function Secrets(): JSX.Element {
  return (
    <Card title={t.secrets} hint={t.secretsHint}>
      <dl class="changes">
        {SECRETS.map(({ of, variables, page }) => (
          <div key={of}>
            <dt>{t.names[of]}</dt>
            <dd>
              <code>{variables.join(", ")}</code>
              <small class="muted">{t.guide(`docs/${page}.md`)}</small>
            </dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}
