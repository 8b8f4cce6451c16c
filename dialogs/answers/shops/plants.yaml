# A made-up plant shop. Model-written and model-labelled.
lessons:
  Gửi cây khi đi vắng:
    answer: Vườn nhận chăm hộ cây 5.000đ một chậu mỗi ngày, có tưới, phơi nắng và gửi ảnh hằng tuần ạ.
    asked: [có nhận chăm cây hộ ko, mình về quê 2 tuần gửi cây dc k, gui cay nho tuoi gium gia bn, "Tết nhà chị đi vắng, vườn có giữ cây giúp không", phí gửi chăm cây sao ạ,
      di cong tac 1 thang gui shop cham cay dc ko, có dịch vụ trông cây hông, nhờ vườn chăm giùm mấy chậu lan được chứ]
    near: [cây này mấy ngày tưới 1 lần, gửi cây về quê ship bn, gửi ảnh cây thật cho mình xem, cây nào dễ chăm, có nhận trông mèo ko]
  Khám bệnh cho cây:
    answer: "{You} gửi ảnh lá và gốc qua Zalo, kỹ sư của vườn sẽ xem bệnh và chỉ cách chữa miễn phí, kể cả cây mua nơi khác ạ."
    asked: [cây bị vàng lá shop xem giúp dc ko, có tư vấn bệnh cho cây k, cay nha minh bi rep hoi ai, "Cây mình mua chỗ khác đang héo, vườn bắt bệnh giúp được không", gửi hình cây bệnh nhờ coi giùm nha,
      shop co kham benh cho cay ko, cây thối rễ có cứu giúp hông, nhờ xem cây bị bệnh gì có mất phí k]
    near: [có cây lá màu vàng ko, tặng người bệnh nên chọn cây gì, zalo vườn số mấy, cây này gốc to k, có cây thuốc chữa ho không]
  Thay chậu tại vườn:
    answer: Mua chậu tại vườn thì được sang chậu miễn phí. Chậu tự mang tới tính 20.000đ tiền đất và công ạ.
    asked: [có thay chậu giúp ko, mua chậu có trồng vô sẵn k, sang chau tinh phi bn, "Mình đem cây qua nhờ vườn sang chậu lớn hơn được không", mang chậu nhà tới nhờ trồng dc hông,
      shop co nhan thay dat thay chau ko, công thay chậu giá sao ạ, nhờ sang chậu có mất tiền không]
    near: [chậu sứ trắng bn, đất trồng bao 5kg còn ko, chậu giao tới bị bể, giá này gồm chậu chưa, có chậu treo k]
  Cho thuê cây văn phòng:
    answer: Vườn cho thuê cây văn phòng từ 10 chậu, 80.000đ một chậu mỗi tháng, có người tới chăm và đổi cây yếu ạ.
    asked: [có cho thuê cây văn phòng ko, thuê cây theo tháng giá sao, cty minh muon thue 20 chau cay, "Bên em cần thuê cây xanh đặt ở sảnh công ty", thuê cây tối thiểu mấy chậu ạ,
      dich vu thue cay canh tinh sao v, mướn cây để văn phòng dc hông, thuê cây có người tới chăm k]
    near: [cây nào hợp để văn phòng, có giao tới văn phòng ko, cho thuê vườn chụp ảnh k, có cho mượn xe đẩy không, cây yếu có dc đổi ko]
  Cây an toàn cho chó mèo:
    answer: Cau tiểu trâm, dương xỉ và lan ý nhựa an toàn cho chó mèo. Nên tránh trầu bà và kim tiền vì bé gặm sẽ ngộ độc ạ.
    overlaps: [product_advice]
    asked: [nhà nuôi mèo thì trồng cây gì an toàn, cây nào ko độc với chó, meo gam la co sao ko shop, "Nhà em có cún hay cắn lá, cây nào không có hại ạ", có cây nào an toàn cho thú cưng k,
      cay nay co doc voi meo ko, chó ăn phải lá có bị ngộ độc hông, nuôi mèo nên tránh cây nào]
    near: [dắt chó vào vườn dc ko, kim tiền giá bao nhiêu, có chậu hình con mèo k, có cây nào độc lạ không, trầu bà còn hàng ko]
  Thi công vườn ban công:
    answer: Vườn nhận thiết kế và thi công ban công, sân thượng từ 3 triệu, khảo sát miễn phí, có lắp tưới tự động ạ.
    asked: [có nhận làm vườn ban công ko, thiết kế sân thượng giá sao, thi cong ban cong 4m2 het bn, "Anh muốn làm một góc vườn ở ban công chung cư, bên em nhận không", có tới khảo sát làm sân vườn k,
      shop co setup vuon san thuong hong, nhờ thiết kế cây cho ban công dc ko, làm tiểu cảnh ban công trọn gói bao nhiêu]
    near: [ban công nắng gắt trồng cây gì, có bán bình tưới ko, giao lên chung cư dc k, chậu này thiết kế đẹp ghê, có nhận lắp camera không]
  Đổi hạt giống:
    answer: Sáng Chủ nhật đầu tháng vườn có phiên trao đổi hạt giống và cành giâm, vào cửa tự do, có trà miễn phí ạ.
    asked: [vườn có buổi trao đổi hạt giống ko, phiên đổi hạt giống khi nào v, muon mang canh giam toi trao doi, "Mình dư nhiều hạt giống, có dịp nào giao lưu trao đổi không", đi buổi đổi hạt có mất vé k,
      thang nay co phien trao doi cay ko, tham gia đổi hạt giống sao ạ, ngày hội đổi hạt tổ chức ở đâu]
    near: [hạt giống cà chua bn, cây không giống hình mình muốn đổi, chủ nhật vườn mở ko, có bán cây trà k, hạt gieo mấy ngày nảy mầm]
others: [sen da bn 1 chau, mệnh kim hợp cây gì, có giao tỉnh ko, cây cao 1m5 có k, vườn ở đâu vậy, có bán cá cảnh không, phân bón lá xài sao, co nhan cat co ko,
  vườn có quán cà phê k, có mua lại mai sau tết ko, xe tải vào vườn được không, vườn dùng ngân hàng nào, đơn mình sao lâu vậy, có gói quà kèm nơ hông, vườn có tuyển người làm ko,
  có bán đèn trồng cây k, mua 10 chậu có bớt không, cây giả có bán ko,
  "Công ty mình mới chuyển văn phòng, gợi ý giúp vài cây để bàn nhé", lo cay bi gay canh luc van chuyen thi vuon co den ko,
  Bên mình có cho thuê bàn ghế làm tiệc ngoài trời không ạ, mình muốn học ghép cành thì vườn có mở lớp không,
  cho e hoi vuon co nhan diet moi trong nha ko a, "Tôi muốn mua cây tặng bạn đang nằm viện, loại nào ít mùi",
  nhà mình đi vắng suốt thì nên mua cây nào chịu hạn, vuon co dich vu chat cay to truoc nha k,
  mình muốn đổi chậu màu trắng sang màu đen trong đơn vừa đặt, Trường em muốn xin vườn tài trợ ít cây xanh được không ạ]
