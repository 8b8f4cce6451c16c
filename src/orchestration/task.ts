import type { Intent } from "../dialogs/intents.js";
import type { Answer, Request } from "../domain/request.js";

export type TaskState = "created" | "waiting" | "ready" | "running" | "completed" | "failed";

/** `waiting` is for other tasks, `ready` for its specialist. A failed read goes from `running` back to `ready`, once. */
const MOVES = {
  created: ["waiting", "ready", "failed"],
  waiting: ["ready", "failed"],
  ready: ["running", "failed"],
  running: ["completed", "failed", "ready"],
  completed: [],
  failed: [],
} as const satisfies Record<TaskState, TaskState[]>;

export type TaskHook = (task: Task, from: TaskState) => void;

/** One request, on its way through a specialist. */
export class Task {
  /** Tasks that must end first. Their answers are this one's context. */
  readonly after: Task[] = [];
  /** The specialist that has it, which is another than the intent's when that one is unwell. Small talk has none. */
  agent?: string;
  answer?: Answer;
  /** Why it failed. */
  failure?: "timeout" | "overload" | "error";
  ms = 0;
  #state: TaskState = "created";

  constructor(
    readonly request: Request,
    readonly intent: Intent,
    private readonly hooks: TaskHook[] = [],
  ) {
    this.agent = intent.agent;
  }

  get state(): TaskState {
    return this.#state;
  }

  moveTo(state: TaskState): void {
    const from = this.#state;
    if (!(MOVES[from] as readonly TaskState[]).includes(state))
      throw new Error(`A task cannot move from ${from} to ${state}.`);
    this.#state = state;
    for (const hook of this.hooks) hook(this, from);
  }
}
