# Word classes of offers, of promotions and of changes to an order, in the form of classes.yaml.

# A yes even when more follows it. "dạ" may be only polite, and "có" may begin a question.
openingYes: [ok, ừ, vâng, dạ vâng, dạ ok, dạ được, đồng ý, chốt, được đó, "yes", yeah, yep, sure]
# Settles for what was offered in place of what is sold out
willDo: [cũng được, cũng ok, cũng ổn, cũng tạm, cũng đẹp, will do, is fine]
# What makes that yes less than one
holdingBack: [nhưng, khoan, cảm ơn, cám ơn, để xem, để coi, để mai, để sau, tính sau, suy nghĩ, tham khảo, không lấy, không mua,
  chưa lấy, chưa mua, wait, but, thanks, later]

# What calls the next word a discount code for certain, and what may
promotionCue: [mã giảm giá, mã giảm, mã khuyến mãi, mã ưu đãi, mã freeship, voucher, coupon, áp mã, áp dụng mã, nhập mã,
  dùng mã, xài mã, sử dụng mã, discount code, promo code, coupon code, voucher code]
codeLabel: [mã, code]
discount: [khuyến mãi, ưu đãi, giảm giá, giảm, sale, discount, discounts, promotion, promotions, promo]
# Asks how codes work, and not which there are
usingCodes: [ở đâu, chỗ nào, cách, làm sao, thế nào, cộng dồn, cùng lúc, lỗi, không được, where, how]
# What is said of a code and asks for nothing else
codeTalk: [áp, áp dụng, dùng, xài, sử dụng, nhập, thêm, có, còn, được, là, hạn, hết hạn, hiệu lực, điều kiện, giảm, trừ, vào, vô,
  quên, ôi, à, nữa, thì, của, đến, tới, khi nào, thử, kèm, và, ok, use, apply, add, with, have, valid, work, works, does, is, still, the, my, a]
withoutCode: [bỏ mã, gỡ mã, xóa mã, hủy mã, không dùng, không xài, không áp, không cần mã, đừng dùng, đừng áp, khỏi áp, để dành,
  remove, without, don t use]
qrCode: [qr, mã qr, quét mã, vietqr]

# Changes to an order that has been placed. Without diacritics "dồn" is "đơn" and "gộp" is "góp", so neither stands alone.
adding: [thêm, add, also]
replacing: [đổi sang, đổi qua, đổi thành, thay bằng, sửa thành, chuyển sang, instead]
amending: [sửa đơn, sửa lại, đổi đơn, chỉnh đơn, chỉnh lại, thay đổi, change my order, edit my order]
misordered: [đặt nhầm, đặt lộn, đặt sai, chọn nhầm, chọn lộn, chốt nhầm, chốt lộn]
merging: [gộp đơn, gộp chung, gộp lại, gộp vào, gộp vô, gộp với, gộp 2, gộp 3, gộp hai, gộp hết, gộp luôn, gộp giúp, dồn đơn, dồn chung,
  ghép đơn, ghép chung, gom đơn, gom chung, gửi chung, giao chung, ship chung, đi chung, đóng chung, gói chung, chung đơn, chung một, merge, combine]
notMerging: [không gộp, đừng gộp, khỏi gộp, không cần gộp, không dồn, không ghép, tách, riêng, separate]
# An order that was not placed in the chat
otherOrder: [đơn live, trên live, đơn web, trên web, website, shopee, tiktok, lazada, đã nhận, nhận được, nhận rồi]
