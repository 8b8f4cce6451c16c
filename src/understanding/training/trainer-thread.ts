import { parentPort, workerData } from "node:worker_threads";
import { loadDialogs } from "../../dialogs/dialogs.js";
import { exampleFiles, readExamples } from "../../dialogs/examples.js";
import type { ModelData } from "../classifier/model.js";
import { type FurtherCase, refine } from "../classifier/refine.js";
import { Tagger } from "../tagger/tagger.js";
import { TrainingCases } from "./training-cases.js";

const { base, tagger, shopDir }: { base: ModelData; tagger: Tagger["data"]; shopDir: string } = workerData;
const dialogs = loadDialogs(shopDir);
const examples = readExamples(exampleFiles(dialogs.folders), dialogs.intents);
const rehearsal = new TrainingCases(dialogs, new Tagger(tagger, dialogs.lexicon)).rehearsal(examples);

parentPort?.on("message", (cases: FurtherCase[]) => parentPort?.postMessage(refine(base, cases, rehearsal)));
