import { SetupError } from "../domain/setup-error.js";
import { MINUTE_MS } from "../domain/time.js";
import { levelSchema } from "../domain/turn.js";
import { readPin, writePin } from "../resilience/level-pin.js";
import { wholeNumber } from "../settings/environment.js";
import { parseSettings, readVariables } from "../settings/settings.js";
import { openStore } from "../store/open.js";
import { createLog } from "../telemetry/log.js";

const minutesSchema = wholeNumber(1, 10_080).optional();

/** Shows the pin, sets it, or with `auto` removes it. Running instances follow within a second or two. */
export async function level(wanted: string | undefined, options: { minutes?: string }): Promise<void> {
  const pin = levelSchema.safeParse(wanted).data;
  if (wanted && !pin && wanted !== "auto") {
    throw new SetupError([`There is no level "${wanted}": use ${levelSchema.options.join(", ")} or auto.`]);
  }
  const { data: minutes, error } = minutesSchema.safeParse(options.minutes);
  if (error) throw new SetupError([`--minutes ${error.issues[0]?.message}.`]);
  if (minutes && !pin) throw new SetupError(['--minutes needs a level, as in "tongdai level fallback --minutes 30".']);

  const store = await openStore(parseSettings(readVariables()), await createLog("error"));
  try {
    if (wanted) await writePin(store.values, pin, minutes && minutes * MINUTE_MS);
    const pinned = await readPin(store.values);
    console.log(
      pinned
        ? `The level is pinned to ${pinned}${minutes ? ` for ${minutes} min` : ""}. "tongdai level auto" unpins it.`
        : "The level is not pinned: it moves by itself. /readyz shows where it stands.",
    );
  } finally {
    await store.close();
  }
}
