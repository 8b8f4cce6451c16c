# What customers ask for. Example messages are in intents/, and every key is explained in docs/dialogs.md.

# Payment
payment_methods:
  agent: payment
  skill: payment_methods
  about: which ways to pay there are
  keywords: [thanh toán, hình thức thanh toán, momo, zalopay, vnpay, quẹt thẻ, cà thẻ, thẻ visa, ví điện tử, trả bằng,
    payment]
  topic: [hình thức thanh toán, phương thức thanh toán, cách thanh toán, chuyển khoản, cod, tiền mặt, khi nhận hàng]
  withOrder: payment_status
cash_on_delivery:
  agent: payment
  skill: payment_methods
  about: paying on receipt
  keywords: [cod, ship cod, thu hộ, thanh toán khi nhận, nhận hàng mới trả, nhận hàng rồi trả, trả tiền khi nhận,
    cash on delivery]
  topic: [cod, thanh toán khi nhận hàng]
  withOrder: payment_status
bank_details:
  agent: payment
  skill: bank_details
  about: wants the bank account or QR code, or to pay now
  keywords: [số tài khoản, chuyển khoản, mã qr, qr, tài khoản ngân hàng, tính tiền, bank account,
    cho mình trả tiền, cho em trả tiền, cho tôi trả tiền]
transfer_made:
  agent: payment
  skill: check_transfer
  about: says that they have paid, and wants it checked
  keywords: [đã chuyển khoản, chuyển khoản rồi, chuyển tiền rồi, vừa chuyển khoản, mới chuyển khoản, đã chuyển tiền,
    nhận được tiền chưa, thanh toán rồi]
  follows: [orderCode]
  safer: payment_status
payment_status:
  agent: payment
  skill: payment_status
  about: whether their order is paid, or how much it comes to
  keywords: [thanh toán chưa, trả tiền chưa, tổng tiền, còn thiếu bao nhiêu, phải trả bao nhiêu, tổng bao nhiêu,
    đã thanh toán chưa, trả tiền rồi hay chưa, tổng cộng]
  follows: [orderCode]
payment_problem:
  agent: payment
  skill: staff_with_order
  about: a payment failed, was taken twice or was the wrong amount
  keywords: [trừ tiền, thanh toán lỗi, thanh toán bị lỗi, không thanh toán được, chuyển nhầm, chuyển dư, chuyển thiếu]
  general: payment_methods
  follows: [orderCode]
  safer: payment_methods
refund_status:
  agent: payment
  skill: payment_status
  about: where their own refund is
  keywords: [hoàn tiền, tiền về, trả lại tiền, tiền hoàn, refund,
    bao giờ có tiền, khi nào có tiền, nhận lại tiền]
  general: refund_policy
  after: [cancel_order, return_request]
  follows: [orderCode]
refund_policy:
  agent: payment
  about: how and how soon money is refunded, in general
  keywords: [hoàn tiền, tiền hoàn, refund]
  topic: [hoàn tiền]
  withOrder: refund_status
  after: [cancel_order, return_request]
instalments:
  agent: payment
  about: paying in instalments or later
  keywords: [trả góp, góp, lãi suất, trả chậm, kỳ hạn, home credit, fe credit, instalment, installment, installments]
  topic: [trả góp]
deposit:
  agent: payment
  about: deposits
  keywords: [cọc, đặt cọc, deposit]
  topic: [đặt cọc, cọc]
invoice:
  agent: payment
  about: VAT and company invoices
  keywords: [hóa đơn, vat, hóa đơn đỏ, mã số thuế, invoice]
  topic: [hóa đơn vat, xuất hóa đơn, hóa đơn]
voucher:
  agent: payment
  about: discount codes and promotions
  keywords: [voucher, mã giảm giá, mã giảm, coupon, khuyến mãi, ưu đãi, discount]
  topic: [mã giảm giá, khuyến mãi, ưu đãi]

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
  follows: [orderCode, phone]
  alone: [orderCode, phone]
