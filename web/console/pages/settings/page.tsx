import "./settings.css";
import type { JSX } from "preact";
import { isOwner } from "../../kit/api.js";
import { ICONS } from "../../kit/icon.js";
import type { Page } from "../../kit/page.js";
import { Sheet, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { Account } from "./account.js";
import { Activity } from "./activity.js";
import { Privacy } from "./privacy.js";
import { t } from "./strings.js";
import { Team } from "./team.js";

const TABS = ["account", "team", "privacy", "activity"] as const;

function View({ steps: [wanted, find] }: { steps: string[] }): JSX.Element {
  const tab = TABS.find((each) => isOwner() && each === wanted) ?? "account";
  const tabs = TABS.map((each) => ({ href: linkTo("settings", each), label: t.tabs[each], isCurrent: each === tab }));
  return (
    <div class="settings">
      <Sheet title={t.title}>
        {isOwner() && <Tabs tabs={tabs} />}
        {tab === "account" && <Account />}
        {tab === "team" && <Team />}
        {tab === "privacy" && <Privacy key={find} first={find} />}
        {tab === "activity" && <Activity />}
      </Sheet>
    </div>
  );
}

export const settingsPage: Page = { name: "settings", title: t.title, icon: ICONS.sliders, View };
