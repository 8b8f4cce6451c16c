import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type HealthReport, type Problem, problemKey } from "../../../src/domain/health.js";
import { wordProblem } from "../../../src/resilience/problem-words.js";
import { apiUrl, call, session } from "../kit/api.js";
import { language } from "../kit/language.js";
import { t } from "./strings.js";

const EVERY_MS = 3000;

/** Sessions are in the store, so nobody can be let in while it is down. `/readyz` tells anyone of that. */
async function storeProblems(): Promise<Problem[]> {
  const { problems }: HealthReport = await (await fetch("/readyz")).json();
  return problems.filter(({ part }) => part === "store");
}

function readProblems(): Promise<Problem[]> {
  if (!session.value) return storeProblems();
  return call<HealthReport>(apiUrl("level")).then(({ problems }) => problems, storeProblems);
}

/** It asks again and again, because the server's news travels through the store. */
function useProblems(): Problem[] {
  const [problems, setProblems] = useState<Problem[]>([]);
  useEffect(() => {
    const look = (): unknown => document.hidden || readProblems().then(setProblems, () => undefined);
    const timer = setInterval(look, EVERY_MS);
    look();
    return () => clearInterval(timer);
  }, []);
  return problems;
}

function Notice({ problem }: { problem: Problem }): JSX.Element {
  const [what, remedy] = wordProblem(problem, language);
  const details = problem.findings?.join("\n") ?? problem.detail;
  return (
    <div class={`notice ${problem.level === "emergency" || problem.kind === "channel-refusing" ? "bad" : "warn"}`}>
      <b>{what}</b> {remedy}
      {details && (
        <details>
          <summary>{t.details}</summary>
          {details}
        </details>
      )}
    </div>
  );
}

/** What is wrong with the bot and what to do about it, above every page. */
export function Health(): JSX.Element {
  return (
    <div class="health" aria-live="polite">
      {useProblems().map((problem) => (
        <Notice key={problemKey(problem)} problem={problem} />
      ))}
    </div>
  );
}
