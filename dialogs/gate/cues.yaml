# How pages are laid out, and how questions on them are put. After a change, run `npm run fit:gate`. Model-written.

# Regular expressions, matched without regard to letter case.
layout:
  # What stands before the number of a section: "Điều 3".
  part: phần|chương|điều|mục|câu hỏi|câu|section|article|part
  question: hỏi|câu hỏi|q|question
  answer: đáp|trả lời|tl|a|answer
  # The age of a visitor's comment. What visitors wrote is not the shop's word.
  commentAge: ^\d+ (giây|phút|giờ|ngày|tuần|tháng|năm) trước$|^\d+ \w+ ago$
  scrap: ^(©|copyright|bản quyền thuộc|trang chủ\s*([>»/|›]|$)|home\s*[>»/|›]|(xem thêm|chia sẻ|mục lục|về đầu trang|thu gọn|giỏ hàng|trang \d+|page \d+)[\s\d:/().]*$)
  # A line of a site's frame that has words of its own.
  siteNote: '[☰▾▼↑]|^((xem thêm|tags?|từ khóa) ?[:>»]+(?!.*http)|cập nhật lần cuối|bài viết này có hữu ích|đăng ký nhận (bản )?tin[^.]*$|(chia sẻ|theo dõi chúng tôi)\W+(thích|facebook|zalo|tiktok)[^.\d]*$)'
  # One of these among a few short items makes them a menu.
  siteLink: ^(trang chủ|giỏ hàng|đăng nhập|tuyển dụng|liên hệ|về đầu trang|bài trước|xem bản đồ|home|cart|log ?in)[\s\d()]*$
  # What stands over the titles of other pages.
  related: ^((bài viết|tin tức|tin|sản phẩm) liên quan|có thể bạn quan tâm|related (posts|articles)):?$
  # The corner of a table that has a column, and not a row, for each thing that it compares.
  comparison: ^(tiêu chí|so sánh|)$
  # What surely turns all that stands under it into a refusal, and what may.
  refusal: (không|ko|chưa) (được |thể |có )?(nhận|cho (thuê|mượn|đổi|trả)|áp dụng|đổi|trả(?! trước)|bảo hành|hỗ trợ|thuộc|giao|hoàn|chịu|hủy|huỷ|bán|xuất|dành|bao gồm|chấp nhận|hưởng)|từ chối|ngoại trừ|loại trừ|miễn trừ|ngoại lệ|ngoài phạm vi|mất hiệu lực|exclu|non-|not (covered|eligible|accepted)
  exclusion: (?<!\p{L})(không|ko|chưa|từ chối|ngoại trừ|loại trừ|miễn trừ|ngoại lệ|cấm|ngoài phạm vi|not|non|excluded|exclusions?)(?!\p{L})
  # What a sentence says is not done: the words that follow this.
  denial: (?<!\p{L})(?:không|ko|chưa) (?:có |nhận |cho |hỗ trợ |bán |được )*(?=([^,.;:]{1,24}))
  # A heading, lead-in or sentence that stands beside the rule.
  sideNote: ^(lưu ý|chú ý|ghi chú|note)
  # A long line that begins so is a sentence, though it is bold and has no full stop.
  condition: ^(nếu|if)(?!\p{L})
  # A definition or an example. It answers only a question on some narrow thing that it names.
  gloss: '^(ví dụ|vd)(?!\p{L})|: là \D|được hiểu là|^[^,.:]{3,35} là (các |những )?(lỗi|cá nhân|người)'
  # A sentence that introduces a list, though it has no colon.
  announces: (sau|sau đây|dưới đây|gồm|following|below)(?!\p{L})[^,\d]*$
  # An answer that means nothing without its question.
  bareAnswer: ^(dạ |vâng,? )?(có|không|ko|được|chưa|rồi|yes|no)( ạ| nha| nhé| được| bạn|[,.!]|$)
  # A sentence that leans on the one before, or takes part of it back.
  followsOn: ^(tuy nhiên|nhưng|riêng|trừ|ngoại trừ|ngoài ra|sau đó|sau thời|quá thời|khi đó|nếu không|trường hợp này|còn|however|but|except)(?!\p{L})
  # What stands before the least or the most that a rule is for.
  atLeast: từ|trên|tối thiểu|ít nhất|đủ|over|from
  atMost: dưới|tối đa|không quá|under|up to

