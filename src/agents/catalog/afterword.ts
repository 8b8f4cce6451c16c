// People say why they ask: "có 5G không, chỗ mình mới phủ sóng". That part asks nothing.
import type { GoodsQuestion } from "../../domain/goods.js";
import type { Reading, Span } from "../../domain/reading.js";
import { indexesWhere, lengthOf, partOf } from "../../language/spans.js";
import type { GoodsLanguage, ValueSpan } from "../../shop/search/goods-language.js";
import type { Job, Skill } from "../skill.js";

/** In words. A shorter stretch is more likely the rest of the question: "màu đen ấy". */
const SHORTEST_AFTERWORD = 6;
const ASKING = ["whether", "howMany", "howLong", "open"];

/** Whether a stretch asks. After the first, a word that asks counts only at the end: "đòi mấy tháng nay" tells. */
function asks({ words }: Reading, { from, to }: Span, language: GoodsLanguage): boolean {
  const own = words.slice(from, to);
  const isAtEnd = (cue: ValueSpan): boolean =>
    own
      .slice(cue.to + Number(cue.value === "howMany"))
      .every((word) => language.lexicon.isCommon(word) && !language.is([word], "pointer"));
  const cues = language.cues(own, ...ASKING);
  return language.cues(own, "price", "stock", "which").length > 0 || cues.some((cue) => from === 0 || isAtEnd(cue));
}

/** The reading up to its last question, if what follows is long enough to be a story. */
function questionIn(reading: Reading, language: GoodsLanguage): Reading | undefined {
  const { words } = reading;
  const starts = indexesWhere(words, ({ afterBreak }, at) => at === 0 || afterBreak);
  const stretches = starts.map((from, at) => ({ from, to: starts[at + 1] ?? words.length }));
  const to = stretches.findLast((stretch) => asks(reading, stretch, language))?.to;
  const isStory = to !== undefined && lengthOf({ from: to, to: words.length }) >= SHORTEST_AFTERWORD;
  return isStory ? partOf(reading, { from: 0, to }) : undefined;
}

/** What was tagged in the question itself, unless the goods are named only after it. */
function goodsIn({ text }: Reading, goods: GoodsQuestion, isPointedAt: boolean): GoodsQuestion | undefined {
  const isAsked = (words: string): boolean => text.includes(words);
  const named = goods.things.filter(({ name }) => isAsked(name));
  const [first] = goods.things;
  if (!first || (named.length === 0 && !isPointedAt)) return undefined;
  const things = (named.length > 0 ? named : [{ ...first, name: "" }]).map((thing) => ({
    ...thing,
    wanted: thing.wanted.some(isAsked) ? thing.wanted.filter(isAsked) : thing.wanted,
  }));
  return { ...goods, things, attributes: goods.attributes.filter(isAsked) };
}

function withoutAfterword(job: Job): Job {
  const { request } = job;
  const { language } = job.shop.catalog;
  const isChoosing = request.goods.things.some(({ budget, unwanted }) => budget || unwanted.length > 0);
  // A request that follows on has the words of the question before, and the goods of this message.
  const reading = isChoosing ? undefined : questionIn(request.followsOn ? job.reading : request.reading, language);
  if (!reading || language.cues(reading.words, "which").length > 0) return job;
  const isPointedAt = request.goods.view.inView !== undefined && language.cues(reading.words, "pointer").length > 0;
  const goods = goodsIn(reading, request.goods, isPointedAt);
  const unexplained = reading.text.includes(request.unexplained ?? "") ? request.unexplained : undefined;
  if (!goods) return job;
  return { ...job, request: request.followsOn ? { ...request, goods } : { ...request, reading, goods, unexplained } };
}

/** Answers the question alone. A search must not be wrapped so, since its story is what the goods are needed for. */
export const pastAfterword =
  (skill: Skill): Skill =>
  (job) =>
    skill(withoutAfterword(job));
