import type { Classifier } from "./classifier/model.js";
import type { Thresholds } from "./doubt.js";
import type { FamiliarWords } from "./familiar-words.js";
import type { Tagger } from "./tagger/tagger.js";

/** All that is learnt from examples. */
export interface Models {
  tagger: Tagger;
  classifier: Classifier;
  thresholds: Thresholds;
  cutWeights: number[];
  familiar: FamiliarWords;
  /** The texts that a lesson must not make the classifier forget, packed. */
  rehearsal: Uint8Array;
  /** The models that lessons were added to, if any were. */
  untaught?: Models;
}
