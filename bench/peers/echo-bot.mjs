// A stock botbuilder bot: it counts turns in conversation state, held in memory, and repeats what it was told.
import {
  ActivityHandler,
  CloudAdapter,
  ConfigurationBotFrameworkAuthentication,
  ConversationState,
  MemoryStorage,
} from "botbuilder";
import restify from "restify";

const adapter = new CloudAdapter(new ConfigurationBotFrameworkAuthentication({}));
const state = new ConversationState(new MemoryStorage());
const progress = state.createProperty("progress");

const bot = new ActivityHandler().onMessage(async (context, next) => {
  const soFar = await progress.get(context, { turns: 0 });
  soFar.turns += 1;
  await context.sendActivity(`${soFar.turns}: ${context.activity.text}`);
  await state.saveChanges(context);
  await next();
});

const server = restify.createServer().use(restify.plugins.bodyParser());
server.post("/api/messages", async (request, response) => adapter.process(request, response, (turn) => bot.run(turn)));
server.listen(0, "127.0.0.1", () => console.log(server.url));