order_overview:
  agent: shipping
  skill: order_status
  about: everything about their order
  keywords: [toàn bộ thông tin đơn, tất cả thông tin đơn, mọi thông tin về đơn, chi tiết đơn, everything about my order]
  fanOut: [order_status, payment_status]
order_late:
  agent: shipping
  skill: late_order
  about: their order is taking too long
  keywords: [chưa nhận được hàng, chưa thấy hàng, chưa thấy giao, lâu quá, giao chậm, thất lạc]
  general: delivery_policy
  follows: [orderCode]
order_unconfirmed:
  agent: shipping
  skill: late_order
  about: nobody has confirmed their order
  keywords: [chưa thấy ai gọi, chưa ai gọi, gọi xác nhận, chưa xác nhận]
  follows: [orderCode]
delivery_failed:
  agent: shipping
  skill: staff_with_order
  about: a delivery failed, or shows as delivered but did not come
  keywords: [giao không thành công, giao thất bại, báo đã giao, chuyển hoàn, giao lại]
  general: delivery_policy
  safer: order_status
  follows: [orderCode]
delivery_request:
  agent: shipping
  skill: staff_with_order
  about: wants their order sent sooner, held, or delivered at some time or in some way
  keywords: [giờ hành chính, gọi trước, địa chỉ cũ, số shipper, đi đơn]
  general: delivery_policy
  safer: order_status
  withAddress: change_address
  follows: [orderCode]
order_edit:
  agent: shipping
  skill: staff_with_order
  about: wants to merge orders, or alter the items of one not yet sent
  keywords: [gộp đơn, dồn đơn, ghép đơn, gửi chung, giao chung, sửa đơn, thêm vào đơn,
    đổi số điện thoại, sửa số điện thoại, đổi người nhận, đổi tên người nhận, đổi sang cod]
  safer: order_status
  withAddress: change_address
  follows: [orderCode]
shipping_fee:
  agent: shipping
  skill: delivery_quote
  about: the delivery fee, or free delivery
  keywords: [phí ship, tiền ship, phí vận chuyển, phí giao, freeship, free ship, miễn ship, miễn phí vận chuyển,
    miễn phí giao, ship, cước, shipping]
  topic: [phí vận chuyển, phí giao hàng]
  follows: [place, address, money]
delivery_time:
  agent: shipping
  skill: delivery_quote
  about: how long delivery takes
  keywords: [mấy ngày tới, mấy ngày nhận, bao lâu nhận, bao lâu tới, thời gian giao, giao mất, ship mất, mất mấy ngày,
    mấy hôm]
  topic: [thời gian giao hàng]
  withOrder: order_status
  follows: [place, address]
delivery_coverage:
  agent: shipping
  skill: delivery_coverage
  about: whether and by whom the shop delivers somewhere
  keywords: [có giao, có ship, toàn quốc, đơn vị vận chuyển, nước ngoài]
  topic: [giao hàng, toàn quốc, đơn vị vận chuyển]
  withOrder: order_status
  follows: [place, address]
delivery_policy:
  agent: shipping
  about: express delivery, weekends, weather, packing, not being home
  keywords: [hỏa tốc, giao nhanh, giao trong ngày, vắng nhà, trời mưa, bão, đóng gói]
  withOrder: order_status
inspect_on_delivery:
  agent: shipping
  about: opening or trying the goods before paying the courier
  keywords: [đồng kiểm, kiểm hàng, kiểm tra hàng, xem hàng, xem trước, thử trước]
  topic: [đồng kiểm, kiểm tra hàng]
cancel_order:
  agent: shipping
  skill: cancel_order
  about: wants their order cancelled
  keywords: [hủy, hủy đơn, cancel,
    hủy đi, bỏ đơn, bỏ cái đơn, bỏ giúp đơn, bỏ hộ đơn]
  general: cancel_policy
  negated: keep_order
  safer: order_status
