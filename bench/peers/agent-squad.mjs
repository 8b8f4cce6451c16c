import { AgentSquad, OpenAIAgent, OpenAIClassifier } from "agent-squad";
import { serve, specialists } from "./serve.mjs";

const { OPENAI_API_KEY: apiKey, OPENAI_MODEL: model } = process.env;
const silent = { info() {}, warn() {}, error() {}, debug() {}, log() {} };

// The default classifier would call AWS. This one finds the stand-in through OPENAI_BASE_URL.
const squad = new AgentSquad({ classifier: new OpenAIClassifier({ apiKey, modelId: model }), logger: silent });
for (const { name, goal } of specialists) squad.addAgent(new OpenAIAgent({ name, description: goal, apiKey, model }));

serve(async (conversation, text) => (await squad.routeRequest(text, conversation, conversation)).output);