# The kinds of answer: the phrases that ask for one, and a regular expression for a text that gives one. `hint` is
# a regular expression for a question that asks in other ways. It is matched without diacritics.
kinds:
  duration:
    asks: bao lâu, bao ngày, mấy ngày, mấy hôm, mấy bữa, mấy tuần, mấy tiếng, mấy phút, bao nhiêu ngày,
      bao nhiêu lâu, nhiêu ngày, khi nào, bao giờ, chừng nào, lâu không, thời hạn, thời gian, nhanh không, how long
    gives: \d ?(ngày|tháng|năm|tuần|giờ|tiếng|phút|h(\d\d)?\b|hôm|day|month|year|hour)|(một|hai|ba) (ngày|tuần|tháng|năm)|trọn đời|vĩnh viễn|trong ngày|hôm sau|(hoàn|nhận|giao|lấy|đổi) ngay
  days:
    asks: bao ngày, mấy ngày, mấy hôm, mấy bữa, bao nhiêu ngày, nhiêu ngày, mất bao lâu, bao lâu xong, bao lâu thì xong
    gives: (\d|một|hai|ba) ?(ngày|tuần|giờ|tiếng|phút|h\b|hôm|day|hour)|(1|một) tháng|trong ngày|hôm sau|ngay
  months:
    asks: mấy tháng, mấy năm, mấy kỳ, bao tháng, nhiêu tháng, bao nhiêu tháng, bao nhiêu năm, bao nhiêu kỳ
    gives: (\d|một|hai|ba) ?(tháng|năm|kỳ|month|year)|\d\d ngày|trọn đời|vĩnh viễn|kỳ hạn[^.;]*\d
  price:
    asks: bao nhiêu tiền, hết nhiêu, giá nhiêu, nhiêu tiền, bao tiền, giá bao nhiêu, hết bao nhiêu, tốn bao nhiêu, công bao nhiêu
    gives: \d ?(đ(?!\p{L})|đồng|k\b|vnđ|vnd|nghìn|ngàn|tr\b|triệu)|\d\.000|miễn phí|free|bao ship|\d ?% (giá|tổng)
  amount:
    asks: tiền ship, phí, mất tiền, tốn tiền, tốn phí, tính phí, mất phí, tính tiền, tính thêm, tốn thêm, giá sao,
      tốn gì, mất gì, tính công, tốn công, tiền công,
      mất bao nhiêu, mất nhiêu, chịu bao nhiêu, chịu bao nhiêu tiền, chịu ship, chịu phí, trừ bao nhiêu, ai chịu, ai trả, free, miễn phí, how much
    gives: \d ?(đ|k\b|vnđ|vnd|nghìn|ngàn|tr\b|triệu|%)|\d\.000|miễn phí|(mất|tốn|tính|phụ|thu) phí|free|bao ship|chịu|cước
  monthly:
    asks: mỗi tháng bao nhiêu, một tháng bao nhiêu, 1 tháng bao nhiêu, bao nhiêu một tháng, bao nhiêu 1 tháng, bao nhiêu mỗi tháng,
      bao nhiêu tiền một tháng, bao nhiêu tiền 1 tháng, mỗi tháng trả, mỗi tháng góp, mỗi tháng đóng, góp mỗi tháng, hàng tháng trả, tháng bao nhiêu
    hint: (moi|mot|1|hang) thang( (la|het|mat|phai|tra|gop|dong|khoang|tam))* (bao )?nhieu
    gives: \d ?(đ|k|triệu|tr) ?(/|mỗi |một |1 )tháng
  again:
    asks: lần nữa, lần hai, lần 2, góp thêm, góp tiếp, mua tiếp, mua nữa, lại hồ sơ, hồ sơ lại
    gives: lần (nữa|hai|2|sau|tiếp)|\d lần|(hợp đồng|khoản vay) (khác|cũ|thứ)|khách (hàng )?cũ|gia hạn|mua tiếp
  age:
    asks: tuổi, mấy tuổi, bao nhiêu tuổi, sinh năm, năm sinh
    hint: \b(sinh (vao )?(nam|thang)|2k\d)\b
    gives: tuổi
  times:
    asks: mấy lần, bao nhiêu lần
    gives: (\d|một|hai|ba|số) lần|lần đầu
  papers:
    asks: giấy tờ gì, giấy tờ nào, hồ sơ gồm, hồ sơ gì, giấy gì
    gives: căn cước|cccd|cmnd|chứng minh|hộ khẩu|bằng lái|giấy|hóa đơn|phiếu
  percent:
    asks: phần trăm, mấy phần trăm, bao nhiêu phần trăm
    gives: \d ?%
  figure:
    asks: bao nhiêu, nhiêu, mấy, tối đa, tối thiểu, ít nhất, dài nhất, lâu nhất, nhiều nhất, giới hạn, how many
    gives: \d|miễn phí|không giới hạn|(một|hai|ba) lần
  hour:
    asks: mấy giờ, giờ nào, mấy h, what time
    hint: \d ?(h|g|gio) ?\d* ?(sang|trua|chieu|toi|dem)\b|\b(buoi toi|ban dem|sang som|toi muon)\b
    gives: \d(h|g)(\d\d)?\b|\d:\d\d|(từ|đến|tới|trước|sau|lúc) \d+ giờ
  place:
    asks: ở đâu, chỗ nào, nơi nào, tới đâu, đến đâu, ra đâu, về đâu, khu vực nào, where
    gives: tại|ở |địa chỉ|đường|quận|phường|cửa hàng|chi nhánh|trung tâm|\.com|\.vn|website|trang |về |tới
  carrier:
    asks: đơn vị nào, hãng vận chuyển nào
    hint: \b(giao|ship|gui|chuyen)( hang)?( qua| bang)? (hang|ben) nao\b(?! (chiu|tra))
    gives: ghn|ghtk|giao hàng (nhanh|tiết kiệm)|viettel|j&t|vnpost|bưu điện|ems|spx|express|ninja|grab|ahamove|nhà xe|chành|đội (giao|xe)
  exclusions:
    asks: gì không được, nào không được, nào thì không được, nào bị từ chối
    gives: không|từ chối|ngoại trừ
  # No page knows how one customer's own case stands.
  progress:
    asks: xong chưa, nhận được chưa, tới chưa, duyệt chưa, còn hạn bảo hành, đang có bao nhiêu, còn bao nhiêu điểm
    gives: tra cứu|theo dõi
  contact:
    asks: số nào, gọi ai, liên hệ ai, báo ai, xin số, mail nào
    gives: \d{4}[ .]?\d{3}|@|zalo|inbox
  way:
    asks: làm sao, làm thế nào, làm như nào, làm gì, cách nào, kiểu gì, thủ tục, quy trình, các bước, hướng dẫn, phải làm, how do
    gives: bước|liên hệ|gọi|nhắn|inbox|mang|gửi|bấm|chọn|điền|nhập|đăng ký|báo
  need:
    asks: cần gì, cần những gì, điều kiện, yêu cầu gì, mang gì, mang theo gì
    gives: cần|phải|điều kiện|yêu cầu|kèm|còn nguyên|xuất trình

