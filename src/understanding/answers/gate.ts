import { z } from "zod";
import { readYaml } from "../../dialogs/yaml-file.js";
import { sum } from "../../domain/lists.js";
import { packagePath } from "../../settings/paths.js";
import type { LikenessFeatures } from "./likeness.js";

const figure = z.coerce.number();
const schema = z.strictObject({ sure: figure, likely: figure, weights: z.record(z.string(), figure) });

/** The weights that give a written answer's chance, and the chances from which it is said and offered. */
export type AnswerGate = z.output<typeof schema>;

export const GATE_FILE = packagePath("dialogs/answers/fitted.yaml");

export const loadGate = (): AnswerGate => readYaml(GATE_FILE, schema);

export function chanceOf(features: LikenessFeatures | undefined, weights: LikenessFeatures): number {
  if (!features) return 0;
  return 1 / (1 + Math.exp(-sum(Object.entries(features).map(([name, value]) => value * (weights[name] ?? 0)))));
}
