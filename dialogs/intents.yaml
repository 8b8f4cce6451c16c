# What customers ask for. Example messages are in examples/ and intents/, and every key is explained in docs/teaching.md.

# Payment
payment_methods:
  agent: payment
  skill: payment_methods
  about: which ways to pay there are
  keywords: [thanh toán, hình thức thanh toán, momo, zalopay, vnpay, quẹt thẻ, cà thẻ, thẻ visa, ví điện tử, trả bằng,
    payment]
  topic: [hình thức thanh toán, phương thức thanh toán, cách thanh toán, chuyển khoản, cod, tiền mặt, khi nhận hàng]
  withOrder: payment_status
  kin: policy
cash_on_delivery:
  agent: payment
  skill: payment_methods
  about: paying on receipt
  keywords: [cod, ship cod, thu hộ, thanh toán khi nhận, nhận hàng mới trả, nhận hàng rồi trả, trả tiền khi nhận,
    cash on delivery]
  topic: [cod, thanh toán khi nhận hàng]
  withOrder: payment_status
  kin: policy
bank_details:
  agent: payment
  skill: bank_details
  about: wants the bank account or QR code, or to pay now
  keywords: [số tài khoản, chuyển khoản, mã qr, qr, tài khoản ngân hàng, tính tiền, bank account,
    cho mình trả tiền, cho em trả tiền, cho tôi trả tiền]
  withOrder: pay_order
transfer_made:
  agent: payment
  skill: check_transfer
  about: says that they have paid, and wants it checked
  keywords: [đã chuyển khoản, chuyển khoản rồi, chuyển tiền rồi, vừa chuyển khoản, mới chuyển khoản, đã chuyển tiền,
    nhận được tiền chưa, thanh toán rồi]
  command: start
  kin: order
payment_status:
  agent: payment
  skill: payment_status
  about: whether their order is paid, or how much it comes to
  keywords: [thanh toán chưa, trả tiền chưa, tổng tiền, còn thiếu bao nhiêu, phải trả bao nhiêu, tổng bao nhiêu,
    đã thanh toán chưa, trả tiền rồi hay chưa, tổng cộng]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: cart_total
payment_problem:
  agent: payment
  skill: staff_with_order
  about: a payment failed, was taken twice or was the wrong amount
  keywords: [trừ tiền, thanh toán lỗi, thanh toán bị lỗi, không thanh toán được, chuyển nhầm, chuyển dư, chuyển thiếu]
  command: start
  kin: order
refund_status:
  agent: payment
  skill: payment_status
  about: where their own refund is
  general: refund_policy
  keywords: [hoàn tiền, tiền về, trả lại tiền, tiền hoàn, refund,
    bao giờ có tiền, khi nào có tiền, nhận lại tiền]
  after: [cancel_order, return_request]
  command: start
  kin: order
refund_policy:
  agent: payment
  about: how and how soon money is refunded, in general
  keywords: [hoàn tiền, tiền hoàn, refund]
  topic: [hoàn tiền]
  after: [cancel_order, return_request]
  withOrder: refund_status
  kin: policy
instalments:
  agent: payment
  about: paying in instalments or later
  keywords: [trả góp, góp, lãi suất, trả chậm, kỳ hạn, home credit, fe credit, instalment, installment, installments]
  topic: [trả góp]
  kin: policy
deposit:
  agent: payment
  about: deposits
  keywords: [cọc, đặt cọc, deposit]
  topic: [đặt cọc, cọc]
  kin: policy
invoice:
  agent: payment
  about: VAT and company invoices
  keywords: [hóa đơn, vat, hóa đơn đỏ, mã số thuế, invoice]
  topic: [hóa đơn vat, xuất hóa đơn, hóa đơn]
  kin: policy
voucher:
  agent: payment
  skill: promotions
  about: discount codes and promotions
  keywords: [voucher, mã giảm giá, mã giảm, coupon, khuyến mãi, ưu đãi, discount]
  topic: [mã giảm giá, khuyến mãi, ưu đãi]
  kin: policy
  follows: [goods]

