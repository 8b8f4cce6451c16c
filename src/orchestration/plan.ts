import type { Intents } from "../dialogs/intents.js";
import { actionNameSchema } from "../domain/change.js";
import { unique } from "../domain/lists.js";
import { codeKey } from "../domain/order.js";
import type { Request } from "../domain/request.js";
import { entitiesOf, hasMark } from "../language/spans.js";
import { Task, type TaskHook } from "./task.js";

export const isAction = ({ intent }: Task): boolean => actionNameSchema.safeParse(intent.skill).success;

function waitsFor(task: Task, other: Task): boolean {
  return task === other || task.after.some((earlier) => waitsFor(earlier, other));
}

/** An order that would close a circle is refused, so the graph can always be run. */
function order(first: Task, then: Task): void {
  if (!waitsFor(first, then) && !then.after.includes(first)) then.after.push(first);
}

/** Whether the message asks for another action too, or for this one on another order. */
function leavesWorkOver(action: Task, all: Task[]): boolean {
  const actions = all.filter(isAction);
  const codes = actions
    .filter(({ request }) => !hasMark(request.reading, "denial", "correction"))
    .flatMap(({ request }) => entitiesOf(request.reading, "orderCode").map(({ code }) => codeKey(code)));
  return unique(codes).length > 1 || actions.some(({ intent }) => intent.skill !== action.intent.skill);
}

/** Turns a message's requests into a task graph. Tasks run side by side unless one needs what another does. */
export function plan(requests: Request[], intents: Intents, hooks: TaskHook[] = []): Task[] {
  const groups = requests.map((request) => {
    const { fanOut } = intents.get(request.intent);
    return (fanOut.length > 0 ? fanOut : [request.intent]).map(
      (name) => new Task({ ...request, intent: name }, intents.get(name), hooks),
    );
  });
  // A yes must mean one thing, so a turn works on one action. Small talk beside real work needs no answer of its own.
  const all = groups.flat();
  const action = all.find(isAction);
  const hasWork = all.some(({ agent }) => agent);
  const tasks = all.filter((task) => (isAction(task) ? task === action : task.agent || (!hasWork && task === all[0])));
  for (const task of tasks) {
    const asked = groups[task.request.after ?? -1] ?? [];
    for (const other of tasks) {
      // What is said of goods puts them in view for the rest: "nồi này giá sao, bảo hành bao lâu?"
      const setsScene =
        other.agent === "catalog" &&
        !isAction(other) &&
        task.intent.follows.includes("goods") &&
        task.agent !== "catalog";
      if (setsScene || asked.includes(other) || task.intent.after.includes(other.intent.name)) order(other, task);
    }
  }
  if (action && leavesWorkOver(action, all)) {
    const { reading } = action.request;
    tasks.push(new Task({ intent: "one_at_a_time", reading }, intents.get("one_at_a_time"), hooks));
  }
  return tasks;
}
