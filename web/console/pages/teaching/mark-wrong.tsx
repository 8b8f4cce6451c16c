import { createPortal, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { MissGroup, TeachableIntent, TeachingOverview } from "../../../../src/staff/teaching/wire.js";
import { apiUrl, call, post } from "../../kit/api.js";
import { useAction } from "../../kit/use-api.js";
import { LessonDialog } from "./lesson-dialog.js";
import { t } from "./strings.js";

/** For a transcript: puts a reply on the teaching list as wrong, and opens its lesson. `turn` is the trace's id. */
export function MarkWrong({ conversation, turn }: { conversation: string; turn: string }): JSX.Element {
  const action = useAction();
  const [isMarked, setMarked] = useState(false);
  const [lesson, setLesson] = useState<{ group: MissGroup; intents: TeachableIntent[] }>();
  async function mark(): Promise<void> {
    const group = await post<MissGroup>("teaching/wrong", { conversation, turn });
    setMarked(true);
    setLesson({ group, intents: (await call<TeachingOverview>(apiUrl("teaching"))).intents });
  }
  return (
    <>
      <button type="button" disabled={action.isBusy} onClick={() => action.run(mark)}>
        {isMarked ? t.markedWrong : t.markWrong}
      </button>
      {action.problem && <span role="alert">{action.problem}</span>}
      {/* Apart from the transcript, whose styles are not for it. */}
      {lesson &&
        createPortal(
          <LessonDialog
            start={lesson}
            intents={lesson.intents}
            onChange={() => undefined}
            onClose={() => setLesson(undefined)}
          />,
          document.body,
        )}
    </>
  );
}