# Shipping
order_status:
  agent: shipping
  skill: order_status
  about: where their order is, or its tracking code
  keywords: [tới đâu, đến đâu, mã vận đơn, kiểm tra đơn, check đơn, tra đơn, xem đơn, trạng thái, tình trạng đơn,
    gửi chưa, gửi đi chưa, giao chưa, my order, tracking,
    bị hủy, hủy chưa, đang ở đâu, bước nào, khâu nào,
    tình trạng,
    cho mình tra đơn, cho em tra đơn, tra cứu, tra giúp, tra hộ,
    không nhớ mã, quên mã đơn, mất mã đơn, không có mã đơn,
    quên số điện thoại, không nhớ số điện thoại]
  command: start
  kin: order
order_overview:
  agent: shipping
  skill: order_status
  about: everything about their order
  keywords: [toàn bộ thông tin đơn, tất cả thông tin đơn, mọi thông tin về đơn, chi tiết đơn, everything about my order]
  fanOut: [order_status, payment_status]
  command: start
  kin: order
order_late:
  agent: shipping
  skill: late_order
  about: their order is taking too long
  keywords: [chưa nhận được hàng, chưa thấy hàng, chưa thấy giao, lâu quá, giao chậm, thất lạc]
  command: start
  kin: order
  fault: true
order_unconfirmed:
  agent: shipping
  skill: late_order
  about: nobody has confirmed their order
  keywords: [chưa thấy ai gọi, chưa ai gọi, gọi xác nhận, chưa xác nhận]
  command: start
  kin: order
  fault: true
delivery_failed:
  agent: shipping
  skill: staff_with_order
  about: a delivery failed, or shows as delivered but did not come
  general: delivery_policy
  keywords: [giao không thành công, giao thất bại, báo đã giao, chuyển hoàn, giao lại]
  command: start
  kin: order
  fault: true
delivery_request:
  agent: shipping
  skill: staff_with_order
  about: wants their order sent sooner, held, or delivered at some time or in some way
  keywords: [giờ hành chính, gọi trước, địa chỉ cũ, số shipper, đi đơn]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: order_note
order_edit:
  agent: shipping
  skill: staff_with_order
  about: wants to merge orders, or alter the items of one not yet sent
  keywords: [gộp đơn, dồn đơn, ghép đơn, gửi chung, giao chung, sửa đơn, thêm vào đơn,
    đổi số điện thoại, sửa số điện thoại, đổi người nhận, đổi tên người nhận, đổi sang cod]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: change_item
shipping_fee:
  agent: shipping
  skill: delivery_quote
  about: the delivery fee, or free delivery
  keywords: [phí ship, tiền ship, phí vận chuyển, phí giao, freeship, free ship, miễn ship, miễn phí vận chuyển,
    miễn phí giao, ship, cước, shipping]
  topic: [phí vận chuyển, phí giao hàng]
  withReturn: return_policy
  kin: delivery
  follows: [place]
delivery_time:
  agent: shipping
  skill: delivery_quote
  about: how long delivery takes
  keywords: [mấy ngày tới, mấy ngày nhận, bao lâu nhận, bao lâu tới, thời gian giao, giao mất, ship mất, mất mấy ngày,
    mấy hôm]
  topic: [thời gian giao hàng]
  withOrder: order_status
  kin: delivery
  follows: [place]
delivery_coverage:
  agent: shipping
  skill: delivery_coverage
  about: whether and by whom the shop delivers somewhere
  keywords: [có giao, có ship, toàn quốc, đơn vị vận chuyển, nước ngoài]
  topic: [giao hàng, toàn quốc, đơn vị vận chuyển]
  withOrder: order_status
  kin: delivery
  follows: [place]
