# Ways to put a question that show whether it is on a lesson or only has its words. Each is a regular expression, matched
# against the standard spelling with no diacritics. After a change, run `npm run fit:answers`. Model-written.

# These count against a lesson, unless one of its own wordings is put so. "có bán đá mài không" is not on sharpening.
against:
  shopping: \bco ban\b(?! (le|rieng|tren))|\b(muon|can|dinh) mua\b|\bnen (mua|chon|lay)\b
  thisProduct: (?<!\b(tuan|thang|nam|dot|tet|lan|gio|dao|luc|hom|toi|chieu|sang|bua) )\bnay\b
  trouble: \bbi\b
  which: (?<!\b(the|nhu|cach|kieu|khi|luc|hom|ngay|chung|cho) )\b(gi|nao)\b
  eitherOr: \bhay\b

# These count for any lesson, since most are on something that a shop does for its customers.
for:
  favour: \b(co nhan|dich vu|giup|gium|ho|nho|duoc khong|duoc chu|nhan lam)\b
  wish: \bmuon\b(?! mua)