cancel_policy:
  agent: shipping
  about: whether orders can be cancelled, in general
  keywords: [phí hủy]
  topic: [hủy đơn]
  withOrder: cancel_order
keep_order:
  agent: shipping
  skill: keep_order
  about: does not want their order cancelled
  keywords: [vẫn lấy, vẫn nhận, giữ đơn, giữ nguyên đơn, giữ lại đơn, vẫn muốn nhận, vẫn muốn lấy, cứ giao]
  safer: order_status
  follows: [orderCode]
change_address:
  agent: shipping
  skill: change_address
  about: wants their order sent to another address
  keywords: [đổi địa chỉ, sửa địa chỉ, thay địa chỉ, địa chỉ mới, địa chỉ khác, sai địa chỉ, nhầm địa chỉ,
    cập nhật địa chỉ, change the address]
  general: cancel_policy
  negated: never_mind
  safer: order_status

# Catalog
product_price:
  agent: catalog
  skill: show_products
  about: a product's price
  keywords: [giá, bao nhiêu tiền, nhiêu tiền, báo giá, how much, price,
    bao tiền, mấy tiền,
    nhiêu một, nhiêu 1]
  follows: &product [goods, color, size, measure, ordinal, money]
product_stock:
  agent: catalog
  skill: show_products
  about: whether a product, size or colour is sold or in stock
  keywords: [còn hàng, hết hàng, còn không, có bán, có sẵn, còn size, còn màu, in stock]
  follows: *product
product_search:
  agent: catalog
  skill: show_products
  about: looking for a kind of product
  keywords: [loại nào, mẫu nào, looking for]
  follows: *product
product_variants:
  agent: catalog
  skill: show_products
  about: which colours, sizes or versions there are
  keywords: [màu gì, màu nào, mấy màu, màu khác, mấy size, những size]
  follows: *product
product_details:
  agent: catalog
  skill: describe_product
  about: a product's material, specifications, origin or use
  keywords: [chất liệu, chất vải, công suất, thông số, thành phần, xuất xứ, kích thước,
    da thật, da gì, làm bằng gì]
  follows: *product
product_photos:
  agent: catalog
  skill: describe_product
  about: photos of a product, or its link
  keywords: [ảnh thật, hình thật, xem hình, xem ảnh, xin link]
  follows: *product
size_advice:
  agent: catalog
  skill: advise_size
  about: which size fits
  keywords: [size nào, size gì, bảng size, mặc size, mang size, chọn size]
  topic: [bảng size, chọn size, cân nặng, tăng size, tăng 1 size, tăng một size]
  follows: *product
product_advice:
  agent: catalog
  skill: advise
  about: wants a recommendation or a comparison
  keywords: [tư vấn, so sánh, nên mua, nên chọn, nên dùng, phân vân, khác gì, khác nhau, gợi ý, recommend]
  follows: *product
cheaper_option:
  agent: catalog
  skill: show_cheaper
  about: something cheaper
  keywords: [rẻ hơn, mềm hơn, cheaper,
    rẻ rẻ, bình dân hơn, giá thấp hơn]
bargain:
  agent: catalog
  about: haggling, or wholesale prices
  keywords: [bớt, giá sỉ, bán sỉ, lấy sỉ, mua sỉ, chiết khấu]
browse_catalog:
  agent: catalog
  skill: browse
  about: what the shop sells, what is new or popular
  keywords: [bán gì, bán những gì, menu, bán chạy, mẫu mới]
  follows: *product
restock:
  agent: catalog
  skill: stock_with_staff
  about: when a product is back in stock
  keywords: [có lại, về lại, về thêm, hàng về, restock,
    về hàng]
branch_stock:
  agent: catalog
  skill: stock_with_staff
  about: whether a given branch has a product
authenticity:
  agent: catalog
  about: whether the goods are genuine
  keywords: [chính hãng, hàng giả, hàng nhái, hàng thật, fake, auth, genuine]
  topic: [chính hãng, hàng giả]
