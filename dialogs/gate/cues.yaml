# How pages are laid out, and how questions on them are put. After a change, run `npm run fit:gate`. Model-written.

# Regular expressions, matched without regard to letter case.
layout:
  # What stands before the number of a section: "Điều 3".
  part: phần|chương|điều|mục|câu hỏi|câu|section|article|part
  question: hỏi|câu hỏi|h|q|question
  answer: đáp|đ|trả lời|tl|a|answer
  # Without diacritics. It has the word for a fault, and is of the other case.
  noFault: \bkhong (bi |co |do |phai |phai do )?loi\b
  # The age of a visitor's comment. What visitors wrote is not the shop's word.
  commentAge: ^\d+ (giây|phút|giờ|ngày|tuần|tháng|năm) trước$|^\d+ \w+ ago$
  scrap: ^(©|copyright|bản quyền thuộc|trang chủ\s*([>»/|›]|$)|home\s*[>»/|›]|(xem thêm|chia sẻ|mục lục|về đầu trang|thu gọn|giỏ hàng|trang \d+|page \d+)[\s\d:/().]*$)
  # A line of a site's frame that has words of its own.
  siteNote: '[☰▾▼↑]|^((xem thêm|tags?|từ khóa) ?[:>»]+(?!.*http)|cập nhật lần cuối|\(?((bản|phiên bản|ngày|lần) )?(cập nhật|sửa đổi|ban hành|đăng|(có )?hiệu lực|áp dụng)( (từ|ngày|lúc|tháng|kể từ))*:? [\d/.-]+(?=$|[,)])(,[^.\d]*)?\)?\.?$|bài viết này có hữu ích|đăng ký nhận (bản )?tin[^.]*$|(chia sẻ|theo dõi chúng tôi)\W+(thích|facebook|zalo|tiktok)[^.\d]*$)'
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
  # A line that only names what follows, or thanks the reader.
  caption: ^(các|những|quy định|hướng dẫn|chính sách|thông tin|danh sách|bảng)(?!.* (được|không|là|đều|sẽ|có) )[^.,:!\d\n]*$|^[^.\d\n]{0,40}(cảm|cám) ơn (quý khách|bạn|anh chị|các)[^.\d\n]*\.?$
  # A heading with one of these is on several things.
  joinsSubjects: ' (và|hoặc|&|[-–+]) |[,/]'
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
# a regular expression for a question that asks in other ways. It is matched without diacritics. `under` is the one wide
# subject that has such answers.
kinds:
  duration:
    asks: bao lâu, bao ngày, mấy ngày, mấy hôm, mấy bữa, mấy tuần, mấy tiếng, mấy phút, bao nhiêu ngày,
      bao nhiêu lâu, nhiêu ngày, khi nào, bao giờ, chừng nào, lâu không, thời hạn, thời gian, nhanh không, how long
    gives: \d ?(ngày|đêm|tháng|năm|tuần|giờ|tiếng|phút|h(\d\d)?\b|hôm|day|month|year|hour)|(một|hai|ba) (ngày|tuần|tháng|năm)|trọn đời|vĩnh viễn|trong ngày|hôm sau|(hoàn|nhận|giao|lấy|đổi) ngay
  days:
    asks: bao ngày, mấy ngày, mấy hôm, mấy bữa, bao nhiêu ngày, nhiêu ngày, mất bao lâu, bao lâu xong, bao lâu thì xong
    gives: (\d|một|hai|ba) ?(ngày|đêm|tuần|giờ|tiếng|phút|h\b|hôm|day|hour)|(1|một) tháng|trong ngày|hôm sau|ngay
  # How long the shop keeps goods to mend them, which is not how long they are covered.
  turnaround:
    under: warranty
    asks: thời gian sửa, thời gian sửa chữa, thời gian xử lý bảo hành, sửa bao lâu, sửa mấy ngày, sửa lâu không, sửa mất bao lâu
    hint: ^(?!.*\b(lai tien|hoan tien|duoc tien)\b)(?=.*\b(bao hanh|sua chua|(di|gui|dem|mang) sua|sua xong)\b)(?=.*\b(bao lau|(may|nhieu|bao) (ngay|hom|bua|tuan)|lau (khong|hong)|khi nao|chung nao|bao gio)\b).*\b(xong|lay (lai|duoc|may|ve)|nhan (lai|ve)|tra (may|lai|ve)|co lai|(cho|doi|mat)( khoang| tam)? (bao|may|lau)|(gui|dem|mang)( \w+){0,3} (bao hanh|sua))\b
    gives: \d ?(-|–|đến|tới) ?\d+ (ngày|tuần)|(xử lý|sửa|trả máy|gửi trả|trả lại|hoàn tất|xong|dự kiến|lấy|bảo hành (mất|tối đa|không quá))[^.;]*(\d ?(ngày|tuần|giờ|tiếng|phút)|trong ngày|ngay|liền)|\d ngày làm việc
  months:
    asks: mấy tháng, mấy năm, mấy kỳ, bao tháng, nhiêu tháng, bao nhiêu tháng, bao nhiêu năm, bao nhiêu kỳ
    gives: (\d|một|hai|ba) ?(tháng|năm|kỳ|month|year)|\d\d ngày|trọn đời|vĩnh viễn|kỳ hạn[^.;]*\d
  price:
    asks: bao nhiêu tiền, hết nhiêu, giá nhiêu, nhiêu tiền, bao tiền, giá bao nhiêu, hết bao nhiêu, tốn bao nhiêu, công bao nhiêu
    hint: \bnhieu (1|mot|moi) (doi|cai|chiec|bo|met|nguoi|buoi|luot|con|kg|ky)\b
    gives: \d ?(đ(?!\p{L})|đồng|k\b|vnđ|vnd|nghìn|ngàn|tr\b|triệu)|\d\.000|miễn phí|free|bao ship|\d ?% (giá|tổng)
  amount:
    asks: tiền ship, phí, mất tiền, tốn tiền, tốn phí, tính phí, mất phí, tính tiền, tính thêm, tốn thêm, giá sao,
      tốn gì, mất gì, tính công, tốn công, tiền công,
      mất bao nhiêu, mất nhiêu, chịu bao nhiêu, chịu bao nhiêu tiền, chịu ship, chịu phí, trừ bao nhiêu, ai chịu, ai trả, bên nào chịu, cộng phí, thu phí, phụ thu, phụ phí, mất thêm, free, miễn phí, how much
    gives: \d ?(đ|k\b|vnđ|vnd|nghìn|ngàn|tr\b|triệu|%)|\d\.000|miễn phí|(mất|tốn|tính|phụ|thu) phí|free|bao ship|chịu|cước
  # Who pays. A list of fees does not say.
  payer:
    asks: ai chịu, bên nào chịu, ai trả tiền, ai trả phí, ai trả ship
    gives: chịu|(do|khách|shop|tiệm|hàng|bạn|mẹ|chị|ty|em) [^.;]{0,20}(trả|thanh toán|lo|bao|hỗ trợ)|chiều|(miễn|mất|tốn) (phí|cước)|(cước|ship) (đổi|gửi|trả)
  # A discount by quantity.
  steps:
    asks: bao nhiêu thì được giá sỉ, bao nhiêu thì có giá sỉ, bao nhiêu tính sỉ, mua nhiều có giảm, mua nhiều có bớt, mua nhiều có được giảm
    hint: \b(lay|mua|dat|can)( khoang| tam| co| luon)? ([5-9]|[1-9]\d{1,3}) ?(kg|ky|ki|cai|chiec|bo|doi|cuon|quyen|phan|hop|thung|goi|chai|lon|suat|cay|tui|mon)\b.*\b(bot|giam|chiet khau|gia si|gia tot|re hon)\b
    gives: ^(?=.*(giảm|chiết khấu|bớt|ck)[^.;]*\d ?%).*((từ|trên|đủ|dưới) \d+|\d ?(-|–|đến) ?\d+|\d(?= ?\S+ trở lên)) ?(kg|ký|cái|chiếc|bộ|đôi|cuốn|quyển|phần|hộp|thùng|gói|chai|lon|suất|cây|túi|món|máy|sản phẩm|sp)(?!\p{L})
  # Whether the shop does a thing for its customers. Advice on doing it oneself is no answer.
  service:
    asks: có dịch vụ, làm dịch vụ, cung cấp dịch vụ
    gives: dịch vụ|nhận|hỗ trợ|phí|\d ?(đ|k\b|nghìn|ngàn)|\d\.000|shop|tiệm|cửa hàng|chúng tôi|công ty|bên (em|mình)|nhân viên|thợ|kỹ thuật|được|có
  monthly:
    asks: mỗi tháng bao nhiêu, một tháng bao nhiêu, 1 tháng bao nhiêu, bao nhiêu một tháng, bao nhiêu 1 tháng, bao nhiêu mỗi tháng,
      bao nhiêu tiền một tháng, bao nhiêu tiền 1 tháng, mỗi tháng trả, mỗi tháng góp, mỗi tháng đóng, góp mỗi tháng, hàng tháng trả, tháng bao nhiêu
    hint: (moi|mot|1|hang) thang( (la|het|mat|phai|tra|gop|dong|khoang|tam))* (bao )?nhieu
    gives: \d ?(đ|k|triệu|tr) ?(/|mỗi |một |1 )tháng
  again:
    asks: lần nữa, lần hai, lần 2, góp thêm, góp tiếp, mua tiếp, mua nữa, lại hồ sơ, hồ sơ lại
    gives: lần (nữa|hai|2|sau|tiếp)|\d lần|(hợp đồng|khoản vay) (khác|cũ|thứ)|khách (hàng )?cũ|gia hạn|mua tiếp
  age:
    under: paying
    asks: tuổi, mấy tuổi, bao nhiêu tuổi, sinh năm, năm sinh
    hint: \b(sinh (vao )?(nam|thang)|2k\d|(em|minh|chau|moi|toi) (1[5-9]|2[01]) ?t)\b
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
    gives: (?<!(trong|vòng) \d?)\d(h|g)(\d\d)?\b|\d:\d\d|(từ|đến|tới|trước|sau|lúc) \d+ giờ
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