delivery_policy:
  agent: shipping
  about: express delivery, weekends, weather, packing, not being home
  keywords: [hỏa tốc, giao nhanh, giao trong ngày, vắng nhà, trời mưa, bão, đóng gói]
  withOrder: order_status
  kin: policy
inspect_on_delivery:
  agent: shipping
  about: opening or trying the goods before paying the courier
  keywords: [đồng kiểm, kiểm hàng, kiểm tra hàng, xem hàng, xem trước, thử trước]
  topic: [đồng kiểm, kiểm tra hàng]
  kin: policy
cancel_order:
  agent: shipping
  skill: cancel_order
  ifAsked: can_cancel
  negated: keep_order
  about: wants their order cancelled
  keywords: [hủy, hủy đơn, cancel,
    hủy đi, bỏ đơn, bỏ cái đơn, bỏ giúp đơn, bỏ hộ đơn]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: never_mind
  ends: [change_address, request_return]
cancel_policy:
  agent: shipping
  about: whether orders can be cancelled, in general
  keywords: [phí hủy]
  topic: [hủy đơn]
  withOrder: can_cancel
  withReturn: return_policy
  kin: policy
keep_order:
  agent: shipping
  skill: keep_order
  about: does not want their order cancelled
  keywords: [vẫn lấy, vẫn nhận, giữ đơn, giữ nguyên đơn, giữ lại đơn, vẫn muốn nhận, vẫn muốn lấy, cứ giao]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: checkout
  ends: [cancel_order, change_address, request_return]
change_address:
  agent: shipping
  skill: change_address
  ifAsked: can_cancel
  negated: keep_order
  about: wants their order sent to another address
  keywords: [đổi địa chỉ, sửa địa chỉ, thay địa chỉ, địa chỉ mới, địa chỉ khác, sai địa chỉ, nhầm địa chỉ,
    cập nhật địa chỉ, change the address]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: give_contact
  ends: [cancel_order]

# Catalog
product_price:
  agent: catalog
  about: a product's price
  keywords: [giá, bao nhiêu tiền, nhiêu tiền, báo giá, how much, price,
    bao tiền, mấy tiền,
    nhiêu một, nhiêu 1]
  skill: tell_price
  kin: goods
  follows: [goods]
product_stock:
  agent: catalog
  about: whether a product, size or colour is sold or in stock
  keywords: [còn hàng, hết hàng, còn không, có bán, có sẵn, còn size, còn màu, in stock]
  skill: tell_stock
  covers: [product_price, product_variants]
  kin: goods
  follows: [goods]
product_search:
  agent: catalog
  about: looking for a kind of product
  keywords: [loại nào, mẫu nào, looking for]
  skill: search_goods
  covers: [size_advice]
  kin: goods
product_variants:
  agent: catalog
  about: which colours, sizes or versions there are
  keywords: [màu gì, màu nào, mấy màu, màu khác, mấy size, những size]
  skill: tell_variants
  kin: goods
  follows: [goods]
product_details:
  agent: catalog
  about: a product's material, specifications, origin or use
  keywords: [chất liệu, chất vải, công suất, thông số, thành phần, xuất xứ, kích thước,
    da thật, da gì, làm bằng gì]
  skill: tell_attribute
  kin: goods
  follows: [goods]
product_photos:
  agent: catalog
  about: photos of a product, or its link
  keywords: [ảnh thật, hình thật, xem hình, xem ảnh, xin link]
  skill: show_photos
  kin: goods
  follows: [goods]
size_advice:
  agent: catalog
  skill: advise_size
  about: which size fits
  keywords: [size nào, size gì, bảng size, mặc size, mang size, chọn size]
  topic: [bảng size, chọn size, cân nặng, tăng size, tăng 1 size, tăng một size]
  kin: goods
  follows: [goods]
product_advice:
  agent: catalog
  skill: advise
  about: wants a recommendation or a comparison
  keywords: [tư vấn, so sánh, nên mua, nên chọn, nên dùng, phân vân, khác gì, khác nhau, gợi ý, recommend]
  kin: goods
