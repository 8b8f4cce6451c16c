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
  # What surely turns all that stands under it into a refusal, and what may.
  refusal: (không|ko|chưa) (được |thể |có )?(nhận|áp dụng|đổi|trả(?! trước)|bảo hành|hỗ trợ|thuộc|giao|hoàn|chịu|hủy|huỷ|bán|xuất|dành|bao gồm|chấp nhận|hưởng)|từ chối|ngoại trừ|loại trừ|miễn trừ|ngoại lệ|ngoài phạm vi|mất hiệu lực|exclu|non-|not (covered|eligible|accepted)
  exclusion: (?<!\p{L})(không|ko|chưa|từ chối|ngoại trừ|loại trừ|miễn trừ|ngoại lệ|cấm|ngoài phạm vi|not|non|excluded|exclusions?)(?!\p{L})
  # A sentence that introduces a list, though it has no colon.
  announces: (sau|sau đây|dưới đây|gồm|following|below)(?!\p{L})[^,\d]*$
  # An answer that means nothing without its question.
  bareAnswer: ^(dạ |vâng,? )?(có|không|ko|được|chưa|rồi|yes|no)( ạ| nha| nhé| được| bạn|[,.!]|$)
  # A sentence that leans on the one before, or takes part of it back.
  followsOn: ^(tuy nhiên|nhưng|riêng|trừ|ngoại trừ|ngoài ra|sau đó|sau thời|quá thời|khi đó|nếu không|trường hợp này|còn|however|but|except)(?!\p{L})

# The kinds of answer: the phrases that ask for one, and a regular expression for a text that gives one.
kinds:
  duration:
    asks: bao lâu, bao tháng, bao ngày, mấy ngày, mấy tháng, mấy năm, mấy hôm, mấy bữa, mấy tuần, mấy tiếng, bao nhiêu ngày, bao nhiêu tháng,
      bao nhiêu năm, bao nhiêu lâu, nhiêu ngày, khi nào, bao giờ, chừng nào, lâu không, thời hạn, thời gian, nhanh không, how long
    gives: \d ?(ngày|tháng|năm|tuần|giờ|tiếng|phút|h\b|hôm|day|month|year|hour)|(một|hai|ba) (ngày|tuần|tháng|năm)|trọn đời|vĩnh viễn|trong ngày|hôm sau|ngay
  amount:
    asks: bao nhiêu tiền, tiền ship, hết nhiêu, giá nhiêu, nhiêu tiền, bao tiền, phí, mất tiền, tốn tiền, tốn phí, tính phí, mất phí, tính tiền, tính thêm, tốn thêm, giá sao,
      giá bao nhiêu, hết bao nhiêu, tốn bao nhiêu, mất bao nhiêu, trừ bao nhiêu, ai chịu, ai trả, free, miễn phí, how much
    gives: \d ?(đ|k\b|vnđ|vnd|nghìn|ngàn|tr\b|triệu|%)|\d\.000|miễn phí|(mất|tốn|tính|phụ|thu) phí|free|bao ship|chịu|cước
  monthly:
    asks: mỗi tháng bao nhiêu, một tháng bao nhiêu, 1 tháng bao nhiêu, bao nhiêu một tháng, bao nhiêu 1 tháng, bao nhiêu mỗi tháng,
      bao nhiêu tiền một tháng, bao nhiêu tiền 1 tháng, mỗi tháng trả, mỗi tháng góp, mỗi tháng đóng, góp mỗi tháng, hàng tháng trả, tháng bao nhiêu
    gives: \d ?(đ|k|triệu|tr) ?(/|mỗi |một |1 )tháng
  age:
    asks: tuổi, mấy tuổi, bao nhiêu tuổi, sinh năm, năm sinh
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
    asks: bao nhiêu, nhiêu, mấy, tối đa, tối thiểu, ít nhất, giới hạn, how many
    gives: \d|miễn phí|không giới hạn|(một|hai|ba) lần
  hour:
    asks: mấy giờ, giờ nào, mấy h, what time
    gives: \d ?(h|giờ)|\d:\d\d
  place:
    asks: ở đâu, chỗ nào, nơi nào, tới đâu, đến đâu, ra đâu, về đâu, khu vực nào, where
    gives: tại|ở |địa chỉ|đường|quận|phường|cửa hàng|chi nhánh|trung tâm|\.com|\.vn|website|trang |về |tới
  contact:
    asks: số nào, gọi ai, liên hệ ai, báo ai, xin số, mail nào
    gives: \d{4}[ .]?\d{3}|@|zalo|inbox
  way:
    asks: làm sao, làm thế nào, làm như nào, làm gì, cách nào, kiểu gì, thủ tục, quy trình, các bước, hướng dẫn, phải làm, how do
    gives: bước|liên hệ|gọi|nhắn|inbox|mang|gửi|bấm|chọn|điền|nhập|đăng ký|báo
  need:
    asks: cần gì, cần những gì, điều kiện, yêu cầu gì, mang gì, mang theo gì
    gives: cần|phải|điều kiện|yêu cầu|kèm|còn nguyên|xuất trình

# The wide subjects, each with the synonym groups that belong to it, by their first phrase. What stands under one subject
# seldom answers a question on another.
subjects:
  paying: thanh toán, hình thức thanh toán, cod, chuyển khoản, quẹt thẻ, ví điện tử, trả góp, đặt cọc, hóa đơn đỏ, hóa đơn, đặt hàng
  delivery: giao hàng, phí vận chuyển, miễn phí vận chuyển, thời gian giao hàng, hỏa tốc, đồng kiểm, đơn vị vận chuyển, lắp đặt,
    toàn quốc, quốc tế
  returns: đổi trả, đổi hàng, đổi size, đổi mới, hoàn tiền, hủy đơn, thu cũ đổi mới, giao sai, thiếu hàng
  warranty: bảo hành, sửa chữa, bảo trì, bảo hành mở rộng
  offers: mã giảm giá, khuyến mãi, thành viên, tích điểm
  account: tài khoản, mật khẩu, đăng nhập, bảo mật, thông tin cá nhân

# Synonym groups that an answer need not name: words of any policy, and reasons for asking that the general rule covers.
asides: chính sách, điều kiện, quy trình, xử lý, phương thức, thời hạn, đổi ý, không vừa

# Words that put a question, by which the clause that asks is told from the story around it.
asking: không, chưa, sao, nào, gì, đâu, ai, mấy, nhiêu, lâu, hả, nhỉ, chứ, hông, hong

# Words of several syllables whose syllables mean something else alone: "góp ý" has nothing to do with "trả góp".
compounds: góp ý, đóng góp, trao đổi, thay đổi, chuyển đổi, quy đổi, sửa đổi, trả lời, xin lỗi, giao dịch, bàn giao, hoàn toàn,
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
