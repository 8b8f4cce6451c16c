# A made-up shop. Model-written and model-labelled.
lessons:
  Đổi bỉm lên size:
    answer: Bịch bỉm còn nguyên được đổi lên size lớn hơn trong 60 ngày, {you} chỉ bù phần chênh giá ạ.
    overlaps: [return_policy, exchange_request]
    asked: [bỉm mua trữ mà con lớn nhanh có đổi size lớn hơn được không, tã chưa khui đổi lên size được ko, đổi size bỉm trong bao lâu, bim chat roi doi size to hon dc k,
      hồi bầu em ôm 5 bịch newborn giờ bé mặc không vừa nữa thì sao shop, lỡ mua nhiều tã size M giờ muốn lấy L, đổi bỉm sang size khác có mất phí không, con tăng cân nhanh quá dư hai bịch tã nhỏ có đổi được không,
      bỉm có cho đổi size ko, đổi tã lên cỡ được chứ]
    near: [bé 8kg mặc bỉm size gì, bỉm size L còn không, áo chật có đổi được không, bỉm này có bị hăm không, đổi sang sữa khác bé có bị táo không]
  Cân đo cho bé:
    answer: Cửa hàng có cân và thước đo chiều cao cho bé, dùng miễn phí, không cần mua hàng ạ.
    asked: [shop có cân cho em bé không, mình đưa con qua cân ké được ko, có đo chiều cao cân nặng cho bé không ạ, cua hang co can tre so sinh k,
      "nhà không có cân mà muốn biết tháng này cháu lên mấy lạng, ghé tiệm cân được không", cân bé có mất tiền không, không mua gì có được cân nhờ không, ở shop có chỗ đo bé dài bao nhiêu không,
      cho cân nhờ bé nha, có cân đo miễn phí ko]
    near: [bé nặng 9 cân mặc size nào, sữa nào giúp tăng cân, xe đẩy này nặng mấy cân, ghế ăn có chỉnh chiều cao không, phí ship tính theo cân à]
  Hàng cận date:
    answer: Sữa còn hạn dưới 4 tháng được giảm 30% và chỉ bán tại quầy. Đơn online luôn còn hạn trên 10 tháng ạ.
    asked: [shop có bán sữa cận date giá rẻ không, hàng gần hết hạn có giảm không, đặt online có bị giao date ngắn không, sua can date giam bn,
      bé nhà mình uống nhanh lắm nên lấy loại sắp hết hạn cho rẻ có không, có xả hàng date gần ko ạ, mua trên web thì hạn dùng còn dài không, sợ nhận phải lon sắp hết đát quá,
      có hàng cận hạn ko, date ngắn có rẻ hơn không]
    near: [mã giảm giá hết hạn khi nào, sữa pha rồi để được bao lâu, sữa này có đang giảm không, điểm của mình sắp hết hạn chưa, gần nhà mình có cửa hàng không]
  Tiệt trùng và vệ sinh xe đẩy:
    answer: Bên em nhận giặt và khử khuẩn xe đẩy, ghế ô tô, nôi, giá 220.000đ một món, trả sau 2 ngày ạ.
    asked: [shop có nhận giặt xe đẩy không, vệ sinh ghế ô tô của bé giá bao nhiêu, có dịch vụ khử khuẩn nôi cũi ko, giat xe day bao lau xong,
      cái xe của đứa lớn cất kho mốc hết rồi giờ muốn làm sạch cho đứa sau dùng, bé ói ra ghế ngồi xe hơi bên mình giặt giúp được không, đem nôi qua vệ sinh hết nhiêu, xe đẩy mua chỗ khác có nhận làm sạch không,
      có giặt nôi ko, spa xe đẩy giá sao]
    near: [nệm xe đẩy này tháo ra giặt được không, máy tiệt trùng bình sữa giá bao nhiêu, nước giặt cho bé loại nào tốt, xe đẩy có gấp gọn không, cửa hàng có nhà vệ sinh không]
  Đặt qua điện thoại:
    answer: "{You} gọi 0900 555 214 từ 8h đến 20h, nhân viên sẽ ghi đơn giúp, không cần dùng mạng ạ."
    overlaps: [how_to_order, store_contact]
    asked: [gọi điện đặt hàng được không, mình không rành mạng muốn đặt qua điện thoại, có số nào gọi để mua hàng ko, dat hang bang cach goi dien dc k,
      "bà ngoại ở nhà trông cháu không biết nhắn tin, bà gọi lên đọc đơn được không", alo đặt cho nhanh được chứ, shop có nhận đơn qua tổng đài không, cô gõ chữ chậm lắm cho cô gọi điện mua nhé,
      đặt qua hotline được ko, gọi đặt đơn số mấy]
    near: [đặt rồi sao chưa ai gọi điện, mình ghi sai số điện thoại đặt hàng, giao tới nhớ gọi điện trước nha, có bán điện thoại đồ chơi không, cho mình đặt hai lon sữa]
  Hội chợ:
    answer: Bên em có gian hàng ở hội chợ mẹ và bé cuối tuần đầu tháng 6, quầy B12, vào cửa tự do ạ.
    asked: [shop có đi hội chợ không, gian hàng của mình ở triển lãm số mấy, sắp tới có bán ở phiên chợ nào ko, hoi cho thang 6 shop co tham gia k,
      "em nghe nói cuối tuần có sự kiện mẹ và bé, bên mình có quầy ở đó không", vào hội chợ có cần vé không, khi nào shop mở pop up, tới hội chợ thì tìm shop ở đâu,
      có dự hội chợ ko, shop có booth ở triển lãm không]
    near: [shop có gian hàng trên shopee không, cửa hàng gần chợ nào, cuối tuần có mở cửa không, giá ngoài chợ rẻ hơn mà, shop có hội nhóm zalo không]
  Xuống tên người gửi:
    answer: Đơn gửi tặng được ghi tên {you} ở mục người gửi và không kèm phiếu giá ạ.
    asked: [gửi tặng có ghi tên mình là người gửi được không, đơn quà đừng bỏ hóa đơn vào được ko, mình không muốn người nhận thấy giá, gui qua co giau gia dc k,
      mua tặng đầy tháng con sếp mà lộ giá tiền thì kỳ lắm shop gỡ giúp được không, bạn mình nhận có biết ai tặng không, có bóc tem giá trước khi gửi không, để tên em thay tên shop trên gói hàng được chứ,
      che giá giúp mình được ko, gửi quà không kèm bill nha]
    near: [đổi tên người nhận giúp mình, cho mình xin hóa đơn, mua quà đầy tháng nên chọn gì, sao không thấy giá trên web, mua sữa có được tặng quà không]
  Đồ cho bé sinh non:
    answer: Bên em có tã và quần áo cho bé sinh non từ 1,2kg, chỉ có ở cửa hàng quận 5 ạ.
    asked: [có đồ cho bé sinh non không, bé thiếu tháng 1kg8 có tã nào vừa ko, shop có size preemie không, con sinh non mac do gi,
      "em gái mình sinh sớm lúc 32 tuần bé nhỏ xíu, có quần áo nào mặc được không", bỉm cho trẻ nhẹ cân nằm lồng kính có bán không, có cỡ nhỏ hơn newborn không, đồ trẻ đẻ non mua ở chi nhánh nào,
      có tã sinh non ko, bé non tháng có đồ không]
    near: [có đồ sơ sinh không, sữa non loại nào tốt, có nón cho bé không, đi sinh cần mua những gì, bé 3 tháng mặc size nào]
others: [sữa này cho bé mấy tuổi, bình sữa có chống sặc không, có giao hỏa tốc không, shop có phòng cho con bú không, có tích điểm không, bé bị sốt uống gì, có bán đồ bầu không,
  cửa hàng có thang máy không, nhạc trong tiệm là bài gì, có nhận trông trẻ không, hàng nhật nội địa hả, shop có cho thuê nôi không, xe đẩy có bảo hành không, mình muốn làm đại lý]
