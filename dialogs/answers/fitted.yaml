# Written by `npm run fit:answers`. Do not edit.
sure: 0.63
likely: 0.22
weights:
  prior: 1.5
  covered: 1.45
  coveredGeneric: 1.35
  inAnswer: 0.97
  pairs: 0.62
  missedGeneric: 0.5
  missedPhrases: 0.51
  missedSubjects: 0.65
  bestWording: 0
  title: 1.86
  missedCore: 0.5
  fewWordings: 1.27
  otherQuestion: 2.18
  otherDeed: 2.78
  both: 3.13
  basic: 0.57
