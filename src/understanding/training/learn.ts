import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { TAGS } from "../../domain/situation.js";
import { Classifier } from "../classifier/model.js";
import { refine } from "../classifier/refine.js";
import { train } from "../classifier/train.js";
import { fitCutWeights } from "../cut-evidence.js";
import { fitThresholds } from "../doubt.js";
import { learnFamiliarWords } from "../familiar-words.js";
import { Interpreter } from "../interpreter.js";
import type { Models } from "../models.js";
import { type CrfData, decode, type LabelledSequence, trainCrf } from "../tagger/crf.js";
import { clauseAt, type Tagged, Tagger } from "../tagger/tagger.js";
import { cutFeatures, describeWords, tagFeatures } from "../tagger/word-features.js";
import { Lessons } from "./lessons.js";
import { type Specimen, Specimens } from "./specimens.js";

/** An example, with its specimens and the tagger's own labels of each. */
interface Studied {
  example: Example;
  specimens: Specimen[];
  labels: number[][];
  cuts: LabelledSequence[];
  isHeldOut: boolean;
}

/** One example in this many is kept from trial models, and all that is not a weight of a feature is fitted on those. */
const HELD_OUT_SHARE = 5;

function learnTags(examples: Example[], dialogs: Dialogs): { tags: CrfData; studied: Studied[] } {
  const maker = new Specimens(dialogs, examples);
  const all = examples.map((example) => {
    const specimens = maker.of(example);
    const words = specimens.map(({ reading, setting }) => describeWords(reading, setting, dialogs.lexicon));
    const ways = specimens.map(({ setting, labels = [] }, way) => ({
      sequence: tagFeatures(words[way] ?? [], setting.situation),
      labels,
    }));
    return { example, specimens, words, ways };
  });
  const swapped = (example: Example): LabelledSequence => {
    const { reading, setting, labels = [] } = maker.swapped(example);
    return { sequence: tagFeatures(describeWords(reading, setting, dialogs.lexicon), setting.situation), labels };
  };
  const toTag = all.flatMap(({ example, ways }) => {
    if (!example.tags) return [];
    return [example.tags.length > 0 ? [...ways, swapped(example), swapped(example)] : ways];
  });
  const tags = trainCrf(toTag, TAGS.length + 1);
  const studied = all.map(({ example, specimens, words, ways }, at) => {
    const labels = ways.map(({ sequence }) => decode(tags, sequence));
    const cuts = (example.tags ? specimens : []).map(({ setting, starts, reading }, way) => ({
      sequence: cutFeatures(words[way] ?? [], labels[way] ?? [], setting.situation),
      labels: reading.words.map((_, word) => Number(word > 0 && starts.includes(word))),
    }));
    return { example, specimens, labels, cuts, isHeldOut: at % HELD_OUT_SHARE === 0 };
  });
  return { tags, studied };
}

const learnCuts = (studied: Studied[]): CrfData =>
  trainCrf(
    studied.flatMap(({ cuts }) => (cuts.length > 0 ? [cuts] : [])),
    2,
  );

function clausesOf({
  example,
  specimens: [own],
  labels: [tagged = []],
}: Studied): { clause: Tagged; intent: string }[] {
  if (!own) return [];
  const { reading, starts, labels = tagged } = own;
  return example.clauses.map(({ intent }, at) => ({
    intent,
    clause: clauseAt(reading, labels, { from: starts[at] ?? 0, to: starts[at + 1] ?? labels.length }),
  }));
}

/** Fits when to doubt and when to cut, by how trial models read the examples that they had not seen. */
function fitted(
  trial: Models,
  heldOut: Studied[],
  { intents, lexicon }: Dialogs,
): Pick<Models, "thresholds" | "cutWeights"> {
  const interpreter = new Interpreter(intents, lexicon, trial);
  const readings = heldOut.flatMap(({ example: { clauses }, specimens: [own] }) => {
    if (!own || clauses.length > 1) return [];
    const { intent, chance } = interpreter.wholeOf(own.reading, own.setting);
    const { name, withOrder, withCart } = intents.get(clauses[0]?.intent ?? "");
    return {
      chance,
      isRight: [name, withOrder, withCart].some((meant) => meant && intents.get(meant).kin === intent.kin),
    };
  });
  const cuts = heldOut
    .flatMap(({ example, specimens }) => (example.tags ? specimens.slice(0, 2) : []))
    .flatMap(({ reading, setting, starts }) =>
      interpreter.likelyCuts(reading, setting).map((cut) => ({ cut, isRight: starts.includes(cut.at) })),
    );
  return { thresholds: fitThresholds(readings), cutWeights: fitCutWeights(cuts) };
}

/** Trains the tagger, then the classifier on its tags, and fits the rest. */
export function learn(examples: Example[], dialogs: Dialogs): Models {
  const { tags, studied } = learnTags(examples, dialogs);
  const taggerOf = (some: Studied[]): Tagger => new Tagger({ tags, cuts: learnCuts(some) }, dialogs.lexicon);
  const tagger = taggerOf(studied);
  const lessons = new Lessons(dialogs, tagger);
  const { whole, trial } = train(
    studied.flatMap(({ example, specimens, labels, isHeldOut }) =>
      lessons.of(example, specimens, labels).map((lesson) => ({ ...lesson, isHeldOut })),
    ),
  );
  const familiar = learnFamiliarWords(studied.flatMap(clausesOf));
  const unfitted = { thresholds: { answer: 0, act: 0 }, cutWeights: [], familiar };
  const onTrial = {
    ...unfitted,
    tagger: taggerOf(studied.filter(({ isHeldOut }) => !isHeldOut)),
    classifier: new Classifier(trial),
  };
  return {
    ...fitted(
      onTrial,
      studied.filter(({ isHeldOut }) => isHeldOut),
      dialogs,
    ),
    tagger,
    familiar,
    classifier: new Classifier(whole),
  };
}

/** Goes on training the classifier with a shop's own examples, so that a few of them count. */
export function learnMore(base: Models, own: Example[], shipped: Example[], dialogs: Dialogs): Models {
  const lessons = new Lessons(dialogs, base.tagger);
  const further = own.flatMap((example) => lessons.further(example, base.classifier));
  return { ...base, classifier: new Classifier(refine(base.classifier.data, further, lessons.rehearsal(shipped))) };
}
