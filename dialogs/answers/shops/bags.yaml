# A made-up shop of bags and leather goods. Model-written and model-labelled.
lessons:
  Dập tên lên ví:
    answer: Shop dập tối đa 6 chữ cái lên ví và túi da, chữ chìm miễn phí, nhũ vàng 50.000đ. Món đã dập không đổi trả ạ.
    asked: [có dập tên lên ví ko, khắc chữ lên túi da bn, dap ten co mat phi k shop, "Mình muốn khắc tên chồng lên ví để tặng được không", dập được tối đa mấy chữ ạ,
      shop co nhan khac ten ko, in tên viết tắt lên bóp dc hông, mua ví có dc dập chữ miễn phí k]
    near: [ví này có màu vàng ko, túi này tên gì vậy, túi bị dập góc khi giao, đổi tên người nhận giúp mình, có thêu hình lên balo không]
  Dưỡng da túi:
    answer: Shop vệ sinh và dưỡng túi da 200.000đ một chiếc, xử lý cả nấm mốc, trả sau 4 ngày ạ.
    asked: [shop có spa túi ko, túi da bị mốc có nhận vệ sinh k, ve sinh tui da gia bn, "Túi chị dùng lâu bị xỉn, bên em có dịch vụ dưỡng da không", gửi túi qua làm sạch mất mấy ngày,
      co nhan bao duong tui da ko a, nhờ shop vệ sinh cái túi dc hông, phí spa túi xách sao v]
    near: [có bán kem dưỡng da mặt ko, túi này da thật k, cho mình đi nhờ nhà vệ sinh, túi này có dễ bẩn không, có túi đựng đồ vệ sinh cá nhân ko]
  Thay bánh xe vali:
    answer: Shop thay bánh xe và tay kéo vali mọi hãng, từ 90.000đ một bánh, lấy trong ngày ạ.
    asked: [có thay bánh xe vali ko, vali gãy bánh sửa dc k, thay tay keo vali bn tien, "Vali mình mua nơi khác bị hỏng bánh, shop có thay không", sửa bánh vali mất bao lâu ạ,
      shop co nhan sua vali hong, cần kéo vali bị kẹt có thay được ko, thay 4 bánh vali giá sao]
    near: [vali này mấy bánh, vali 24 inch giá bao nhiêu, có chỗ để xe ko, vali này xách tay lên máy bay dc k, có cho gửi nhờ vali không]
  Mua dây đeo rời:
    answer: Shop bán riêng dây đeo da, dây xích và dây vải, từ 120.000đ, có móc khóa màu bạc hoặc vàng ạ.
    asked: [có bán dây đeo túi riêng ko, mình muốn mua lẻ cái quai túi, mat day deo co mua roi dc k, "Shop có bán rời dây xích để thay không ạ", dây đeo lẻ bn 1 sợi,
      co ban quai tui roi ko shop, chỉ mua dây đeo thôi dc hông, cần mua dây thay cho túi cũ]
    near: [dây đeo túi này dài bao nhiêu, có bán móc khóa ko, có bán dây chuyền bạc k, túi này đeo chéo được không, có bán dây đồng hồ ko]
  Tham quan xưởng:
    answer: Xưởng ở Gò Vấp đón khách tham quan sáng thứ Sáu, miễn phí, được xem thợ cắt và khâu tay. {You} báo trước 2 ngày nhé.
    asked: [có cho tham quan xưởng ko, mình muốn tới xem thợ làm túi, ghe xuong coi dc k shop, "Lớp em muốn đi tham quan xưởng da của bên mình", thăm xưởng có mất vé ko ạ,
      xuong co mo cua cho khach vao xem hong, đăng ký tham quan xưởng sao v, cho mình qua xưởng xem quy trình được chứ]
    near: [ship gò vấp bn, túi khâu tay hay may máy, xưởng có tuyển thợ ko, mình ghé cửa hàng xem túi dc k, có bán giá xưởng không]
  Hộp và túi vải đi kèm:
    answer: Mỗi túi đều kèm hộp cứng và túi vải chống bụi, không tính thêm tiền. Ví nhỏ thì chỉ có hộp ạ.
    overlaps: [product_details]
    asked: [túi có kèm hộp ko, mua có dustbag k shop, co full box ko a, "Sản phẩm có hộp và túi vải đựng đi kèm không", có tặng túi chống bụi hông,
      mua vi co hop di kem k, lấy hộp có tính thêm tiền ko, giao có kèm hộp cứng chứ]
    near: [có túi vải canvas ko, túi dáng hộp còn k, túi này chống nước không, có kèm thiệp chúc mừng ko, hộp giao tới bị móp]
  Quà tặng doanh nghiệp:
    answer: Shop làm quà doanh nghiệp từ 50 bộ, dập logo miễn phí, gửi hàng mẫu sau 5 ngày. {You} email số lượng để nhận báo giá nhé.
    overlaps: [wholesale]
    asked: [có làm quà tặng doanh nghiệp ko, cty mình cần 100 cái ví in logo, dat qua cho nhan vien co logo cong ty dc k, "Bên chị muốn đặt quà tặng đối tác, có dập logo không em", quà doanh nghiệp tối thiểu bn bộ,
      shop co nhan don qua tang cong ty k, xin báo giá set quà cho công ty, làm sổ da logo công ty tặng khách được hông]
    near: [giao tới công ty dc ko, tặng sếp nam nên mua gì, túi này có logo to k, xuất hóa đơn công ty được không, mua túi có quà tặng ko]
others: [balo dung laptop 15 inch co ko, ví nam da bò bn, màu nâu bò còn k, bảo hành khóa kéo bao lâu, nhận túi rồi mới trả tiền dc ko, shop có bán giày không, đi phỏng vấn nên đeo túi nào,
  có thu mua túi hiệu cũ k, shop có nhận cầm đồ ko, cho thuê vali không, túi mới có mùi hắc quá, hàng sale có đổi dc k, shop co ban da vun ko, có dạy làm đồ da không,
  mình đặt nhầm màu rồi, cửa hàng có máy lạnh k, bao giờ có đợt giảm giá, thắt lưng có bấm thêm lỗ ko,
  "Mình sắp đi công tác một tuần, nên lấy vali cỡ nào thì vừa ạ", lo tui bi tray luc ship thi co dc doi cai khac ko,
  Bên mình có nhận vệ sinh ghế sofa da tại nhà không ạ, công ty mình muốn thuê cửa hàng để quay quảng cáo được không,
  cho e hoi shop co nhan thay khoa keo ao khoac ko a, Tôi làm mất hóa đơn rồi thì có còn được bảo hành không,
  "mình muốn mua ví tặng bố, tầm năm trăm thì có mẫu nào", shop co dich vu kiem dinh tui hieu that gia k,
  tên thương hiệu của shop có nghĩa là gì vậy, Em bên xưởng thuộc da muốn gửi báo giá thì gặp ai ạ]