# The kinds that are figures. Nothing answers a question for one unless it has one.
figures: duration, months, price, monthly, percent, age, times, hour

# The wide subjects, each with the synonym groups that belong to it, by their first phrase. What stands under one subject
# seldom answers a question on another.
subjects:
  paying: thanh toán, hình thức thanh toán, cod, chuyển khoản, quẹt thẻ, ví điện tử, trả góp, đặt cọc, hóa đơn đỏ, hóa đơn, thuế
  delivery: giao hàng, phí vận chuyển, miễn phí vận chuyển, thời gian giao hàng, hỏa tốc, đồng kiểm, đơn vị vận chuyển, lắp đặt,
    toàn quốc, quốc tế
  returns: đổi trả, đổi hàng, đổi size, đổi mới, hoàn tiền, hủy đơn, thu cũ đổi mới, giao sai, thiếu hàng
  warranty: bảo hành, sửa chữa, bảo trì, bảo hành mở rộng
  offers: mã giảm giá, khuyến mãi, thành viên, tích điểm
  account: tài khoản, mật khẩu, đăng nhập, bảo mật, thông tin cá nhân

# The subjects whose rules are often for some goods only.
differByGoods: warranty

# Synonym groups that an answer need not name: words of any policy, and reasons for asking that the general rule covers.
asides: chính sách, điều kiện, quy trình, xử lý, phương thức, thời hạn, đổi ý, không vừa

