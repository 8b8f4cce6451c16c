# Word classes: `class: [phrases]`. Phrases match as whole words, after chat spellings are undone, and a word typed
# without diacritics matches any accented form. Code asks for a class by name and never for a phrase.

# Agreeing and refusing. A yes is a message made only of `yes`, `polite` and the action's own verb.
"yes": [đồng ý, xác nhận, ok, ừ, ờ, vâng, dạ, có, đúng, đúng rồi, đúng vậy, đúng thế, đúng đó, phải, chuẩn, chính xác,
  được, chắc chắn, nhất trí, duyệt, chốt, ổn, tiến hành, làm đi, "yes", yep, yeah, yup, sure, confirm, confirmed,
  correct, go ahead, agree,
  ừ đúng, ok đúng, dạ đúng, vâng đúng, đúng ạ, đúng nha, đúng nhé, đúng hết, chuẩn rồi, y chang, ưng, triển, làm luôn, xong]
"no": [không, thôi, khỏi, đừng, dừng, chưa, sai, bỏ, giữ, "no", nope, stop,
  đừng hủy, đừng đổi, đừng đặt, đừng trả, đừng gửi, đừng chốt, đừng lên, đừng giao]
withNo: [dạ, cần, phải, đâu, nữa, muốn, đúng, đồng ý, qua, vậy, lại, nguyên, để, lấy, thanks]
doubt: [khoan, nhưng, chờ, đợi, sao, hả, à, nhỉ, hay, wait, but]
polite: [ạ, nhé, nha, nè, á, đi, luôn, rồi, shop, em, anh, chị, bạn, mình, tôi, tui, tớ, m, t, ơi, giúp, hộ, cho, với,
  cảm ơn, cám ơn, nhiều, vậy, thế, cứ, hết, thông tin, đơn, đơn hàng, này, đó, admin, ha, hen, please, thanks,
  thank you, it, i, that is, the order,
  giờ thì, vậy là, vậy thì, thế thì, òi, nghen, nhe, hén, liền, ngay, lắm, đấy, như vậy, như thế, cái đó, tiệm, cô, chú,
  cháu, cũ, kia, gửi, làm, địa chỉ, ấy, sản phẩm, món, số lượng, như trên, nhờ, làm ơn, vui lòng, tạo, yêu cầu, mà, now, right, all, for me, do it]
deliverIt: [giao, ship, giao sớm, gửi sớm, giao nhanh, ship sớm, giao hàng, gửi hàng, đi đơn,
  đi đơn sớm, gửi nhanh, gửi liền, giao liền, đi hàng, đi sớm, sớm sớm, lẹ lẹ, ship lẹ, giao lẹ, gửi lẹ, ship nhanh]
particle: [ạ, nhé, nha, nè, á, đi, nghe, shop, ơi, đó, đây, thôi, nhỉ, cảm ơn]
# With one of these, the action's verb is a yes. A firm yes is one even beside thanks.
goAhead: [đi, luôn, giúp, hộ, nhé, nha, nghen, it, please]
firmYes: [đồng ý, xác nhận, đúng, chuẩn, chính xác, chốt, chắc chắn, nhất trí, confirm, "yes"]
thanks: [cảm ơn, cám ơn, thanks, thank you]
thisOrder: [đơn này, đơn đó, đơn ấy, đơn ni, this order, that order]
# The verbs of each action
cancel_order: [hủy, cancel]
change_address: [đổi, đổi địa chỉ, sửa, cập nhật, change]
request_return: [trả, trả hàng, trả lại, đổi, đổi hàng, đổi trả, gửi yêu cầu, tạo yêu cầu, return, exchange]
place_order: [đặt, đặt hàng, mua, lấy, chốt, lên đơn, order, buy, place]
exchange: [đổi, exchange, swap]
givingBack: [trả lại, trả hàng, hoàn tiền, lấy lại tiền, trả tiền, refund]
purpose: [để]
concluding: [vậy là, vậy thì, vậy thôi, như vậy]
resume: [tiếp, tiếp tục, quay lại, trở lại, continue]

