import { unique } from "../domain/lists.js";

export interface Prediction {
  text: string;
  wanted: string;
  got: string;
  confidence: number;
}

export interface Score {
  accuracy: number;
  labels: { label: string; count: number; recall: number }[];
  /** Most frequent first. */
  confusions: { wanted: string; got: string; count: number }[];
  /** Of the messages at or above each confidence: what share of all they are, and what share of them is right. */
  thresholds: { threshold: number; coverage: number; precision: number }[];
}

const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95];

const shareRight = (trials: Prediction[]): number =>
  trials.filter(({ wanted, got }) => wanted === got).length / (trials.length || 1);

export function score(trials: Prediction[]): Score {
  const confusions = new Map<string, Score["confusions"][number]>();
  for (const { wanted, got } of trials.filter((trial) => trial.wanted !== trial.got)) {
    const key = `${wanted} ${got}`;
    confusions.set(key, { wanted, got, count: (confusions.get(key)?.count ?? 0) + 1 });
  }
  return {
    accuracy: shareRight(trials),
    labels: unique(trials.map(({ wanted }) => wanted)).map((label) => {
      const own = trials.filter(({ wanted }) => wanted === label);
      return { label, count: own.length, recall: shareRight(own) };
    }),
    confusions: [...confusions.values()].sort((a, b) => b.count - a.count),
    thresholds: THRESHOLDS.map((threshold) => {
      const sure = trials.filter(({ confidence }) => confidence >= threshold);
      return { threshold, coverage: sure.length / trials.length, precision: shareRight(sure) };
    }),
  };
}
