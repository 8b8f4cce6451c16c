import { withStepForward } from "../../agents/selling/step-forward.js";
import type { Turn } from "../../agents/skill.js";
import type { Intents } from "../../dialogs/intents.js";
import { reduce } from "../../dialogue/reducer.js";
import { type AnsweredRequest, nextFrame, settle } from "../../dialogue/settle.js";
import { type ReducerLookups, requestFor } from "../../dialogue/step.js";
import type { AnswerSource } from "../../domain/answer-source.js";
import type { Command } from "../../domain/command.js";
import { unique } from "../../domain/lists.js";
import type { Memory, State } from "../../domain/memory.js";
import { extended } from "../../domain/objects.js";
import type { Answer, Request } from "../../domain/request.js";
import type { TurnReview } from "../../domain/review.js";
import type { Trace } from "../../domain/turn.js";
import { askingOf } from "../../orchestration/combine.js";
import type { Crew, CrewRun } from "../../orchestration/crew.js";
import { plan } from "../../orchestration/plan.js";
import type { Task, TaskHook } from "../../orchestration/task.js";
import { noDetails } from "../../understanding/details.js";
import type { CheckedOpinion } from "../../understanding/opinion/checked-opinion.js";
import { keepInStep } from "../convoy.js";
import { groundsOf } from "./answer-sources.js";
import { anotherWay, checkProgress, nothingNew } from "./never-stuck.js";
import { reviewOf } from "./review.js";

export interface ExchangeParts {
  intents: Intents;
  crew: Crew;
  taskHooks: TaskHook[];
}

/** A reply that has been worked out and can still be thrown away. */
export interface TentativeReply {
  /** As the reducer left it. */
  memory: Memory;
  tasks: Task[];
  done: AnsweredRequest[];
  quoted: Turn["quoted"];
}

const doneBy = (tasks: Task[]): AnsweredRequest[] =>
  tasks.flatMap(({ request, answer }) => (answer ? { request, answer } : []));

/** One message's commands on their way through the reducer and the specialists. Only here is the state replaced. */
export class Exchange {
  readonly #tasks: Task[] = [];
  readonly #world: ReducerLookups;
  #commands: Command[] = [];
  #done: AnsweredRequest[] = [];
  #preface: Answer[] = [];

