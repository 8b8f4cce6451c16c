import { z } from "zod";
import { orderLineSchema, orderSchema } from "./order.js";

/** Something that a customer can have done, exactly as it was read back to them. */
export const changeSchema = z.discriminatedUnion("action", [
  z.object({ action: z.literal("cancel_order"), code: z.string() }),
  z.object({
    action: z.literal("change_address"),
    code: z.string(),
    address: z.string(),
    /** The new delivery fee less the old, where both are known. */
    feeChange: z.number().optional(),
    /** Staff must call the number on the order before anything is redirected. */
    callFirst: z.boolean(),
  }),
  z.object({
    action: z.literal("request_return"),
    code: z.string(),
    lines: z.array(orderLineSchema),
    reason: z.string(),
    exchange: z.boolean(),
    /** The colour and size wanted in exchange. */
    wanted: z.string().optional(),
  }),
  z.object({
    action: z.literal("place_order"),
    order: orderSchema,
    /** Why it holds no stock and is only a request: it is `large`, or the goods are `taken` by others' holds. */
    unheld: z.enum(["large", "taken"]).optional(),
    /** The tickets of the waiting purchases that it takes the place of. It has the code of the first. */
    replaces: z.array(z.string()).optional(),
  }),
]);
export type Change = z.infer<typeof changeSchema>;
export type ActionName = Change["action"];
export type ChangeOf<Name extends ActionName> = Extract<Change, { action: Name }>;

/** A call to a tool that is not read-only. `input` is JSON. */
const toolUseSchema = z.object({ action: z.literal("use_tool"), tool: z.string(), input: z.string() });
export type ToolUse = z.infer<typeof toolUseSchema>;

/** Anything that waits for a customer's yes. */
export const operationSchema = z.union([changeSchema, toolUseSchema]);
export type Operation = z.infer<typeof operationSchema>;

export const actionNameSchema = z.enum(["cancel_order", "change_address", "request_return", "place_order", "use_tool"]);

/** `done`: the shop's system confirmed it. `accepted`: staff will carry it out. `unknown`: nobody can tell yet. */
export const changeResultSchema = z.enum(["done", "accepted", "unknown"]);
export type ChangeResult = z.infer<typeof changeResultSchema>;

export function orderCodeOf(change: Change): string {
  return change.action === "place_order" ? change.order.code : change.code;
}
