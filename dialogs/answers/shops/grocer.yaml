# A made-up shop. Model-written and model-labelled.
lessons:
  Sơ chế hải sản:
    answer: Bên em làm sạch, cắt khúc hoặc phi lê miễn phí. {You} dặn lúc đặt hàng nhé.
    asked: [shop có làm sạch cá giúp không, mua cá có được phi lê sẵn không, có sơ chế trước khi giao không, co lam san ko shop, nhờ đánh vảy cắt khúc giùm được chứ,
      mình không biết mổ cá bên bạn làm hộ nhé, tôm có bóc vỏ sẵn cho khách ko, sơ chế có tính thêm tiền không ạ,
      có sơ chế không, làm sẵn ko shop]
    near: [cá hồi phi lê giá bao nhiêu, cá có tươi không, rau có sạch không, cá này làm món gì ngon,
      cá thu một con khoảng mấy ký và giá bao nhiêu vậy, tôm giao tới còn sống hay là hàng đông lạnh]
  Đóng thùng đi máy bay:
    answer: Bên em hút chân không và đóng thùng xốp đá gel đúng chuẩn ký gửi máy bay, 50.000đ một thùng, giữ lạnh 12 tiếng ạ.
    asked: [có đóng thùng mang lên máy bay không, mình muốn mang ra Hà Nội bằng máy bay thì đóng gói sao, shop có hút chân không để đi xa không, dong thung xop di may bay bao nhieu,
      mai mình bay có đóng đá ký gửi được ko, đem đi đường dài 8 tiếng có thùng giữ lạnh không, mua làm quà xách đi nước ngoài shop đóng giúp chứ, có thùng xốp cho khách đi sân bay hông,
      có đóng thùng không, đóng đi máy bay ko]
    near: [một thùng bao nhiêu hộp, có ship Hà Nội không, mua nguyên thùng có rẻ hơn không, mấy giờ đóng cửa,
      mình ở Hà Nội đặt hôm nay thì khi nào hàng tới, thùng xoài mình nhận bị dập mất mấy quả]
  Chứng nhận hữu cơ:
    answer: Rau của shop trồng tại Đà Lạt, đạt chứng nhận hữu cơ, không dùng thuốc trừ sâu. Giấy chứng nhận treo tại cửa hàng ạ.
    overlaps: [authenticity]
    asked: [rau có chứng nhận hữu cơ không, rau bên mình có phun thuốc không, có giấy vietgap không shop, rau organic that ko, làm sao biết là rau sạch,
      trồng có dùng thuốc trừ sâu hay phân hóa học không, cho mình xem giấy kiểm nghiệm của rau, rau củ đạt tiêu chuẩn gì vậy,
      rau hữu cơ không, có vietgap ko]
    near: [rau muống bao nhiêu một bó, hôm nay có rau gì, rau để được mấy ngày, có giấy ăn không,
      rau cải hôm nay có non không lấy mình hai bó, bé mới ăn dặm thì nên mua loại rau củ nào]
  Giỏ quà trái cây:
    answer: Shop nhận làm giỏ trái cây biếu từ 400.000đ, {you} chọn loại quả, bên em kết giỏ và nơ trong 1 giờ ạ.
    asked: [shop có làm giỏ trái cây không, mình cần giỏ quà đi biếu tầm 500k, có nhận kết lẵng hoa quả không, gio qua trai cay gia sao, muốn đặt hộp quả đi thăm người ốm,
      tự chọn quả rồi shop xếp giỏ được chứ, có set quà biếu sếp không ạ, đặt giỏ hoa quả thắp hương có ko,
      có giỏ quà không, làm giỏ trái cây ko]
    near: [trái cây hôm nay có gì, giỏ hàng của mình có gì, táo bao nhiêu một ký, mấy giờ giao,
      mùa này có loại trái cây nào ngọt mà ít hạt không, mình lấy một hộp dâu với hai ký cam giao chiều nay]
  Cung cấp cho nhà hàng:
    answer: Bên em giao sỉ mỗi sáng cho nhà hàng, quán ăn, có giá riêng và công nợ 15 ngày ạ.
    overlaps: [bargain]
    asked: [shop có bỏ mối cho nhà hàng không, quán mình cần nguồn rau mỗi ngày, có giá sỉ cho quán ăn không, cung cap cho bep an cong ty ko, mình mở quán lẩu muốn lấy hàng lâu dài,
      lấy số lượng lớn cho nhà hàng có công nợ không, bên bạn có nhận làm nhà cung cấp cho bếp trường học chứ, xin báo giá sỉ cho quán,
      có bỏ sỉ không, giao sỉ quán ăn ko]
    near: [có giao tới nhà không, bớt chút được không, quán mở cửa mấy giờ, hàng lấy từ đâu vậy,
      nhà mình bốn người ăn lẩu thì mua bao nhiêu rau là đủ, mỗi sáng mấy giờ thì cửa hàng có thịt mới về]
  Chào hàng nông sản:
    answer: Nhà vườn muốn đưa hàng vào shop xin gửi thông tin và giấy chứng nhận cho phòng thu mua qua email ạ.
    asked: [nhà mình trồng bơ muốn bán cho shop, mình muốn chào hàng thì liên hệ ai, shop có thu mua nông sản không, muon dua hang vao cua hang ban, bên em là hợp tác xã muốn cung cấp rau cho shop,
      có nhập hàng từ nhà vườn không ạ, cho xin liên hệ phòng thu mua, vườn tôi có sầu riêng shop có lấy không,
      muốn chào hàng, có thu mua không]
    near: [chào shop, bơ hôm nay bao nhiêu, shop nhập hàng ngày nào, cho xin số liên hệ của shop,
      sầu riêng bên mình lấy từ vườn nào mà ngon vậy, mình muốn mua mấy ký bơ gửi biếu ông bà ở quê]
  Túi ni lông:
    answer: Shop gói bằng lá chuối và túi giấy. {You} mang túi hoặc hộp riêng được giảm 2.000đ mỗi đơn ạ.
    asked: [shop có dùng túi ni lông không, mình tự mang túi có được giảm không, đừng gói bằng đồ nhựa được không, co dung tui giay ko, bao bì bên mình có thân thiện môi trường không,
      đem hộp của mình tới đựng được chứ, mình muốn hạn chế rác nhựa shop gói bằng gì, có lựa chọn không nilon ko ạ,
      có dùng nilon không, mang túi riêng được ko]
    near: [một túi bao nhiêu gam, có bán túi rác không, hộp này mấy quả, có được giảm giá không,
      shop chia giúp mình thịt ra thành hai phần bằng nhau nhé, hộp nhựa đựng dâu này là loại nửa ký phải không]
  Đơn tối thiểu:
    answer: Shop giao tận nhà cho đơn từ 150.000đ. Đơn nhỏ hơn {you} ghé cửa hàng lấy giúp em nhé.
    overlaps: [shipping_fee, delivery_coverage]
    asked: [đơn tối thiểu bao nhiêu thì giao, mua ít có ship không, phải mua từ bao nhiêu tiền mới giao, don 50k co giao ko, mua có một bó rau shop giao không,
      có quy định giá trị đơn thấp nhất không ạ, ít nhất phải đặt bao nhiêu, đơn nhỏ có nhận giao hông,
      mua ít giao không, đơn tối thiểu nhiêu]
    near: [phí giao bao nhiêu, có giao buổi tối không, đơn của mình bao nhiêu tiền, bao lâu thì giao,
      mình ở cách cửa hàng năm cây số thì phí giao bao nhiêu, đơn sáng nay của mình giao thiếu một bó hành]
  Phiếu Got It:
    answer: Cửa hàng nhận phiếu Got It và UrBox khi mua tại quầy, không trả lại tiền thừa ạ.
    overlaps: [voucher, payment_methods]
    asked: [shop có nhận voucher got it không, thanh toán bằng urbox được không, mình có phiếu quà công ty tặng dùng ở đây được không, xai gotit dc ko, có áp dụng e-voucher urbox ko ạ,
      mã got it có dùng khi đặt online không, phiếu sodexo bên mình có nhận chứ, trả bằng phiếu got it dư có thối lại không,
      nhận got it không, dùng urbox được ko]
    near: [có voucher không shop, thanh toán bằng momo được không, mã giảm giá không dùng được, có những cách thanh toán nào,
      công ty mình mua thì có xuất được hóa đơn không shop, lần đầu đặt hàng có mã giảm giá nào không vậy]
others: [thịt bò bao nhiêu một ký, còn trứng gà không, giao trong 2 tiếng được không, trái cây bị dập, có tích điểm không, sầu riêng có bao ăn không,
  cho mình 2 ký cam, shop có nấu sẵn không, có bán gạo lứt không, nho này của nước nào, shop có tuyển shipper không]
