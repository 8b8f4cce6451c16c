import type { Intents } from "../dialogs/intents.js";
import { actionNameSchema } from "../domain/change.js";
import type { Request } from "../domain/request.js";
import { Task, type TaskHook } from "./task.js";

export const isAction = ({ intent }: Task): boolean => actionNameSchema.safeParse(intent.skill).success;

function waitsFor(task: Task, other: Task): boolean {
  return task === other || task.after.some((earlier) => waitsFor(earlier, other));
}

/** An order that would close a circle is refused, so the graph can always be run. */
function order(first: Task, then: Task): void {
  if (!waitsFor(first, then) && !then.after.includes(first)) then.after.push(first);
}

/** Turns a message's requests into a task graph. Tasks run side by side unless one needs what another does. */
export function plan(requests: Request[], intents: Intents, hooks: TaskHook[] = []): Task[] {
  const groups = requests.map((request) => {
    const { fanOut } = intents.get(request.intent);
    return (fanOut.length > 0 ? fanOut : [request.intent]).map(
      (name) => new Task({ ...request, intent: name }, intents.get(name), hooks),
    );
  });
  // A pleasantry beside real work needs no answer of its own. What code chose to say always does.
  const all = groups.flat();
  const matters = ({ agent, intent }: Task): boolean => agent !== undefined || intent.internal;
  const tasks = all.some(matters) ? all.filter(matters) : all.slice(-1);
  for (const task of tasks) {
    const asked = groups[task.request.after ?? -1] ?? [];
    for (const other of tasks)
      if (asked.includes(other) || task.intent.after.includes(other.intent.name)) order(other, task);
  }
  return tasks;
}
