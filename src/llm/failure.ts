import { APIError } from "openai";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ProviderSettings } from "../settings/providers.js";

/** OpenAI reports an empty balance as a 429, and Anthropic as a 400. */
const NO_BALANCE = /insufficient_quota|credit.balance|spend_limit_exceeded/i;
/** Gemini reports a bad key as a 400. */
const BAD_KEY = /API.key.(not.valid|invalid|expired)|valid API key/i;

/** What the provider said was wrong. It may quote the prompt or the key, so it is matched and never logged. */
export function complaintOf({ code, type, param, message }: APIError): string {
  return [code, type, param, message].join(" ");
}

/** Turns whatever the `openai` client threw into a fault for the guard, with a message that says what to mend. */
export function failureOf(error: unknown, provider: ProviderSettings, model: string): UpstreamError {
  const prefix = provider.name.toUpperCase();
  if (!(error instanceof APIError)) {
    return new UpstreamError("unavailable", `Its answer is not a chat completion: check ${prefix}_BASE_URL.`);
  }
  const { status, headers } = error;
  if (!status) {
    return new UpstreamError("unavailable", `It cannot be reached: check ${prefix}_BASE_URL and the network.`);
  }
  const complaint = complaintOf(error);
  if (status === 402 || NO_BALANCE.test(complaint)) {
    return new UpstreamError("denied", "The account has no balance left: top it up, or raise its limit.", { status });
  }
  if (status === 401 || status === 403 || BAD_KEY.test(complaint)) {
    return new UpstreamError("denied", `The key was refused: check ${prefix}_API_KEY and its rights.`, { status });
  }
  if (status !== 404) return UpstreamError.of({ status, headers });
  // One specialist's wrong model must not shut the provider for the others.
  return model === provider.model
    ? new UpstreamError("denied", `It has no model ${model}: check ${prefix}_MODEL and ${prefix}_BASE_URL.`, { status })
    : new UpstreamError("rejected", `It has no model ${model}: check dialogs/agents.yaml.`, { status });
}
