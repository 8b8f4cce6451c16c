import { append, sum } from "../../domain/lists.js";
import type { PlaceMention } from "./mentions.js";
import type { OfficialPlace } from "./official.js";

/** For two names that agree and stand side by side, which names seldom do by chance. */
const SIDE_BY_SIDE = 1;
const LEAST_SCORE = 1.5;
/** By how much the best province must lead the next. */
const LEAST_LEAD = 0.75;
/** Bounds the work on a long text that repeats itself. */
const MOST_OF_A_LEVEL = 12;

const isSame = (one?: string, other?: string): boolean => !one || !other || one === other;
const liesIn = (one: OfficialPlace, other: OfficialPlace): boolean =>
  isSame(one.former, other.former) && isSame(one.district, other.district);
const agree = (one: PlaceMention, other: PlaceMention): boolean =>
  (one.to <= other.from || other.to <= one.from) && liesIn(one.place, other.place);

function scoreOf(chain: PlaceMention[]): number {
  const joints = chain.filter(({ to }) => chain.some(({ from }) => from === to));
  return sum(chain.map(({ weight }) => weight)) + joints.length * SIDE_BY_SIDE;
}

/** Every choice of at most one ward, district and province that lie in one another, in whatever order they stand. */
function chainsOf(mentions: PlaceMention[]): PlaceMention[][] {
  let chains: PlaceMention[][] = [[]];
  for (const level of ["ward", "district", "province"]) {
    const ofLevel = mentions.filter(({ place }) => place.level === level).sort((a, b) => b.weight - a.weight);
    const longer = ofLevel
      .slice(0, MOST_OF_A_LEVEL)
      .flatMap((next) =>
        chains.filter((chain) => chain.every((one) => agree(one, next))).map((chain) => [...chain, next]),
      );
    chains = [...chains, ...longer];
  }
  return chains;
}

/** The places that agree best, narrowest first. None if they tell too little, or another province does as well. */
export function bestAgreeing(mentions: PlaceMention[]): OfficialPlace[] {
  const byProvince = new Map<string, PlaceMention[]>();
  for (const mention of mentions) append(byProvince, mention.place.province, mention);
  const ranked = [...byProvince]
    .flatMap(([province, own]) => chainsOf(own).map((chain) => ({ province, chain, score: scoreOf(chain) })))
    .sort((a, b) => b.score - a.score);
  const [best] = ranked;
  const rival = ranked.find(({ province }) => province !== best?.province);
  if (!best || best.score < LEAST_SCORE || best.score - (rival?.score ?? 0) < LEAST_LEAD) return [];
  return best.chain.map(({ place }) => place);
}