# What a sentence says without the words for it: a synonym group, and the sets of groups and kinds of answer that add up
# to it. The sentence's heading and lead-in count.
implied:
  miễn phí vận chuyển: giao hàng + miễn phí, phí vận chuyển + miễn phí
  phí vận chuyển: giao hàng + chi phí, giao hàng + chịu phí, giao hàng + price
  thời gian giao hàng: giao hàng + duration, nội thành + toàn quốc + duration
  hình thức thanh toán: thanh toán + phương thức, tiền mặt + ví điện tử, tiền mặt + chuyển khoản, cod + chuyển khoản, thanh toán + cod + quẹt thẻ
  cod: tiền mặt + nhân viên giao hàng
  hoàn tiền: hoàn tiền + duration
  đồng kiểm: kiểm tra + nhân viên giao hàng, kiểm tra + giao hàng
  buổi tối: giao hàng + hour
  hẹn giờ: giao hàng + hour
  kỳ hạn: trả góp + months
  tiền công: lắp đặt + miễn phí, lắp đặt + price, thay thế + miễn phí
  hồ sơ: căn cước công dân
  phụ phí: chi phí + price, chi phí + percent
  bồi thường: giao chậm + quà tặng, giao chậm + miễn phí, giao chậm + mã giảm giá
  máy thay thế: sửa chữa + trong khi chờ, bảo hành + trong khi chờ
  mã giảm giá: khuyến mãi + nhập mã

# A rule on the group at the left covers a question that names one at the right: "hàng lỗi" covers a torn seam.
covers:
  lỗi: rách, bong keo, bể vỡ, móp méo, trầy xước, vết bẩn, điểm chết, sọc màn hình, rò rỉ nước, bị đứt, xẹp lún, ôi thiu,
    lỗi kỹ thuật, phai màu, xù lông, màn hình, pin
  lỗi kỹ thuật: lỗi
  bảo hành: lỗi, kỹ thuật viên, sửa chữa
  sửa chữa: lỗi, kỹ thuật viên, thay thế
  rơi vỡ: bể vỡ, màn hình
  lắp đặt: kỹ thuật viên
  giao hàng: nhân viên giao hàng, tận nhà
  đồng kiểm: nhân viên giao hàng, đặt hàng, cod, bao bì, mở nắp, giao hàng
  hóa đơn đỏ: doanh nghiệp, thuế
  đặt hàng: trực tuyến
  thu cũ đổi mới: chênh lệch, hàng cũ, đổi hàng
  mật khẩu: ứng dụng, đăng nhập, tài khoản
  mã xác thực: nhân viên giao hàng
  đổi trả: hoàn tiền
  đổi hàng: đổi mới
  mua nơi khác: sàn thương mại điện tử
  hỏa tốc: buổi tối, giao hàng
  hóa đơn: doanh nghiệp
  chịu phí: giao hàng
  xử lý: sửa chữa
  chuyển nhượng: thu cũ đổi mới

# Groups that the plain facts of shop.yaml say nothing of, by the intent's `kin`. The pages are asked about them.
beyondFacts:
  delivery: ngày lễ, cuối tuần, buổi tối, hỏa tốc, hẹn giờ, cồng kềnh, lên lầu, chành xe, hai chiều, đổi trả, vùng sâu, lắp đặt
  shop: ngày lễ, đỗ xe
  paying: ví điện tử, quẹt thẻ

# Words of a customer's story. They count for an answer that has them, and not against one that lacks them.
light: rẻ, đắt, báo, chở, thả, chui, xuống, ngoài, mở, lừa, quen, cũ, bé, mong, rất, gọi, đưa, ghi, quên, khác, đặt, gửi, ghé, trước, nửa, trăm, ít, mãi, khỏi, ngại, trúng, vứt, bỏ, cuốn, đôi, bộ, đeo, mặc, dưng,
  mẹ, ba, bố, vợ, sếp, quê, nơi, hư, đòi, kêu, bảo, nghĩ, tưởng, lo, hơi, khá, cực, hẳn, luôn, tiếp, thử, kịp, chờ, đợi, nhắn, chọn,
  kiếm, tìm, gần, xa, sớm, tối, sáng, chiều, trưa, đêm, mai, đỡ, bắt đầu, đảm bảo, nhân viên, chắc chắn, thực sự, hiện tượng, tình trạng,
  lần đầu, vài, rưỡi, chục, rứa, hem, mom, ni, chừng, thiệt, tận, sang, rành, kẹt, tốn, dính, xỏ, chồng, ông xã, bà xã, dì, thằng, đứa, lẹ, mốt, sắm

# Words that put a question, by which the clause that asks is told from the story around it.
asking: sao, nào, gì, đâu, ai, mấy, nhiêu, lâu, hả, nhỉ, chứ
# These ask at a clause's end, or before one of `trailing`. Elsewhere they deny.
closing: không, chưa, hông, hong
trailing: ạ, á, à, vậy, thế, nhỉ, nè, ta, shop, tiệm, admin, bạn, b, em, e, anh, chị, c, hay, vì, tại, thì, nếu, để, mình, và, với
# "mấy" means "a few" where its clause goes on like this. Matched without diacritics.
aFew: ^may (tram|chuc)\b|^may \S+ .*\bco\b.*\bkhong\b

