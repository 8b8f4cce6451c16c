import "./settings.css";
import type { JSX } from "preact";
import { isOwner } from "../../kit/api.js";
import { ICONS } from "../../kit/icon.js";
import type { ConsolePage } from "../../kit/page.js";
import { Sheet, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { Account } from "./account.js";
import { Activity } from "./activity.js";
import { Privacy } from "./privacy.js";
import { Replies } from "./replies.js";
import { t } from "./strings.js";
import { Supervision } from "./supervision.js";
import { Team } from "./team.js";

const FOR_ALL = ["account", "replies"] as const;
const FOR_OWNERS = [...FOR_ALL, "supervision", "team", "privacy", "activity"] as const;

function View({ steps: [wanted, find] }: { steps: string[] }): JSX.Element {
  const allowed = isOwner() ? FOR_OWNERS : FOR_ALL;
  const tab = allowed.find((each) => each === wanted) ?? "account";
  const tabs = allowed.map((each) => ({
    href: linkTo("settings", each),
    label: t.tabs[each],
    isCurrent: each === tab,
  }));
  return (
    <div class="settings">
      <Sheet title={t.title}>
        <Tabs tabs={tabs} />
        {tab === "account" && <Account />}
        {tab === "replies" && <Replies />}
        {tab === "supervision" && <Supervision />}
        {tab === "team" && <Team />}
        {tab === "privacy" && <Privacy key={find} first={find} />}
        {tab === "activity" && <Activity />}
      </Sheet>
    </div>
  );
}

export const settingsPage: ConsolePage = { name: "settings", title: t.title, icon: ICONS.sliders, View };