# The kinds that are figures, or as plain to see. Nothing answers a question for one unless it has one.
figures: duration, turnaround, payer, service, months, price, monthly, percent, age, times, hour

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

# The cases that have rules of their own, each with its synonym groups. The rule for one does not hold for the other.
cases:
  fault: lỗi, lỗi kỹ thuật, giao sai, thiếu hàng, bể vỡ, không đúng mô tả
  choice: đổi ý, không vừa, đổi size

# Matters that only a passage on them answers, whatever other words it shares with the question.
decisive: tuyển dụng, so giá, giữ đồ hộ, cho thuê, mật khẩu, quốc tế, lớp học, cầm đồ, đại lý, cộng tác viên, xuất bản, ký gửi bán,
  tài trợ, bảo hành mở rộng, thẻ quà tặng, ngoại tệ, công nợ, khắc tên, biển số, tất toán, nợ xấu, xóa tài khoản, chuyển nhượng,
  lưu trú, hội chợ, thiết kế

# Schemes with rules of their own: the deposit for a rental, or the swap under a paid warranty, is not the general rule.
schemes: trả góp, cho thuê, bảo hành mở rộng, quốc tế, hỏa tốc, bán sỉ, đặt may, thu cũ đổi mới, khắc tên, lưu trú, lớp học

