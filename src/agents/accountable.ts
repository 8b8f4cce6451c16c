import { foldAccents } from "../language/accents.js";
import { answered, declined, lines } from "./answers.js";
import { fromPages } from "./pages.js";
import type { Skill } from "./skill.js";

/**
 * For a skill that answers from the shop's plain facts. Words of the question that neither its reading nor the answer
 * explains may be the real question, so the pages are asked, and failing that the bot says which words it cannot answer.
 */
export function accountable(skill: Skill): Skill {
  return async (job) => {
    const answer = await skill(job);
    const { unexplained } = job.request;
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
