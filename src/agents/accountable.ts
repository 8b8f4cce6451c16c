import { foldAccents } from "../language/accents.js";
import { markBefore, marksOf, typedText } from "../language/spans.js";
import { CUES } from "../shop/pages/cues.js";
import { answered, declined, lines } from "./answers.js";
import { fromPages } from "./pages.js";
import type { Job, Skill } from "./skill.js";

/** Words that are usual in such a question, and that the plain facts still do not cover: a holiday, express delivery. */
function beyondFacts({ request: { reading }, intent }: Job): string | undefined {
  const groups = CUES.beyondFacts[intent.kin ?? ""] ?? [];
  const mark = marksOf(reading, "policySynonyms").find(
    ({ value, exact, from, to }) =>
      groups.includes(value) && (exact || to - from > 1) && !markBefore(reading, from, ["negator"]),
  );
  return mark && typedText(reading, mark);
}

/**
 * For a skill that answers from the shop's plain facts. Words of the question that neither its reading nor the answer
 * explains may be the real question, so the pages are asked, and failing that the bot says which words it cannot answer.
 */
export function accountable(skill: Skill): Skill {
  return async (job) => {
    const answer = await skill(job);
    // Few examples are English, so most English words are strange to them and show nothing.
    const unexplained = (job.memory.language === "vi" ? job.request.unexplained : undefined) ?? beyondFacts(job);
    if (
      !unexplained ||
      answer.outcome !== "answered" ||
      foldAccents(answer.text ?? "").includes(foldAccents(unexplained))
    )
      return answer;
    const passage = fromPages(job, []);
    if (passage) return { ...answer, ...answered(passage.text, answer.text), question: undefined };
    const text = lines(answer.text, job.voice.say("pages.nothingOn", { words: unexplained }));
    return { ...answer, ...declined(job, text), isPartial: true };
  };
}