# Names of which one says nothing of another, though they share a synonym group.
brands:
  - momo, zalopay, zalo pay, vnpay, shopeepay, shopee pay, viettel money, apple pay, samsung pay, google pay, paypal
  - home credit, fe credit, hd saison, mcredit, mirae asset, shinhan finance, kredivo, fundiin, spaylater

# A country counts as a destination only after one of `towards`, since it is as often where the goods were made.
abroad:
  towards: sang, qua, đi, ở, bên, tới, đến, ra, về, tại, ship, gửi
  countries: mỹ, hoa kỳ, úc, nhật, nhật bản, hàn, hàn quốc, đài, đài loan, trung quốc, hồng kông, hong kong, ma cao, thái, thái lan, lào,
    cam, campuchia, cambodia, mã lai, malaysia, sing, singapore, indo, indonesia, philippines, myanmar, ấn độ, dubai, đức, pháp, nước anh,
    anh quốc, nước ý, italia, nga, séc, tiệp, ba lan, hà lan, bỉ, thụy sĩ, thụy điển, na uy, đan mạch, phần lan, tây ban nha, hungary,
    canada, new zealand, châu âu, châu phi, cali, california, texas, tokyo, osaka, seoul, sydney, paris, london, usa, uk, japan, korea

# A question on the cost or time of sending goods back to the shop. Matched without diacritics.
sending: \b(ai (chiu|tra)|chiu (ship|phi|tien|cuoc)|(shop|ben \w+|khach|minh|em) chiu|(2|hai) chieu|chieu (di|ve|gui)|tien xe|gui (di|lai|tra|vo|vao|xuong|len)|(phi|ship|cuoc) (doi|tra|gui)|(thi|moi|la|sua|nao|ngay|lau) xong|(lay|nhan) lai|(gui|ship)( \w+){0,2} (bao hanh|sua))\b

