import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { append } from "../../domain/lists.js";
import { extended } from "../../domain/objects.js";
import { TAGS } from "../../domain/situation.js";
import { Classifier } from "../classifier/model.js";
import { refine } from "../classifier/refine.js";
import { type TrainingCase, train } from "../classifier/train.js";
import { fitCutWeights } from "../cut-evidence.js";
import { fitThresholds } from "../doubt.js";
import { learnFamiliarWords } from "../familiar-words.js";
import { Interpreter } from "../interpreter.js";
import { type CrfData, decode, type LabelledSequence, labelled, trainCrf } from "../tagger/crf.js";
import { clauseAt, type TaggedReading, Tagger } from "../tagger/tagger.js";
import { cutFeatures, describeWords, tagFeatures } from "../tagger/word-features.js";
import type { Models } from "../trained-models.js";
import { joinsOf } from "./joins.js";
import { packRehearsal, rehearsalOf } from "./rehearsal.js";
import { TrainingCases } from "./training-cases.js";
import { type TypedExample, TypedExamples } from "./typed-examples.js";

/** An example, with its typings and the tagger's own labels of each. */
interface TaggedExample {
  example: Example;
  typings: TypedExample[];
  labels: number[][];
  cuts: LabelledSequence[];
}

/** One example in this many is kept from trial models, and all that is not a weight of a feature is fitted on those. */
const HELD_OUT_SHARE = 5;
const isHeldOut = (_: unknown, at: number): boolean => at % HELD_OUT_SHARE === 0;
const isSeen = (_: unknown, at: number): boolean => at % HELD_OUT_SHARE !== 0;

/** The share of an intent's tagged examples that may have a tag, for its untagged ones to be taken to have none. */
const RARELY_TAGGED = 0.08;

/** Intents such as a goodbye, whose examples show the tagger which words are no goods though nobody has tagged them. */
function taglessIntents(examples: Example[]): Set<string> {
  const byIntent = new Map<string, boolean[]>();
  for (const { clauses, tags } of examples)
    if (tags && clauses.length === 1) append(byIntent, clauses[0]?.intent ?? "", tags.length > 0);
  const isTagless = (tagged: boolean[]): boolean => tagged.filter(Boolean).length <= RARELY_TAGGED * tagged.length;
  return new Set([...byIntent].flatMap(([intent, tagged]) => (isTagless(tagged) ? intent : [])));
}

function learnTags(
  examples: Example[],
  typings: TypedExample[][],
  maker: TypedExamples,
  { lexicon }: Dialogs,
): CrfData {
  const sequenceOf = ({ reading, setting, labels = reading.words.map(() => 0) }: TypedExample): LabelledSequence =>
    labelled(tagFeatures(describeWords(reading, setting, lexicon), setting.situation), labels);
  const tagless = taglessIntents(examples);
  const spellings = examples.flatMap((example, at) => {
    const swapped = example.tags?.length ? [maker.swapped(example), maker.swapped(example)] : [];
    const isKnown = example.tags || tagless.has(example.clauses[0]?.intent ?? "");
    return isKnown ? [[...(typings[at] ?? []), ...swapped].map(sequenceOf)] : [];
  });
  return trainCrf(spellings, TAGS.length + 1);
}

function study(example: Example, typings: TypedExample[], tags: CrfData, { lexicon }: Dialogs): TaggedExample {
  const studied: TaggedExample = { example, typings, labels: [], cuts: [] };
  for (const { reading, setting, starts } of typings) {
    const words = describeWords(reading, setting, lexicon);
    const labels = decode(tags, tagFeatures(words, setting.situation));
    studied.labels.push(labels);
    if (!example.tags) continue;
    const begins = words.map((_, at) => Number(at > 0 && starts.includes(at)));
    studied.cuts.push(labelled(cutFeatures(words, labels, setting.situation), begins));
  }
  return studied;
}

const learnCuts = (studied: TaggedExample[]): CrfData =>
  trainCrf(
    studied.flatMap(({ cuts }) => (cuts.length > 0 ? [cuts] : [])),
    2,
  );

