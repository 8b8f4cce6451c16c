import { highest } from "../../domain/lists.js";
import { sentencesIn } from "../../shop/pages/excerpts.js";
import { shareOf, touchesIn, weightOf } from "../../shop/search/mentions.js";
import { pointsIn, weightyPoints } from "../../shop/search/points.js";
import { answered, lines } from "../answers.js";
import { quotePassage, topicOf } from "../pages.js";
import type { Job, Skill } from "../skill.js";
import { namesIn } from "./question.js";
import { givesMeasures } from "./size-search.js";

const MOST_READ = 5;

/** A sentence of the pages on sizes that speaks of what no chart has a column for: wide feet, a loose fit. */
function noteFor(job: Job): string | undefined {
  const { reading, goods } = job.request;
  const { language } = job.shop.catalog;
  const explained = [...namesIn(job), ...goods.things.flatMap(({ wanted }) => wanted), ...topicOf(job, "anySize")];
  const points = pointsIn(reading.text, explained, language).filter(({ words }) => !/\d/.test(words[0]?.key ?? ""));
  if (weightyPoints(points).length === 0) return undefined;
  const notes = job.shop.pages.candidates(reading, [], MOST_READ).flatMap((quote) =>
    quote.text
      .split("\n")
      .flatMap(sentencesIn)
      .filter((text) => !text.endsWith(":"))
      .filter((text) => language.cues(language.words(text), "size").some(({ exact }) => exact) && !/\d\d/.test(text))
      .map((text) => ({ quote: { ...quote, text }, touches: touchesIn(text, points, language) })),
  );
  const [best] = highest(
    notes.filter(({ touches }) => touches.some(({ isTelling }) => isTelling) && shareOf(touches, points) >= 0.5),
    ({ touches }) => weightOf(touches),
  );
  return best && quotePassage(job, best.quote);
}

/** The shop's own note goes with the size advised, and stands for a question back to someone who gave no measures. */
export const withSizeNote =
  (skill: Skill): Skill =>
  async (job) => {
    const answer = await skill(job);
    const note = noteFor(job);
    if (!note) return answer;
    const isOnlyNote = answer.outcome !== "answered" && !givesMeasures(job, job.request.reading.text);
    return isOnlyNote ? { ...answered(note), shown: answer.shown } : { ...answer, text: lines(answer.text, note) };
  };