# Words that carry no request
filler: [là, đây, thế, còn, thì, sao, vậy, à, ờ, ừ, ủa, í, ý, ối, ấy, dạ, vâng, ok, nữa, của, cái, loại, mẫu, con, bản,
  màu, size, cỡ, số, mã, điện thoại, số điện thoại, đặt hàng, mã đơn, ở, về, đến, tới, vào, ra, vô, tại, nhà, bên,
  tỉnh, thành phố, quận, huyện, nhầm, lộn, sai, gõ, ghi, viết, bấm, mới, đúng, phải, không phải, mà, chứ, lại, xin lỗi,
  quên, và, tên, địa chỉ, người nhận, dùng, lúc, khi, kia, nếu, hả, nhỉ, thử, sorry, my, is, the, number, phone, order,
  code, here, what about, how about, and, in, to, one, name, address, s,
  chớ, răng, rứa, ni, rồi, ra, lên, xuống, chắc, nó, hè, ta]
letGo: [thôi, khỏi, bỏ đi, never mind]
anyMore: [nữa, bỏ, dừng, stop, "no"]
givenUp: [bỏ rồi, mất rồi, hư rồi, không dùng, không xài, hết xài, bị khóa, là số cũ]
denial: [không phải, chứ không phải, not]
correction: [nhầm, lộn, sai, mới đúng, đổi thành, đổi sang, đổi qua, sửa lại, sửa thành, thay bằng, instead]
remove: [bỏ, bớt, không lấy, không mua, remove]
# With one of these, other goods are wanted in place of a line and not beside it.
inPlaceOf: [đổi, thay, chuyển, sửa, thôi, bỏ, chứ, ý là, ý mình, ý em, ý chị, change, swap, switch, replace, rather, actually]
sendMe: [gửi mình, gửi em, gửi chị, gửi anh, gửi tôi, gửi tui, gửi cho, ship mình, ship em, ship chị, ship anh, ship cho, giao cho, send me]
delivering: [giao, deliver, delivery]
received: [nhận, giao, gửi, mở ra, khui, received, arrived]
thisOne: [này, đó, ấy, kia, nó, vừa rồi, this, that, it]
anotherOrder: [đơn khác, đơn hàng khác, đơn nữa, another order, other order]

# What else is asked of an order
asksWhen: [khi nào, bao giờ, chừng nào, bao lâu, mấy ngày, hôm nào, ngày nào, mấy hôm, mấy bữa, bữa nào, lúc nào,
  bao nhiêu ngày, mấy giờ, mấy h, when, how long, how many days, what time]
asksTotal: [tổng bao nhiêu, tổng nhiêu, tổng cộng, tổng tiền, tổng hết, hết tất cả, in total]
amountDue: [bill, tổng, cộng tiền, tính tiền, bao nhiêu tiền, hết bao nhiêu]
howMuch: [bao nhiêu, nhiêu, bao tiền, mấy tiền, how much]
wholesale: [sỉ, buôn, đại lý, cộng tác viên, số lượng lớn, ôm lô, chiết khấu, mua nhiều, lấy nhiều, wholesale, bulk]
asksItems: [có gì, gồm, những gì, món gì, những món, đặt gì, mua gì, sản phẩm gì, chi tiết, toàn bộ thông tin, tất cả thông tin, what is in, everything about]
asksRecipient: [địa chỉ, người nhận, giao về đâu, gửi về đâu, tên ai, toàn bộ thông tin, tất cả thông tin, address, recipient, everything about]

# What shows that a story is a complaint, that a call is wanted, or that word is wanted when goods are back
grievance: [không, chưa, chẳng, sao, bị, lỗi, sai, nhầm, lộn, thiếu, sót, lâu, hoài, mãi, kém, tệ, xấu, bực, trùng, dở, mất, quá, mà, not, never, wrong, "no"]
phoneCall: [gọi lại, gọi cho, gọi điện, gọi giúp, điện lại, điện cho, điện thoại lại, bắt máy, nghe máy, máy bận, cuộc gọi, gọi nhỡ, ai nghe, call me, call back]
waiting: [trả lời, rep, alo, còn đó, đâu rồi, lâu quá, lâu vậy, đợi mãi, chờ mãi, anyone]
tellMe: [báo, alo, nhắn, gọi, để, chừa, giữ, let me know, notify]
oldDetails: [địa chỉ cũ, được cũ, như cũ, khách cũ, khách quen, chỗ cũ, số cũ, như lần trước, như mọi lần, như đơn trước, thông tin cũ, same address]
unchanged: [giữ nguyên, để nguyên, y nguyên, vẫn vậy, như cũ]
inTime: [kịp, in time]
puttingIn: [vào, vô, thêm, nữa, chung, kèm, cho]
forSomeone: [cho, của, tặng, biếu, for]
# What tells of the customer, and what makes such words a wish
ownStory: [đang dùng, đang xài, đang sử dụng, hiện dùng, nhà toàn, nhà có, mình có cái, em có cái, mình có con, em có con,
  nhà mình, nhà em, nhà chị, nhà tôi, con mình, con gái, con trai, ông xã, bà xã, vợ mình, chồng mình, mẹ mình, ba mình,
  mình hay, chị hay, em hay, anh hay, nên sợ, nên muốn, nên hỏi, nên mình, nên em, mình mua cho, em mua cho, mua tặng, quen rồi, lần trước]
