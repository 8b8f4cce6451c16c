import type { Dialogs } from "../../dialogs/dialogs.js";
import type { Example } from "../../dialogs/examples.js";
import { TAGS } from "../../domain/situation.js";
import { Classifier } from "../classifier/model.js";
import { refine } from "../classifier/refine.js";
import { train } from "../classifier/train.js";
import { fitThresholds, rank, winnerOf } from "../doubt.js";
import type { Models } from "../models.js";
import { type CrfData, decode, type LabelledSequence, trainCrf } from "../tagger/crf.js";
import { Tagger } from "../tagger/tagger.js";
import { cutFeatures, describeWords, tagFeatures } from "../tagger/word-features.js";
import { Lessons } from "./lessons.js";
import { type Specimen, Specimens } from "./specimens.js";

/** Examples with no tags show where not to cut, and one in this many is enough for that. */
const UNCUT_SHARE = 4;

/** Also gives the tagger's own labels of every specimen. */
function learnTagger(specimens: Specimen[][], { lexicon }: Dialogs): { tagger: Tagger; tagged: number[][][] } {
  const described = ({ reading, setting }: Specimen) => describeWords(reading, setting, lexicon);
  const toTag = (each: Specimen): LabelledSequence => ({
    sequence: tagFeatures(described(each), each.setting.situation),
    labels: each.labels ?? [],
  });
  const withTags = specimens.map((all) => (all[0]?.labels ? all.map(toTag) : undefined));
  const tags: CrfData = trainCrf(
    withTags.filter((each) => each !== undefined),
    TAGS.length + 1,
  );
  const tagged = specimens.map((all, at) => (withTags[at] ?? all.map(toTag)).map(({ sequence }) => decode(tags, sequence)));
  const toCut = (each: Specimen, labels: number[] = []): LabelledSequence => ({
    sequence: cutFeatures(described(each), labels, each.setting.situation),
    labels: labels.map((_, at) => Number(at > 0 && each.starts.includes(at))),
  });
  const cuts = trainCrf(
    specimens.flatMap((all, at) =>
      withTags[at] || at % UNCUT_SHARE === 0 ? [all.map((each, way) => toCut(each, tagged[at]?.[way]))] : [],
    ),
    2,
  );
  return { tagger: new Tagger({ tags, cuts }, lexicon), tagged };
}

/** Trains the tagger, then the classifier on its tags, and fits the thresholds on examples that were held out. */
export function learn(examples: Example[], dialogs: Dialogs): Models {
  const { intents } = dialogs;
  const maker = new Specimens(dialogs, examples);
  const specimens = examples.map((example) => maker.of(example));
  const { tagger, tagged } = learnTagger(specimens, dialogs);
  const lessons = new Lessons(dialogs, tagger);
  const { data, heldOut } = train(examples.flatMap((each, at) => lessons.of(each, specimens[at] ?? [], tagged[at])));
  const trials = heldOut.map(({ label, chances }) => {
    const winner = winnerOf(rank(data.labels, chances, intents));
    return { chance: winner?.chance ?? 0, isRight: winner?.intent.kin === intents.get(label).kin };
  });
  return { tagger, classifier: new Classifier(data), thresholds: fitThresholds(trials) };
}

/** Goes on training the classifier with a shop's own examples, so that a few of them count. */
export function learnMore(base: Models, own: Example[], shipped: Example[], dialogs: Dialogs): Models {
  const lessons = new Lessons(dialogs, base.tagger);
  const further = own.flatMap((example) => lessons.further(example, base.classifier));
  return { ...base, classifier: new Classifier(refine(base.classifier.data, further, lessons.rehearsal(shipped))) };
}
