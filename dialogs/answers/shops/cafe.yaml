# A made-up shop. Model-written and model-labelled.
lessons:
  Mang thú cưng vào quán:
    answer: Quán đón chó mèo ở khu sân vườn, {you} nhớ đeo dây dắt cho bé nhé.
    asked: [quán có cho mang chó vào không, dắt mèo theo được không, quán có pet friendly không, dem cun vo quan dc ko, mình đi cùng một bé corgi có sao không,
      thú cưng có được vào không ạ, có cấm vật nuôi ko, cho boss đi theo được hông quán,
      mang chó được không, cho mèo vào ko]
    near: [quán có nuôi mèo không, có cho mang đồ ăn vào không, dắt trẻ con theo được không, cho mình một ly mang về,
      mình đi cùng hai bé nhỏ quán có món gì cho trẻ con, mình mua mang đi thì có được giảm giá không]
  Nhượng quyền:
    answer: Bên em có nhượng quyền, vốn từ 350 triệu gồm đào tạo và thiết bị. {You} để lại số để phòng kinh doanh gọi lại nhé.
    asked: [bên mình có nhượng quyền không, mình muốn mở quán mang thương hiệu này, phí franchise bao nhiêu, muon mo chi nhanh o tinh, cần bao nhiêu vốn để mở một cửa hàng như vậy,
      tôi có mặt bằng muốn hợp tác mở quán, điều kiện nhận nhượng quyền là gì ạ, mua lại công thức và tên quán để kinh doanh được ko,
      có nhượng quyền ko, franchise giá sao]
    near: [quán có mấy chi nhánh, cà phê thương hiệu gì, thành viên có quyền lợi gì,
      quán mình có chi nhánh nào ở gần quận bảy không, mình muốn mua cà phê hạt của quán về tự pha]
  Xay cà phê:
    answer: Bên em xay miễn phí theo cách pha của {you}, như phin, máy hay pour over ạ.
    asked: [mua hạt có xay giúp không, shop xay sẵn pha phin được không, nhà mình không có máy xay thì sao, co xay ho ko, mình muốn lấy dạng bột mịn pha espresso,
      xay có tính thêm phí không ạ, chọn được độ mịn không shop, nghiền sẵn giùm mình để pha cold brew nhé,
      có xay sẵn không, xay giúp được ko]
    near: [có bán máy xay không, cà phê hạt giá bao nhiêu, pha phin thế nào cho ngon, có đá xay không,
      mình pha máy ở nhà thì nên chọn hạt arabica hay robusta, một gói cà phê mở ra rồi để được bao lâu]
  Thuê quán tổ chức sự kiện:
    answer: Tầng 2 chứa 40 người, cho thuê 300.000đ một giờ, có máy chiếu và loa ạ.
    asked: [quán có cho thuê tổ chức sự kiện không, mình muốn làm sinh nhật 20 người ở quán, có phòng riêng để họp không, bao quan 1 buoi gia sao, cần chỗ làm workshop có máy chiếu,
      nhóm mình muốn offline ở đây được chứ, thuê nguyên tầng trên bao nhiêu một giờ, đặt tiệc nhỏ tại quán được ko ạ,
      cho thuê quán không, bao quán được ko]
    near: [quán có sự kiện gì không, sinh nhật có được giảm không, quán có mấy tầng, quán có cho thuê máy pha không,
      mình đặt hai chục ly giao tới công ty lúc họp được không, tối nay quán có đông không mình đi hai người]
  Wifi và ổ cắm:
    answer: Quán có wifi miễn phí, mật khẩu in trên hóa đơn, bàn nào cũng có ổ cắm ạ.
    asked: [quán có wifi không, pass wifi là gì, có ổ cắm sạc laptop không, mang o quan co manh ko, ngồi làm việc có chỗ cắm điện chứ,
      cho xin mật khẩu mạng, có internet để họp online không ạ, bàn nào có ổ điện vậy,
      có wifi ko, có ổ điện không]
    near: [mình quên mật khẩu tài khoản, quán có máy lạnh không, có bán mang đi không, quán có nhà vệ sinh không,
      mình thấy trên mạng khen món trà đào quán còn bán không, buổi trưa quán có ồn không mình muốn chợp mắt]
  Sữa hạt thay sữa bò:
    answer: Mọi món có sữa đều đổi được sang sữa yến mạch hoặc sữa đậu nành, thêm 10.000đ ạ.
    asked: [có đổi sang sữa hạt được không, mình không uống được sữa bò, latte có làm bằng sữa yến mạch không, co oat milk ko, bị dị ứng lactose thì uống món nào,
      thay sữa đậu nành có thêm tiền không, quán có sữa thực vật chứ, mình ăn thuần chay có sữa nào thay ko,
      có sữa hạt không, đổi sữa yến mạch ko]
    near: [cà phê sữa giá bao nhiêu, có bán cà phê hạt không, mình muốn đổi món, trà sữa có mấy size,
      cho mình một ly bạc xỉu nhiều sữa ít đá mang về, mình không uống được cà phê thì quán có món gì khác]
  Đồ bỏ quên:
    answer: Đồ khách để quên được giữ ở quầy 30 ngày. {You} gọi hotline và tả món đồ để bên em kiểm tra nhé.
    asked: [mình để quên ví ở quán, hôm qua bỏ quên cái áo khoác quán có thấy không, quán có nhặt được tai nghe không, minh quen do o quan, làm rơi chìa khóa ở bàn ngoài sân có ai lượm được ko,
      đồ thất lạc thì hỏi ai ạ, sáng nay tôi để lại cái ô trên tầng 2, quán có giữ đồ khách quên không,
      mình bỏ quên đồ, có nhặt được ví ko]
    near: [mình quên mã đơn, quán quên bỏ ống hút, quên mật khẩu thì làm sao, có thanh toán ví momo không,
      hôm qua mình ghé quán mà quên đọc số để tích điểm, đơn của mình bị thiếu một ly quán kiểm tra lại giúp]
  Khu hút thuốc:
    answer: Trong nhà cấm hút thuốc, kể cả thuốc lá điện tử. {You} hút được ở ban công tầng 2 ạ.
    asked: [quán có cho hút thuốc không, có khu vực hút thuốc riêng không, vape trong quán được không, hut thuoc o dau, mình sợ khói thuốc quán có cấm không,
      có chỗ nào ngồi làm điếu được ko, phòng lạnh có ai hút thuốc lá không ạ, có smoking area không,
      hút thuốc được không, có chỗ hút thuốc ko]
    near: [có ống hút giấy không, uống thuốc rồi có uống cà phê được không, quán ở khu vực nào, có hút chân không không,
      quán có bàn nào ngoài ban công nhìn ra đường không, cho mình xin thêm hai cái ống hút với ít đá]
  Giờ mở cửa mới:
    answer: Từ tháng này quán mở từ 6h30 đến 23h mỗi ngày, nhận món cuối lúc 22h30 ạ.
    overlaps: [store_hours]
    asked: [quán mở cửa mấy giờ, mấy giờ quán đóng cửa, giờ hoạt động của quán thế nào, quan mo toi may gio, sáng sớm 6 rưỡi quán mở chưa,
      10h tối còn bán không, quán làm việc từ mấy giờ đến mấy giờ ạ, cho hỏi giờ mở cửa,
      mấy giờ mở cửa, mấy giờ đóng vậy]
    near: [mấy giờ giao tới, quán ở đâu, tết quán có mở không, quán mở được mấy năm rồi,
      mình đặt bây giờ thì khoảng mấy giờ nước tới nơi, quán có định mở thêm cửa hàng ở Hà Nội không]
others: [bạc xỉu bao nhiêu, cho mình 2 ly trà đào, có giao hàng không, menu có gì, có tích điểm không, quán có nhạc sống không,
  cà phê này rang đậm hay nhạt, giao nhầm món rồi, có xuất hóa đơn không, quán có chỗ đậu xe không, có bánh ngọt không]