wanting: [muốn mua, muốn lấy, muốn đặt, cần mua, cần tìm, đang tìm, tính mua, định mua, lấy, chốt, đặt, giá]
otherDesign: [mẫu khác, kiểu khác, mẫu nào khác, kiểu nào khác, another style, other styles]
otherOne: [cái kia, mẫu kia, con kia, loại kia, bộ kia, cái còn lại, mẫu còn lại, the other one]
# After one of `beforeCall` or before one of `afterCall`, this is a call and no goods.
telephone: [điện thoại]
beforeCall: [gọi, nghe, thấy, chờ, đợi, canh, qua, bên, không cần, khỏi]
afterCall: [lại, cho em, cho mình, cho chị, cho shop, báo, hoài, mãi, hết]
only: [thôi, chỉ, only, just]

# People leave this off the name of goods: "khoan pin" is a "máy khoan pin".
machine: [máy]
selling: [bán, kinh doanh, sell]
# Typed against a short code: "ms12"
codePrefix: [m, ms, ma]

# Greetings, and where a parcel goes
hello: [alo, chào, xin chào, ơi, hi, hello]
houseCue: [số nhà, nhà số, house number]
newValue: [thành, sang, số mới, to]
dislike: [không thích, không ưng, không hợp, không vừa, không đẹp, không giống, không đúng màu]
noReason: [yêu cầu, thủ tục, vụ, món, hoàn, hoàn hàng, hoàn tiền, nhận, mới nhận, vừa nhận, xử lý, hỗ trợ, tạo]
origin: [từ, from]
abroad: [nước ngoài, quốc tế, sang mỹ, qua mỹ, đi mỹ, sang nhật, qua nhật, đi nhật, hàn quốc, đài loan, sang úc,
  qua úc, singapore, abroad, overseas, international]
weekday: [thứ 2, thứ 3, thứ 4, thứ 5, thứ 6, thứ 7, thứ hai, thứ ba, thứ tư, thứ năm, thứ sáu, thứ bảy, chủ nhật, cuối tuần, t2, t3, t4, t5, t6, t7]
carrier: [đơn vị, hãng vận chuyển, bên nào, hãng nào, nhà xe, bưu điện, ghn, ghtk, viettel post, grab, carrier, courier]

# Pleasantries. Training wraps examples in them, so that a request stays a request however politely it is put.
opener: [shop ơi, em ơi, chị ơi, bạn ơi, ad ơi, anh ơi, alo, alo shop, chào shop, chào bạn, xin chào, hi shop, hello,
  dạ, ok, cho mình hỏi, cho em hỏi chút, shop ơi cho hỏi, bạn cho mình hỏi, à, thế, vậy, thôi, ê, quán ơi]
closer: [shop ơi, em ơi, chị ơi, bạn ơi, ad ơi, cảm ơn, cảm ơn shop, cám ơn em nhiều, thanks, nha, nhé shop, ạ, nha em,
  với, đi, nhé bạn, hihi]

# The shape of a sentence
negator: [không, đừng, chẳng, chả, khỏi, không cần, không muốn, không phải, chưa muốn, chưa cần, không có ý,
  không định, đâu có, đâu cần, not, don t, dont,
  khoan, khoan hãy, chưa, hết muốn, không còn muốn]
