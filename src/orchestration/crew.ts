import type { Job, Skill, Turn } from "../agents/skill.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import { type Answer, answerSchema } from "../domain/request.js";
import { Deadline } from "../resilience/deadline.js";
import type { Log } from "../telemetry/log.js";
import { cannedAnswer } from "./canned.js";
import { isAction } from "./plan.js";
import { Specialist } from "./specialist.js";
import type { Task } from "./task.js";

export interface Shift {
  turn: Turn;
  deadline: Deadline;
  urgent: boolean;
  log: Log;
}

/** Outranks any specialist's own priority. */
const URGENT_PRIORITY = 10;
/** Kept back from the turn's deadline, to combine and store the reply. */
const RESERVE_MS = 60;

/** Runs a turn's task graph on the specialists. Every task ends with an answer, if only a canned one. */
export class Crew {
  readonly specialists: Map<string, Specialist>;

  constructor(
    { agents, intents }: Dialogs,
    private readonly skills: Record<string, Skill>,
  ) {
    const unknown = intents.all.filter(({ skill }) => !Object.hasOwn(skills, skill));
    if (unknown.length > 0) {
      throw intents.problem(
        ...unknown.map(
          ({ name, skill }) => `${name} names the skill ${skill}; the skills are ${Object.keys(skills).join(", ")}`,
        ),
      );
    }
    this.specialists = new Map([...agents].map(([name, definition]) => [name, new Specialist(definition)]));
  }

  async run(tasks: Task[], shift: Shift): Promise<void> {
    const runs = new Map<Task, Promise<void>>();
    const start = (task: Task): Promise<void> => {
      const run = runs.get(task) ?? this.#runWhenReady(task, task.after.map(start), shift);
      runs.set(task, run);
      return run;
    };
    await Promise.all(tasks.map(start));
  }

  async #runWhenReady(task: Task, earlier: Promise<void>[], shift: Shift): Promise<void> {
    if (earlier.length > 0) {
      task.moveTo("waiting");
      await Promise.all(earlier);
    }
    const began = performance.now();
    const specialist = this.specialists.get(task.agent ?? "");
    // The watchdog: a task that is stuck, in its queue or at work, fails at this deadline and gives up its place.
    const deadline = new Deadline(
      Math.min(specialist?.definition.timeoutMs ?? Infinity, shift.deadline.remainingMs - RESERVE_MS),
    );
    const { request, intent } = task;
    const job: Job = {
      ...shift.turn,
      request,
      intent,
      signal: deadline.signal,
      earlier: task.after.flatMap(({ answer }) => answer ?? []),
    };
    try {
      task.answer = await this.#attempt(task, job, specialist, shift).catch((error) => {
        if (isAction(task) || deadline.signal.aborted || task.state !== "running") throw error;
        return this.#attempt(task, job, specialist, shift);
      });
    } catch (error) {
      task.failure = deadline.signal.aborted ? "timeout" : task.state === "running" ? "error" : "overload";
      task.answer = job.ifCutShort ?? cannedAnswer(intent, job.voice);
      shift.log.warn({ intent: intent.name, failure: task.failure, err: error }, "a task failed");
    } finally {
      deadline.clear();
    }
    task.ms = performance.now() - began;
    specialist?.record(task.ms, task.failure);
    task.moveTo(task.failure ? "failed" : "completed");
  }

  async #attempt(task: Task, job: Job, specialist: Specialist | undefined, { urgent }: Shift): Promise<Answer> {
    task.moveTo("ready");
    const work = async (): Promise<Answer> => {
      task.moveTo("running");
      return answerSchema.parse(await (this.skills[task.intent.skill] as Skill)(job));
    };
    if (!specialist) return work();
    if (specialist.isOverloaded) throw new Error("The specialist's queue is full.");
    const own = this.specialists.get(task.intent.agent ?? "")?.definition.priority ?? 0;
    return specialist.enqueue(work, urgent || task.intent.urgent ? URGENT_PRIORITY + own : own, job.signal);
  }
}
