# A made-up shop. Model-written and model-labelled.
lessons:
  Đóng theo kích thước riêng:
    answer: Xưởng nhận đóng theo kích thước và bản vẽ của {you}, cọc 50%, giao sau 15 đến 20 ngày ạ.
    asked: [shop có nhận đóng theo kích thước không, mình muốn đặt tủ theo bản vẽ riêng, bàn này làm ngắn lại 20 phân được không, co nhan lam theo yeu cau ko, nhà mình hẹp cần đặt size riêng,
      gửi hình mẫu bên bạn đóng y vậy được chứ, đặt làm kệ theo số đo mất bao lâu, có custom kích cỡ không ạ, xưởng có gia công theo thiết kế của khách hông,
      đóng theo yêu cầu không, đặt size riêng ko]
    near: [bàn này kích thước bao nhiêu, mấy giờ đóng cửa, tủ này có size lớn hơn không, đóng gói có kỹ không,
      phòng mình rộng ba mét thì kê giường cỡ nào là vừa, cho mình xin kích thước chi tiết của cái tủ ba cánh]
  Thu dọn đồ cũ:
    answer: Khi giao đồ mới, bên em chở giúp món cũ đi bỏ với phí 200.000đ một món ạ.
    asked: [giao sofa mới có chở cái cũ đi giúp không, shop có nhận dọn giường cũ không, nệm cũ không biết vứt đâu bên bạn lấy đi được không, co ho tro bo do cu ko,
      nhờ thợ mang tủ cũ đi bỏ có tính phí không, mua mới thì đồ cũ có được xử lý giùm hông, có dịch vụ thu gom bàn ghế cũ không ạ, tiện xe chở luôn bộ ghế hư đi được chứ,
      có chở đồ cũ không, dọn đồ cũ ko]
    near: [có bán đồ cũ không, giao sofa mất mấy ngày, có khiêng lên lầu không, mẫu cũ còn hàng không,
      lúc giao giường thợ có lắp luôn cho mình không vậy, cái ghế mình mua năm ngoái giờ còn bán mẫu đó không]
  Thiết kế 3D:
    answer: Bên em thiết kế phối cảnh 3D miễn phí cho đơn từ 30 triệu. Đơn nhỏ hơn phí 100.000đ một mét vuông ạ.
    asked: [bên mình có thiết kế nội thất không, có vẽ 3d trước cho khách xem không, phí thiết kế căn hộ bao nhiêu, co ho tro len ban ve ko, mình mới nhận nhà cần người tư vấn bố trí cả căn,
      có kiến trúc sư lên phối cảnh giúp không ạ, gửi mặt bằng thì shop dựng hình được chứ, muốn xem trước đồ đặt vào phòng trông thế nào có bản vẽ ko,
      có thiết kế không, vẽ 3d ko shop]
    near: [ghế này thiết kế đẹp quá, nội thất bên mình gỗ gì, tư vấn giúp mình cái bàn ăn, cho xem ảnh thật,
      phòng khách nhỏ thì nên chọn sofa góc hay sofa văng, mình thích kiểu bắc âu bên bạn có mẫu bàn nào hợp]
  Bọc lại sofa:
    answer: Bên em nhận bọc lại sofa và thay mút, kể cả ghế mua nơi khác, giá từ 2.500.000đ một bộ ạ.
    asked: [shop có nhận bọc lại sofa không, ghế nhà mình rách da muốn thay vỏ, thay vải sofa giá bao nhiêu, co boc ghe cu ko, sofa bị xẹp có thay mút được không,
      muốn đổi lớp da bộ salon cũ thì bên bạn làm không, bọc mới nệm ghế mất mấy ngày, mèo cào nát ghế rồi có may lại áo ghế ko,
      có bọc ghế không, bọc sofa giá sao]
    near: [sofa này bọc da hay vải, sofa giá bao nhiêu, sofa có màu khác không, vỏ sofa có tháo giặt được không,
      bộ sofa da này ngồi lâu có bị xẹp lún không shop, nhà có mèo thì nên chọn ghế vải hay ghế da]
  Gửi mẫu vải và gỗ:
    answer: Bên em gửi bộ mẫu vải và mẫu gỗ tận nhà miễn phí để {you} chọn màu ạ.
    asked: [cho mình xin mẫu vải được không, shop có gửi mẫu gỗ về nhà xem không, muốn sờ thử chất vải trước khi đặt, co gui bang mau vai ko, xem màu trên hình khó quá có miếng mẫu thật không,
      mình ở xa muốn nhận sample vật liệu, có catalogue vải gửi khách không ạ, xin vài miếng gỗ mẫu để so màu sàn,
      có gửi mẫu vải ko, xin mẫu gỗ được không]
    near: [mẫu này gỗ gì, vải có chống thấm không, có mẫu nào màu xám không, gửi mình xem mẫu bàn,
      cái bàn này màu gỗ ngoài đời có giống trên hình không, mình chốt mẫu ghế vải xám gửi về nhà trong tuần nhé]
  Giữ hàng chờ nhận nhà:
    answer: Đơn đã thanh toán được gửi kho miễn phí 60 ngày, {you} báo trước 3 ngày khi cần giao ạ.
    overlaps: [delivery_request]
    asked: [mua trước rồi gửi kho được không, nhà chưa xong shop giữ hàng giúp 1 tháng được không, lưu kho có tính phí không, mua bay gio 2 thang sau moi giao dc ko, tháng sau mới nhận nhà thì để đồ bên bạn được chứ,
      mình chốt giá sale nhưng chưa lấy ngay có được không, shop giữ hộ tối đa bao lâu, đang sửa nhà chưa có chỗ để muốn gửi lại ít bữa,
      gửi kho được không, có giữ hàng ko]
    near: [kho còn hàng không, kho của shop ở đâu, bao lâu thì giao, nhận hàng rồi trả tiền được không,
      mình mới nhận nhà cần mua giường tủ gấp trong tuần này, hàng trong kho để lâu có bị ẩm mốc không vậy]
  Chỗ đậu ô tô:
    answer: Showroom có bãi đậu ô tô miễn phí ngay phía sau, xe máy để trước cửa có bảo vệ trông ạ.
    asked: [showroom có chỗ đậu ô tô không, đi xe hơi tới thì đỗ ở đâu, có bãi gửi xe không shop, co cho de xe ko, gửi xe có mất tiền không ạ,
      xe 7 chỗ vào được không có chỗ đỗ chứ, tới cửa hàng thì dựng xe máy chỗ nào, có ai trông xe cho khách hông, parking ở đâu vậy,
      có chỗ đậu xe không, gửi xe ở đâu]
    near: [showroom ở đâu, giao bằng xe tải hay xe máy, tủ này bỏ vừa ô tô không, gửi xe khách về tỉnh được không,
      hẻm nhà mình nhỏ xe tải không vào được thì giao thế nào, mình muốn tới showroom xem tận mắt thì đi giờ nào]
  Bảo hành mối mọt:
    answer: Đồ gỗ tự nhiên nay được bảo hành mối mọt 5 năm, bên em tới xử lý tận nhà ạ.
    overlaps: [warranty_policy]
    asked: [bị mối mọt có được bảo hành không, gỗ bị mọt thì shop xử lý sao, bảo hành mối mọt mấy năm, tu bi moi an co bh ko, dùng một thời gian mà có mọt thì bên bạn chịu không,
      có cam kết chống mối không ạ, lỡ giường bị mọt đục thì sao, mối xông có nằm trong bảo hành ko,
      mối mọt có bảo hành ko, bị mọt thì sao]
    near: [bảo hành bao lâu, chính sách bảo hành thế nào, bị trầy có được bảo hành không, mỗi bộ có mấy ghế,
      bản lề tủ bị lỏng sau ba tháng thì có được bảo hành không, gỗ sồi với gỗ cao su thì loại nào bền hơn]
others: [giường 1m8 giá bao nhiêu, có lắp đặt không, có trả góp không, bàn này chịu được bao nhiêu ký, ship Đà Nẵng bao nhiêu, có cho thuê bàn ghế không,
  ghế giao tới bị gãy chân, có xuất vat không, tủ có mấy ngăn, bên mình có sơn nhà không, hàng có sẵn không]
