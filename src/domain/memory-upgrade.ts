import type { Item, StreetAddress } from "./command.js";
import type { Detail, Frame, ReadBack } from "./frames.js";
import type { ProductPick } from "./product.js";

interface PickV1 {
  product: string;
  color?: string;
  size?: string;
}

/** What format 1 kept of the dialogue. It had one flow and single slots, where there are now frames. */
interface MemoryV1 {
  turns: number;
  claim: { code?: string; phone?: string };
  contact: { name?: string; address?: StreetAddress };
  listed: string[];
  inView?: PickV1;
  measures?: string;
  place?: object;
  question?: { intents: string[]; awaits: Detail; turn: number; about: string };
  offer?: object;
  unclearTurns: number;
  flow?: {
    action: string;
    intent: string;
    awaits?: Detail;
    readBack?: ReadBack;
    draft: {
      address?: StreetAddress;
      cart?: (PickV1 & { quantity?: number })[];
      remarks?: string[];
      wanted?: string;
      paymentMethod?: string;
      code?: string;
      tool?: { name: string; input: string };
      reason?: string;
      exchange?: boolean;
      said?: string;
    };
  };
}

const pickOf = ({ product, color, size }: PickV1): ProductPick => ({
  product,
  options: { ...(color && { color }), ...(size && { size }) },
});

function flowFrame({ flow, claim, contact }: MemoryV1): Frame[] {
  if (!flow) return [];
  const { action, intent, awaits, readBack, draft } = flow;
  const { cart = [], remarks = [], said, wanted, tool, paymentMethod, code, address, reason } = draft;
  const shared = { intent, awaits, readBack, remarks, story: said ? [said] : [] };
  const items: Item[] = said ? [{ name: said, wanted: wanted ? [wanted] : [], unwanted: [] }] : [];
  if (tool) return [{ ...shared, kind: "tool", tool: tool.name, input: tool.input }];
  if (action !== "place_order")
    return [{ ...shared, kind: "order", code, address, items, reason, isExchange: draft.exchange }];
  const lines = cart.map((item) => ({ ...pickOf(item), quantity: item.quantity ?? 1 }));
  const recipient = { ...contact, phone: claim.phone };
  return [{ ...shared, kind: "purchase", lines, unsettled: items, recipient, paymentMethod }];
}

/** Gives a memory of format 1 in today's form, and anything else as it is. */
export function upgradeMemory(stored: unknown): unknown {
  if (typeof stored !== "object" || !stored || !("unclearTurns" in stored)) return stored;
  const old = stored as MemoryV1;
  const { turns, listed, inView, measures, place, question, offer, flow } = old;
  const waiting = question?.intents.filter((intent) => intent !== flow?.intent) ?? [];
  const text = question?.about ?? "";
  const isLookup = question?.awaits === "proof";
  const lookups = (isLookup ? waiting : []).map(
    (intent): Frame => ({ kind: "order", intent, awaits: "proof", story: [text], remarks: [], items: [] }),
  );
  const item = { name: "", wanted: [], unwanted: [] };
  const asked = (isLookup ? [] : waiting).map((intent) => ({ intent, text, item, attributes: [] }));
  const awaits = question?.turn === turns ? question.awaits : undefined;
  return {
    ...old,
    shopping: { view: { listed, inView: inView && pickOf(inView) }, unwanted: [], measures, place, asked },
    frames: [...flowFrame(old), ...lookups],
    last: { awaits, isOfFrame: awaits && asked.length === 0, offer, stalls: old.unclearTurns },
  };
}
