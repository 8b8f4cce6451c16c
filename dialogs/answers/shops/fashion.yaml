# A made-up shop. Model-written and model-labelled.
lessons:
  Tuyển cộng tác viên:
    answer: Bên em đang tuyển cộng tác viên online, hoa hồng 15% mỗi đơn, không cần ôm hàng. {You} nhắn Zalo của shop để đăng ký nhé.
    asked: [shop có tuyển cộng tác viên bán hàng không ạ, mình muốn làm ctv cho shop, làm cộng tác viên bên bạn thì hoa hồng bao nhiêu, co tuyen ctv ko shop,
      em muốn lấy ảnh shop đăng bán ăn chênh lệch được không, đăng ký bán hàng cùng shop kiểu gì vậy, ctv có phải bỏ vốn không, bên mình còn nhận cộng tác viên nữa hông,
      mẹ bỉm muốn bán online kiếm thêm thì shop có nhận không, cho xin chính sách ctv với,
      có nhận ctv không, tuyển ctv ko ạ]
    near: [shop có tuyển bảo vệ không, bên mình bán hàng online hay có cửa hàng, có váy hoa hồng không, nhân viên bán hàng bên bạn thái độ quá,
      mình mua trên mạng của một bạn tự xưng là nhân viên shop thì có được đổi hàng không, đăng ký tài khoản trên web của shop thì làm như thế nào vậy]
  Thêu tên lên áo:
    answer: Shop nhận thêu tên hoặc chữ ngắn lên áo, phí 40.000đ một vị trí, làm trong 2 ngày ạ.
    asked: [có thêu tên lên áo không shop, mình muốn thêu chữ lên ngực áo, thêu tên riêng tính phí thế nào, ao mua xong theu them ten dc k,
      shop nhận thêu theo yêu cầu ko, muốn có tên người yêu trên áo thì shop làm được không, thêu 2 chữ cái lên tay áo mất mấy ngày, bên bạn có dịch vụ thêu hông, thêu nickname vô hoodie giá sao,
      nhận thêu tên không, phí thêu bao nhiêu]
    near: [áo này có hình thêu hay in vậy, áo thêu hoa còn size M không, tên áo này là gì, giặt máy có bung chỉ thêu không,
      mình muốn tìm cái áo có chữ trước ngực giống hình hôm trước shop đăng, tên người nhận mình ghi nhầm giờ sửa lại có kịp không]
  Cho thuê áo dài:
    answer: Bên em cho thuê áo dài 120.000đ một ngày, cọc 300.000đ hoặc giấy tờ. {You} báo trước 3 ngày nhé.
    asked: [shop có cho thuê áo dài không, thuê áo dài chụp kỷ yếu giá bao nhiêu, mình chỉ mặc một hôm thì có thuê được không, muon muon ao dai 2 ngay,
      ở đây có dịch vụ cho mướn áo dài hông, thuê đồ có cần đặt cọc không ạ, lớp em cần thuê 20 bộ áo dài, áo dài bên mình chỉ bán hay có cho thuê nữa, giá thuê 1 ngày là nhiêu vậy,
      cho thuê đồ không, thuê áo dài sao ạ]
    near: [áo dài này giá bao nhiêu, shop có cho thuê mặt bằng không, áo dài tay còn không, có bán áo dài cách tân không,
      em cần mua một bộ áo dài trắng để đi học thì chọn size nào, áo dài đặt hôm nay thì mấy ngày nữa em nhận được vậy]
  Lên lai, sửa đồ:
    answer: Quần và váy mua tại shop được lên lai, bóp eo miễn phí, lấy sau 1 ngày ạ.
    asked: [quần dài quá shop có cắt gấu giúp không, có nhận lên lai quần không, mua váy mà rộng eo thì shop bóp lại được không, shop co sua do cho khach ko,
      cắt ngắn ống quần có mất phí không ạ, mình thấp nên muốn lên gấu 3 phân, bên mình có thợ chỉnh lại đồ cho vừa người không, sửa lai lấy liền được hông, nhờ shop bóp lưng quần vô chút được ko,
      có lên lai không, cắt gấu quần ko shop]
    near: [quần này dài bao nhiêu cm, eo 68 mặc size gì, mình muốn sửa địa chỉ nhận hàng, quần rộng quá mình muốn đổi size,
      mình cao mét rưỡi mặc cái quần ống rộng này có bị dài quá không, váy này phần eo có chun hay là khóa kéo vậy shop]
  Lịch livestream:
    answer: Shop live trên Facebook lúc 20h tối thứ Ba và thứ Bảy hằng tuần, có giá riêng cho khách xem live ạ.
    asked: [khi nào shop livestream, tối nay có live không, lịch live của shop thế nào, may gio shop len live vay, shop hay phát trực tiếp vào hôm nào,
      bao giờ có phiên live tiếp theo ạ, muốn xem live thì vào đâu, tuần này có lên sóng bán hàng ko, shop live thứ mấy,
      mấy giờ live, hôm nào live vậy]
    near: [cái váy trên live hôm qua còn không, tối nay shop có mở cửa không, mình chốt trên live rồi mà chưa thấy gửi, khi nào shop giao hàng,
      hôm qua xem live thấy chị mẫu mặc cái áo xanh giờ mình muốn đặt, tối thứ bảy mình ghé cửa hàng thì còn ai bán không]
  Phí ship:
    answer: Đơn ra các huyện đảo như Phú Quốc, Côn Đảo có phí 60.000đ và đi mất 6 đến 8 ngày ạ.
    overlaps: [delivery_coverage]
    asked: [ship ra đảo tính phí thế nào, gửi ra Phú Quốc hết bao nhiêu tiền ship, mình ở Côn Đảo thì phí giao bao nhiêu, ship ra dao ly son nhieu tien,
      ngoài đảo có bị tính thêm cước không, ở huyện đảo thì ship mắc hơn hả shop, giao hàng ra hải đảo phí sao ạ, nhà em ngoài đảo Phú Quý ship bn,
      ship đảo bao nhiêu, phí ra đảo sao]
    near: [phí ship bao nhiêu, phí ship thế nào shop, ship về Huế hết bao nhiêu tiền, mua bao nhiêu thì được free ship, tiền ship tính sao ạ, phí giao hàng nội thành,
      mình ở ngoại thành Hà Nội mua hai cái áo thì tiền ship hết bao nhiêu, cho em hỏi phí giao hàng bên mình tính theo cân hay theo đơn]
  Áo đồng phục:
    answer: Shop nhận may áo đồng phục lớp và công ty từ 20 áo, có in logo, giao sau 10 ngày. {You} gửi mẫu để bên em báo giá nhé.
    asked: [shop có nhận làm áo đồng phục không, mình muốn đặt 40 áo lớp có in logo, công ty mình cần may áo cho nhân viên, dat ao nhom so luong 25 cai dc ko,
      đặt đồng phục tối thiểu bao nhiêu cái, bên em làm áo đi team building cho cả phòng được chứ, làm áo lớp mất bao lâu vậy, báo giá giúp mình áo đồng phục quán cafe, có may đồ cho cả đội theo mẫu riêng ko,
      nhận may đồng phục không, làm áo lớp ko]
    near: [áo này có logo không, có áo sơ mi trắng đi học không, xuất hóa đơn công ty được không, lấy mình 2 áo polo,
      mình cần một cái áo sơ mi lịch sự để mặc đi làm ở công ty, áo thun này mặc ra ngoài có cần thêm lớp áo trong không]
  Ký gửi đồ cũ:
    answer: Shop không nhận ký gửi hay thu mua lại quần áo đã qua sử dụng ạ.
    asked: [shop có nhận ký gửi quần áo không, mình có ít đồ cũ muốn gửi shop bán hộ, có thu mua lại đồ đã mặc không, ki gui do o day dc ko,
      tủ đồ nhiều quá muốn thanh lý nhờ shop bán giúp, bên bạn có nhận pass lại váy cũ không, phí ký gửi bên mình bao nhiêu phần trăm, đồ second hand shop có thu ko,
      nhận ký gửi không, có thu đồ cũ ko]
    near: [đồ mặc rồi có đổi được không, shop gửi hàng bằng bên nào, có hàng thanh lý không shop, đồ bên mình là hàng mới hay cũ,
      mẫu váy cũ năm ngoái shop còn bán không mình muốn mua thêm, mình đi vắng thì gửi quần áo cho bảo vệ ký nhận giúp được không]
  Đổi đồ sale:
    answer: Từ tháng này, hàng giảm giá cũng được đổi size trong 3 ngày, nhưng không hoàn tiền ạ.
    overlaps: [return_policy]
    asked: [hàng sale có được đổi không, đồ giảm giá mua về không vừa có đổi size được không, mua đợt khuyến mãi thì có cho đổi trả không, do sale co doi dc ko shop,
      áo đang giảm 50% có áp dụng đổi hàng ko, hàng xả kho mua rồi trả lại được không ạ, mua lúc sale thì miễn đổi trả hả, sản phẩm khuyến mại đổi được trong mấy ngày,
      đồ sale đổi được không, hàng giảm giá đổi ko]
    near: [chính sách đổi trả thế nào, có được đổi size không, đang có hàng sale không, đổi hàng có mất phí không, đồ lót có được đổi không,
      mình mua nguyên giá về mặc không vừa thì được đổi trong mấy ngày, sắp tới shop có đợt sale nào cho áo khoác không vậy]
others: [áo khoác này giá bao nhiêu, còn size L màu đen không, 1m60 52kg mặc size gì, shop ở đâu vậy, có được kiểm hàng không, vải có nhăn không shop,
  shop có bán đồ bầu không, cho mình xem ảnh thật, có mã giảm giá không, shop có wifi không, mấy giờ đóng cửa, mình muốn mua quà cho mẹ, có chỗ thử đồ không, shop có nhận giặt ủi không]
