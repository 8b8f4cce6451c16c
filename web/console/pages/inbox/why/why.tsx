import "./why.css";
import type { JSX } from "preact";
import type { AnswerSource } from "../../../../../src/domain/answer-source.js";
import { unique } from "../../../../../src/domain/lists.js";
import type { Trace, TurnRecord } from "../../../../../src/domain/turn.js";
import { Facts } from "../../../kit/facts.js";
import { formatDollars, formatNumber, formatPercent } from "../../../kit/format.js";
import { wordFor } from "../../../kit/language.js";
import { names } from "../names.js";
import { useTopicNames } from "../topic.js";
import { t } from "./strings.js";

type Explained = Pick<TurnRecord, "trace" | "grounds">;
type Step = NonNullable<Trace["tools"]>[number];

const formatMs = (ms: number): string => `${formatNumber(ms)} ms`;

function GroundItem({ ground }: { ground: AnswerSource }): JSX.Element {
  const item = (kind: string, value?: string): JSX.Element => (
    <>
      {kind}
      {value && ": "}
      <b>{value}</b>
    </>
  );
  switch (ground.kind) {
    case "product":
      return item(t.product, [ground.name, ...ground.options].join(", "));
    case "order":
      return item(t.order, ground.code);
    case "shop":
      return item(t.details[ground.detail], ground.value);
    case "rule":
      return item(t.rules[ground.rule]);
    case "passage":
      return (
        <>
          {item(
            ground.isWritten ? t.written : t.page,
            unique([ground.page, ground.heading].filter(Boolean)).join(" › "),
          )}
          <blockquote>{ground.text}</blockquote>
        </>
      );
  }
}

function evidenceOf(grounds?: AnswerSource[]): JSX.Element | string | undefined {
  if (!grounds?.length) return grounds && t.noGrounds;
  return (
    <ul>
      {grounds.map((ground) => (
        <li key={JSON.stringify(ground)}>
          <GroundItem ground={ground} />
        </li>
      ))}
    </ul>
  );
}

/** Refusing by a rule is an answer, and must not read as the lack of one. */
function outcomeOf({ trace: { outcome }, grounds = [] }: Explained): string {
  return outcome === "declined" && grounds.some(({ kind }) => kind === "rule") ? t.refused : t.outcomes[outcome];
}

function stepList(steps: Step[] = []): JSX.Element[] | undefined {
  if (steps.length === 0) return undefined;
  return steps.map(({ name, result, ms }, at) => (
    <p key={at}>
      {name} · {wordFor(t.results, result)} · {formatMs(ms)}
    </p>
  ));
}

/** How the bot came to a reply and what the reply rests on, in staff's words. What only a developer needs is folded. */
export function Why({ turn }: { turn: Explained }): JSX.Element {
  const topicOf = useTopicNames();
  const { trace } = turn;
  const { routedBy, llmCalls } = trace;
  const tasks = trace.tasks.map((task) => ({ ...task, name: topicOf(task.intent) }));
  const confidence = routedBy === "none" ? "" : ` · ${formatPercent(trace.confidence)}`;
  const usage = `${llmCalls} ${t.calls} · ${formatNumber(trace.tokens)} token · ${formatDollars(trace.cost)}`;
  return (
    <div class="why">
      <Facts
        of={[
          [t.intents, unique(trace.intents.map(topicOf)).join("; ")],
          [t.outcome, outcomeOf(turn)],
          [t.actions, trace.actions.map((action) => names.reasons[action]).join(", ")],
          [t.grounds, evidenceOf(turn.grounds)],
        ]}
      />
      <details>
        <summary>{t.technical}</summary>
        <Facts
          of={[
            [t.routedBy, t.routers[routedBy] + confidence],
            [t.tasks, stepList(tasks)],
            [t.tools, stepList(trace.tools)],
            [t.model, llmCalls > 0 ? usage : t.noModel],
            [t.level, t.levels[trace.level]],
            [t.time, formatMs(trace.ms)],
            [t.turn, <code key="turn">{trace.turnId}</code>],
          ]}
        />
      </details>
    </div>
  );
}
