# Word classes for what customers say of the bot's replies. A rating is one of the first two, with nothing beside it but
# `aroundRating` and polite words. Model-written.
pleased: [hài lòng, hữu ích, có ích, helpful, satisfied]
displeased: [chưa hài lòng, không hài lòng, chẳng hài lòng, chả hài lòng, không hữu ích, vô ích, vô dụng,
  không giúp được gì, chẳng giúp được gì, chả giúp được gì, chẳng giúp gì, không giải quyết được gì, thất vọng,
  not helpful, unhelpful, not satisfied, unsatisfied, useless]
aroundRating: [dạ, rất, quá, thật, thật sự, khá, hơi, vẫn, thấy, cảm thấy, chút nào, tí nào, gì cả, đâu, câu trả lời, trả lời,
  tư vấn, bot, về, very, really, so, am, m, this, was, is, at all]
# What says that the last reply was wrong.
disputing: [sai rồi, sai bét, sai hết, trả lời sai, nói sai, báo sai, hiểu sai, hiểu nhầm, hiểu lầm, nhầm rồi, không đúng,
  chưa đúng, không phải vậy, không phải thế, không phải ý, không phải cái đó, đâu phải vậy, không liên quan, chả liên quan,
  chẳng liên quan, liên quan gì, lạc đề, trớt quớt, tào lao, linh tinh, vớ vẩn, đâu có hỏi, không hỏi, có hỏi đâu,
  chưa trả lời, không hiểu ý, chả hiểu gì, không hiểu gì, chưa hài lòng, không hài lòng, wrong, incorrect, not what i]
