import type { ToolContext } from "../tools/tool.js";
import type { Job } from "./skill.js";

/** Who a tool is called for, taken from the conversation and from nowhere else. */
export function toolContextOf({ message, memory, orders, signal, priority, toolCalls }: Job): ToolContext {
  return { customer: message.customer, memory, priority, signal, toolCalls, ownOrders: () => orders.proved(signal) };
}