cheaper_option:
  agent: catalog
  skill: show_cheaper
  about: something cheaper
  keywords: [rẻ hơn, mềm hơn, cheaper,
    rẻ rẻ, bình dân hơn, giá thấp hơn]
  kin: goods
bargain:
  agent: catalog
  skill: haggle
  about: haggling, or wholesale prices
  keywords: [bớt, giá sỉ, bán sỉ, lấy sỉ, mua sỉ, chiết khấu]
  kin: policy
browse_catalog:
  agent: catalog
  skill: browse
  about: what the shop sells, what is new or popular
  keywords: [bán gì, bán những gì, menu, bán chạy, mẫu mới]
  kin: goods
restock:
  agent: catalog
  about: when a product is back in stock
  keywords: [có lại, về lại, về thêm, hàng về, restock,
    về hàng]
  skill: tell_restock
  kin: goods
  follows: [goods]
branch_stock:
  agent: catalog
  about: whether a given branch has a product
  skill: tell_branch_stock
  kin: goods
  follows: [goods, place]
authenticity:
  agent: catalog
  about: whether the goods are genuine
  keywords: [chính hãng, hàng giả, hàng nhái, hàng thật, fake, auth, genuine]
  topic: [chính hãng, hàng giả]
  kin: policy
buy:
  agent: catalog
  skill: place_order
  about: wants to buy something
  keywords: [chốt, muốn đặt, đặt mua, đặt cho, lên đơn, lấy cho, lấy mình, muốn mua]
  command: add
  kin: cart
mention:
  agent: catalog
  command: refer
  about: only names goods, an option, a count or a place, in answer to the bot or to ask the same of something else
  kin: goods
  withCart: choose
change_item:
  agent: catalog
  command: change
  about: changes the option, quantity or product of a line in the open cart
  kin: cart
  during: [buying]
  withoutCart: exchange_request
  withOrder: exchange_request
wants_change:
  agent: catalog
  command: change
  about: says that something in the open cart or its delivery details is wrong, and not what is right
  kin: cart
  during: [buying]
  withoutCart: order_edit
remove_item:
  agent: catalog
  command: remove
  about: takes one line out of the open cart
  during: [buying]
  withoutCart: order_edit
  withOrder: cancel_order
keep_only: { agent: catalog, command: keep, about: keeps only the named lines of the open cart, during: [buying], withoutCart: buy }
undo: { agent: catalog, command: undo, about: wants the cart as it was before the last change, during: [buying] }
checkout: { agent: catalog, command: resume, about: has chosen everything and wants the order made, kin: cart, during: [buying] }
cart_total:
  agent: catalog
  command: review
  about: what the open cart holds or comes to
  during: [buying]
  withoutCart: payment_status
  withOrder: payment_status
give_contact:
  agent: catalog
  command: give
  about: gives or corrects a name, phone or address to deliver to
  kin: details
  during: [buying, browsing]
choose_payment:
  agent: payment
  command: note
  about: says how they will pay for the open cart
  during: [buying]
  withoutCart: bank_details
order_note:
  agent: catalog
  command: note
  about: a wish for the open cart that staff must see, such as a delivery time, gift wrap or a voucher
  during: [buying]
  withoutCart: delivery_request
pickup: { agent: catalog, command: staff, skill: call_staff, about: will fetch the goods at the shop }
how_to_order:
  agent: catalog
  skill: how_to_order
  about: how to order
  keywords: [cách đặt hàng, đặt hàng như thế nào, cách mua]

# Support
return_policy:
  agent: support
  about: whether, when and how goods can be returned or exchanged, in general
  skill: return_policy
  keywords: [đổi trả, chính sách đổi, được đổi, được trả, cho đổi, return policy,
    phí đổi, phí gửi trả, phí trả hàng, trả lại thì, trả hàng thì, đổi hàng thì, đổi size thì]
  topic: [đổi trả, trả hàng, đổi hàng]
  withOrder: can_return
  kin: policy
