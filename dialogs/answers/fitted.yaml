# Written by `npm run fit:answers`. Do not edit.
sure: 0.6
likely: 0.18
weights:
  prior: 1.28
  covered: 1.18
  coveredGeneric: 1.17
  inAnswer: 1.05
  pairs: 0.59
  missed: 0.2
  missedGeneric: 0.38
  missedPhrases: 0.51
  missedSubjects: 0.6
  bestWording: 0
  title: 2.19
  missedCore: 0.59
  fewWordings: 1.64
  otherQuestion: 1.93
  offTopic: 1.11
  otherDeed: 2.36
  both: 2.29
  otherAndMore: 2.61
  basic: 0.71
