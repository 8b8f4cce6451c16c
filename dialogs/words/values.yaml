# Word classes whose phrases stand for a value: `class: {value: [phrases]}`.

digit:
  "0": [không]
  "1": [một, mốt]
  "2": [hai]
  "3": [ba]
  "4": [bốn, tư]
  "5": [năm, lăm]
  "6": [sáu]
  "7": [bảy, bẩy]
  "8": [tám]
  "9": [chín]
multiplier:
  "10": [mươi, mười, chục]
  "100": [trăm]
  "1000": [nghìn, ngàn, thousand]
  "1000000": [triệu, million]
# These count only with their diacritics or after a word such as "tầm", since "cu" is as often "cũ".
slangMultiplier:
  "1000": [cành]
  "100000": [xị]
  "1000000": [củ]
count:
  "1": [một, one]
  "2": [hai, two]
  "3": [ba, three]
  "4": [bốn, four]
  "5": [năm, five]
  "6": [sáu]
  "7": [bảy]
  "8": [tám]
  "9": [chín]
  "10": [mười, chục]
ordinal:
  "0": [thứ nhất, cái đầu, mẫu đầu, loại đầu, con đầu, cái đầu tiên, mẫu đầu tiên, loại đầu tiên, món đầu tiên,
    cái trên cùng, the first, first one]
  "1": [cái giữa, mẫu giữa, the second, second one]
  "2": [the third, third one]
  "3": [cái thứ tư, mẫu thứ tư]
  "-1": [cái cuối, mẫu cuối, loại cuối, con cuối, món cuối, cái cuối cùng, mẫu cuối cùng, cái sau cùng, the last,
    last one]
# Counted things that a description may give a range of: "cho 4-6 người".
measured:
  người: [người, people]
  tuổi: [tuổi]
  tháng: [tháng]
  kg: [cân]
paymentMethod:
  cod: [cod, tiền mặt, khi nhận hàng, nhận hàng trả tiền, nhận hàng thanh toán, thu hộ, cash]
  bank_transfer: [chuyển khoản, chuyển tiền, banking, quét mã, bank transfer]
# How customers show what to call them.
self:
  anh: [cho anh, giúp anh, hộ anh, của anh, anh muốn, anh cần, anh hỏi, anh đặt, anh mua, anh lấy, anh đã, anh chưa,
    vợ anh, anh chuyển khoản]
  chi: [cho chị, giúp chị, hộ chị, của chị, chị muốn, chị cần, chị hỏi, chị đặt, chị mua, chị lấy, chị đã, chị chưa,
    chồng chị, công ty chị, chị chuyển khoản]