buy:
  agent: catalog
  skill: place_order
  about: wants to buy something
  keywords: [chốt, muốn đặt, đặt mua, đặt cho, lên đơn, lấy cho, lấy mình, muốn mua]
  negated: never_mind
how_to_order:
  agent: catalog
  skill: say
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
  withOrder: return_request
  follows: [goods]
return_request:
  agent: support
  skill: request_return
  about: wants to send back goods that they received
  keywords: [trả hàng, muốn trả, trả lại, hoàn hàng, return,
    xin trả, cho mình trả, cho em trả, cho tôi trả, trả được]
  general: return_policy
  negated: never_mind
exchange_request:
  agent: support
  skill: request_return
  about: wants to swap goods that they received
  keywords: [đổi size, sang màu, sang size, đổi hàng, đổi màu, đổi mẫu, đổi cái khác, exchange]
  general: return_policy
  negated: never_mind
wrong_item:
  agent: support
  skill: request_return
  about: received the wrong thing
  keywords: [giao nhầm, gửi nhầm, giao sai, gửi sai, giao lộn, gửi lộn]
  general: return_policy
missing_item:
  agent: support
  skill: staff_with_order
  about: something is missing from their parcel
  keywords: [giao thiếu, gửi thiếu, bị thiếu, thiếu hàng, sót]
  general: return_policy
  follows: [orderCode]
damaged_item:
  agent: support
  skill: request_return
  about: what they received is faulty or damaged
  keywords: [bị lỗi, hàng lỗi, bị rách, bị vỡ, bị bể, bị nứt, bị móp]
  general: return_policy
warranty_policy:
  agent: support
  about: warranty length, terms and place
  keywords: [bảo hành, warranty]
  topic: [bảo hành]
  follows: [goods, ordinal]
repair_request:
  agent: support
  skill: staff_with_order
  about: something has stopped working and needs repair
  keywords: [sửa chữa, bị hỏng, bị hư, không lên nguồn]
  topic: [gửi bảo hành, bảo hành]
  general: warranty_policy
complaint:
  agent: support
  skill: call_staff
  about: a serious complaint
  keywords: [khiếu nại, lừa đảo, bóc phốt, báo công an, khởi kiện, thái độ, chửi, làm ăn, scam,
    phẫn nộ, tôi kiện, sẽ kiện, kiện ra, người tiêu dùng, bức xúc, tố cáo, vô trách nhiệm, coi thường khách]
  follows: [phone, orderCode]
  urgent: true
  negated: never_mind
safety_incident:
  agent: support
  skill: call_staff
  about: an injury, fire, shock, poisoning or reaction has happened
  keywords: [điện giật, giật điện, chập cháy, bốc khói, bốc cháy, phát nổ, cháy khét, bị bỏng, bị phỏng, ngộ độc,
    cấp cứu, nhập viện, khó thở, bị dị ứng, chảy máu,
    gãy tay, gãy chân, bị thương, đứt tay, nôn ói, sưng mặt, nổi mẩn, bị hóc, tóe lửa, xẹt lửa,
    dị vật, mảnh thủy tinh, rách miệng, rách tay, khâu mấy mũi, co giật, ngất xỉu, phồng rộp]
  follows: [phone, orderCode]
  urgent: true
scam_warning:
  agent: support
  skill: call_staff
  about: someone claiming to be the shop or a courier asks for money or a code
  keywords: [số tài khoản khác, số tài khoản lạ, tài khoản lạ, tài khoản cá nhân, giả mạo, mạo danh, giả danh, link lạ]
  follows: [phone, orderCode]
  urgent: true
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
  keywords: [gặp nhân viên, gọi nhân viên, với nhân viên, qua nhân viên, tư vấn viên, người thật, gặp quản lý,
    gặp chủ shop, human,
    với quản lý, với chủ shop, nhân viên tư vấn, nhân viên hỗ trợ, nối máy, chuyển máy, gọi lại cho, staff member, real person,
    kêu nhân viên, cần nhân viên,
    nhân viên gọi cho, bảo nhân viên,
    your staff, an agent, a person, chăm sóc khách hàng,
    có người trả lời, ai trả lời]
  follows: [phone, orderCode]
  negated: never_mind
