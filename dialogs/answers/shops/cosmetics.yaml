# A made-up shop. Model-written and model-labelled.
lessons:
  Soi da miễn phí:
    answer: Cửa hàng soi da và tư vấn miễn phí từ 10h đến 19h, không cần mua hàng ạ.
    asked: [shop có soi da không, mình muốn kiểm tra da trước khi mua, ra cửa hàng có được khám da miễn phí không, soi da co mat phi ko, không biết mình thuộc loại da gì shop có máy đo không,
      bên bạn có máy phân tích da chứ, qua shop test da được hông, có ai xem tình trạng da trực tiếp cho mình ko, soi da có phải đặt lịch không,
      có soi da ko, soi da free không]
    near: [da dầu nên dùng loại nào, kem này có hợp da nhạy cảm không, có được kiểm tra hàng không, da mình bị mụn thì dùng gì,
      da mình khô hay bong tróc thì nên dùng kem dưỡng nào, mình bôi xong thấy da hơi đỏ như vậy có sao không]
  Mẫu thử:
    answer: Mỗi đơn từ 300.000đ được tặng 2 gói sample tự chọn. Ở cửa hàng có tester cho mọi sản phẩm ạ.
    asked: [shop có sample không, cho mình xin mẫu thử được không, có gói dùng thử trước khi mua chai lớn không, co tang sample ko shop, muốn test thử xem hợp da không rồi mới mua,
      ở cửa hàng có tester không ạ, có bản mini để xài thử ko, mua hàng có được kèm gói thử không,
      có mẫu thử không, xin sample được ko]
    near: [có mẫu nào mới không, dùng rồi có đổi được không, chai lớn giá bao nhiêu, cho mình xin ảnh thật,
      mẫu son mới ra tuần trước bên mình đã về hàng chưa, mình muốn mua chai lớn nhất thì dùng được bao lâu]
  Đổi vỏ chai lấy quà:
    answer: "{You} mang 5 vỏ chai rỗng của shop tới cửa hàng sẽ được phiếu 30.000đ. Bên em gửi vỏ đi tái chế ạ."
    asked: [shop có thu lại vỏ chai không, dùng hết mang lọ rỗng tới có được gì không, chương trình đổi vỏ lấy quà còn không, co nhan tai che vo my pham ko, mình gom được chục hũ không thì gửi lại shop được chứ,
      mấy chai xài hết rồi shop có thu gom hông, trả vỏ có được giảm giá không ạ, bao nhiêu vỏ thì đổi được voucher,
      có thu vỏ không, đổi vỏ lấy quà sao]
    near: [chai này bao nhiêu ml, mua có được tặng quà không, vỏ hộp bị móp có đổi được không, chai bằng nhựa hay thủy tinh,
      chai serum mình nhận bị rò ra ngoài vỏ hộp thì đổi thế nào, một lọ này dùng hằng ngày thì bao lâu mới hết]
  Không thử nghiệm trên động vật:
    answer: Mọi nhãn hàng ở shop đều cruelty-free, không thử nghiệm trên động vật ạ.
    asked: [sản phẩm có thử nghiệm trên động vật không, hàng bên mình có cruelty free không, hãng này có test trên thỏ không vậy, co thi nghiem tren dong vat ko,
      mình chỉ dùng mỹ phẩm nhân đạo shop có không, các brand ở đây có animal testing không, đồ của shop không đem động vật ra thử chứ, có chứng nhận không thử trên thú ko,
      có cruelty free ko, có test động vật không]
    near: [sản phẩm có chứng nhận bộ y tế không, có sữa tắm cho chó không, thành phần có cồn không, sản phẩm có chính hãng không,
      sản phẩm này đã được bác sĩ da liễu kiểm nghiệm chưa, mình có được mở ra thử màu son lúc nhận hàng không]
  Trang điểm tại cửa hàng:
    answer: Bên em nhận trang điểm dự tiệc tại cửa hàng, 250.000đ một lần. {You} hẹn trước 1 ngày nhé.
    asked: [shop có nhận trang điểm không, mình muốn makeup đi tiệc tối nay, giá make up một lần bao nhiêu, co dich vu trang diem ko, bên bạn có thợ họa mặt đi đám cưới không,
      đặt lịch makeup chụp kỷ yếu được ko ạ, ra cửa hàng nhờ trang điểm giúp được không, có làm mặt cho khách đi sự kiện hông,
      có makeup không, trang điểm giá sao]
    near: [có bán cọ trang điểm không, nước tẩy trang giá bao nhiêu, bộ makeup cho người mới gồm gì, điểm tích lũy của mình bao nhiêu,
      mình mới tập trang điểm thì nên mua kem nền hay cushion, đi tiệc buổi tối thì đánh màu son nào cho nổi]
  Hợp tác KOC:
    answer: Shop có hợp tác với KOC từ 5.000 người theo dõi. {You} gửi link kênh và báo giá về email marketing của shop nhé.
    asked: [mình là koc muốn hợp tác review, shop có booking tiktoker không, bên bạn có gửi sản phẩm cho người làm nội dung không, muon nhan hang review cho shop,
      kênh em 20k follow có collab được không ạ, liên hệ ai để hợp tác quảng bá, shop cần influencer quay clip không, em là beauty blogger muốn làm việc với brand,
      có booking koc không, hợp tác review ko]
    near: [sản phẩm này review có tốt không, shop có kênh tiktok không, cho xem feedback của khách, mình muốn làm đại lý,
      mình thấy trên tiktok khen kem này lắm không biết có thật không, mình gửi ảnh sản phẩm bị lỗi qua đâu cho shop xem]
  Chiết nước hoa:
    answer: Shop có chiết nước hoa ra lọ 10ml, giá từ 180.000đ tùy mùi ạ.
    asked: [có bán nước hoa chiết không, mình muốn mua 10ml thôi được không, shop có chiết ra lọ nhỏ không, nuoc hoa chiet gia sao, full chai mắc quá có chia nhỏ bán ko,
      có bán lẻ theo ml không ạ, mùi này có size chiết hông, lấy ống 5ml được không shop,
      có chiết không, bán chiết ko shop]
    near: [nước hoa này lưu hương bao lâu, có chiết khấu không, nước hoa nam có loại nào, nước hoa hồng giá bao nhiêu,
      mình cần một chai nước hoa mùi nhẹ để đi làm hằng ngày, lọ kem này nhỏ vậy thì được bao nhiêu gam]
  Che tên sản phẩm:
    answer: Mọi đơn đều đóng hộp kín, bên ngoài chỉ ghi "mỹ phẩm", không ghi tên sản phẩm ạ.
    overlaps: [delivery_policy]
    asked: [shop có che tên sản phẩm khi giao không, gói hàng có kín đáo không, bên ngoài hộp có ghi mình mua gì không, che ten sp giup minh nhe, mình ngại người nhà biết bên trong là gì,
      shipper có nhìn thấy tên hàng ko, đồ tế nhị nên đừng ghi tên lên kiện được không, giao tới công ty có bị lộ món hàng không,
      có che tên không, gói kín ko shop]
    near: [kem che khuyết điểm giá sao, sản phẩm này tên gì, đóng gói có chống sốc không, đổi tên người nhận được không,
      hộp bên ngoài có tem phụ ghi hạn sử dụng không shop, mình không có nhà thì shipper gửi hàng xóm được không]
  Quà sinh nhật thành viên:
    answer: Trong tháng sinh nhật, thành viên được giảm 15% một đơn và nhận một món quà nhỏ ạ.
    overlaps: [membership, voucher]
    asked: [sinh nhật có được ưu đãi gì không, tháng này sinh nhật mình có quà không shop, khách có ngày sinh trong tháng được giảm bao nhiêu, sinh nhat co voucher ko,
      mai là birthday của mình có khuyến mãi gì hông, quà sinh nhật cho thành viên nhận thế nào, mua đúng ngày sinh có được bớt không, sao sinh nhật mình chưa thấy mã giảm,
      sinh nhật có quà không, ưu đãi sinh nhật sao]
    near: [mua quà sinh nhật cho bạn gái nên chọn gì, làm thẻ thành viên thế nào, có ưu đãi gì không, có gói quà sinh nhật không,
      sắp sinh nhật mẹ mình muốn mua bộ dưỡng da tầm một triệu, mình là thành viên thì tích điểm được bao nhiêu phần trăm]
others: [kem chống nắng nào cho da dầu, son này còn màu đỏ không, hạn sử dụng tới khi nào, bầu dùng được không, ship mấy ngày tới, shop có gội đầu không,
  dùng bị dị ứng thì sao, có bán sỉ không, serum này dùng sáng hay tối, hàng nhập từ đâu, có thanh toán momo không, shop có làm nail không]