# "không hủy được" is a complaint, and negates no wish.
able: [được, nổi]
refusing: [không, đừng, chẳng, chả, khỏi, trừ, ngoại trừ, tránh, ghét, thay vì, not, don t, dont, except, instead of]
# What stands between a refusal and the value refused: "đừng lấy màu đen"
choosing: [lấy, thích, chọn, mua, muốn, ưng, đặt, chốt, phải, ham, want, like]
# After these, "không" ends a question: "còn không lấy màu đen"
asksWhether: [còn, có, được, nếu]
excepting: [trừ, ngoại trừ, tránh, thay vì, đừng, except, instead of]
either: [không thì, không có thì, hết thì, hoặc, hoạc, hay, or]
# Said by someone who has no order, and by someone who has not paid
onlyAsking: [chưa mua, chưa có mua, đã mua gì đâu, đã mua đâu, đâu có đơn, hỏi trước thôi, hỏi vậy thôi, hỏi cho biết, just asking]
notPaid: [chưa chuyển, chưa có chuyển, chưa thanh toán, chưa trả tiền]
# What leads to a second choice, and to an order that hangs on an answer
otherwise: [không thì, không có thì, không còn thì, hết thì, nếu hết, nếu không còn, otherwise]
ifSo: [có thì, đúng thì, phải thì, được thì, vừa thì, nếu có, nếu đúng, nếu được, nếu vừa, if so]
# What leads from the old value to the new
toward: [sang, qua, thành, bằng, to, for]
movingTo: [sang, qua]
earlier: [lần trước, đợt trước, hôm bữa, hôm nọ, từng, last time]
alreadyOrdered: [vừa đặt, mới đặt, đã đặt, có đặt, đã chốt, có chốt, vừa chốt, mới chốt]
# After these, "m" is "mình" and no size
beforePerson: [cho, của, giúp, giùm, dùm, hộ, gửi, báo]
keeping: [lấy, giữ, để lại, chừa, keep]
contrast: [mà, hay sao mà, nhưng, sao, but]
supposing: [nếu, nhỡ, lỡ như, giả sử, chẳng may, trường hợp, what if]
cost: [phí, tốn, trừ tiền, mất tiền, ship, fee]
whyNot: [sao]
# What may stand between a negator and the wish that it negates
negationBridge: [gặp, kêu, chuyển, nói chuyện, với, đòi, tính, hề, có, muốn, cần, vội, định, phải, cho, gọi, yêu cầu, bảo, nói, ý, want, to, need, wanna]
accept: [chuyển, gặp, gọi, nhân viên, hỗ trợ, muốn]
question: [thì sao, thế còn, vậy còn, bao nhiêu, nhiêu, mấy, nào, gì, sao, ở đâu, tới đâu, đến đâu, nằm đâu, vào đâu, bao lâu, bao giờ, bao tiền, hả, nhỉ, ai chịu, ai hủy, tại sao, răng, khi mô,
  ở mô, lâu mau, có phải, được không, how, what, when, where, which, do you, can i, is there]
# These ask only at the end of a clause, and not after an interjection ("à không").
closingQuestion: [không, chưa, hôn, hong, chứ, à, ha, hở, hè, chi, hay chưa, không ta, chưa ta, không nà, chưa nà]
checking: [hả, đúng không, phải không, rồi à]
interjection: [à, ờ, ồ, thôi, dạ, ơ]
wish: [muốn, cần, cho xin, xin, giúp, hộ, gửi mình, gửi em, gửi tui, gửi tôi, nhắn mình, cho mình, cho em, cho tôi, cho biết, làm ơn, vui lòng, please, want, need]
past: [rồi, đã, hôm trước, hôm qua, bữa trước, bị]
asking: [cho xin, xin, hỏi, kiểm tra, check, xem, báo, tư vấn, tra, tell me,
  cho biết, coi, dò, nhắn]
joiner: [và, với, với lại, với cả, còn, tiện, tiện thể, sẵn, sẵn tiện, nhân tiện, ngoài ra, à mà, cả, and, also,
  plus,
  kèm, kèm theo, cùng, cùng với, mà, luôn thể, thêm nữa, với luôn]
listJoiner: [và, với, với lại, với cả, cùng, kèm, hay, hoặc, so với, and, or,
  kèm theo]
hypothetical: [nếu, nhỡ, lỡ, lỡ như, giả sử, trường hợp, chẳng may, thì sao, thì có, thì làm, thì ai, thì xử lý,
  thì phải, thì được, thì shop, chính sách, quy định, if, policy]
