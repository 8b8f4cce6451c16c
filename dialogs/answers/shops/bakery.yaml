# A made-up shop. Model-written and model-labelled.
lessons:
  Viết chữ lên bánh:
    answer: Tiệm viết chữ lên bánh miễn phí, tối đa 30 ký tự. {You} ghi nội dung lúc đặt nhé.
    asked: [có ghi chữ lên bánh không, mình muốn viết tên bé lên mặt bánh, ghi lời chúc trên bánh có tính thêm tiền không, viet chu happy birthday len banh dc ko,
      nhờ tiệm đề dòng chúc mừng sinh nhật mẹ nha, trên bánh ghi được tối đa mấy chữ, bánh kem có cho thêm tên người nhận lên không, viết chữ theo yêu cầu được hông tiệm, cho mình xin ghi vài chữ lên cái bánh,
      ghi chữ được không, có viết tên ko]
    near: [bánh sinh nhật giá bao nhiêu, bánh này tên gì vậy, có bánh hình chữ nhật không, ghi giúp mình địa chỉ mới,
      mình muốn đặt một cái bánh sinh nhật cho bé trai năm tuổi, trên mặt bánh là kem tươi hay kem bơ vậy tiệm]
  Bánh cho người tiểu đường:
    answer: Tiệm có dòng bánh dùng đường ăn kiêng isomalt, ít ngọt, cần đặt trước 1 ngày ạ.
    asked: [có bánh cho người tiểu đường không, tiệm có làm bánh không đường không, mẹ mình kiêng ngọt thì ăn được loại nào, banh it duong co ko,
      có thể giảm ngọt được không ạ, ông mình bị đường huyết cao có bánh nào phù hợp, bên mình có dùng đường ăn kiêng ko, mình muốn đặt bánh bớt đường, có loại sugar free không,
      có bánh ít ngọt không, bánh không đường có ko]
    near: [tiệm ở đường nào, có bánh ngọt không, bánh mặn có những loại nào, bánh có trứng không,
      bé nhà mình thích ăn ngọt thì nên chọn vị bánh nào, đường vào tiệm mình có đi ô tô được không nhỉ]
  Lớp học làm bánh:
    answer: Tiệm mở workshop làm bánh sáng Chủ nhật, 350.000đ một người, đã gồm nguyên liệu. {You} đăng ký trước thứ Sáu nhé.
    asked: [tiệm có dạy làm bánh không, mình muốn học làm bánh kem, workshop cuối tuần đăng ký thế nào, co lop hoc lam banh ko a, học phí một buổi bao nhiêu vậy,
      bên bạn có mở khóa cho người mới bắt đầu không, cho bé tới tự tay làm bánh được không, có nhận học viên không tiệm, muốn theo học nghề bánh ở đây,
      có dạy không, có workshop ko tiệm]
    near: [làm bánh mất bao lâu, tiệm có bán nguyên liệu làm bánh không, giao tới trường học được không, bánh làm bằng bột gì,
      mình cần ba chục cái bánh nhỏ mang lên lớp cho con liên hoan, bánh bên mình làm trong ngày hay làm sẵn từ hôm trước]
  Nến và dao dĩa:
    answer: Mỗi bánh kem đều kèm sẵn nến, dao cắt và 10 bộ đĩa muỗng, không tính thêm tiền ạ.
    asked: [mua bánh có kèm nến không, có tặng dao với đĩa không tiệm, dao dĩa có sẵn hay phải mua riêng, co kem nen so ko, cho mình xin thêm muỗng đĩa được không,
      bánh có đi kèm đồ cắt bánh ko, phụ kiện sinh nhật có được tặng không ạ, đèn cầy có sẵn trong hộp chưa, có phải tự chuẩn bị thìa đĩa không,
      có nến không, kèm dao dĩa ko]
    near: [có bán nến thơm không, mua bánh có được giảm giá không, bánh có kèm trái cây không, bánh này cắt được mấy phần,
      mua bánh sinh nhật cỡ lớn thì có được giao miễn phí không, cái bánh hôm qua giao tới bị lệch hết cả kem một bên]
  Đặt tiệc tea break:
    answer: Tiệm nhận tiệc trà cho công ty từ 30 suất, 65.000đ một suất, có người tới bày biện. Cần báo trước 3 ngày ạ.
    asked: [bên mình có nhận tea break cho công ty không, cần đặt bánh ngọt cho hội thảo 80 người, có làm tiệc trà không tiệm, dat teabreak 50 suat gia sao,
      công ty mình sắp có sự kiện muốn đặt bánh và nước, có set bánh phục vụ hội nghị giữa giờ không, tiệc ngọt khai trương bên bạn có nhận ko, báo giá tiệc nhẹ văn phòng giúp mình,
      nhận tea break không, đặt tiệc trà sao]
    near: [có bán trà sữa không, giao tới công ty được không, bánh cho 8 người ăn thì size nào, bánh trà xanh giá sao,
      mình đặt một cái bánh kem giao tới văn phòng lúc ba giờ được không, bánh nào uống với trà thì hợp nhất vậy tiệm]
  Chỗ ngồi tại tiệm:
    answer: Tiệm có 6 bàn ở tầng trệt, có máy lạnh, {you} ngồi ăn tại chỗ được ạ.
    asked: [tiệm có chỗ ngồi ăn không, ăn tại chỗ được không hay chỉ mang về, quán có bàn cho khách ngồi lại không, co cho ngoi lai ko shop, mình ghé ăn tại tiệm luôn được chứ,
      bên mình chỉ bán take away thôi hả, đi 4 người tới có chỗ ngồi hông, có không gian ngồi uống trà ăn bánh không ạ,
      có chỗ ngồi không, ngồi lại được ko]
    near: [tiệm ở chỗ nào, có chỗ để xe không, mình ghé tiệm lấy bánh được không, bánh này ăn với gì ngon,
      mình đặt trước rồi chiều tự qua tiệm lấy mang về được không, bánh để trên bàn tiệc ngoài trời thì chọn loại nào]
  Bảo quản bánh kem:
    answer: Bánh kem để ngăn mát được 2 ngày, ở ngoài không quá 2 tiếng. {You} đừng để ngăn đá nhé.
    overlaps: [product_details]
    asked: [bánh kem để được bao lâu, bảo quản bánh thế nào, mua hôm nay mai ăn có sao không, banh de ngoai dc may tieng, có cần bỏ tủ lạnh không tiệm,
      ăn không hết thì cất sao cho khỏi hư, để qua đêm bánh có bị chảy không, bánh giữ trong ngăn mát được mấy hôm, hạn dùng của bánh kem là mấy ngày,
      bánh để được mấy ngày, bảo quản sao ạ]
    near: [giao bánh mất bao lâu, bánh kem giá bao nhiêu, đặt bánh trước bao lâu, bánh kem có mấy vị,
      bánh kem dâu với bánh kem bắp thì cái nào ngon hơn, mình đặt hôm nay thì ngày mai có bánh kịp không]
  Nghỉ Tết:
    answer: Tiệm nghỉ từ 28 tháng Chạp đến hết mùng 5, mùng 6 bán lại bình thường ạ.
    asked: [tết tiệm có mở cửa không, lịch nghỉ tết của tiệm thế nào, mùng mấy bán lại vậy, tet nay shop nghi tu ngay nao, 29 tết còn nhận đơn không,
      qua năm mới khi nào tiệm làm lại, có bán xuyên tết ko ạ, tiệm làm tới ngày mấy âm lịch, ra giêng hôm nào khai xuân,
      tết có bán không, khi nào nghỉ tết]
    near: [tiệm mở cửa mấy giờ, chủ nhật có mở cửa không, có bán mứt tết không, hôm nay tiệm có bán không, tiệm có nghỉ trưa không,
      mình muốn mua mấy hộp bánh quy đem biếu thì có loại nào, cuối tuần tiệm có mở cửa sớm hơn ngày thường không]
  Có trên app giao đồ ăn:
    answer: Tiệm có trên GrabFood và ShopeeFood với tên Bếp Mây, giá trên app cao hơn khoảng 10% ạ.
    asked: [tiệm có trên grabfood không, đặt qua shopeefood được không, tìm quán trên app tên gì, co ban tren grab ko, mình muốn order qua ứng dụng giao đồ ăn,
      bên bạn có liên kết với befood hay app nào không, sao kiếm trên shopee food không thấy tiệm, giá trên app có giống ở tiệm ko,
      có trên grab không, có shopeefood ko]
    near: [thanh toán shopeepay được không, đặt bánh thế nào, tiệm có giao tận nơi không, tiệm có fanpage không,
      mình đặt bánh xong thì tiệm tự giao hay thuê ship ngoài, đồ ăn mặn bên tiệm có những món gì vậy bạn]
others: [bánh tiramisu còn không, cho mình 2 hộp su kem, ship quận 7 bao nhiêu, có xuất hóa đơn không, bánh 20cm giá sao, tiệm có tuyển thợ không,
  chuyển khoản được không, bánh hôm qua bị chua, có bánh trung thu chưa, bánh nào bán chạy nhất, có bánh chay không, giao trước 5h chiều kịp không]
