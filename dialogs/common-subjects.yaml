# What customers ask of nearly every shop. The console puts each question to the bot, and lists those that the shop's
# data does not answer. `place` is where the answer belongs, and is a page unless it says otherwise. A reply with none
# of the `words` is beside the subject, and so no answer.
- title: { vi: Điều kiện đổi trả, en: Conditions for returns }
  question: đổi trả hàng cần điều kiện gì vậy shop
  words: [đổi, trả]
- title: { vi: Phí đổi trả, en: Who pays for a return }
  question: đổi hàng thì ai chịu phí ship
  words: [phí, cước, ship]
- title: { vi: Hoàn tiền, en: Refunds }
  question: chính sách hoàn tiền của shop thế nào
  words: [hoàn]
- title: { vi: Bảo hành, en: Warranty }
  question: shop bảo hành thế nào
  words: [bảo hành]
- title: { vi: Kiểm tra hàng khi nhận, en: Opening the parcel before paying }
  question: có được kiểm tra hàng trước khi nhận không
  words: [kiểm, xem, mở]
- title: { vi: Giao hàng hỏa tốc, en: Same-day delivery }
  question: shop có giao hỏa tốc không
  words: [hỏa tốc, hoả tốc, nhanh, trong ngày, giờ]
- title: { vi: Chuyển khoản, en: Bank transfers }
  question: cho mình xin số tài khoản
  words: [tài khoản]
  place: payment
- title: { vi: Trả góp, en: Instalments }
  question: shop có bán trả góp không
  words: [góp]
- title: { vi: Đặt cọc, en: Deposits }
  question: mua hàng có phải đặt cọc không
  words: [cọc, trước]
- title: { vi: Xuất hóa đơn VAT, en: VAT invoices }
  question: shop có xuất hóa đơn vat không
  words: [hóa đơn, hoá đơn, vat]
- title: { vi: Khuyến mãi, en: Promotions }
  question: shop đang có mã giảm giá nào không
  words: [giảm, khuyến mãi, ưu đãi, miễn phí]
  place: promotions
- title: { vi: Hàng chính hãng, en: Whether goods are genuine }
  question: hàng của shop có chính hãng không
  words: [chính hãng, hàng giả, hàng thật, tự sản xuất]
- title: { vi: Mua sỉ, en: Wholesale }
  question: shop có bán sỉ không
  words: [sỉ, buôn, số lượng]
- title: { vi: Tích điểm thành viên, en: Points for members }
  question: shop có tích điểm thành viên không
  words: [điểm, ưu đãi, giảm]
