import { z } from "zod";
import type { Reasoner } from "../agents/reasoning/reasoner.js";
import type { Job, Turn } from "../agents/skill.js";
import type { SkillEntry } from "../agents/skills.js";
import type { Dialogs } from "../dialogs/dialogs.js";
import type { Intent, Intents } from "../dialogs/intents.js";
import { extended } from "../domain/objects.js";
import { type Answer, answerSchema, type Request } from "../domain/request.js";
import { ONE_PROVIDER_SHARE } from "../llm/model.js";
import { Deadline } from "../resilience/deadline.js";
import type { Log } from "../telemetry/log.js";
import { cannedAnswer } from "./canned.js";
import { isAction } from "./plan.js";
import { Specialist } from "./specialist.js";
import type { Task } from "./task.js";

/** One turn's work. */
export interface CrewRun {
  turn: Turn;
  deadline: Deadline;
  /** A model will see the answers if they leave doubt, so only a specialist with tools of its own need ask it. */
  isDraft?: boolean;
  log: Log;
}

/** A task in a specialist's hands. Small talk needs none. */
interface Assignment {
  task: Task;
  job: Job;
  specialist?: Specialist;
  deadline: Deadline;
  isDraft?: boolean;
}

/** Outranks any specialist's own priority. */
const URGENT_PRIORITY = 10;
/** Kept back from a deadline for what must follow it: storing the reply, or falling back to the template. */
const RESERVE_MS = 60;
const checkedAnswer = z.compile(answerSchema);

/** Runs a turn's task graph on the specialists. Every task ends with an answer, if only a canned one. */
export class Crew {
  readonly specialists: Map<string, Specialist>;
  readonly #intents: Intents;

  constructor(
    { agents, intents }: Dialogs,
    private readonly skills: Map<string, SkillEntry>,
    readonly reasoner?: Reasoner,
  ) {
    const unknown = intents.all.filter(({ skill }) => !skills.has(skill));
    const names = [...skills.keys()].join(", ");
    if (unknown.length > 0)
      throw intents.problem(
        ...unknown.map(({ name, skill }) => `${name} names the skill ${skill}; the skills are ${names}`),
      );
    this.#intents = intents;
    this.specialists = new Map([...agents].map(([name, definition]) => [name, new Specialist(definition)]));
  }

  /** Whether an intent's skill files nothing, reads no order and changes nothing. */
  readonly onlyTells = ({ skill }: Intent): boolean => this.skills.get(skill)?.onlyTells === true;

  /** Whether a request's answer can be thrown away with no harm done. So can a purchase's, short of the yes. */
  canDraft({ intent, frame, confirms }: Request): boolean {
    return frame ? frame.kind === "purchase" && !confirms : this.onlyTells(this.#intents.get(intent));
  }

  async run(tasks: Task[], shift: CrewRun): Promise<void> {
    const runs = new Map<Task, Promise<void>>();
    const start = (task: Task): Promise<void> => {
      const run = runs.get(task) ?? this.#runWhenReady(task, task.after.map(start), shift);
      runs.set(task, run);
      return run;
    };
    await Promise.all(tasks.map(start));
  }

  async #runWhenReady(task: Task, earlier: Promise<void>[], shift: CrewRun): Promise<void> {
    if (earlier.length > 0) {
      task.moveTo("waiting");
      await Promise.all(earlier);
    }
    const began = performance.now();
    const assignment = this.#assign(task, shift);
    const { job, specialist, deadline } = assignment;
    try {
      task.answer = await this.#attempt(assignment).catch((error) => {
        const isFailedRead = !isAction(task) && task.state === "running" && !deadline.signal.aborted;
        if (isFailedRead) return this.#attempt(assignment);
        throw error;
      });
    } catch (error) {
      task.failure = deadline.signal.aborted ? "timeout" : task.state === "running" ? "error" : "overload";
      task.answer = job.ifCutShort ?? cannedAnswer(task.intent, job.voice);
      shift.log.warn({ intent: task.intent.name, failure: task.failure, err: error }, "a task failed");
    } finally {
      deadline.clear();
    }
    task.ms = performance.now() - began;
    specialist?.record(task.ms, task.failure);
    task.moveTo(task.failure ? "failed" : "completed");
  }

  #assign(task: Task, { turn, isDraft, deadline: turnDeadline }: CrewRun): Assignment {
    const { request, intent } = task;
    const own = this.specialists.get(intent.agent ?? "");
    const specialist = own && (this.#standInFor(own, task) ?? own);
    task.agent = specialist?.definition.name;
    // The watchdog: a task that is stuck, in its queue or at work, fails at this deadline and gives up its place.
    const deadline = new Deadline(
      Math.min(specialist?.definition.timeoutMs ?? Infinity, turnDeadline.remainingMs - RESERVE_MS),
    );
    const priority = (own?.definition.priority ?? 0) + (intent.urgent ? URGENT_PRIORITY : 0);
    const earlier = task.after.flatMap(({ answer }) => answer ?? []);
    return {
      task,
      specialist,
      deadline,
      isDraft,
      job: extended(turn, { request, intent, priority, earlier, signal: deadline.signal }),
    };
  }

  /** The fallback of a specialist that is unwell or full, if it is in better shape and has the tool that the task needs. */
  #standInFor(own: Specialist, { intent }: Task): Specialist | undefined {
    if (own.isHealthy && !own.isFull) return undefined;
    const fallback = this.specialists.get(own.definition.fallback ?? "");
    const needs = this.skills.get(intent.skill)?.needs;
    return fallback?.isHealthy && !fallback.isFull && (!needs || fallback.definition.tools.includes(needs))
      ? fallback
      : undefined;
  }

  async #attempt(assignment: Assignment): Promise<Answer> {
    const { task, job, specialist } = assignment;
    task.moveTo("ready");
    if (specialist?.isOverloaded) throw new Error("The specialist's queue is full.");
    const work = (): Promise<Answer> => this.#work(assignment);
    return specialist ? specialist.enqueue(work, job.priority, job.signal) : work();
  }

  async #work({ task, job, specialist, deadline, isDraft }: Assignment): Promise<Answer> {
    task.moveTo("running");
    if (task.request.written) return task.request.written;
    const template = checkedAnswer.parse(await this.skills.get(task.intent.skill)?.run(job));
    if (!template.isPartial || !this.reasoner || !specialist || job.isKeptFromModel) return template;
    if (isDraft && job.tools.named(specialist.definition.tools).every(({ isBuiltIn }) => isBuiltIn)) return template;
    const modelDeadline = new Deadline(deadline.remainingMs - RESERVE_MS);
    const improved = this.reasoner.improve(
      template,
      { ...job, signal: modelDeadline.signal },
      specialist.definition,
      modelDeadline.remainingMs * ONE_PROVIDER_SHARE,
    );
    return modelDeadline
      .race(improved)
      .then(checkedAnswer.parse, () => template)
      .finally(() => modelDeadline.clear());
  }
}
