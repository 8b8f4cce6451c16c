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
position:
  "0": [nhất, đầu, đầu tiên, trên cùng, trên, first]
  "1": [giữa, nhì, second]
  "2": [third]
  "3": [tư]
  "-1": [cuối, cuối cùng, sau cùng, dưới cùng, dưới, sau, last]
# What a quantity is, besides a plain amount
countWay:
  each: [mỗi, từng, each]
  rest: [còn lại, the rest]
  more: [thêm, nữa, more, another]
  fewer: [bớt, giảm bớt, less, fewer]
  all: [hết, tất cả, toàn bộ, cả hai, cả 2, cả ba, cả 3, cả đơn, nguyên đơn, all, both, everything]
# What a customer says is wrong in a read-back, by the detail that the bot then waits for
orderDetail:
  variant: [size, cỡ, màu, số lượng, colour, color, quantity]
  address: [địa chỉ, số nhà, address]
  contact: [tên, số điện thoại, người nhận, name, phone]
# Choices that name no value
relativeOption:
  up: [lên, tăng, lớn hơn, to hơn, rộng hơn, bự hơn, up, bigger, larger]
  down: [xuống, giảm, hạ, lùi, nhỏ hơn, bé hơn, down, smaller]
  every: [mỗi màu, cả hai màu, cả 2 màu, hai màu, 2 màu, ba màu, 3 màu, đủ màu, các màu, mỗi cái 1 màu, mỗi cái một màu, both colours, both colors]
  other: [màu khác, màu kia, màu còn lại, other colour, other color]
  any: [nào cũng được, gì cũng được, any]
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
    chồng chị, lấy chị, chốt chị, để chị, đơn chị, giùm chị, dùm chị, chị mặc, chị nhận, chị chốt, chị cao, chị thích, công ty chị, chị chuyển khoản,
    báo chị, ship chị, gọi lại chị, chị đợi, chị chờ, chị nặng, chị vừa, chị mới, chị không, chị ở, chị bị, chị sợ, hàng chị, nhà chị]
