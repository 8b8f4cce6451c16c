import type { ConsoleFeature } from "../staff/feature.js";
import type { LiveUpdates } from "../staff/live-updates.js";
import { teachingEndpoints } from "../staff/teaching/endpoints.js";
import { teachingKeeper } from "../staff/teaching/keeper.js";
import { Learner } from "../staff/teaching/learner.js";
import { Misses } from "../staff/teaching/misses.js";
import { LESSONS_TOPIC, Teacher } from "../staff/teaching/teacher.js";
import { TEACHING_TOPIC } from "../staff/teaching/wire.js";
import { keepFlushing, type TurnNotebook } from "../staff/turn-notebook.js";
import { Trainer } from "../understanding/training/trainer.js";
import type { AppCore } from "./app-core.js";
import { lessonTrialOf } from "./trial.js";

/** News that is sent while an instance is cut off from Redis is lost, so each also looks for itself. */
const LOOK_EVERY_MS = 30_000;

export function teachingFeature(app: AppCore, live: LiveUpdates): ConsoleFeature {
  const { store, dialogs, interpreter, shop, log } = app;
  const trainer = new Trainer(interpreter.models, dialogs);
  const learner = new Learner({ lessons: store.lessons, trainer, dialogs, interpreter });
  const misses = new Misses(store, dialogs.intents, shop);
  const teacher = new Teacher({
    store,
    dialogs,
    shop,
    misses,
    learner,
    trialOf: (learnt) => lessonTrialOf(app, learnt),
  });
  const notebook: TurnNotebook = {
    note: (news) => misses.note(news),
    async flush() {
      if (await misses.flush()) live.announce(TEACHING_TOPIC);
    },
  };

  function followLessons(): () => Promise<void> {
    let isStopped = false;
    app.level.watch("lessons", () => (learner.hasCaughtUp ? [] : [{ kind: "lessons-unlearnt", level: "full" }]));
    const catchUp = (): Promise<void> =>
      learner.catchUp().catch((error) => {
        if (!isStopped) log.error({ err: error }, "the lessons could not be learnt, and will be tried again");
      });
    const subscribed = store.events.subscribe(LESSONS_TOPIC, () => {
      live.announce(TEACHING_TOPIC);
      void catchUp();
    });
    const timer = setInterval(catchUp, LOOK_EVERY_MS).unref();
    void catchUp();
    return async () => {
      isStopped = true;
      clearInterval(timer);
      (await subscribed)();
      await trainer.close();
    };
  }

  return {
    endpoints: teachingEndpoints(teacher, { ...app, live, misses }),
    keepers: [teachingKeeper(store, misses)],
    start() {
      const stops = [keepFlushing(notebook, app), followLessons()];
      return async () => void (await Promise.all(stops.map((stop) => stop())));
    },
  };
}
