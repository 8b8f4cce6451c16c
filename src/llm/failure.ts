import { APIError } from "openai";
import { UpstreamError } from "../resilience/upstream-error.js";
import type { ProviderSettings } from "../settings/providers.js";

type Request = { model: string };

/** OpenAI reports an empty balance as a 429, and Anthropic as a 400. */
const NO_BALANCE = /insufficient_quota|credit.balance|spend_limit_exceeded/i;
/** Gemini reports a bad key as a 400. */
const BAD_KEY = /API.key.(not.valid|invalid|expired)|valid API key/i;
/** DeepSeek reports a model that it has retired as a 400. */
const NO_MODEL =
  /model.not.(exist|found)|invalid.model\b|supported (API )?model names|model\b.{0,60}(does not exist|retired)/i;

export function cutOffAdvice({ name }: ProviderSettings): string {
  const setting = `${name.toUpperCase()}_EXTRA_FIELDS`;
  return `Its answers are cut off, most likely by its thinking: turn that off in ${setting}, or choose another model.`;
}

/** Only the names of fields that were sent are repeated, since the rest of a complaint may quote the prompt. */
function refusalAdvice(complaint: string, request: Request, { name, extra }: ProviderSettings): string {
  const prefix = name.toUpperCase();
  const fields = Object.keys(request).filter((field) => field !== "model" && field !== "messages");
  const field = fields.find((each) => complaint.includes(each));
  if (field && field in extra) return `It refuses the field ${field}: correct it in ${prefix}_EXTRA_FIELDS.`;
  if (field) return `It refuses the field ${field}: leave it out with ${prefix}_EXTRA_FIELDS={"${field}":null}.`;
  if (/image/i.test(complaint)) return `It takes no photos: unset ${prefix}_PHOTOS, or choose a model that sees.`;
  if (/context|too (long|large)/i.test(complaint))
    return "The prompt is too long for it: give the model a larger context.";
  return `It refuses the request with HTTP 400: check ${prefix}_MODEL, and that ${prefix}_KIND fits the server.`;
}

/** What the provider said was wrong. It may quote the prompt or the key, so it is matched and never logged. */
export function complaintOf({ code, type, param, message }: APIError): string {
  return [code, type, param, message].join(" ");
}

/** Turns whatever the `openai` client threw into a fault for the guard, with a message that says what to mend. */
export function failureOf(error: unknown, provider: ProviderSettings, request: Request): UpstreamError {
  const { model } = request;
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
  const isRefusal = status === 400 || status === 422;
  if (isRefusal && !NO_MODEL.test(complaint)) {
    return new UpstreamError("rejected", refusalAdvice(complaint, request, provider), { status });
  }
  if (!isRefusal && status !== 404) return UpstreamError.of({ status, headers });
  // One specialist's wrong model must not shut the provider for the others.
  return model === provider.model
    ? new UpstreamError("denied", `It has no model ${model}: check ${prefix}_MODEL and ${prefix}_BASE_URL.`, { status })
    : new UpstreamError("rejected", `It has no model ${model}: check dialogs/agents.yaml.`, { status });
}
