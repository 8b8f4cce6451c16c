import { parseSettings, readVariables } from "../settings/settings.js";
import { acceptStore, moveStore } from "../store/move.js";
import { chosenStore, type StoreName } from "../store/open.js";
import { storeFileIn } from "../store/sqlite/folder.js";
import { createLog } from "../telemetry/log.js";

export async function move(to: StoreName): Promise<void> {
  const settings = parseSettings(readVariables());
  const counts = await moveStore(to, settings, await createLog("error"));
  const { conversation = 0, turn = 0, ticket = 0, lesson = 0 } = counts;
  const file = storeFileIn(settings.DATA_DIR);
  const [setting, left] = to === "redis" ? ["set", file] : ["unset", "the Redis database"];
  console.log(`Moved everything (conversations: ${conversation}, turns: ${turn}, tickets: ${ticket}, lessons: ${lesson}).
Start the bot with REDIS_URL ${setting}. When all is well, delete ${left}: it still holds customers' details.`);
}

export async function accept(): Promise<void> {
  const settings = parseSettings(readVariables());
  await acceptStore(settings, await createLog("error"));
  console.log(`The bot will use the ${chosenStore(settings)} store as it is.`);
}
