# A made-up florist. Model-written and model-labelled.
lessons:
  Hoa cưới cầm tay:
    answer: Tiệm nhận bó hoa cưới cầm tay từ 450.000đ, tặng kèm hoa cài áo chú rể. {You} đặt trước 3 ngày và gửi ảnh váy để em chọn màu nhé.
    asked: [tiệm có làm hoa cưới ko, hoa cầm tay cô dâu giá sao ạ, dat hoa cuoi truoc may ngay, "Tháng sau em cưới, bên mình có nhận bó hoa cô dâu không ạ", bó hoa cưới cầm tay bn tiền v,
      shop nhan lam hoa cam tay co dau k, mình cần 1 bó hoa cưới tone trắng, có hoa cho cô dâu cầm chụp ảnh cưới hông]
    near: [đi đám cưới nên mừng bao nhiêu, có bán hoa cài tóc ko, shop có cho thuê váy cưới k, bó này cầm có nặng tay ko, có in thiệp cưới không ạ]
  Giấu tên người tặng:
    answer: Tiệm giữ kín tên và số điện thoại người đặt nếu {you} dặn. Shipper chỉ báo là có người gửi hoa thôi ạ.
    asked: [gửi hoa ẩn danh dc ko shop, mình ko muốn người nhận biết ai tặng, giau ten nguoi gui giup minh dc k, "Shop đừng nói tên mình cho bạn ấy biết được không", tặng hoa giấu tên có dc hông,
      nguoi nhan hoi ai gui thi shop co noi ko, có giữ bí mật người đặt không ạ, e muốn tặng crush mà ẩn danh]
    near: [người nhận ko nghe máy thì sao, shipper tên gì vậy, ghi tên người gửi lên thiệp giúp mình, đổi số điện thoại người nhận dc k, hoa này tên là gì]
  Ép hoa khô làm kỷ niệm:
    answer: Tiệm nhận sấy và ép hoa vào khung kính, 350.000đ một khung, xong sau 3 tuần. Hoa cần mang tới trong 2 ngày ạ.
    asked: [shop có nhận ép hoa khô ko, mình muốn sấy bó hoa được tặng để giữ làm kỷ niệm, ep hoa vao khung gia bn, "Bên em có dịch vụ ép hoa vô khung tranh không", đem hoa tươi qua nhờ sấy khô dc k,
      ép hoa mất bao lâu ạ, co nhan say hoa giu ky niem hong, làm khung hoa ép từ hoa của mình được chứ]
    near: [kỷ niệm ngày cưới nên tặng hoa gì, có bán khung ảnh ko, hoa giao tới bị khô héo hết rồi, shop có ép plastic không, có bán trà hoa cúc sấy k]
  Lớp cắm hoa:
    answer: Lớp cắm hoa cơ bản mở chiều thứ Bảy, 400.000đ một buổi gồm hoa, bình và trà bánh. Mỗi lớp tối đa 8 người ạ.
    asked: [tiệm có dạy cắm hoa ko, học phí lớp cắm hoa bn ạ, minh muon hoc bo hoa, "Cho chị hỏi khóa học cắm hoa khi nào khai giảng", có workshop cắm hoa cuối tuần k,
      dk lop cam hoa sao v shop, chưa biết gì có học cắm hoa được hông, 1 buổi học cắm hoa mấy tiếng]
    near: [có bán bình cắm hoa ko, hoa này cắm được mấy ngày, tiệm có bán trà bánh không, thứ bảy có mở cửa k, hoa tặng cô giáo chủ nhiệm lớp nên chọn gì]
  Chụp ảnh hoa trước khi giao:
    answer: Bó xong tiệm luôn gửi ảnh qua Zalo để {you} duyệt rồi mới giao, chưa ưng thì em sửa lại miễn phí ạ.
    overlaps: [product_photos]
    asked: [bó xong có gửi hình cho mình xem trước ko, cho mình duyệt ảnh trước khi giao nha, co chup hoa truoc khi ship k, "Mình có được xem ảnh thành phẩm trước lúc giao không", làm xong chụp cho e coi rồi hẵng giao dc ko,
      shop co gui anh duyet truoc ko a, trước khi giao có chụp hình gửi khách hông, muốn xem hình bó hoa trước khi shipper lấy]
    near: [trước khi giao có gọi điện ko, tới tiệm chụp ảnh sống ảo dc k, zalo shop số mấy, có giao trước 7h sáng không, shop có thợ chụp ảnh kỷ yếu ko]
  Phụ thu ngày lễ:
    answer: Dịp 14/2, 8/3 và 20/10 giá hoa tăng khoảng 20% vì nhà vườn lên giá. Đặt trước 5 ngày thì vẫn giữ giá thường ạ.
    asked: [ngày lễ hoa có tăng giá ko, 8/3 giá có mắc hơn ngày thường k shop, valentine co phu thu ko, "Dịp 20/10 bên mình có lên giá không ạ", lễ có phụ thu thêm nhiều hông,
      gia hoa ngay le co cao hon k, đặt cho 14/2 thì giá có tăng không, sao dịp lễ giá hoa tăng vậy]
    near: [ngày lễ tiệm có mở cửa ko, 8/3 nên tặng mẹ hoa gì, giao ban đêm có phụ thu k, cho mình tham quan nhà vườn dc ko, quẹt thẻ có phụ thu không]
  Hoa không phấn cho người dị ứng:
    answer: Người dị ứng phấn hoa nên chọn hồng, cẩm tú cầu hoặc lan. Tiệm sẽ ngắt nhụy hoa ly nếu {you} dặn ạ.
    overlaps: [product_advice]
    asked: [bạn mình dị ứng phấn hoa thì tặng hoa gì, có loại hoa nào ít phấn ko, di ung phan hoa co choi hoa dc k, "Mẹ em hay hắt hơi vì phấn hoa, có bó nào không phấn không", hoa nào ko gây dị ứng ạ,
      nguoi bi di ung nen chon hoa nao, có hoa không phấn hông shop, mình dị ứng phấn shop xử lý giúp được ko]
    near: [có hoa màu hồng phấn ko, cẩm tú cầu bn 1 bó, mèo ăn phải hoa ly có sao không, hoa nào thơm nhất, lan hồ điệp còn k]
