# Written by `npm run fit:answers`. Do not edit.
sure: 0.59
likely: 0.21
weights:
  prior: 1.32
  covered: 1.32
  coveredGeneric: 1.03
  inAnswer: 0.96
  pairs: 0.68
  missed: 0.19
  missedGeneric: 0.51
  missedPhrases: 0.54
  missedSubjects: 0.54
  bestWording: 0.01
  title: 2.03
  missedCore: 0.41
  fewWordings: 1.45
  otherQuestion: 1.93
  offTopic: 1.24
  otherDeed: 2.22
  both: 2.51
  otherAndMore: 2.23
  basic: 0.68