  constructor(
    private readonly turn: Turn,
    private readonly workers: ExchangeParts,
    private readonly shift: Omit<CrewRun, "turn">,
  ) {
    this.#world = {
      intents: workers.intents,
      catalog: turn.shop.catalog,
      pages: turn.shop.pages,
      canNotify: turn.waitlist !== undefined,
      waitingOrders: turn.waitingOrders,
      hasPromotions: turn.shop.profile.promotions.length > 0,
    };
  }

  get answers(): Answer[] {
    return [...this.#preface, ...this.#done.map(({ answer }) => answer)];
  }

  get review(): TurnReview {
    return reviewOf(this.#done, this.#commands, this.turn, this.workers.intents);
  }

  get grounds(): AnswerSource[] {
    return groundsOf(this.#done, this.turn, this.workers.intents);
  }

  get trace(): Pick<Trace, "agents" | "intents" | "tasks"> {
    // Where the bot asks what is meant, its best guess stands for the work.
    const guessed = this.#tasks.map(
      ({ request: { intent, guesses } }) => (intent === "unclear" && guesses?.[0]) || intent,
    );
    return {
      agents: unique(
        this.#tasks.flatMap(({ agent }, at) => agent ?? this.workers.intents.get(guessed[at] ?? "").agent ?? []),
      ),
      intents: unique(guessed),
      tasks: this.#tasks.map(({ intent, agent, failure, state, ms }) => ({
        intent: intent.name,
        agent,
        result: failure ?? state,
        ms: Math.round(ms * 10) / 10,
      })),
    };
  }

  /** Takes answers into the reply, and what they mean into the state. */
  record(done: AnsweredRequest[]): void {
    const { memory } = this.turn;
    Object.assign(memory, settle(memory, done, askingOf(done.map(({ answer }) => answer)), this.#world));
    this.#done.push(...done);
  }

  /** `written` has a model's own answers to some of the commands. */
  async obey(commands: Command[], written?: CheckedOpinion["written"]): Promise<void> {
    this.#commands = commands;
    const { memory } = this.turn;
    const { state, requests } = reduce(memory, commands, this.#world);
    const answerTo = (request: Request): Answer | undefined =>
      !request.frame && this.workers.crew.canDraft(request) ? written?.get(request.reading) : undefined;
    const answered = requests.map((request) =>
      extended(request, {
        written: answerTo(request),
        isUpheld: Boolean(written),
      }),
    );
    Object.assign(memory, state);
    await keepInStep();
    if (requests.length > 0) await this.#work(answered);
    await this.#finish(state);
  }

  /** Works the commands out on a copy of the memory. Gives nothing if that would call staff, read an order or act. */
  async draft(commands: Command[]): Promise<TentativeReply | undefined> {
    this.#commands = commands;
    const { state, requests } = reduce(this.turn.memory, commands, this.#world);
    if (!requests.every((request) => this.workers.crew.canDraft(request))) return undefined;
    const memory = { ...this.turn.memory, ...state };
    const quoted = new Map(this.turn.quoted);
    const tasks = await this.#run(requests, { ...this.turn, memory, quoted }, true);
    return { memory, tasks, quoted, done: doneBy(tasks) };
  }

  /** `isUpheld`: a model has seen the draft and kept it. */
  async adopt({ memory, tasks, done, quoted }: TentativeReply, isUpheld: boolean): Promise<void> {
    this.turn.quoted = quoted;
    Object.assign(this.turn.memory, memory);
    this.#tasks.push(...tasks);
    if (done.length > 0)
      this.record(done.map(({ request, answer }) => ({ request: { ...request, isUpheld }, answer })));
    await this.#finish(memory);
  }

  /** Takes up business that was waiting, and sees that the reply gets the customer somewhere. `state` is the reducer's. */
  async #finish(state: State): Promise<void> {
    const { memory } = this.turn;
    const next = nextFrame(state, memory, this.#done, this.#world);
    if (next) await this.#work([{ ...this.#request(next.intent), frame: next, followsOn: true }]);

    const asking = askingOf(this.answers);
    const { last, wayOut } = checkProgress(this.#done, asking, memory);
    memory.last = last;
    if (wayOut === "another-way") this.#preface = [anotherWay(asking, this.turn.voice)];
    if (wayOut === "nothing-new" || wayOut === "staff") this.#done = [];
    if (wayOut === "nothing-new")
      this.record([{ request: this.#request("unclear"), answer: nothingNew(this.turn.voice) }]);
    if (wayOut === "staff") await this.#work([this.#request("stuck")]);
    if (!wayOut) await this.#stepForward();
  }

  async #stepForward(): Promise<void> {
    const done = await withStepForward(this.#done, this.turn, this.workers.intents);
    if (!done) return;
    this.#done = done.slice(0, -1);
    this.record(done.slice(-1));
  }

  #request(intent: string): Request {
    return requestFor(intent, { reading: this.turn.reading, details: noDetails() }, this.turn.memory);
  }

  async #run(requests: Request[], turn: Turn, isDraft: boolean): Promise<Task[]> {
    const { intents, crew, taskHooks } = this.workers;
    const tasks = plan(requests, intents, taskHooks);
    await crew.run(tasks, extended(this.shift, { turn, isDraft }));
    return tasks;
  }

  async #work(requests: Request[]): Promise<void> {
    const tasks = await this.#run(requests, this.turn, false);
    this.#tasks.push(...tasks);
    this.record(doneBy(tasks));
  }
}
