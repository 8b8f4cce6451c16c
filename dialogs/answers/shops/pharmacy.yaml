# A made-up chemist. Model-written and model-labelled.
lessons:
  Đo huyết áp miễn phí:
    answer: Nhà thuốc đo huyết áp miễn phí cả ngày. {You} ngồi nghỉ 5 phút, uống chút nước rồi dược sĩ sẽ đo ạ.
    asked: [nhà thuốc có đo huyết áp ko, ghé đo huyết áp có mất tiền k, cho ba minh qua do huyet ap dc ko, "Cô muốn nhờ đo huyết áp thì tới giờ nào", đo huyết áp bn 1 lần ạ,
      co do tang xong mien phi hong, mình hơi chóng mặt qua đo huyết áp nhờ nha, bên mình kiểm tra huyết áp giúp được chứ]
    near: [máy đo huyết áp giá bao nhiêu, có thuốc huyết áp ko, có nước uống cho khách k, có đo mắt không, cho gặp dược sĩ]
  Thu hồi thuốc hết hạn:
    answer: Nhà thuốc nhận thuốc hết hạn để tiêu hủy đúng cách. {You} để nguyên vỉ, bỏ vào thùng đỏ ở cửa, trừ kim tiêm ạ.
    asked: [có nhận thuốc hết hạn ko, thuốc quá date đem bỏ ở đâu, thuoc cu ko dung nua mang ra nha thuoc dc k, "Nhà tôi còn nhiều thuốc hết hạn, bên mình có thu gom không", có tiêu hủy thuốc cũ giúp hông,
      shop co thu hoi thuoc het han k, gửi thuốc quá hạn nhờ hủy dc ko, vứt thuốc hết hạn sao cho đúng]
    near: [thuốc này hạn tới khi nào, có bán kim tiêm ko, mã giảm giá hết hạn rồi, hủy đơn thuốc giúp mình, mua lẻ 1 vỉ dc k]
  Nhắc lịch uống thuốc:
    answer: Nhà thuốc nhắn Zalo nhắc giờ uống và báo khi sắp hết thuốc, miễn phí. {You} đăng ký bằng số điện thoại tại quầy nhé.
    asked: [có nhắc lịch uống thuốc ko, mẹ mình hay quên uống thuốc shop nhắn nhắc dc k, dk nhac uong thuoc sao v, "Bên mình có dịch vụ nhắc giờ uống thuốc không ạ", sắp hết thuốc có nhắn báo hông,
      nhac uong thuoc co mat phi k, muốn nhận tin nhắc uống thuốc mỗi ngày, shop nhắc giùm giờ uống thuốc được chứ]
    near: [thuốc này uống trước hay sau ăn, zalo nhà thuốc số mấy, mình để quên thuốc ở quầy, có tặng lịch tết ko, đăng ký thành viên sao]
  Cho thuê xe lăn và nạng:
    answer: Nhà thuốc cho thuê xe lăn 30.000đ, nạng 10.000đ một ngày, cọc 500.000đ, giao tận nhà trong quận ạ.
    asked: [có cho thuê xe lăn ko, thuê nạng 1 tháng bn, muon xe lan vai ngay dc k, "Ba em gãy chân, em muốn thuê xe lăn hai tuần", thuê xe lăn cọc bao nhiêu ạ,
      ben minh co cho muon nang ko, giá thuê xe lăn sao v, cần mướn cặp nạng có hông]
    near: [xe lăn bán giá bao nhiêu, xe lăn có vào được nhà thuốc ko, có cho thuê bình oxy k, có lăn khử mùi không, có giao tận nhà ko]
  Mua thuốc bằng ảnh toa:
    answer: Thuốc kê đơn cần toa còn hạn 5 ngày. {You} chụp rõ toa gửi vào đây, dược sĩ sẽ gọi lại xác nhận ạ.
    asked: [gửi hình toa thuốc mua dc ko, mình chụp đơn bác sĩ rồi shop soạn giúp nha, mua thuoc theo toa online sao v, "Tôi có toa của bệnh viện, gửi ảnh qua đây được không", có bán theo ảnh chụp toa k,
      chup toa gui qua co dc ko a, đặt thuốc theo toa thì gửi toa ở đâu, có nhận toa qua tin nhắn hông]
    near: [gửi mình hình hộp thuốc, đơn mình xác nhận chưa, có bác sĩ khám ko, có giao vào bệnh viện k, có chụp x quang không]
  Trực đêm:
    answer: Sau 22h nhà thuốc vẫn có người trực tới sáng, bán qua ô cửa nhỏ. {You} bấm chuông bên trái nhé.
    overlaps: [store_hours]
    asked: [ban đêm có bán ko, nhà thuốc có mở 24/24 k, 2h sang mua thuoc dc ko, "Nửa đêm con sốt thì ra mua có ai bán không", khuya có người trực hông,
      co ban xuyen dem ko shop, sau 11h đêm còn mua được k, đêm có ai trực không ạ]
    near: [có bỉm ban đêm ko, ho về đêm uống gì, có bán chuông báo cho người già k, có tuyển ca đêm không, kem dưỡng đêm bn]
  Thực tập sinh dược:
    answer: Nhà thuốc nhận sinh viên dược thực tập 2 tháng, có phụ cấp ăn trưa và đóng dấu báo cáo. {You} mang giấy giới thiệu của trường tới nhé.
    asked: [có nhận thực tập sinh ko, e học dược năm cuối muốn xin thực tập, thuc tap co luong k a, "Nhà thuốc mình còn nhận sinh viên thực tập không ạ", xin thực tập cần giấy tờ gì,
      cho e xin vao thuc tap dc ko, thực tập bên mình mấy tháng, có nhận intern ngành dược hông]
    near: [sinh viên có được giảm ko, giới thiệu mình loại vitamin tốt, có nghỉ trưa k, có bán thực phẩm chức năng không, em làm báo cáo muốn xin số liệu doanh thu]
others: [panadol bn 1 hop, có khẩu trang trẻ em ko, đau họng uống gì, có tiêm vắc xin k, ship nhanh trong 1h dc không, có tích điểm ko, nha thuoc o duong nao,
  có cân sức khỏe cho cân nhờ k, có thay băng vết thương ko, thuốc cho chó mèo có bán không, mua nhầm có trả lại dc k, có nhận bảo hiểm y tế ko, sữa ensure còn hàng hông,
  có xét nghiệm máu không, shop gói kín giúp mình nha, cho xin hóa đơn, có bốc thuốc bắc ko, kem chống nắng nào cho da dầu,
  Bà em bị cao huyết áp thì có uống được loại sữa này không ạ, lo shipper giao nham thuoc thi phai lam sao a,
  Nhà thuốc có nhận tiêm thuốc tại nhà cho người già không, mình muốn thuê người chăm bệnh thì bên bạn có giới thiệu không,
  cho e hoi nha thuoc co cho muon nhiet ke ko a, "Tôi hay mất ngủ ban đêm, tư vấn giúp tôi loại thảo dược nào nhẹ",
  "mình nhận hàng thấy hộp sắp hết hạn, muốn đổi hộp khác", ben minh co dich vu do loang xuong k vay,
  tập thể dục bị đau gối thì nên dán cao gì, Em là trình dược viên muốn chào hàng thì liên hệ ai ạ]
