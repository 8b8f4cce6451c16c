import { loadDialogs } from "../../dialogs/dialogs.js";
import { unique } from "../../domain/lists.js";
import type { Completion, Prompt } from "../../llm/model.js";
import { PING, Provider } from "../../llm/provider.js";
import { Usage } from "../../llm/usage.js";
import { Guard } from "../../resilience/guard.js";
import { UpstreamError } from "../../resilience/upstream-error.js";
import type { ProviderSettings } from "../../settings/providers.js";
import type { Settings } from "../../settings/settings.js";
import type { Check, Diagnosis } from "./check.js";

type ModelDiagnosis = Omit<Diagnosis, "subject">;
type Ask = (prompt: Prompt<unknown>) => Promise<Completion<unknown>>;

/** Long enough for a local server to load its model. */
const TIMEOUT_MS = 30_000;

const TOOL_TRIAL: Prompt<unknown> = {
  ...PING,
  messages: [{ role: "user", content: "Call the tool is_shop_open, then give its result as ok." }],
  tools: [
    {
      name: "is_shop_open",
      description: "Says whether the shop is open.",
      parameters: { type: "object", properties: {} },
    },
  ],
};

async function usesTools(ask: Ask): Promise<boolean> {
  const request = await ask(TOOL_TRIAL);
  if (request.kind !== "tools") return false;
  const answer = await ask({ ...TOOL_TRIAL, rounds: [{ request, results: request.calls.map(() => "true") }] });
  return answer.kind === "output";
}

async function examine(ask: Ask, slowMs: number): Promise<ModelDiagnosis> {
  const began = performance.now();
  const answer = await ask(PING);
  const ms = Math.round(performance.now() - began);
  if (answer.kind !== "output") {
    const reason = answer.kind === "unusable" ? answer.reason : "a tool call";
    return { status: "fail", text: `It answers, but not with the JSON asked for (${reason}): choose another model.` };
  }
  if (ms >= slowMs) {
    return {
      status: "warn",
      text: `It took ${ms} ms, which counts as failing: see MODEL_SLOW_MS, or use a faster model.`,
    };
  }
  return (await usesTools(ask).catch(() => false))
    ? { status: "ok", text: `It answered in ${ms} ms, keeps to a schema and uses tools.` }
    : { status: "warn", text: `It answered in ${ms} ms but did not use a tool: specialists need a model that can.` };
}

async function tryModel(
  settings: ProviderSettings,
  model: string,
  { models, MODEL_SLOW_MS }: Settings,
): Promise<Diagnosis> {
  const provider = new Provider(settings, new Usage(models.prices));
  const meter = { calls: 0, tokens: 0, cost: 0 };
  const ask: Ask = (prompt) =>
    new Guard().run({ signal: new AbortController().signal, timeoutMs: TIMEOUT_MS }, (signal) =>
      provider.complete(prompt, { caller: "doctor", signal, meter, model }),
    );
  const diagnosis = await examine(ask, MODEL_SLOW_MS).catch((error): ModelDiagnosis => {
    if (!(error instanceof UpstreamError)) throw error;
    return { status: "fail", text: error.message };
  });
  return { subject: `${settings.name}, ${model}`, ...diagnosis };
}

/** Tries each provider's key and model, and each model that a specialist names, with up to three small requests. */
export const checkModels: Check = async (settings) => {
  const { providers } = settings.models;
  const [first] = providers;
  if (!first) return [{ status: "ok", subject: "Model", text: "None is set, so the bot answers from templates." }];

  const agents = [...loadDialogs(settings.SHOP_DIR).agents.values()];
  const providerOf = ({ provider = first.name }): string => provider.toLowerCase();
  const trials = providers.flatMap((provider) => {
    const named = agents.filter((agent) => providerOf(agent) === provider.name).flatMap(({ model }) => model ?? []);
    return unique([provider.model, ...named]).map((model) => tryModel(provider, model, settings));
  });
  const strays = agents
    .filter((agent) => !providers.some(({ name }) => name === providerOf(agent)))
    .map(({ name, provider }): Diagnosis => {
      const text = `It names the provider ${provider}, so it is given ${first.name}: add that one to MODEL_PROVIDERS.`;
      return { status: "warn", subject: `Specialist ${name}`, text };
    });
  return [...(await Promise.all(trials)), ...strays];
};