return_request:
  agent: support
  skill: request_return
  negated: keep_order
  about: wants to send back goods that they received
  general: return_policy
  keywords: [trả hàng, muốn trả, trả lại, hoàn hàng, return,
    xin trả, cho mình trả, cho em trả, cho tôi trả, trả được]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
exchange_request:
  agent: support
  skill: request_return
  negated: keep_order
  about: wants to swap goods that they received
  general: return_policy
  keywords: [đổi size, sang màu, sang size, đổi hàng, đổi màu, đổi mẫu, đổi cái khác, exchange]
  command: start
  kin: order
  during: [idle, browsing, afterSale]
  withCart: change_item
wrong_item:
  agent: support
  skill: request_return
  about: received the wrong thing
  general: return_policy
  keywords: [giao nhầm, gửi nhầm, giao sai, gửi sai, giao lộn, gửi lộn]
  command: start
  kin: order
  fault: true
missing_item:
  agent: support
  skill: staff_with_order
  about: something is missing from their parcel
  keywords: [giao thiếu, gửi thiếu, bị thiếu, thiếu hàng, sót]
  command: start
  kin: order
  fault: true
damaged_item:
  agent: support
  skill: request_return
  about: what they received is faulty or damaged
  general: return_policy
  keywords: [bị lỗi, hàng lỗi, bị rách, bị vỡ, bị bể, bị nứt, bị móp]
  command: start
  kin: order
  fault: true
order_problem:
  agent: support
  command: start
  skill: staff_with_order
  about: any other trouble with an earlier order, such as a wrong bill or goods that were sent back
  kin: order
  fault: true
give_proof:
  agent: shipping
  command: give
  about: only gives or corrects the code or phone of an earlier order
  kin: details
  during: [afterSale]
no_code:
  agent: support
  command: withhold
  about: has no order code, or does not know it
  kin: order
  during: [afterSale]
give_reason: { agent: support, command: give, about: says which goods go back or why, kin: order, during: [] }
warranty_policy:
  agent: support
  about: warranty length, terms and place
  keywords: [bảo hành, warranty]
  topic: [bảo hành]
  kin: policy
  follows: [goods]
repair_request:
  agent: support
  skill: staff_with_order
  about: something has stopped working and needs repair
  general: warranty_policy
  keywords: [sửa chữa, bị hỏng, bị hư, không lên nguồn]
  topic: [gửi bảo hành, bảo hành]
  command: start
  kin: order
complaint:
  agent: support
  skill: call_staff
  about: a serious complaint
  keywords: [khiếu nại, lừa đảo, bóc phốt, báo công an, khởi kiện, thái độ, chửi, làm ăn, scam,
    phẫn nộ, tôi kiện, sẽ kiện, kiện ra, bảo vệ người tiêu dùng, bức xúc, tố cáo, vô trách nhiệm, coi thường khách]
  urgent: true
  command: staff
  kin: order
safety_incident:
  agent: support
  skill: call_staff
  about: an injury, fire, shock, poisoning or reaction has happened
  general: return_policy
  keywords: [điện giật, giật điện, chập cháy, bốc khói, bốc cháy, phát nổ, cháy khét, bị bỏng, bị phỏng, ngộ độc,
    cấp cứu, nhập viện, khó thở, bị dị ứng, chảy máu,
    gãy tay, gãy chân, bị thương, đứt tay, nôn ói, sưng mặt, nổi mẩn, bị hóc, tóe lửa, xẹt lửa,
    dị vật, mảnh thủy tinh, rách miệng, rách tay, khâu mấy mũi, co giật, ngất xỉu, phồng rộp]
  urgent: true
  command: staff
scam_warning:
  agent: support
  skill: call_staff
  about: someone claiming to be the shop or a courier asks for money or a code
  keywords: [số tài khoản khác, số tài khoản lạ, tài khoản lạ, tài khoản cá nhân, giả mạo, mạo danh, giả danh, link lạ]
  urgent: true
  command: staff