# Words that begin another part of a sentence: "lỡ làm rớt | thì | có bảo hành không".
joints: thì, mà, nhưng, nếu, có, nên, vì, rồi, muốn, để, với lại, liệu

# Words of several syllables whose syllables mean something else alone: "góp ý" has nothing to do with "trả góp".
compounds: mua đi bán lại, mình về quê, em về quê, đi về quê, góp ý, đóng góp, trao đổi, thay đổi, chuyển đổi, quy đổi, sửa đổi, trả lời, xin lỗi, giao dịch, bàn giao, hoàn toàn,
  hoàn tất, hoàn thành, hoàn chỉnh, hoàn thiện, ví dụ, địa điểm, thời điểm, đặc điểm, điểm chết, điểm sáng, trang điểm,
  dung tích, diện tích, tương thích, mẫu mã, mã đơn, mã số thuế, mã vận đơn, mã qr, mã otp, mã xác nhận, mã xác thực,
  thẻ quốc tế, ngoại trừ, loại trừ, miễn trừ, trừ khi, đảm bảo, điều kiện, phụ kiện, linh kiện, sự kiện, ý kiến, dự kiến, kiến trúc,
  liên lạc, thất lạc, chỉnh sửa, thay vì, gấp đôi, lưu giữ, cụ thể, vui lòng, chi trả, quy định, điện thoại, điện tử

# Words and phrases that say nothing of what a question is about.
empty: à, ạ, á, ai, anh, ấy, admin, alo, bạn, bao, bằng, bên, bị, biết, bởi, cả, các, cách, cái, cần, chào, chắc, chỉ, chị,
  chiếc, cho, chỗ, chứ, chưa, có, coi, con, còn, của, cũng, cùng, cứ, dạ, dùng, đã, đang, đây, đấy, đâu, để, đến, đều,
  đi, đó, đồ, đơn, đúng, đừng, được, em, gì, giờ, giúp, giùm, dùm, hả, hàng, hay, hết, hỏi, hộ, hơn, hôm, hoặc, khi, khoảng,
  không, kia, là, lại, làm, lắm, lấy, lên, loại, lúc, luôn, mà, mấy, mình, một, mới, mua, muốn, nào, này, nay, nè, nên,
  nếu, nha, nhé, nhỉ, nhiêu, nhiều, như, nhưng, những, nhất, nó, nói, nữa, ở, ơi, ok, phải, qua, quá, ra, rất, rồi, sao,
  sẽ, shop, tầm, tại, thế, thể, thêm, thì, thấy, thôi, tiệm, tôi, tới, trong, trên, tui, từ, ừ, và, vào, vẫn, vâng,
  vậy, về, vì, vô, với, vừa, xem, xin, quán, hihi, haha, dợ, ha, hen, hông, hong, hôn, ủa, tớ, cậu, món, khoan, lỡ, nhỡ, sợ,
  xài, xong, ngày, tháng, tuần, năm, bữa, lâu, theo, khách, quý, sau, ngay, ta, chút, xíu, tí, liệu, kiểu, định, mang, đem,
  nhận, bán, mất, tính, việc, do, vụ, ý, nhờ, cô, chú, bác, cháu, người, hai, mỗi, mọi, sẵn, thật, tự, giá, tiền, máy, mẫu, nhà,
  sản phẩm, hỗ trợ, chính sách, quy định, thông tin, vấn đề, trường hợp, dịch vụ, áp dụng, khách hàng, cửa hàng, yêu cầu,
  vui lòng, cảm ơn, cám ơn, tư vấn, hiện tại, bây giờ, cụ thể, chi tiết, chương trình, thắc mắc, tham khảo, giả sử, ví dụ,
  chẳng may, tự nhiên, nghe nói, hình như, xử lý, giải quyết, sử dụng, chấp nhận, bắt buộc, cho phép, tiện thể, hôm qua, ngày mai,
  lần, hôm nay, quan tâm, tham gia, thực hiện, như thế nào, bình thường, đỡ, hoài, chứ, nhen, ạh, ad, thím, mày, họ, cục, cây, tấm, chắc là, chế độ, nhầm, lộn, ghê, dạo này, sắp, nãy, lỡ tay, liền, giùm, phát sinh, nghe, gồm,
  a, an, and, any, are, buy, can, does, for, have, hello, hi, how, i, is, it, me, much, my, of, on, please, that, the,
  there, this, to, want, what, with, you, your, would, like, need, get, about, or, if, will, be, at, we, b, c, e, m, t, s
