import type { Turn } from "../../agents/skill.js";
import type { Intent, Intents } from "../../dialogs/intents.js";
import type { AnsweredRequest } from "../../dialogue/settle.js";
import type { AnswerSource, CitedPassage, ShopDetail, ShopRule } from "../../domain/answer-source.js";
import { extended } from "../../domain/objects.js";
import { codeKey } from "../../domain/order.js";
import type { Answer } from "../../domain/request.js";

/** An answer, with all that it says as one text. */
interface Told extends AnsweredRequest {
  intent: Intent;
  text: string;
  /** Its intent is an answer that staff wrote. */
  isTaught: boolean;
}

const MOST_GROUNDS = 12;
const ON_DELIVERY = ["delivery_quote", "delivery_coverage"];
const ON_RETURNS = ["return_policy", "can_return", "request_return"];
const ON_CHANGES = ["can_cancel", "cancel_order", "change_address"];
const OUT_OF_SCOPE = ["out_of_scope", "no_medical_advice"];

function productsOf({ shown, lines = [] }: Answer): AnswerSource[] {
  const inView = lines.length > 0 ? lines : shown?.inView ? [shown.inView] : [];
  const listed = (shown?.listed ?? []).filter((name) => !inView.some(({ product }) => product === name));
  return [
    ...inView.map(
      ({ product, options }): AnswerSource => ({ kind: "product", name: product, options: Object.values(options) }),
    ),
    ...listed.map((name): AnswerSource => ({ kind: "product", name, options: [] })),
  ];
}

function passagesOf({ answer, intent, text, isTaught }: Told, { quoted }: Turn): CitedPassage[] {
  if (answer.passages) return answer.passages;
  if (isTaught && answer.outcome === "answered") return [{ page: intent.about, heading: "", text, isWritten: true }];
  return [...quoted].flatMap(([spoken, passage]) => (text.includes(spoken) ? passage : []));
}

/** Only an order that the customer has proved theirs was read. */
function orderOf({ answer, request: { frame } }: Told, { memory }: Turn): string | undefined {
  const code = answer.order?.code ?? (frame?.kind === "order" ? frame.code : undefined);
  return code && memory.verified.includes(codeKey(code)) ? code : undefined;
}

function detailsOf({ answer, intent, text }: Told, { shop: { profile } }: Turn): AnswerSource[] {
  const { address, hours, hotline, bank, returnDays } = profile;
  const values: [ShopDetail, string | undefined][] = [
    ["address", address],
    ["hours", hours],
    ["hotline", hotline],
    ["bank", bank?.account],
    ["returnDays", ON_RETURNS.includes(intent.skill) ? String(returnDays) : undefined],
  ];
  const usesZones =
    (ON_DELIVERY.includes(intent.skill) && /\d/.test(text)) || answer.readBack?.change.action === "place_order";
  return [
    ...values.flatMap(([detail, value]): AnswerSource[] =>
      value && text.includes(value) ? [{ kind: "shop", detail, value }] : [],
    ),
    ...(usesZones ? [{ kind: "shop", detail: "delivery" } as const] : []),
  ];
}

function ruleOf({ answer, request, intent: { skill } }: Told, order?: string): ShopRule | undefined {
  if (answer.question?.awaits === "proof") return "proof";
  if (answer.outcome !== "declined" || answer.isPartial) return undefined;
  if (OUT_OF_SCOPE.includes(skill)) return "scope";
  if (ON_DELIVERY.includes(skill)) return "delivery";
  if (request.frame?.kind !== "order") return undefined;
  if (!order) return "proof";
  return ON_RETURNS.includes(skill) ? "return" : ON_CHANGES.includes(skill) ? "change" : undefined;
}

function groundsOfOne(told: Told, turn: Turn): AnswerSource[] {
  const passages = passagesOf(told, turn);
  const order = orderOf(told, turn);
  const rule = ruleOf(told, order);
  // A figure inside a passage is the page's, whatever the shop's details say.
  const own = [...turn.quoted.keys()].reduce((text, spoken) => text.replace(spoken, ""), told.text);
  return [
    ...productsOf(told.answer),
    ...passages.map((passage): AnswerSource => ({ kind: "passage", ...passage })),
    ...(order ? [{ kind: "order", code: order } as const] : []),
    ...(passages.some(({ isWritten }) => isWritten) ? [] : detailsOf({ ...told, text: own.trim() }, turn)),
    ...(rule ? [{ kind: "rule", rule } as const] : []),
  ];
}

/** What a turn's answers rest on, each thing once. */
export function groundsOf(done: AnsweredRequest[], turn: Turn, intents: Intents): AnswerSource[] {
  const all = done
    .filter(({ answer }) => answer.outcome !== "canned")
    .flatMap((each) => {
      const intent = intents.get(each.request.intent);
      const told = extended(each, { intent, text: each.answer.text ?? "", isTaught: !intents.isInFiles(intent.name) });
      return groundsOfOne(told, turn);
    });
  return [...new Map(all.map((ground) => [JSON.stringify(ground), ground])).values()].slice(0, MOST_GROUNDS);
}