medical_question:
  agent: support
  skill: no_medical_advice
  about: asks for medical advice
  keywords: [chữa bệnh, trị bệnh, liều dùng, liều lượng, uống thuốc, khỏi bệnh,
    bôi thuốc, thuốc gì,
    bị sốt, sốt cao]
talk_to_human:
  agent: support
  skill: call_staff
  about: wants a person
  keywords: [gặp nhân viên, gọi nhân viên, gọi quản lý, kêu quản lý, với nhân viên, qua nhân viên, tư vấn viên, người thật, gặp quản lý,
    gặp chủ shop, human,
    với quản lý, với chủ shop, nhân viên tư vấn, nhân viên hỗ trợ, nối máy, chuyển máy, gọi lại cho, staff member, real person,
    kêu nhân viên, cần nhân viên,
    nhân viên gọi cho, bảo nhân viên,
    your staff, an agent, a person, chăm sóc khách hàng,
    có người trả lời, ai trả lời, máy bận, bắt máy, ai nghe máy, nhấc máy, gọi không được, thuê bao]
  command: staff
  kin: order
store_location:
  agent: support
  skill: shop_address
  about: where the shop is
  keywords: [địa chỉ shop, địa chỉ cửa hàng, shop ở đâu, cửa hàng ở đâu, chi nhánh,
    showroom, shop ở chỗ nào, tiệm ở đâu, tiệm nằm, shop nằm,
    quán ở đâu, quán ở chỗ nào, tiệm ở chỗ nào, cửa hàng ở chỗ nào,
    địa chỉ tiệm, địa chỉ quán]
  kin: shop
store_hours:
  agent: support
  skill: shop_hours
  about: opening hours
  keywords: [mở cửa, đóng cửa, giờ làm việc, opening hours,
    tới mấy giờ, đến mấy giờ, từ mấy giờ]
  kin: shop
store_contact:
  agent: support
  skill: shop_contact
  about: how to reach the shop
  keywords: [hotline, số điện thoại shop, zalo shop, tổng đài, fanpage,
    số tổng đài, đường dây nóng, số điện thoại cửa hàng, số điện thoại tiệm, số điện thoại của shop, số hotline]
  kin: shop
account_help:
  agent: support
  about: signing in, passwords, their account
  keywords: [mật khẩu, đăng nhập, đăng ký tài khoản, xóa tài khoản, otp, password]
  topic: [mật khẩu, đăng nhập, đăng ký tài khoản, xóa tài khoản, dữ liệu cá nhân, thông tin cá nhân, otp]
  kin: policy
membership:
  agent: support
  about: points, tiers and member perks
  keywords: [tích điểm, thành viên, điểm thưởng, khách thân thiết]
  topic: [tích điểm, thành viên]
  kin: policy
shop_services:
  agent: support
  about: any other question about the shop and its services
  keywords: [gói quà, gửi xe, đậu xe, đỗ xe, lắp đặt, dịch vụ, cho thuê, tuyển, đánh giá]
  kin: policy

# No specialist
greeting: { about: hello, kin: pleasantry }
ping: { about: has been waiting for an answer, kin: pleasantry }
thanks: { about: thanks or praise, keywords: [cảm ơn, cám ơn, đa tạ, thanks, thank you], kin: pleasantry }
goodbye: { about: goodbye, keywords: [tạm biệt, bye], kin: pleasantry }
who_are_you: { about: whether this is a bot or a person, keywords: [người hay, hay bot, hay máy, bot hay, người thật hay, là bot] }
capabilities: { about: what the bot can do }
acknowledge: { about: a bare yes or ok, kin: pleasantry, command: agree }
refuse: { about: a bare no, kin: pleasantry, command: refuse }
never_mind: { skill: never_mind, about: drops what they were asking for, keywords: [không mua nữa, không trả nữa, không đổi nữa, bỏ qua, never mind], command: drop }
wrong_answer: { command: reject, skill: ask_what_is_meant, keywords: [bot không hiểu], about: says that the last reply was beside the point }
resume: { command: resume, about: goes back to what was put aside }
start_over: { about: wants to start again, keywords: [bắt đầu lại, làm lại từ đầu, start over], command: restart }
vague: { about: too vague to act on }
think_it_over: { about: needs time, kin: pleasantry, command: hold }
out_of_scope:
  about: nothing to do with the shop
  withGoods: product_details
  keywords: [cách nấu, giá vàng, giá xăng, giá đô, tỷ giá, thời tiết, xổ số, tỷ số, đội tuyển, bài toán, làm thơ, kể chuyện cười]
  skill: out_of_scope
  during: [idle, buying]

