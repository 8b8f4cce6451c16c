import { Agent, run, setDefaultOpenAIClient, setOpenAIAPI, setTracingDisabled, tool } from "@openai/agents";
import OpenAI from "openai";
import { z } from "zod";
import { serve, specialists } from "./serve.mjs";

// Traces would go to OpenAI.
setTracingDisabled(true);
setDefaultOpenAIClient(new OpenAI({ baseURL: process.env.OPENAI_BASE_URL }));
setOpenAIAPI("chat_completions");

const model = process.env.OPENAI_MODEL;
// It takes no time, since only the model's calls are compared.
const lookUp = tool({
  name: "look_up",
  description: "Looks up the shop's products, orders and policies, or changes an order.",
  parameters: z.object({ query: z.string() }),
  execute: () => "{}",
});

const agents = specialists.map(
  ({ name, goal }) => new Agent({ name, instructions: goal, handoffDescription: goal, model, tools: [lookUp] }),
);
// Handing over directly, and staying with the last agent, saves a call to triage on every later turn.
for (const agent of agents) agent.handoffs = agents.filter((other) => other !== agent);
const triage = new Agent({
  name: "triage",
  instructions: "Hand over to the right specialist.",
  model,
  handoffs: agents,
});

const lastRuns = new Map();
serve(async (conversation, text) => {
  const { lastAgent = triage, history = [] } = lastRuns.get(conversation) ?? {};
  const result = await run(lastAgent, [...history, { role: "user", content: text }]);
  lastRuns.set(conversation, result);
  return result.finalOutput;
});
