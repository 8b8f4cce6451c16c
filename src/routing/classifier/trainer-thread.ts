import { parentPort, workerData } from "node:worker_threads";
import { loadDialogs } from "../../dialogs/dialogs.js";
import type { ModelData } from "./model.js";
import { type FurtherLesson, refine } from "./refine.js";
import { rehearsalOf } from "./trained.js";

const { base, shopDir }: { base: ModelData; shopDir: string } = workerData;
const { intents, lexicon } = loadDialogs(shopDir);
const rehearsal = rehearsalOf(intents.readExamples(), lexicon);

parentPort?.on("message", (lessons: FurtherLesson[]) => parentPort?.postMessage(refine(base, lessons, rehearsal)));
