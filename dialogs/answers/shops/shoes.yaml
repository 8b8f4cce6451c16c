# A made-up shop. Model-written and model-labelled.
lessons:
  Ngày về hàng:
    answer: Hàng mới về vào sáng thứ Tư mỗi tuần, bên em đăng ảnh lên trang ngay trưa hôm đó ạ.
    overlaps: [restock, browse_catalog]
    asked: [shop hay về hàng mới vào ngày nào, bao lâu thì có đợt hàng mới, tuần này hàng mới về chưa hay hôm nào mới về, thu may hang moi ve vay,
      chị muốn canh ngày hàng mới về để qua lựa cho đủ size, lịch về hàng của bên mình sao ạ, mấy bữa thì shop nhập hàng mới một lần, khi nào có hàng mới,
      "lần nào ghé cũng toàn mẫu cũ, thường thứ mấy mới có hàng mới em", đợt hàng tiếp theo về hôm nào]
    near: [đôi này là hàng mới hay hàng trưng bày, hàng mình đặt khi nào về tới nhà, mình mới nhận hàng hôm qua, thứ tư shop có mở cửa không, đổi đôi mới mất mấy ngày]
  Dây giày và lót dự phòng:
    answer: Mỗi đôi sneaker có kèm một cặp dây sơ cua trong hộp. Dây và miếng lót bán rời 15.000đ một cặp ạ.
    asked: [giày có kèm dây dự phòng không, shop có bán lẻ dây giày ko, cho mình xin thêm cặp lót giày, co ban rieng mieng lot khong,
      "con cún nhà em cắn đứt sợi dây giày rồi, mua lại dây y vậy được không", trong hộp có dây sơ cua không ạ, lót đôi mình mua mòn hết rồi muốn thay cặp khác, dây giày mua thêm bao nhiêu một cặp,
      dây trắng mau dơ quá nên muốn trữ sẵn vài cặp để thay, mua mỗi dây thôi được không]
    near: [đôi này buộc dây hay dán, lót giày bằng da hay vải, có giày không dây không, túi này dây dài bao nhiêu, giày có kèm hộp không]
  Giày nam:
    answer: Bên em chỉ bán giày nữ, chưa có hàng cho nam ạ.
    asked: [shop có giày nam không, có mẫu nào cho đàn ông ko, mình muốn mua cho chồng một đôi thì có không, ben minh co do nam k,
      "sắp sinh nhật ba em, shop có giày tây cho nam giới không ạ", con trai đi được mẫu nào, ở đây chỉ bán đồ nữ thôi hả, tìm dép cho bạn trai size 42,
      có bán cho nam ko, anh là nam thì có đôi nào không em]
    near: [có giao vào miền nam không, hàng việt nam hay trung quốc, chồng mình nhận hàng giúp được không, có giày nữ size 40 không, năm nay có mẫu boot nào]
  Giờ trả lời tin nhắn:
    answer: Nhân viên trực tin nhắn từ 8h đến 22h. Tin gửi sau giờ đó sẽ được trả lời vào sáng hôm sau ạ.
    overlaps: [store_hours, ping]
    asked: [mấy giờ thì có nhân viên trả lời tin nhắn, ban đêm nhắn có ai rep không, page trực tới mấy giờ, nhan tin khuya co ai tra loi ko,
      "em đi làm ca về trễ, 11h đêm inbox thì còn người trực không", nhắn ngoài giờ thì bao lâu được phản hồi, giờ trực chat của shop là khi nào, sáng sớm nhắn tin có người đọc chưa,
      khung giờ nào nhắn thì được trả lời nhanh, tối muộn còn ai trực page không]
    near: [sao chưa thấy tin nhắn xác nhận đơn, ban đêm có giao hàng không, đừng nhắn tin cho mình nữa, nhân viên giao tới lúc mấy giờ, trả hàng thì nhắn cho ai]
  Mua một chiếc, lệch size:
    answer: Chân lệch nhau thì bên em ghép được hai chiếc khác size, phụ thu 30% giá đôi. Bên em không bán lẻ một chiếc ạ.
    asked: [hai chân mình lệch size có ghép được không, shop bán lẻ một chiếc không, chân trái 37 chân phải 38 thì lấy mỗi bên một size được ko, mat 1 chiec mua lai 1 chiec dc ko,
      "đi biển bị sóng cuốn mất chiếc dép bên trái, mua bù một chiếc được không shop", chân to chân nhỏ thì có bán hai chiếc khác số không, ghép lệch size tính thêm bao nhiêu, mẹ em một chân bị sưng nên cần hai chiếc khác cỡ,
      có bán giày lệch size ko, lấy mỗi chiếc phải thôi được chứ]
    near: [shop giao hai chiếc khác size rồi, chân mình 37 rưỡi nên lấy size nào, lấy mình một đôi size 38, hai đôi khác size có được giảm không, màu bị lệch so với ảnh]
  Bỏ hộp khi gửi:
    answer: "{You} ghi chú không lấy hộp thì bên em gửi bằng túi giấy và trừ 5.000đ. Muốn giữ hộp đẹp thì bên em bọc thêm thùng ngoài miễn phí ạ."
    asked: [không lấy hộp có được bớt không, gửi bỏ hộp cho gọn được ko, mình muốn hộp giày không bị móp thì có bọc thêm thùng ngoài không, co double box khong,
      nhà chật lắm nên khỏi gửi hộp nha có được không, em sưu tầm nên cần giữ hộp nguyên vẹn shop đóng hai lớp giúp, gửi túi giấy thay hộp được không, bọc thêm thùng bên ngoài hộp có tốn phí không,
      khỏi lấy hộp được ko, không cần hộp thì trừ bao nhiêu]
    near: [mất hộp có đổi được không, hộp giao tới bị móp rồi, shop có bán hộp đựng giày trong suốt không, có được mở hộp xem trước không, túi này có ngăn ngoài không]
  Nhuộm và sơn lại giày:
    answer: Bên em nhận nhuộm, sơn lại màu giày da và túi da, giá từ 180.000đ, 5 ngày xong ạ.
    asked: [shop có nhận nhuộm giày không, giày bạc màu có sơn lại được ko, mình muốn đổi đôi trắng thành màu đen thì có nhuộm được không, nhuom lai tui da gia sao,
      "đôi boot của chị đi ba năm tróc hết màu ở mũi, bên em phục hồi màu được chứ", repaint giày bao nhiêu tiền, dặm lại màu cho túi mất mấy ngày, có dịch vụ làm lại màu da không ạ,
      sơn giày ko shop, túi bị phai có nhuộm lại không]
    near: [đôi này đi lâu có bạc màu không, muốn đổi sang đôi màu đen, thuốc nhuộm tóc dính vô giày lau sao, có giao lên sơn la không, còn màu trắng không]
  Thử giày tại nhà:
    answer: Trong nội thành, shipper mang tối đa 3 đôi tới để {you} thử và chọn, phí 25.000đ ạ.
    overlaps: [inspect_on_delivery]
    asked: [shop mang mấy đôi tới nhà cho mình thử được không, có dịch vụ thử tại nhà ko, gửi 2 size qua thử đôi nào vừa thì lấy được không, ship 2 doi thu roi lay 1 dc k,
      "chị mới sinh không ra ngoài được, em cho người đem vài mẫu qua nhà chị ướm nha", phân vân 36 với 37 giao cả hai để chọn được chứ, thử ở nhà được tối đa mấy đôi, đem nhiều đôi tới cho lựa có tính phí không,
      giao vài đôi để chọn được ko, đặt ba đôi thử giữ một đôi được không]
    near: [tới cửa hàng có được thử không, lấy mình 2 đôi size 37, có giao tận nhà không, có dép đi trong nhà không, mua hai đôi có được freeship không]
others: [đôi này gót mấy phân, còn size 36 không, giày có đau chân không, shop có bán vớ không, có chỗ gửi xe không, shop có tuyển người không, đi mưa có sao không, có gói quà không,
  cho xem ảnh lên chân, cửa hàng có máy lạnh không, ai chụp ảnh cho shop vậy, da thật hay da pu, có nhận đóng giày theo chân không, shop mở được mấy năm rồi]
