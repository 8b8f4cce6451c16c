# A made-up shop. Model-written and model-labelled.
lessons:
  Thu cũ đổi mới:
    answer: Cửa hàng thu máy cũ để lên đời, trợ giá thêm đến 1 triệu. {You} mang máy tới để kỹ thuật định giá trong 15 phút nhé.
    asked: [shop có thu cũ đổi mới không, mình muốn bán lại máy cũ để lên đời, iphone 11 cũ đổi lên 15 bù bao nhiêu, co thu may cu ko, đem điện thoại đang xài ra đổi máy mới được không,
      bên bạn có chương trình trade in chứ, máy cũ của mình shop mua lại giá nào, có nhận đổi máy bù tiền ko ạ, lên đời máy thì định giá sao,
      có thu cũ không, thu máy cũ giá sao]
    near: [có bán máy cũ không, máy lỗi có được đổi mới không, máy mới về chưa, mình muốn đổi màu khác,
      máy mình mới mua ba hôm bị lỗi loa thì có được đổi cái khác không, iphone đời cũ bên mình còn con nào tầm năm triệu không]
  Chuyển dữ liệu sang máy mới:
    answer: Bên em chép danh bạ, ảnh và Zalo sang máy mới miễn phí tại cửa hàng, mất khoảng 30 phút ạ.
    asked: [mua máy có được chuyển dữ liệu giúp không, shop chép danh bạ với ảnh qua máy mới giùm được không, có hỗ trợ sao lưu từ máy cũ sang không, chuyen data tu android sang iphone dc ko,
      tin nhắn zalo ở máy cũ có đưa sang được không shop, mình không rành nhờ shop copy hết hình qua máy mới, đồng bộ dữ liệu có tính phí ko, sang dữ liệu mất bao lâu vậy,
      chép dữ liệu giúp không, có chuyển danh bạ ko]
    near: [chuyển khoản được không, máy này bộ nhớ bao nhiêu, bảo hành có mất dữ liệu không, shop có lưu dữ liệu cá nhân của tôi không,
      máy mới này chụp ảnh ban đêm có đẹp hơn máy cũ không, mình muốn chuyển sang lấy máy màu đen thay cho màu trắng]
  Dán cường lực:
    answer: Mua máy được dán cường lực miễn phí lần đầu. Dán lại là 50.000đ, làm ngay tại quầy ạ.
    asked: [shop có dán cường lực không, mua máy có được dán màn hình miễn phí không, dán kính bao nhiêu tiền, dan man hinh free ko shop, miếng dán bị nứt ra dán lại được không,
      nhờ shop dán sẵn kính bảo vệ trước khi gửi nhé, có dịch vụ dán màn ko ạ, thay kính cường lực ở cửa hàng giá sao,
      có dán màn không, dán cường lực nhiêu]
    near: [màn hình máy này bao nhiêu inch, thay màn hình giá bao nhiêu, mua máy có được tặng ốp không, màn hình bị sọc có bảo hành không,
      màn hình con này ra ngoài nắng nhìn có rõ không shop, mặt lưng máy làm bằng kính hay bằng nhựa vậy]
  Cho mượn máy khi bảo hành:
    answer: Trong thời gian gửi bảo hành, {you} được mượn một máy dùng tạm, chỉ cần để lại căn cước ạ.
    asked: [gửi bảo hành có được mượn máy không, trong lúc sửa thì mình lấy gì dùng, shop có máy cho khách xài tạm không, co cho muon may khi bh ko,
      chờ sửa lâu vậy có máy thay thế không ạ, mình chỉ có một cái điện thoại gửi đi rồi có máy nào dùng đỡ ko, mượn máy tạm có cần cọc gì không, có hỗ trợ máy dự phòng lúc đợi bảo hành chứ,
      có cho mượn máy không, có máy xài tạm ko]
    near: [bảo hành bao lâu, gửi bảo hành ở đâu, máy này bảo hành mấy tháng, sửa máy mất mấy ngày, có bán sạc dự phòng không,
      máy mình mua được sáu tháng giờ không sạc được thì bảo hành thế nào, mình gửi sửa từ tuần trước mà chưa thấy ai gọi lại]
  Cầm máy:
    answer: Cửa hàng không nhận cầm cố điện thoại hay cho vay dưới bất kỳ hình thức nào ạ.
    asked: [shop có nhận cầm điện thoại không, mình kẹt tiền muốn cắm máy vài hôm, ở đây có cầm đồ không, cam iphone dc bao nhieu, thế chấp máy vay ít tiền được không shop,
      có dịch vụ cầm cố ko ạ, gửi máy lấy tiền tuần sau chuộc được không, bên mình cầm máy lãi bao nhiêu,
      có cầm máy không, nhận cầm đồ ko]
    near: [máy này cầm có nặng không, trả góp lãi bao nhiêu, có cần đặt cọc không, điện thoại nào cầm vừa tay,
      mình chưa đủ tiền thì có mua trả góp con này được không, cắm sạc qua đêm thì máy có bị chai pin không]
  Sim và eSIM:
    answer: Bên em có bán sim Viettel, Vinaphone và đổi sang eSIM tại quầy, {you} mang theo căn cước nhé.
    overlaps: [product_details]
    asked: [shop có bán sim không, đổi sim thường sang esim ở đây được không, mình muốn mua số mới kèm máy, co lam esim ko, bên bạn có đăng ký sim chính chủ không,
      có sim viettel không ạ, mua sim 4g ở cửa hàng được chứ, làm lại sim cần giấy tờ gì,
      có bán sim ko, làm esim không]
    near: [máy này có 2 sim không, số điện thoại của shop là gì, máy có hỗ trợ 5g không, trả góp cần giấy tờ gì,
      con máy này lắp được thẻ nhớ ngoài tối đa bao nhiêu, mình đổi số điện thoại nhận hàng sang số mới được không]
  Ưu đãi sinh viên:
    answer: Học sinh, sinh viên được giảm 3%, tối đa 300.000đ, khi đưa thẻ còn hạn ạ.
    overlaps: [voucher]
    asked: [sinh viên có được giảm giá không, có ưu đãi cho học sinh không shop, em có thẻ sinh viên thì được bớt bao nhiêu, sv mua co dc giam ko, tân sinh viên có chương trình gì không ạ,
      em đang học đại học có được giá tốt hơn không, hssv có khuyến mãi riêng ko, còn đi học thì có được trợ giá không,
      sinh viên có giảm không, ưu đãi học sinh sao]
    near: [đang có khuyến mãi gì không, sinh viên có trả góp được không, máy nào hợp cho sinh viên, có giảm giá không shop, sinh nhật có được ưu đãi không,
      em là sinh viên cần máy pin trâu tầm bốn triệu thì lấy con nào, mua hai máy cùng lúc thì shop có bớt cho chút nào không]
  Mở khóa iCloud:
    answer: Bên em không nhận bẻ khóa iCloud hay tài khoản Google. {You} liên hệ hãng kèm hóa đơn mua máy nhé.
    asked: [shop có mở khóa icloud không, máy bị dính icloud có phá được không, quên mật khẩu màn hình shop bẻ khóa giúp được không, co nhan unlock may ko,
      iphone bị khóa tài khoản có cách nào mở không, nhặt được máy bị khóa shop xử lý được ko, xóa tài khoản google trên máy bị khóa giá bao nhiêu, bên mình có bypass icloud không,
      mở icloud không, nhận bẻ khóa ko]
    near: [máy có mở khóa vân tay không, quên mật khẩu đăng nhập web, shop mở cửa mấy giờ, máy này bản quốc tế hay lock,
      máy này mở hộp rồi hay còn nguyên seal vậy shop, mình không đăng nhập được tài khoản trên trang của shop]
  Trả góp qua thẻ:
    answer: Từ tháng 1, trả góp 0% qua thẻ tín dụng áp dụng cho đơn từ 3 triệu, kỳ hạn 3, 6 hoặc 12 tháng, không mất phí chuyển đổi ạ.
    overlaps: [instalments]
    asked: [trả góp qua thẻ tín dụng được không, góp bằng thẻ visa có mất phí không, có trả góp 0% qua thẻ không, tra gop the tin dung ky han may thang, mình có thẻ credit muốn chia ra trả 6 tháng,
      quẹt thẻ trả góp thì phí chuyển đổi bao nhiêu, dùng thẻ ngân hàng để góp được chứ, đơn bao nhiêu thì được góp qua thẻ,
      góp qua thẻ được ko, trả góp thẻ tín dụng sao]
    near: [trả góp qua home credit cần giấy tờ gì, có quẹt thẻ không, nợ xấu có trả góp được không, có bán thẻ nhớ không,
      em không có thẻ mà chỉ có căn cước thì có góp được không, mình thanh toán hết một lần bằng thẻ atm có được không]
others: [iphone 15 giá bao nhiêu, pin máy này bao nhiêu mah, máy có chính hãng không, còn màu xanh không, có ship cod không, shop có sửa loa không,
  tầm 5 triệu nên mua máy nào, hộp có sạc không, đơn của mình tới đâu rồi, máy mới mua bị nóng, có chi nhánh Hà Nội không, shop có nạp thẻ game không]
