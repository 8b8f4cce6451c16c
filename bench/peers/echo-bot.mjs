// A stock botbuilder bot: it counts turns in conversation state, and repeats what it was told.
// The state is in memory or, with STATE_FILE, on disk before the reply is sent.
import {
  ActivityHandler,
  CloudAdapter,
  ConfigurationBotFrameworkAuthentication,
  ConversationState,
  MemoryStorage,
} from "botbuilder";
import restify from "restify";
import { SqliteStorage } from "./sqlite-storage.mjs";

const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}));
const { STATE_FILE } = process.env;
const state = new ConversationState(STATE_FILE ? new SqliteStorage(STATE_FILE) : new MemoryStorage());
const progress = state.createProperty("progress");

const bot = new ActivityHandler().onMessage(async (context, next) => {
  const soFar = await progress.get(context, { turns: 0 });
  soFar.turns += 1;
  await state.saveChanges(context);
  await context.sendActivity(`${soFar.turns}: ${context.activity.text}`);
  await next();
});

const server = restify.createServer().use(restify.plugins.bodyParser());
server.post("/api/messages", async (request, response) => adapter.process(request, response, (turn) => bot.run(turn)));
server.listen(0, "127.0.0.1", () => console.log(server.url));
