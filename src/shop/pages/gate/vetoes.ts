// What rules a passage out, however many of the question's words it has.
import { foldAccents } from "../../../language/accents.js";
import { CUES } from "../cues.js";
import type { IndexedExcerpt } from "../excerpt-index.js";
import type { WeighedQuestion } from "../question.js";
import { isDecisive } from "../terms.js";
import { hasAny, hasIdea } from "./cover.js";
import type { ExcerptCandidate } from "./features.js";

const BRANDS = CUES.brands.map((names) => names.map(foldAccents));

/** Hiring fitters is not answered by who fits. Where the question names its topic, such a matter may be mere story. */
function missesMatter({ points, named }: WeighedQuestion, { ids }: IndexedExcerpt): boolean {
  const matters = points.filter((idea) => idea.ids.some(isDecisive) && (idea.stretch?.asks || named.length === 0));
  return matters.length > 0 && !matters.some((idea) => hasIdea(ids.context, idea) || hasAny(idea.wider, ids.context));
}

/** One wallet says nothing of another, though they are synonyms for finding the passage. */
function namesOtherBrand({ folded }: WeighedQuestion, { text }: IndexedExcerpt): boolean {
  const isWritten = (name: string): boolean => foldAccents(text).replaceAll(" ", "").includes(name.replaceAll(" ", ""));
  return BRANDS.some((names) => {
    const asked = names.filter((name) => folded.includes(` ${name} `));
    return asked.length > 0 && !asked.some(isWritten) && names.some(isWritten);
  });
}

/** It lacks the figure, the matter or the brand asked for, is on a change of mind where a fault is asked about, or has only the story around what no page names. */
export const isRuledOut = ({ excerpt, features }: ExcerptCandidate, question: WeighedQuestion): boolean =>
  Boolean(features.figureMissing || features.missesAllAsked) ||
  (question.case === "fault" && excerpt.case === "choice") ||
  missesMatter(question, excerpt) ||
  namesOtherBrand(question, excerpt);