others: [bó hướng dương 5 bông bn, có giao quận 7 trong sáng nay k, hoa sinh nhật tầm 300k có mẫu nào, tiem co ban hat giong ko, cho mình mượn cái kéo xíu dc k, shop có bán gấu bông kèm ko,
  ck xong rồi nha, tiệm có chỗ ngồi chờ không, hoa nhập từ đà lạt hả, co nhan trang tri xe hoa k, đổi giờ giao sang 3h chiều giúp mình, kệ khai trương cao mấy mét,
  shop có tuyển thợ phụ ko, hoa sáp với hoa tươi cái nào bền hơn, viết giúp mình tấm thiệp nha, có xuất hóa đơn cho cty k, hoa giao ko giống hình, tiệm có bán bóng bay không,
  "Mình sắp đi ăn cưới đồng nghiệp, nên mang theo quà gì cho lịch sự ạ", lỡ người nhận đi vắng thì shipper có gửi bảo vệ được không shop,
  cho e hoi tiem co nhan giao hoa ra nghia trang ko a, "Em đang làm bài tập về nghề bán hoa, xin hỏi chị chủ vài câu được không",
  hoa để trong phòng máy lạnh thì có nhanh khô không vậy, mình muốn học cách giữ hoa tươi lâu thì làm sao,
  tiem co cho muon binh de chung 1 bua ko, Bên mình có dịch vụ múa lân khai trương không ạ,
  ảnh trên web là tiệm tự chụp hay lấy trên mạng vậy, ngay le dat hoa co giao dung gio ko shop]