function clausesOf({
  example,
  typings: [own],
  labels: [tagged = []],
}: TaggedExample): { clause: TaggedReading; intent: string }[] {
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
  heldOut: TaggedExample[],
  { intents, lexicon }: Dialogs,
): Pick<Models, "thresholds" | "cutWeights"> {
  const interpreter = new Interpreter(intents, lexicon, trial);
  const readings = heldOut.flatMap(({ example: { clauses }, typings: [own] }) => {
    if (!own || clauses.length > 1) return [];
    const { intent, chance } = interpreter.wholeOf(own.reading, own.setting);
    const { name, withOrder, withCart } = intents.get(clauses[0]?.intent ?? "");
    return {
      chance,
      isRight: [name, withOrder, withCart].some((meant) => meant && intents.get(meant).kin === intent.kin),
    };
  });
  const cuts = heldOut
    .flatMap(({ example, typings }) => (example.tags ? typings.slice(0, 2) : []))
    .flatMap(({ reading, setting, starts }) =>
      interpreter.likelyCuts(reading, setting).map((cut) => ({ cut, isRight: starts.includes(cut.at) })),
    );
  return { thresholds: fitThresholds(readings), cutWeights: fitCutWeights(cuts) };
}

/** What is kept of the tagger's training for the classifier's. The typings are let go, since both would not fit a small server. */
interface TaggerOutcome extends Pick<Models, "tagger" | "familiar"> {
  trialTagger: Tagger;
  cases: TrainingCase[][];
  heldOut: TaggedExample[];
}

function learnTagger(examples: Example[], dialogs: Dialogs): TaggerOutcome {
  const maker = new TypedExamples(dialogs, examples);
  const typings = examples.map((example) => maker.of(example));
  const tags = learnTags(examples, typings, maker, dialogs);
  const studied = examples.map((example, at) => study(example, typings[at] ?? [], tags, dialogs));
  const withJoins = (share: typeof isSeen): TaggedExample[] => [
    ...studied.filter(share),
    ...joinsOf(examples.filter(share), dialogs.intents).map((join) => study(join, maker.of(join), tags, dialogs)),
  ];
  const [seen, heldOut] = [withJoins(isSeen), withJoins(isHeldOut)];
  const taggerOf = (some: TaggedExample[]): Tagger => new Tagger({ tags, cuts: learnCuts(some) }, dialogs.lexicon);
  const [tagger, trialTagger] = [taggerOf([...seen, ...heldOut]), taggerOf(seen)];
  const caseMaker = new TrainingCases(dialogs, tagger);
  const cases = studied.map((each, at) =>
    caseMaker
      .of(each.example, each.typings, each.labels)
      .map((trainingCase) => extended(trainingCase, { isHeldOut: isHeldOut(each, at) })),
  );
  return { tagger, trialTagger, cases, heldOut, familiar: learnFamiliarWords(studied.flatMap(clausesOf)) };
}

/** Trains the tagger, then the classifier on its tags, and fits the rest. */
export function learn(examples: Example[], dialogs: Dialogs): Models {
  const { tagger, trialTagger, cases, heldOut, familiar } = learnTagger(examples, dialogs);
  const rehearsal = packRehearsal(
    rehearsalOf(cases, (own, way) => own.flatMap(({ spellings }) => spellings.slice(way, way + 1))),
  );
  const { whole, trial } = train(cases.flat());
  const unfitted = { thresholds: { ask: 0, answer: 0, act: 0 }, cutWeights: [], familiar, rehearsal };
  const onTrial = { ...unfitted, tagger: trialTagger, classifier: new Classifier(trial) };
  return { ...fitted(onTrial, heldOut, dialogs), tagger, familiar, rehearsal, classifier: new Classifier(whole) };
}

/** Goes on training the classifier with a shop's own examples, so that a few of them count. */
export function learnMore(base: Models, own: Example[], shipped: Example[], dialogs: Dialogs): Models {
  const cases = new TrainingCases(dialogs, base.tagger);
  const further = own.flatMap((example) => cases.further(example, base.classifier));
  // Read afresh, since the shop's own keywords may be in them.
  const rehearsal = cases.rehearsal(shipped);
  return {
    ...base,
    classifier: new Classifier(refine(base.classifier.data, further, rehearsal)),
    rehearsal: packRehearsal([...rehearsal, ...cases.rehearsal(own)]),
  };
}
