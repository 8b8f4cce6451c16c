import "./teaching.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TEACHING_TOPIC, type TeachingOverview } from "../../../../src/staff/teaching/wire.js";
import { apiUrl, isOwner } from "../../kit/api.js";
import { ICONS, Icon } from "../../kit/icon.js";
import type { ConsolePage } from "../../kit/page.js";
import { Loaded, PageLayout, Tabs } from "../../kit/parts.js";
import { linkTo } from "../../kit/route.js";
import { useGet } from "../../kit/use-api.js";
import { Corrections } from "./corrections.js";
import { Groups } from "./groups.js";
import { LessonDialog } from "./lesson-dialog.js";
import type { LessonStart } from "./lesson-form.js";
import { Lessons } from "./lessons.js";
import { t } from "./strings.js";

function Teaching({ steps }: { steps: string[] }): JSX.Element {
  const overview = useGet<TeachingOverview>("teaching", {}, TEACHING_TOPIC);
  const [start, setStart] = useState<LessonStart>();
  const { data, reload } = overview;
  const [showsLessons, showsCorrections] = [steps[0] === "lessons", steps[0] === "corrections"];
  const List = showsLessons ? Lessons : showsCorrections ? Corrections : Groups;
  const count = data?.corrections.length;
  const corrections = {
    href: linkTo("teaching", "corrections"),
    label: t.corrections,
    isCurrent: showsCorrections,
    count,
  };
  const tabs = [
    { href: linkTo("teaching"), label: t.waiting, isCurrent: List === Groups, count: data?.groupCount },
    // Only a bot with a model has any.
    ...(count || showsCorrections ? [corrections] : []),
    { href: linkTo("teaching", "lessons"), label: t.taught, isCurrent: showsLessons },
  ];
  const teachOwn = (
    <button type="button" class="button" onClick={() => setStart({})}>
      {t.teachOwn}
    </button>
  );
  return (
    <PageLayout title={t.title} tools={teachOwn}>
      <div class="row">
        <div class="grow teaching-tabs">
          <Tabs tabs={tabs} />
        </div>
        {showsLessons && isOwner() && Boolean(data?.lessons.length) && (
          <a class="button quiet" href={apiUrl("teaching/export")} download>
            <Icon path={ICONS.download} />
            {t.export}
          </a>
        )}
      </div>
      <Loaded from={overview}>{(loaded) => <List overview={loaded} onTeach={setStart} onChange={reload} />}</Loaded>
      {start && data && (
        <LessonDialog start={start} intents={data.intents} onChange={reload} onClose={() => setStart(undefined)} />
      )}
    </PageLayout>
  );
}

export const teachingPage: ConsolePage = { name: "teaching", title: t.title, icon: ICONS.book, View: Teaching };
