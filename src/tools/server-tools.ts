import type { Tool as RemoteTool } from "@modelcontextprotocol/client";
import { z } from "zod";
import type { McpConnection } from "../mcp/connection.js";
import type { McpIdentity } from "../mcp/servers.js";
import { isOwnCode } from "../shop/code-shapes.js";
import { BACK_END_TOOLS } from "../shop/mcp/contract.js";
import { TOOL_NAME } from "./registry.js";
import type { Tool, ToolContext } from "./tool.js";
import { ToolRefusal } from "./tool.js";

type Arguments = Record<string, unknown>;

const LONGEST_DESCRIPTION = 1000;
const NEEDS_PROOF = "The customer must first give an order's code and the phone number on it.";

const takes = ({ inputSchema }: RemoteTool, argument: string): boolean =>
  Object.hasOwn(inputSchema.properties ?? {}, argument);

/** The server's schema, less what the conversation fills in. Arguments that it does not name are refused. */
function inputOf({ inputSchema }: RemoteTool, hidden: string[]): z.ZodType<Arguments> {
  const isShown = (argument: string): boolean => !hidden.includes(argument);
  const input = z.fromJSONSchema({
    ...inputSchema,
    properties: Object.fromEntries(Object.entries(inputSchema.properties ?? {}).filter(([name]) => isShown(name))),
    required: inputSchema.required?.filter(isShown),
    additionalProperties: false,
  } as z.core.JSONSchema.JSONSchema);
  // A schema that cannot be offered to a model should fail now, and not in a customer's turn.
  z.toJSONSchema(input, { io: "input" });
  return input as z.ZodType<Arguments>;
}

/**
 * A phone number or a code counts only when it is on an order that the customer has proved theirs. An order taken in
 * the chat proves nothing, since its customer could have given anyone's number.
 */
async function identify(wanted: [argument: string, McpIdentity][], context: ToolContext): Promise<Arguments> {
  const needsOrder = wanted.some(([, identity]) => identity !== "customer");
  const orders = needsOrder ? await context.ownOrders() : [];
  const order = orders.find(({ code }) => !isOwnCode(code));
  if (needsOrder && !order) throw new ToolRefusal({ kind: "invalid", problem: NEEDS_PROOF });
  const known = { customer: context.customer, phone: order?.phone, orderCode: order?.code };
  return Object.fromEntries(wanted.map(([argument, identity]) => [argument, known[identity]]));
}

function toolOf(remote: RemoteTool, connection: McpConnection): Tool<Arguments> {
  const { server } = connection;
  // The server's own readOnlyHint is never looked at: only the shop can waive a confirmation.
  const { readOnly = false, ...ownLimits } = server.tools[remote.name] ?? {};
  const { timeoutMs, concurrency, callsPerMinute } = server;
  const filledIn = Object.entries(server.identity).filter(([argument]) => takes(remote, argument));
  return {
    name: `${server.name}_${remote.name.replace(/[^\w-]/g, "_")}`,
    description: (remote.description ?? remote.title ?? remote.name).slice(0, LONGEST_DESCRIPTION),
    input: inputOf(remote, Object.keys(server.identity)),
    readOnly,
    personal: filledIn.length > 0,
    limits: { timeoutMs, concurrency, callsPerMinute, ...ownLimits },
    async run(input, context) {
      const identity = await identify(filledIn, context);
      const result = await connection.call(remote.name, { ...input, ...identity }, context.signal);
      if (result.kind === "value") return result.value;
      // A model may try a read again with other arguments, but a write may have been half made.
      throw new ToolRefusal(
        readOnly ? { kind: "invalid", problem: result.why } : { kind: "failed", reason: "refused" },
      );
    },
  };
}

/** A connected server's tools as a model may be given them, and what an operator should mend. */
export function serverTools(connection: McpConnection): { tools: Tool[]; problems: string[] } {
  const { server } = connection;
  // A back end's own tools reach any order, so they are never a model's.
  const listed = connection.tools.filter(({ name }) => !(server.backEnd && BACK_END_TOOLS.includes(name)));
  const unused = Object.keys(server.identity).find((argument) => !listed.some((tool) => takes(tool, argument)));
  if (unused) {
    // A misspelt name would leave the real argument for the model to fill in, with anyone's details.
    return { tools: [], problems: [`no tool takes "${unused}", so none is used; correct it under identity`] };
  }
  const problems = Object.keys(server.tools)
    .filter((marked) => !listed.some(({ name }) => name === marked))
    .map((marked) => `it has no tool "${marked}" for a specialist; correct or remove it under tools`);
  const tools: Tool[] = [];
  for (const remote of listed) {
    try {
      const tool = toolOf(remote, connection);
      if (!TOOL_NAME.test(tool.name)) problems.push(`${tool.name} is left out: a name has at most 64 characters`);
      else if (tool.readOnly || server.writes) tools.push(tool);
    } catch {
      problems.push(`its tool "${remote.name}" is left out: simplify its input schema, which cannot be checked`);
    }
  }
  return { tools, problems };
}