store_location:
  agent: support
  skill: shop_address
  about: where the shop is
  keywords: [địa chỉ shop, địa chỉ cửa hàng, shop ở đâu, cửa hàng ở đâu, chi nhánh,
    showroom, shop ở chỗ nào, tiệm ở đâu, tiệm nằm, shop nằm,
    quán ở đâu, quán ở chỗ nào, tiệm ở chỗ nào, cửa hàng ở chỗ nào,
    địa chỉ tiệm, địa chỉ quán]
store_hours:
  agent: support
  skill: shop_hours
  about: opening hours
  keywords: [mở cửa, đóng cửa, giờ làm việc, opening hours,
    tới mấy giờ, đến mấy giờ, từ mấy giờ]
store_contact:
  agent: support
  skill: shop_contact
  about: how to reach the shop
  keywords: [hotline, số điện thoại shop, zalo shop, tổng đài, fanpage,
    số tổng đài, đường dây nóng, số điện thoại cửa hàng, số điện thoại tiệm, số điện thoại của shop, số hotline]
account_help:
  agent: support
  about: signing in, passwords, their account
  keywords: [mật khẩu, đăng nhập, đăng ký tài khoản, xóa tài khoản, otp, password]
  topic: [mật khẩu, đăng nhập, đăng ký tài khoản, xóa tài khoản, dữ liệu cá nhân, thông tin cá nhân, otp]
membership:
  agent: support
  about: points, tiers and member perks
  keywords: [tích điểm, thành viên, điểm thưởng, khách thân thiết]
  topic: [tích điểm, thành viên]
shop_services:
  agent: support
  about: any other question about the shop and its services
  keywords: [gói quà, gửi xe, đậu xe, đỗ xe, lắp đặt, dịch vụ, cho thuê, tuyển, đánh giá]

# No specialist
greeting: { about: hello }
thanks: { about: thanks or praise, keywords: [cảm ơn, cám ơn, đa tạ, thanks, thank you] }
goodbye: { about: goodbye, keywords: [tạm biệt, bye] }
who_are_you: { about: whether this is a bot or a person, keywords: [người hay, hay bot, hay máy, bot hay, người thật hay, là bot] }
capabilities: { about: what the bot can do }
acknowledge: { about: a bare yes or ok }
refuse: { about: a bare no }
never_mind: { skill: never_mind, about: drops what they were asking for, keywords: [không mua nữa, không trả nữa, không đổi nữa, bỏ qua, never mind] }
start_over: { about: wants to start again, keywords: [bắt đầu lại, làm lại từ đầu, start over] }
vague: { about: too vague to act on }
think_it_over: { about: needs time }
out_of_scope:
  about: nothing to do with the shop
  keywords: [cách nấu, giá vàng, giá xăng, giá đô, tỷ giá, thời tiết, xổ số, tỷ số, đội tuyển, bài toán, làm thơ, kể chuyện cười]

# Chosen by what arrived, and never from a message's words
photo: { about: a photo, agent: support, skill: call_staff, internal: true }
stuck: { about: several unclear messages in a row, agent: support, skill: call_staff, internal: true }
use_tool: { about: a tool call that a model proposed, agent: support, skill: use_tool, internal: true }
other_question: { about: a question only somewhat like a written answer's, agent: support, internal: true }
one_at_a_time: { about: a second action in one message, internal: true }
stale_button: { about: a button that was used or is out of date, internal: true }
rate_good: { about: a tap that says they were helped, internal: true }
rate_bad: { about: a tap that says they were not, internal: true }
too_long: { about: a message past the length limit, internal: true }
