import "./settings.css";
import type { JSX } from "preact";
import { isOwner } from "../../kit/api.js";
import { ICONS } from "../../kit/icon.js";
import type { ConsolePage } from "../../kit/page.js";
import { PageLayout, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { AccountTab } from "./account.js";
import { ActivityTab } from "./activity.js";
import { PrivacyTab } from "./privacy.js";
import { RepliesTab } from "./replies.js";
import { t } from "./strings.js";
import { SupervisionTab } from "./supervision.js";
import { TeamTab } from "./team.js";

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
      <PageLayout title={t.title}>
        <Tabs tabs={tabs} />
        {tab === "account" && <AccountTab />}
        {tab === "replies" && <RepliesTab />}
        {tab === "supervision" && <SupervisionTab />}
        {tab === "team" && <TeamTab />}
        {tab === "privacy" && <PrivacyTab key={find} first={find} />}
        {tab === "activity" && <ActivityTab />}
      </PageLayout>
    </div>
  );
}

export const settingsPage: ConsolePage = { name: "settings", title: t.title, icon: ICONS.sliders, View };
