# A made-up shop. Model-written and model-labelled.
lessons:
  Làm sáng trang sức:
    answer: Trang sức mua tại tiệm được đánh bóng, làm sáng miễn phí trọn đời. Hàng nơi khác phí 30.000đ ạ.
    overlaps: [warranty_policy]
    asked: [bạc bị đen shop có làm sáng lại không, có đánh bóng nhẫn miễn phí không, dây chuyền xỉn màu mang ra tiệm rửa được không, co lam moi trang suc ko, đeo lâu bị xỉn thì tiệm xử lý giúp chứ,
      vệ sinh lắc tay giá bao nhiêu, đồ mua chỗ khác có nhận đánh sáng hông, nhẫn cũ muốn làm cho bóng lại,
      có đánh bóng không, làm sáng bạc ko]
    near: [bạc này có bị đen không, có nhẫn đá đen không, sáng mai tiệm có mở không, có bán nước rửa bạc không,
      mình muốn tìm sợi dây bạc mảnh sáng bóng để đeo hằng ngày, vàng trắng với bạc thì loại nào bền màu hơn]
  Bấm lỗ tai:
    answer: Tiệm bấm lỗ tai bằng dụng cụ vô trùng, 80.000đ một cặp, nhận bé từ 6 tháng ạ.
    asked: [tiệm có bấm lỗ tai không, mình muốn xỏ khuyên, bấm tai cho bé giá bao nhiêu, co xo lo tai ko, chưa có lỗ tai thì tiệm bấm luôn được không,
      bên mình có làm piercing vành tai chứ, bắn lỗ tai có đau không ạ, bé 1 tuổi xỏ tai ở đây được hông,
      có xỏ khuyên không, bấm tai nhiêu tiền]
    near: [khuyên tai này giá bao nhiêu, có bông tai cho bé không, có khuyên kẹp không,
      tai mình hay bị ngứa thì đeo bông chất liệu gì được, mình làm rơi một chiếc khuyên có bán lẻ không]
  Chỉnh size nhẫn:
    answer: Tiệm chỉnh ni nhẫn lên xuống 2 số miễn phí một lần, lấy sau 2 ngày ạ.
    asked: [nhẫn rộng có thu nhỏ lại được không, tiệm có chỉnh size nhẫn không, nới nhẫn mất bao nhiêu tiền, nhan chat co noi ra dc ko, đeo không vừa thì có sửa ni được chứ,
      cắt bớt nhẫn cho vừa tay mất mấy ngày, mua tặng lỡ sai cỡ tiệm chỉnh lại giúp không, có nhận bóp nhẫn hông,
      có chỉnh ni không, sửa size nhẫn ko]
    near: [đo size nhẫn thế nào, nhẫn này còn size 12 không, tay nhỏ nên đeo nhẫn nào, nhẫn này bao nhiêu tiền,
      ngón tay mình chu vi năm phân rưỡi thì là size mấy, mẫu nhẫn này bản rộng bao nhiêu ly vậy tiệm]
  Khắc tên:
    answer: Tiệm khắc laser tên hoặc ngày kỷ niệm miễn phí, tối đa 12 ký tự. Hàng đã khắc không đổi trả ạ.
    asked: [có khắc tên lên nhẫn không, mình muốn khắc ngày cưới vào mặt trong, khắc chữ có tính phí không, khac ten len vong dc ko, ghi tên hai đứa lên cặp nhẫn được chứ,
      khắc được tối đa mấy ký tự, có khắc laser theo yêu cầu ko ạ, muốn để chữ viết tắt trên mặt dây chuyền,
      có khắc chữ không, khắc tên free ko]
    near: [có dây chuyền chữ cái không, có mẫu khác không, nhẫn cưới giá bao nhiêu, tên tiệm là gì,
      mình muốn tìm cặp nhẫn kỷ niệm ngày cưới tầm năm triệu, mặt dây chuyền này có hình khác ngoài trái tim không]
  Đá hợp mệnh:
    answer: "{You} cho em năm sinh, nhân viên sẽ tư vấn màu đá hợp mệnh. Tiệm không khai quang hay trì chú ạ."
    overlaps: [product_advice]
    asked: [mệnh kim nên đeo đá gì, shop có tư vấn phong thủy không, sinh năm 1995 hợp màu đá nào, menh hoa deo vong gi, mình muốn chọn vòng hợp tuổi,
      đeo gì để hút tài lộc vậy shop, có xem mệnh chọn đá giúp ko, tuổi dần thì hợp loại nào ạ,
      mệnh thủy đeo gì, có xem mệnh không]
    near: [đá này là đá gì, da ngăm nên đeo màu nào, đá có bị rơi không, bé 3 tuổi đeo lắc nào,
      mẹ mình sáu mươi tuổi thì nên tặng vòng hay dây chuyền, vòng đá này có mấy màu và hạt mấy ly vậy]
  Giấy kiểm định:
    answer: Kim cương và đá quý từ 4 ly đều kèm giấy kiểm định GIA hoặc PNJ Lab, tra được mã trên trang của họ ạ.
    overlaps: [authenticity]
    asked: [kim cương có giấy kiểm định không, đá có chứng nhận gia không, mua có kèm giấy tờ chứng minh đá thật không, co giay giam dinh ko shop, viên này kiểm định ở đâu vậy,
      làm sao tra mã chứng thư của viên đá, ngọc có giấy chứng nhận đi kèm chứ, có certificate không ạ,
      có kiểm định không, có giấy gia ko]
    near: [kim cương này mấy ly, có được kiểm hàng không, mất giấy bảo hành thì sao, có hóa đơn không,
      viên kim cương trên nhẫn này có rơi ra khi đeo lâu không, mua trả góp thì cần mang theo giấy tờ gì]
  Thu mua lại:
    answer: Tiệm thu lại vàng theo giá ngày, trang sức bạc bằng 50% và kim cương bằng 85% giá hóa đơn ạ.
    asked: [tiệm có thu mua lại không, bán lại nhẫn thì được bao nhiêu phần trăm, sau này không đeo nữa tiệm có mua lại chứ, ban lai co lo nhieu ko, mình muốn bán sợi dây đã mua ở đây,
      giá thu vào tính thế nào ạ, cần tiền đem ra tiệm bán được không, chính sách thu đổi vàng cũ ra sao,
      có thu lại không, bán lại giá sao]
    near: [mình muốn mua lại mẫu lần trước, giá vàng hôm nay, có được trả hàng không, tiệm có bán vàng miếng không,
      mình mua hôm qua mà vợ không thích thì đổi mẫu khác được không, sợi dây vàng này nặng mấy chỉ và giá bao nhiêu]
  Gọi video xem hàng:
    answer: "{You} có thể hẹn gọi video qua Zalo từ 9h đến 20h để nhân viên quay cận sản phẩm ạ."
    overlaps: [product_photos]
    asked: [mình ở xa gọi video xem hàng được không, shop có video call cho xem mẫu không, facetime coi nhẫn trực tiếp được chứ, call video xem sp dc ko, muốn nhân viên gọi zalo quay cho xem tận mắt,
      không ra tiệm được có cách nào xem trực tiếp qua điện thoại ko, hẹn gọi hình để chọn mẫu được hông, có tư vấn qua cuộc gọi video không ạ,
      gọi video được không, có video call ko]
    near: [có được xem hàng trước khi nhận không, gọi cho shop số nào, đổi trả có cần quay video không, cho xem mẫu khác,
      mình gọi hotline từ sáng mà không ai nghe máy hết, mình muốn qua tiệm xem trực tiếp thì địa chỉ ở đâu]
others: [dây chuyền bạc giá bao nhiêu, vàng 18k hay 14k, có hộp đựng không, ship có bảo hiểm không, có nhẫn đôi không, đeo tắm được không,
  tiệm có cầm vàng không, dây bị đứt có hàn không, có trả góp không, tiệm mở cửa chủ nhật không, có cho thuê trang sức cưới không]
