import type { Job } from "../../src/agents/skill.js";
import { SKILLS } from "../../src/agents/skills.js";
import type { Answer } from "../../src/domain/request.js";
import type { Catalog } from "../../src/shop/search/catalog.js";
import { reader } from "../pages/support.js";
import { jobFor, type Situation } from "./ask.js";

/** Runs a skill as the classifier might have picked it, rightly or not. `shop` has the pages and the profile. */
export const skillRunner =
  (catalog: Catalog, shop: object) =>
  async (skill: string, marked: string, situation?: Situation): Promise<Answer> => {
    const job = jobFor(catalog, marked, situation);
    const reading = reader.read(job.reading.text);
    return (await SKILLS.get(skill)?.run({
      ...job,
      reading,
      quoted: new Map(),
      request: { ...job.request, reading },
      intent: { skill, agent: "catalog", kin: "goods", keywords: [], topic: situation?.topic ?? [], follows: [] },
      shop: { ...job.shop, ...shop },
    } as unknown as Job)) as Answer;
  };
