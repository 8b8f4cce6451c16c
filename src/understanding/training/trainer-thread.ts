import { parentPort, workerData } from "node:worker_threads";
import type { ModelData } from "../classifier/model.js";
import { type FurtherCase, refine } from "../classifier/refine.js";
import { unpackRehearsal } from "./rehearsal.js";

const { base, cases, rehearsal }: { base: ModelData; cases: FurtherCase[]; rehearsal: Uint8Array } = workerData;
parentPort?.postMessage(refine(base, cases, unpackRehearsal(rehearsal)));
