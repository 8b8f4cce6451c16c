import type { JSX } from "preact";
import type { Trace } from "../../../../src/domain/turn.js";
import { formatDollars, formatNumber, formatPercent } from "../../kit/format.js";
import { wordFor } from "../../kit/language.js";
import { Facts } from "./customer.js";
import { names } from "./names.js";

type Step = NonNullable<Trace["tools"]>[number];

const formatMs = (ms: number): string => `${formatNumber(ms)} ms`;

function stepList(steps: Step[] = []): JSX.Element[] | undefined {
  if (steps.length === 0) return undefined;
  return steps.map(({ name, result, ms }, at) => (
    <p key={at}>
      <code>{name}</code> · {wordFor(names.results, result)} · {formatMs(ms)}
    </p>
  ));
}

/** How the bot came to a reply. */
export function Why({ trace }: { trace: Trace }): JSX.Element {
  const { why } = names;
  const { routedBy, llmCalls } = trace;
  const tasks = trace.tasks.map((task) => ({ ...task, name: [task.agent, task.intent].filter(Boolean).join("/") }));
  const confidence = routedBy === "none" ? "" : ` · ${formatPercent(trace.confidence)}`;
  const usage = `${llmCalls} ${why.calls} · ${formatNumber(trace.tokens)} token · ${formatDollars(trace.cost)}`;
  return (
    <div class="why">
      <Facts
        of={[
          [why.intents, trace.intents.length > 0 && <code key="intents">{trace.intents.join(", ")}</code>],
          [why.routedBy, names.routedBy[routedBy] + confidence],
          [why.tasks, stepList(tasks)],
          [why.tools, stepList(trace.tools)],
          [why.outcome, names.outcomes[trace.outcome]],
          [why.actions, trace.actions.map((action) => names.reasons[action]).join(", ")],
          [why.model, llmCalls > 0 ? usage : why.noModel],
          [why.level, names.levels[trace.level]],
          [why.time, formatMs(trace.ms)],
          [why.turn, <code key="turn">{trace.turnId}</code>],
        ]}
      />
    </div>
  );
}