reasonCue: [vì, bởi vì, tại vì, do, tại, lý do, because]
stockQuestion: [còn không, còn hàng, còn ạ, còn chứ, còn size, còn màu, còn nữa]

# Checks on what a model writes: claims to have acted, statements of policy, and the units that make a figure a promise
deed: [hủy, hoàn tiền, hoàn lại, đổi, đặt, lên đơn, tạo, cập nhật, sửa, chuyển, báo, gửi, giữ, áp mã, giảm, xác nhận, ghi nhận, xử lý, gọi, cancelled, canceled,
  cancel, refunded, refund, changed, placed, ordered, updated, reserved, booked, sent, forwarded]
# Goods do these too ("giữ ấm", "tạo kiểu"), so they are deeds only beside a word of the shop's business
everydayDeed: [giữ, tạo, giảm, chuyển, đổi, sửa, báo, xử lý, đặt, gọi]
business: [đơn, hàng, tiền, giá, phí, địa chỉ, size, mã, yêu cầu, nhân viên, shop, tiệm, bên em, giúp, cho anh, cho chị,
  cho mình, cho bạn, lại cho, thành công]
notKnown: [chưa có thông tin, không có thông tin, chưa thấy, chưa rõ, không ghi, chưa ghi, no information, do not know]
doneBefore: [đã, vừa, sẽ, đang, have, has, ve, will, ll, been, was, just]
doneAfter: [xong, rồi, thành công, successfully]
doer: [em, tôi, mình, i, we]
policyTalk: [bảo hành, đổi trả, trả hàng, đổi hàng, đổi size, hoàn tiền, miễn phí, freeship, trả góp, khuyến mãi, giảm giá, voucher, tặng kèm, quà tặng kèm, cam kết,
  chính hãng, chính sách, đặt cọc, warranty, guarantee, refund, return, returns, free, discount, policy]
timeUnit: [ngày, tuần, tháng, năm, giờ, tiếng, phút, lần, day, days, weeks, months, year, years, hours]

# Words that add nothing to a question on the shop's rules
vague: [cửa hàng, dịch vụ, yêu cầu, hỗ trợ, theo, khách, khách hàng, chính sách, quy định, thông tin, vấn đề, trường hợp, nhận,
  ngày, người, sợ, lỡ, nhỡ, ngay, service]

# Single words that any message may have. They never name a product or a policy by themselves.
common: [à, ạ, á, ai, anh, ấy, admin, alo, bán, bạn, bao, báo, bằng, bên, bị, biết, bởi, cả, các, cách, cái, cảm, cần,
  chào, chắc, chỉ, chị, chiếc, cho, chọn, chốt, chỗ, chứ, chưa, có, coi, con, còn, của, cũng, cùng, cứ, dạ, dùng, đã,
  đang, đây, đấy, đặt, đâu, để, đến, đều, đi, đó, đồ, đổi, đơn, đúng, đừng, được, dưới, em, gì, giá, giao, giờ, giúp,
  gửi, hả, hàng, hay, hết, hỏi, hộ, hơn, hôm, hoặc, hủy, khi, khác, khoảng, không, kia, là, lại, làm, lắm, lấy, lên,
  loại, lúc, luôn, m, mà, màu, mẫu, mấy, mất, mình, một, mới, mua, muốn, nào, này, nay, nè, nên, nếu, nha, nhà, nhé,
  nhỉ, nhiêu, nhiều, như, nhưng, những, nhất, nó, nói, nữa, ở, ơi, ok, ơn, phải, qua, quá, ra, rất, rồi, sao, sẵn, sẽ,
  shop, ship, size, số, t, tầm, tại, thế, thể, thêm, thì, thấy, thôi, thử, tiệm, tiền, tiện, tìm, tôi, tới, trong,
  trên, tui, từ, ừ, và, vào, vẫn, vâng, vậy, về, vì, vô, với, vừa, xem, xin, quán, sản, phẩm, hiện, tư, vấn, cỡ, rẻ,
  đắt, mắc, hihi, haha, dợ, ha, hen, ủa, vui, lòng, tớ, cậu, bây, món, khoan, a, an, and, any, are, buy, can, cost, do,
  does, for, have, hello, hi, how, i, in, is, it, me, much, my, of, "on", please, price, sell, stock, that, the, there,
  this, to, want, what, with, you, your, s, would, like, need, get, show, looking, some, about, or, if, will, be, at,
  we]