# Synonym groups that an answer need not name: words of any policy, and reasons for asking that the general rule covers.
asides: trước khi thanh toán, chính sách, điều kiện, quy trình, xử lý, phương thức, thời hạn, đổi ý, không vừa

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
  bán sỉ: steps
  chiết khấu: steps
  thời gian sửa: bảo hành + turnaround, sửa chữa + turnaround

# A rule on the group at the left covers a question that names one at the right: "hàng lỗi" covers a torn seam.
covers:
  lỗi: rách, bong keo, bể vỡ, móp méo, trầy xước, vết bẩn, điểm chết, sọc màn hình, rò rỉ nước, bị đứt, xẹp lún, ôi thiu,
    lỗi kỹ thuật, phai màu, xù lông, màn hình, pin
  lỗi kỹ thuật: lỗi
  bảo hành: lỗi, kỹ thuật viên, sửa chữa
  sửa chữa: lỗi, kỹ thuật viên, thay thế
  côn trùng: bị đứt
  thiên tai: cháy nổ
  dùng thử: mặc thử
  mặc thử: dùng thử
  bán sỉ: đại lý, chiết khấu, doanh nghiệp
  đặt may: thiết kế, khắc tên
  bảo hành điện tử: phiếu bảo hành
  hoàn tiền: đổi trả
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

# Groups that tell of a charge on top of a zone's delivery fee.
surcharge:
  asks: cồng kềnh, phụ phí
  bulk: cồng kềnh
  charges: phụ phí, phí vận chuyển
  # What is paid for these is not for the delivery itself.
  services: lắp đặt, tháo dỡ, hỏa tốc, buổi tối, gói quà, miễn phí vận chuyển

# Words of a customer's story. They count for an answer that has them, and not against one that lacks them.
light: ngựa, kí, ký, vòng, thường, lượt, cộng, đống, quyết, bự, to, vác, hổng, hén, hơm, nhiu, rẻ, đắt, báo, chở, thả, chui, xuống, ngoài, mở, lừa, quen, cũ, bé, mong, rất, gọi, đưa, ghi, quên, khác, đặt, gửi, ghé, trước, nửa, trăm, ít, mãi, khỏi, ngại, trúng, vứt, bỏ, cuốn, đôi, bộ, đeo, mặc, dưng,
  mẹ, ba, bố, vợ, sếp, quê, nơi, hư, đòi, kêu, bảo, nghĩ, tưởng, lo, hơi, khá, cực, hẳn, luôn, tiếp, thử, kịp, chờ, đợi, nhắn, chọn,
  kiếm, tìm, gần, xa, sớm, tối, sáng, chiều, trưa, đêm, mai, đỡ, bắt đầu, đảm bảo, nhân viên, chắc chắn, thực sự, hiện tượng, tình trạng,
  vài, rưỡi, chục, rứa, hem, mom, ni, chừng, thiệt, tận, sang, rành, kẹt, tốn, dính, xỏ, chồng, ông xã, bà xã, dì, thằng, đứa, lẹ, mốt, sắm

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
compounds: điểm ảnh, ưu điểm, nhược điểm, điểm bán, điểm nhận, điểm giao, điểm bảo hành, thứ mấy, có tiền lại, thử thách, mua đi bán lại, mình về quê, em về quê, đi về quê, góp ý, đóng góp, trao đổi, thay đổi, chuyển đổi, quy đổi, sửa đổi, trả lời, xin lỗi, giao dịch, bàn giao, hoàn toàn,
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