# Chosen by code, and never learnt from a message's words
choose: { about: a fragment while a cart is open, agent: catalog, command: refer, kin: cart, internal: true }
take_offer: { about: a yes to goods that were offered, agent: catalog, command: add, skill: place_order, kin: cart, internal: true }
restock_notice: { about: wants to hear when goods are back, agent: catalog, skill: restock_notice, internal: true }
drop_notice: { about: no longer wants to hear when goods are back, agent: catalog, skill: drop_notice, internal: true }
give_code: { about: gives a discount code, agent: payment, skill: promotion_code, internal: true }
ask_code: { about: asks about one discount code, agent: payment, skill: promotion_code, internal: true }
drop_code: { about: does not want a discount code used, internal: true }
merge_orders: { about: adds the open cart to a waiting order, agent: catalog, command: resume, skill: place_order, internal: true }
new_recipient: { about: the open cart is not for the last recipient, agent: catalog, command: resume, skill: place_order, internal: true }
revision_dropped: { about: a change to a waiting order that was given up, internal: true }
product_overview: { about: goods that are only named, agent: catalog, skill: tell_overview, follows: [goods], internal: true }
described_goods: { about: goods that are described and not named, agent: catalog, skill: guess_goods, internal: true }
pay_order: { about: paying for an earlier order, agent: payment, command: start, skill: bank_details, kin: order, internal: true }
can_cancel: { about: whether an order can be cancelled or redirected, agent: shipping, command: start, skill: can_cancel, kin: order, internal: true }
can_return: { about: whether an order can be returned, agent: support, command: start, skill: can_return, kin: order, internal: true }
show_passage: { about: a passage that was offered, agent: support, skill: show_passage, internal: true }
for_staff: { about: a detail for staff who have been called, agent: support, command: staff, skill: call_staff, internal: true }
restock_alert: { about: wants to hear when sold-out goods are back, agent: catalog, command: staff, skill: call_staff, internal: true }
recipient_noted: { about: delivery details that came before the goods were settled, internal: true }
wish_noted: { about: a way to pay or a wish for the open cart that was taken, internal: true }
no_old_details: { about: a wish to deliver as last time, internal: true }
unclear: { about: words that were not understood, skill: ask_what_is_meant, internal: true }
not_understood: { about: words that were not understood while a question of the bot's is open, internal: true }
queued: { about: an action that waits for an earlier one, skill: say_queued, internal: true }
waiting: { about: an ok to a question that needs more, internal: true }
cart_dropped: { about: a purchase that was given up, internal: true }
request_dropped: { about: a request that was given up, internal: true }
photo: { about: a photo, agent: support, skill: call_staff, internal: true, command: staff }
stuck: { about: several unclear messages in a row, agent: support, skill: call_staff, internal: true, command: staff }
use_tool: { about: a tool call that a model proposed, agent: support, skill: use_tool, internal: true }
other_question: { about: a question only somewhat like a written answer's, agent: support, internal: true }
stale_button: { about: a button that was used or is out of date, internal: true }
rate_good: { about: a tap that says they were helped, internal: true }
rate_bad: { about: a tap that says they were not, internal: true }
too_long: { about: a message past the length limit, internal: true }
