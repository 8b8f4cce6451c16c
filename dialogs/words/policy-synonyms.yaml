# Groups joining the formal words of a shop's policy and FAQ pages with how customers say them, for finding the passage
# that answers a paraphrased question. A phrase may stand in each group that it speaks of: "đổi trả" is both a return
# and an exchange. After a change, run `npm run fit:gate`. Model-written.

# Returns and exchanges
- [đổi trả, trả hàng, trả lại, hoàn hàng, hoàn trả, gửi trả, gửi lại, return, returns, trả đồ, trả máy, trả sản phẩm,
  được trả lại, trả được, cho trả, muốn trả, hoặc trả, nhập lại, nhập trả, nhận lại sản phẩm, nhận lại hàng, trả về]
- [đổi hàng, đổi sản phẩm, đổi lại, đổi sang, đổi cái khác, đổi mẫu, exchange, swap, đổi, đổi trả, đổi đồ, đổi máy,
  đổi qua, lấy cái khác, lấy máy khác, lấy mẫu khác, đổi ngang]
- [đổi size, đổi cỡ, đổi kích cỡ, change size, đổi số, đổi kích thước, lên size, xuống size]
- [đổi mới, 1 đổi 1, một đổi một, đổi máy mới, replacement, đổi cái mới, đổi bản mới, đổi sản phẩm mới, đổi món mới,
  thay mới, lấy cái mới, lấy máy mới, lấy máy khác, bao đổi, bao test, lấy cây khác, lấy con khác, đổi con khác, đổi cây khác, đổi máy khác,
  sản phẩm tương đương]
- [không vừa, chật, rộng quá, không mặc được, không đi vừa, does not fit, bị rộng, hơi rộng, bị chật, hơi chật,
  nhỏ quá, to quá, không lọt, sai size,
  bự hơn, to hơn, lớn hơn, nhỏ hơn, kích chân, hơi nhỏ, hơi to, ngắn quá, dài quá]
- [đổi ý, mua nhầm, không ưng, không thích, không hài lòng, không còn nhu cầu, nhu cầu cá nhân, change my mind, không hợp,
  hết thích, chán, không muốn dùng, không muốn nữa, không cần nữa, đặt nhầm, chọn nhầm, không lỗi,
  không có lỗi, không hư, không bị gì, theo nhu cầu, khẩu vị, lý do cá nhân,
  không ưng ý, ko ưng, không ưa, không chịu chơi, mua dư, mua trùng, hổng thích, hổng ưng]
- [lỗi, bị lỗi, hỏng, bị hư, hư hỏng, trục trặc, không hoạt động, không chạy, defective, faulty, broken, hư, bị hỏng,
  hỏng hóc, sự cố, không lên nguồn, không lên, chết máy, chập chờn, bị đơ, giật lag, bị rè, bị liệt, sập nguồn,
  không xài được, không dùng được, loa rè, rè loa, lag, treo máy, tự tắt, mất tiếng, không sạc được,
  không nhận sạc, nóng máy, khiếm khuyết]
- [nhà sản xuất, hãng, manufacturer, nsx, nhà sx, nhà cung cấp]
- [lỗi kỹ thuật, lỗi sản xuất, lỗi phần cứng, tự nhiên hỏng, manufacturing defect, lỗi do nhà sản xuất,
  lỗi nhà sản xuất, lỗi từ nhà sản xuất, lỗi nsx, lỗi do hãng]
- [lỗi người dùng, do người sử dụng, sử dụng sai, dùng sai, tự làm hỏng, lỡ tay, misuse, lỗi do khách, lỗi của khách,
  sai hướng dẫn, không đúng cách, bất cẩn, làm hư, làm hỏng]
- [giao sai, giao nhầm, gửi nhầm, gửi sai, giao lộn, sai mẫu, sai màu, wrong item, gửi lộn, sai hàng,
  không đúng mẫu, không đúng sản phẩm, sai sản phẩm, nhầm màu, nhầm size]
- [thiếu hàng, giao thiếu, gửi thiếu, bị thiếu, không đủ, missing, thiếu, thiếu món, thiếu đồ, thiếu số lượng,
  sót hàng, gửi sót]
- [không đúng mô tả, khác mô tả, khác hình, không giống hình, không giống ảnh, not as described, khác ảnh,
  khác quảng cáo, lệch màu, khác màu, sai khác, khác biệt]
- [bể vỡ, bị vỡ, bị bể, nứt, gãy, dập nát, damaged, cracked, vỡ, bể, nát, bị nát, nứt vỡ, sứt mẻ, mẻ, bị đổ, bị xô,
  đổ vỡ]
- [móp méo, móp, méo, biến dạng, cong vênh, dented, bẹp, bị bẹp, cấn, bị cong, dập, bị dập]
- [trầy xước, trầy, xước, scratch, scratched, xước xát, trầy trụa, tróc sơn, lỗi thẩm mỹ, lỗi ngoại quan]
- [rách, thủng, bung chỉ, sứt chỉ, tuột chỉ, torn, đứt chỉ, bục, toạc, lủng]
- [bong keo, bung keo, hở keo, bong tróc, bung đế, peeling, tróc, bong, há mõm, rớt đế, nổ da]
- [vết bẩn, dính bẩn, bị dơ, ố vàng, stain, bẩn, dơ, bị ố, vết ố, lem bẩn]
- [tem mác, nhãn mác, tem, mác, tag, tags, label, nhãn, cắt mác, giật mác, thẻ bài]
- [niêm phong, nguyên seal, seal, bóc seal, chưa bóc, sealed, màng co, màng bọc, nilon, ni lông, chưa khui, chưa mở,
  nguyên hộp, nguyên đai nguyên kiện, tem vỡ]
- [nguyên vẹn, nguyên trạng, như ban đầu, còn nguyên, còn mới, intact, như mới, như lúc mua, tình trạng ban đầu]
- [chưa qua sử dụng, chưa sử dụng, chưa dùng, chưa xài, chưa mặc, unused, chưa đeo, chưa mang, chưa đụng]
- [đã qua sử dụng, đã sử dụng, đã dùng, dùng rồi, xài rồi, mặc rồi, used, đã xài, đã mặc, đeo rồi, thử rồi, đã thử]
- [bao bì, vỏ hộp, hộp, thùng, packaging, box, vỏ thùng, thùng carton, hộp carton, kiện hàng, gói hàng,
  mất hộp, vứt hộp, bỏ hộp, mất thùng, không còn hộp, đủ hộp]
- [phụ kiện, đồ đi kèm, kèm theo, accessories]
- [video mở hàng, video mở hộp, quay video, quay clip, clip, unboxing, video, quay lại, ghi hình, video mở kiện]
- [bằng chứng, minh chứng, hình ảnh, chụp ảnh, chụp hình, proof, photo, ảnh, gửi hình, chụp lại]
- [đồ lót, nội y, quần lót, áo lót, underwear]
- [chênh lệch, bù tiền, bù thêm, trả thêm, price difference, bù, thối lại, tiền thừa, tiền dư]
- [khấu trừ, trừ phí, trừ tiền, khấu hao, deduction, trừ, bị trừ, lỗ, chịu lỗ, mất giá, thu phí, phần trăm phí,
  trừ bớt, mất phần trăm, chiết trừ]
- [thu hồi, đến lấy, tới lấy, qua lấy, lấy hàng tận nơi, collection, lấy hàng về, tới nhà lấy, đến nhà lấy,
  qua nhà lấy]

# Warranty and repair
- [điểm chết, chấm đen, đốm đen, chấm sáng, điểm sáng, đốm sáng, dead pixel]
- [sọc màn hình, sọc, kẻ sọc, chảy mực, tràn màu, ám màu, hở sáng]
- [chuyển nhượng, sang tên, chủ mới, đổi chủ, bán cho người khác, bán máy cho, bán lại cho bạn, cho người khác, để lại cho, sang nhượng, transferable]
- [gia hạn, kéo dài, mua tiếp, renew]
- [bảo hành điện tử, bảo hành online, tra cứu bảo hành,
  bảo hành theo số điện thoại, bảo hành theo serial]
- [điều khiển, remote, điều khiển từ xa]
- [bộ sạc, sạc, củ sạc, cục sạc, adapter]
- [nâng cấp, lên ram, gắn thêm, upgrade]
- [thay thế, thay, replace]
- [cứu hộ, tới cứu, giữa đường, roadside]
- [xẹp lún, lún, xẹp, sụt, trũng]
- [rò rỉ nước, rỉ nước, chảy nước, dột, bị xì, leak]
- [mất trộm, mất cắp, bị trộm, bị cướp, bị giật, stolen]
- [bị đứt, đứt, hàn nối, gãy khóa]
- [khởi động, bật máy, mở máy, cắm điện, lên nguồn, bật lên]
- [tháo dỡ, tháo, gỡ, tháo lắp, di dời]
- [chuyển nhà, dọn nhà, dời nhà]
- [khoan tường, đục tường, khoan, đục]
- [khảo sát, đo đạc, tới đo, đến đo, qua đo]
- [đăng xuất, thoát tài khoản, icloud, khóa máy, log out]
- [tạm khóa, bị khóa, khóa tài khoản, khóa nick, bị chặn, locked]
- [bảo hành, warranty, guarantee, bao hành, bh]
- [phiếu bảo hành, thẻ bảo hành, giấy bảo hành, sổ bảo hành, warranty card, giấy đảm bảo, phiếu,
  mất giấy, mất phiếu, giữ phiếu, bảo hành điện tử]
- [trung tâm bảo hành, trạm bảo hành, điểm bảo hành, nơi bảo hành, service center, ttbh, trung tâm ủy quyền,
  trung tâm của hãng]
- [bảo hành mở rộng, gói bh, bh thêm, gia hạn bảo hành, gói bảo hành, mua thêm bảo hành, extended warranty, bhmr, bảo hành thêm,
  gói bảo vệ, bảo hiểm, bảo hành vàng, thêm năm bảo hành, thêm 1 năm bảo hành, thêm 2 năm bảo hành, thêm một năm bảo hành,
  thêm hạn bảo hành, kéo dài bảo hành, thêm thời gian bảo hành]
- [hết bảo hành, ngoài bảo hành, quá hạn bảo hành, out of warranty,
  hết hạn bảo hành, sau bảo hành, sửa dịch vụ, sửa tính phí, hết thời hạn bảo hành, quá bảo hành]
- [kích hoạt, active, activate]
- [sửa chữa, sửa lại, sửa giúp, khắc phục, repair, fix, sửa, đi sửa, đem sửa, gửi sửa, sửa xong]
- [linh kiện, phụ tùng, đồ thay thế, spare parts, vật tư, bộ phận]
- [thời gian sửa, thời gian sửa chữa, thời gian xử lý, thời gian trả máy, sửa xong, lấy lại được, mới lấy lại, thì lấy lại, lâu lấy lại,
  nhận lại máy, lấy máy về, thì xong, mới xong, là xong]
- [bảo trì, bảo dưỡng, maintenance]
- [vào nước, vô nước, dính nước, ngấm nước, rớt nước, chất lỏng, ẩm ướt, water damage, rơi nước, ngập nước, đổ nước,
  nhúng nước, bị ướt, ướt, thấm nước, vô nước mưa, thủy kích, đổ cà phê, ẩm mốc]
- [rơi vỡ, làm rơi, làm rớt, đánh rơi, va đập, va chạm, dropped, rơi, rớt, bị rơi, bị rớt, ngoại lực, té, tai nạn,
  vỡ màn, bể màn, đụng xe, tác động vật lý]
- [cháy nổ, chập, chập điện, chập cháy, sai điện áp, short circuit, hỏa hoạn, sét đánh, bị cháy, điện yếu]
- [tự ý sửa, tự sửa, tự tháo, tháo máy, sửa ngoài, can thiệp, tampered, thợ ngoài, tiệm ngoài, sửa chỗ khác,
  sửa ở nơi khác, tháo dỡ, không được ủy quyền, bung máy, độ chế, root, bẻ khóa]
- [hao mòn, bị mòn, xuống cấp, cũ đi, wear and tear, mòn, tiêu hao]
- [pin, chai pin, tụt pin, phồng pin, battery, ắc quy, pin yếu, hao pin, pin chai]
- [màn hình, điểm chết, sọc màn, screen, màn]
- [số serial, serial, sê ri, seri, imei]
- [máy thay thế, cho mượn, mượn máy, dùng tạm, loaner, mượn, thiết bị thay thế, xài tạm, đi tạm, sử dụng tạm,
  máy dự phòng]
- [thiên tai, bão lũ, lũ lụt, mưa bão, bất khả kháng, force majeure,
  sét đánh, ngập lụt, động đất, giông sét]
- [côn trùng, chuột cắn, mối mọt, insects, chuột, gián, kiến, mọt, động vật xâm nhập,
  thằn lằn, thạch sùng, chó cắn, mèo cào, thú nuôi cắn, gặm]
- [kỹ thuật viên, thợ, nhân viên kỹ thuật, technician, kỹ thuật, đội thi công]
- [trọn đời, vĩnh viễn, mãi mãi, lifetime]
- [phần mềm, cài đặt, cài win, software, hệ điều hành, windows, win, cài lại, chạy lại phần mềm]
- [sao lưu, chuyển hết dữ liệu, mất dữ liệu, chuyển dữ liệu, backup, dữ liệu, chép dữ liệu, sao chép, chép, copy, đồng bộ, chuyển danh bạ]

# Delivery
- [thời gian giao hàng, mấy bữa nhận, mấy bữa tới, mấy hôm nhận, bao lâu có hàng, bao lâu thì nhận,
  thời gian giao, thời gian vận chuyển, thời gian nhận hàng, thời gian giao nhận, bao lâu nhận,
  bao lâu tới, bao lâu đến, mấy ngày tới, mấy ngày nhận, mấy hôm tới, khi nào nhận, khi nào giao, chừng nào giao,
  bao giờ giao, giao bao lâu, ship bao lâu, ship mấy ngày, giao mấy ngày, số ngày giao, delivery time]
- [buổi tối, ban đêm, giao tối, giao đêm, ngoài giờ, sau giờ làm, tối muộn, giờ tối, khuya, giờ đêm, evening]
- [quãng đường, khoảng cách, bán kính, km, cây số, bao xa]
- [đưa đón, đón, rước, chở về]
- [hai chiều, 2 chiều, khứ hồi, chiều về, chiều đi,
  gửi đi gửi về, gửi vô gửi ra, gửi ra gửi vào, gửi qua gửi lại, gửi lên gửi xuống, chiều gửi]
- [định kỳ, hằng tháng, hàng tháng, mỗi tháng, tháng nào cũng, subscription]
- [đổi địa chỉ, đổi nơi nhận, sửa địa chỉ, giao chỗ khác, thay đổi địa chỉ]
- [máy bay, ký gửi, hành lý, đi bay]
- [xuất trình, đối chiếu, xác minh, kiểm tra giấy tờ, chính chủ]
- [giao hàng, vận chuyển, ship, gửi hàng, chuyển hàng, delivery, shipping, deliver, giao, giao nhận, chuyển phát,
  giao tới, giao đến, gửi về, gửi đi, giao vận]
- [phí vận chuyển, phí giao hàng, phí ship, tiền ship, cước, cước phí, shipping fee, phí giao, tốn ship, mất ship,
  tính ship, ship bao nhiêu, ship nhiêu, giá ship, chịu ship, phí gửi, ship đồng giá, đồng giá ship, cước vận chuyển,
  ship hết, ship tốn, phí chuyển phát,
  tiền xe, tiền gửi, tiền cước, cước gửi, tiền vận chuyển, tiền bưu điện, phí bưu điện, tiền chành, tiền chuyển phát]
- [miễn phí vận chuyển, miễn phí giao hàng, freeship, free ship, miễn ship, bao ship, free shipping, miễn phí ship,
  giao miễn phí, giao hàng miễn phí, miễn phí cước, miễn cước, miễn phí giao, ship free, không mất ship]
- [hỏa tốc, giao nhanh, giao gấp, ship gấp, cần gấp, trong ngày, siêu tốc, express, same day, giao liền, giao ngay,
  ship liền, ship ngay, ship nhanh, lấy gấp, lấy liền, gấp, trong hôm nay, grab, ahamove]
- [đơn vị vận chuyển, hãng vận chuyển, đối tác vận chuyển, nhà vận chuyển, bên ship, carrier, courier, hãng ship,
  gửi bên nào, ship bên nào, hãng nào, bên vận chuyển, đơn vị nào, ghn, ghtk, viettel post, j&t, vnpost, bưu điện, ems]
- [nhân viên giao hàng, người giao hàng, shipper, bưu tá, tài xế, driver, anh ship, người ship, nhân viên giao nhận,
  nhân viên vận chuyển]
- [đồng kiểm, kiểm hàng, kiểm tra hàng, xem hàng, xem trước, mở ra xem, khui, inspect, coi hàng, coi trước, mở xem,
  mở ra coi, mở coi, mở ra kiểm, coi thử, xem thử, khui ra coi, khui ra xem, bóc ra xem, bóc ra coi, mở hộp, mở gói, mở thùng, mở kiện, khui hàng, khui hộp, bóc hộp, bóc hàng,
  check hàng, được kiểm tra, được xem, kiểm tra ngoại quan, kiểm tra bên ngoài, kiểm tra sản phẩm]
- [mặc thử, thử đồ, thử hàng, đi thử, ướm thử, try on, thử, đeo thử, mang thử, xỏ thử, ướm, phòng thử]
- [dùng thử, xài thử, trải nghiệm, trial, chạy thử, lái thử, test, thử máy, ăn thử, nằm thử, nghe thử,
  ngủ thử, ngồi thử, hát thử, đạp thử, chơi thử, đàn thử, uống thử, nếm thử, đọc thử, bật thử, cắm thử, chụp thử, đánh thử, xịt thử, pha thử, thử xe, thử loa]
- [mã vận đơn, vận đơn, mã bưu gửi, tracking number]
- [theo dõi, tra cứu, hành trình, tới đâu, đến đâu, track, tracking, kiểm tra đơn, xem đơn, tình trạng đơn]
- [nội thành, nội ô, trong thành phố, inner city]
- [ngoại thành, ngoại ô, vùng ven, suburbs, huyện]
- [toàn quốc, cả nước, liên tỉnh, tỉnh khác, đi tỉnh, ở tỉnh, nationwide, ship tỉnh, giao tỉnh, gửi tỉnh, về tỉnh,
  các tỉnh, tỉnh thành khác, về quê, ở xa, gửi xa, ngoại tỉnh, mọi tỉnh, đơn tỉnh]
- [vùng sâu, vùng xa, hải đảo, huyện đảo, ngoài đảo, miền núi, remote area, ra đảo, đảo]
- [quốc tế, nước ngoài, hải ngoại, international, overseas, abroad, đi mỹ, qua mỹ, sang mỹ, đi úc, qua úc, sang úc,
  đi nhật, qua nhật, sang nhật, đi hàn, qua hàn, sang hàn, đài loan, canada, châu âu, campuchia, singapore, ngoài nước]
- [giao chậm, giao trễ, chậm trễ, giao muộn, trễ hẹn, lâu quá, delay, delayed, trễ, muộn, chậm, quá ngày dự kiến,
  chưa thấy hàng]
- [thất lạc, mất hàng, lạc hàng, lost parcel, thất thoát, mất kiện, mất gói]
- [giao không thành công, giao thất bại, vắng nhà, không có nhà, đi vắng, không liên lạc được, failed delivery,
  không nghe máy, không bắt máy, lỡ cuộc gọi, không ở nhà, chuyển hoàn, không nhận được]
- [giao lại, ship lại, giao lần hai, redelivery]
- [hẹn giờ, khung giờ, chọn giờ, hẹn ngày, time slot, hẹn giao, giờ giao, chọn ngày, giao đúng giờ]
- [từ chối nhận, không nhận hàng, bom hàng, boom hàng, bùng hàng, refuse, không nhận nữa, không lấy hàng, bom]
- [nhận hộ, nhận thay, nhận giúp, lấy hộ, ủy quyền, on my behalf, người khác nhận, người nhà nhận, nhờ người]
- [nhận tại cửa hàng, lấy tại cửa hàng, tự đến lấy, ghé lấy, lấy trực tiếp, pickup, pick up, tự lấy, ra lấy,
  qua shop lấy, ra cửa hàng lấy, nhận tại shop, nhận tại quầy]
- [tận nhà, tận nơi, tại nhà, đến nhà, tới nhà, at home, qua nhà, về tận nhà, tại chỗ,
  người tới, người đến, thợ tới, thợ đến, thợ xuống, xuống nhà, người qua]
- [cồng kềnh, quá khổ, hàng nặng, hàng to, bulky,
  hàng lớn, kích thước lớn, quá cỡ, quá tải trọng, to vậy, to thế, nặng vậy, nặng thế, bự vậy, đồ to, đồ nặng]
- [lên lầu, lên tầng, khiêng, bê lên, bốc vác, thang bộ, upstairs, lầu, tầng, cao tầng, thang máy, chung cư,
  vác, vác lên, bưng lên, khuân, khuân vác, cầu thang, bốc xếp, mang lên]
- [đóng gói, gói hàng, bọc hàng, chống sốc, packing, đóng thùng, đóng hàng, gói kỹ, bọc kỹ, bọt khí, xốp,
  hút chân không]
- [che tên, kín đáo, giấu tên, tế nhị, discreet, không ghi tên, ẩn tên, sợ lộ, ghi tên sản phẩm,
  giấu giá, che giá, bóc giá, gỡ tem giá, thấy giá, không ghi giá, không kèm giá, tem giá]
- [chành xe, nhà xe, xe khách, gửi xe khách, gửi xe đò, xe đò, bến xe]
- [người nhận, recipient]
- [bồi thường, đền bù, đền tiền, bồi hoàn, compensation, đền, chịu trách nhiệm, gửi bù]

# Orders
- [đặt hàng, đặt mua, lên đơn, chốt đơn, order, cách mua, cách đặt, đặt online, mua online, mua từ xa]
- [hủy đơn, hủy, không mua nữa, không lấy nữa, cancel, cancellation, hủy giao dịch, bỏ đơn, hủy mua, hủy hàng,
  không lấy hàng nữa, hủy bỏ, muốn bỏ, đổi ý bỏ]
- [thay đổi, chỉnh sửa, sửa đơn, cập nhật, modify, update, sửa lại đơn, điều chỉnh, bổ sung]
- [xác nhận, confirm, confirmation]
- [đặt trước, pre-order, preorder, pre order, hàng order, hàng od, hàng đặt, báo trước]
- [hết hàng, cháy hàng, tạm hết, không còn hàng, out of stock, sold out]
- [về hàng, có hàng lại, nhập thêm, restock]
- [giữ hàng, giữ giúp, để dành, giữ chỗ, reserve, giữ đồ, giữ máy, giữ, giữ lại, lưu kho, gửi kho]
- [tối thiểu, ít nhất, thấp nhất, minimum]
- [tối đa, nhiều nhất, giới hạn, hạn mức, maximum, limit, dài nhất, lâu nhất, cao nhất, không quá, lên đến]
- [gộp đơn, ghép đơn, gửi chung, giao chung, gom đơn, dồn đơn, gom lại, đi chung, gửi một lần, gửi 1 lần, ship một lần, combine orders]
- [trực tuyến, online, trên mạng, qua mạng, website, trang web, web, trên web]
- [sàn thương mại điện tử, trên sàn, shopee, lazada, tiki, tiktok shop, marketplace]

# Payment, instalments, deposits, invoices and refunds
- [hình thức thanh toán, phương thức thanh toán, cách thanh toán, kiểu thanh toán, thanh toán bằng, trả tiền bằng,
  thanh toán thế nào, thanh toán như thế nào, thanh toán sao, thanh toán kiểu gì, trả tiền kiểu gì, trả tiền sao,
  nhận thanh toán, payment methods]
- [độ tuổi, tuổi, đủ tuổi, sinh năm, năm sinh, vị thành niên, age]
- [nợ xấu, lịch sử tín dụng, cic, đang nợ]
- [thu nhập, bảng lương, sao kê, lương, hợp đồng lao động]
- [hộ khẩu, tạm trú, thường trú, kt3]
- [bằng lái, giấy phép lái xe, gplx]
- [phụ huynh, người bảo lãnh, bảo lãnh, bố mẹ, ba mẹ đứng tên, người giám hộ]
- [phí chuyển đổi, phí trả góp, phí hồ sơ, phí quẹt thẻ]
- [phạt, phí phạt, đóng trễ, trả trễ, chậm đóng, penalty]
- [ngân hàng liên kết, ngân hàng nào, ngân hàng áp dụng, những thẻ nào, loại thẻ nào]
- [trước khi thanh toán, sau khi thanh toán, rồi mới trả tiền, rồi mới thanh toán, trước khi trả tiền, rồi mới đưa tiền]
- [thanh toán đủ, thanh toán 100, trả đủ, trả hết, trả thẳng, thanh toán toàn bộ]
- [thanh toán thất bại, báo lỗi, thất bại, không thành công]
- [thỏa thuận, định giá, thẩm định giá]
- [cầm đồ, cầm cố, thế chấp]
- [thanh toán, trả tiền, tính tiền, payment, pay, đưa tiền, đóng tiền, gửi tiền, trả bằng,
  tt, ttoan]
- [phương thức, hình thức, cách thức, bằng cách nào, các cách, những cách, mấy cách, những kiểu, kiểu gì, method,
  những hình thức]
- [cod, thanh toán khi nhận hàng, trả khi nhận, nhận hàng rồi trả, thu hộ, cash on delivery, ship cod,
  nhận hàng trả tiền, nhận hàng rồi trả tiền, nhận hàng mới trả, nhận hàng thanh toán, nhận rồi trả, trả tiền khi nhận,
  khi nhận hàng, khi giao hàng, thanh toán tại nhà, tiền mặt khi giao]
- [tiền mặt, cash]
- [chuyển khoản, chuyển tiền, banking, bank transfer, bank, bắn tiền, qua ngân hàng]
- [số tài khoản, số tk, tài khoản ngân hàng, bank account, thông tin chuyển khoản, chủ tài khoản, người thụ hưởng]
- [mã qr, quét mã, qr, vietqr]
- [thẻ tín dụng, visa, mastercard, jcb, credit card, credit, thẻ quốc tế, master, amex, american express, thẻ visa,
  cà visa, quẹt visa, thẻ master]
- [thẻ ghi nợ, thẻ atm, thẻ nội địa, napas, debit card, debit, atm, ghi nợ nội địa]
- [quẹt thẻ, cà thẻ, máy pos, trả bằng thẻ, pay by card, dùng thẻ, bằng thẻ, qua thẻ, thanh toán thẻ, quẹt, pos]
- [ví điện tử, momo, zalopay, vnpay, shopeepay, e-wallet, ví, zalo pay, viettel money, apple pay,
  shopee pay, samsung pay, google pay, paypal]
- [trả góp, mua góp, trả dần, trả chậm, góp hàng tháng, installment, installments, instalment, góp, bán góp, chả góp,
  chia kỳ, chia nhỏ, trả từng tháng, trả theo tháng]
- [trả sau, mua trước trả sau, pay later, kredivo, fundiin, spaylater]
- [lãi suất, có lãi, tiền lãi, tính lãi, interest, lãi, lời, tiền lời]
- [kỳ hạn, số kỳ, số tháng góp, tenor, góp mấy tháng, góp bao lâu, góp trong, góp tối đa]
- [công ty tài chính, home credit, fe credit, hd saison, finance company, fe, home, mcredit, mirae asset,
  shinhan finance, hd saigon, bên tài chính, không có thẻ tín dụng, không dùng thẻ tín dụng, không cần thẻ tín dụng,
  không có thẻ, không qua thẻ]
- [hồ sơ, giấy tờ, chứng từ, documents, paperwork, giấy tờ gì, thủ tục giấy tờ]
- [căn cước công dân, căn cước, chứng minh nhân dân, chứng minh thư, giấy tờ tùy thân, id card, cccd, cmnd, vneid]
- [xét duyệt, phê duyệt, duyệt, thẩm định, approval, duyệt hồ sơ, xét hồ sơ]
- [tất toán, trả hết sớm, trả trước hạn, early repayment, trả sớm, trả hết một lần, thanh lý hợp đồng]
- [đặt cọc, cọc, tiền cọc, trả trước, ứng trước, tạm ứng, deposit, down payment, đưa trước, thanh toán trước,
  trả tiền trước, chuyển trước, đóng trước, chuyển khoản trước]
- [hóa đơn, biên lai, biên nhận, bill, phiếu mua hàng, receipt]
- [hóa đơn đỏ, hóa đơn vat, hóa đơn điện tử, hóa đơn công ty, xuất hóa đơn, invoice, vat, xuất vat, hóa đơn gtgt,
  hđ đỏ, hđ, lấy hóa đơn, hóa đơn doanh nghiệp, hóa đơn tài chính]
- [thuế, vat, giá trị gia tăng, tax, gtgt, gồm thuế]
- [mã số thuế, tax code, mst]
- [hoàn tiền, trả lại tiền, lấy lại tiền, hoàn lại, nhận lại tiền, nhận lại được tiền, refund, money back, tiền hoàn, tiền về, tiền về lại,
  hoàn trả tiền, được hoàn, hoàn phí, trả tiền lại, lấy tiền lại, lấy lại được tiền, lấy lại cọc, có tiền lại, có lại tiền, lấy tiền, hoàn, trả lại cọc]
- [trừ tiền hai lần, trừ hai lần, thanh toán trùng, chuyển dư, chuyển thừa, chuyển nhầm, double charge]
- [giao dịch, transaction]
- [chi phí, phí, mất tiền, tốn tiền, tính phí, mất phí, fee, cost, charge]
- [phụ phí, phụ thu, phí thêm, phát sinh, surcharge,
  tính thêm, mất thêm, thu thêm, cộng phí, thêm phí, cộng thêm, tốn thêm]
- [miễn phí, không mất phí, không tốn tiền, không tính phí, free, không tốn phí, không thu phí, không mất tiền]
- [chịu phí, ai chịu, ai trả, chi trả, who pays, chịu, chịu cước, chịu tiền, bên nào chịu, chịu ship]
- [giá bán, giá niêm yết, giá cả, giá gốc, price]
- [so giá, khớp giá, cam kết giá, cam kết rẻ nhất, bán rẻ hơn, nơi khác rẻ hơn, chỗ khác rẻ hơn, bên khác rẻ hơn, bên kia rẻ hơn, ở đâu rẻ hơn,
  hoàn chênh lệch, hoàn tiền chênh lệch, bảo vệ giá, bảo hiểm giá, price match]
- [mặc cả, trả giá, bớt giá, thương lượng, bargain]
- [ngoại tệ, đô la, usd, foreign currency]

# Offers, membership, accounts and privacy
- [mã giảm giá, voucher, coupon, mã khuyến mãi, mã ưu đãi, phiếu giảm giá, promo code, mã, code, mã giảm, áp mã,
  nhập mã, phiếu mua hàng]
- [khuyến mãi, khuyến mại, ưu đãi, giảm giá, sale, promotion, discount, giảm, được giảm, bớt, deal, flash sale,
  trợ giá]
- [xả kho, thanh lý, xả hàng, clearance, hàng xả, đồ sale, hàng sale, hàng giảm giá]
- [cộng dồn, áp dụng đồng thời, dùng chung, dùng cùng lúc, kết hợp, nhiều mã, stack, cùng lúc, 1 lúc, một lúc,
  đồng thời, 2 mã, hai mã, một mã, 1 mã, 2 voucher, hai voucher, áp chung, ghép, xài chung]
- [quà tặng, tặng kèm, quà kèm, hàng tặng, freebie, gift, quà, tặng, quà khuyến mãi, được tặng]
- [thẻ quà tặng, phiếu quà tặng, gift card]
- [quy đổi, đổi ra tiền, đổi thành tiền, đổi điểm, redeem]
- [thành viên, hội viên, khách hàng thân thiết, khách quen, member, membership, loyalty, khách ruột, thân thiết,
  khách cũ, hạng thẻ, mua nhiều lần]
- [tích điểm, điểm thưởng, điểm tích lũy, tích lũy, points, điểm, tích, tích xu, xu, cộng điểm, hoàn xu]
- [hạng thành viên, lên hạng, thăng hạng, nâng hạng, cấp bậc, vip, tier]
- [sinh nhật, ngày sinh, birthday,
  sn, sanh nhật, tháng sinh]
- [giới thiệu bạn bè, mời bạn, rủ bạn, mã giới thiệu, referral]
- [khách hàng mới, khách mới, đơn đầu tiên, first order, lần mua đầu, mua lần đầu, lần đầu mua, lần đầu đặt, đặt lần đầu, đơn đầu, bạn mới,
  người mới]
- [học sinh, sinh viên, student, hssv, đi học, thẻ sinh viên]
- [quyền lợi, đặc quyền, lợi ích, được gì, benefits]
- [tài khoản, tk, nick, account]
- [đăng ký, tạo tài khoản, mở tài khoản, sign up, register, tạo nick, lập nick, lập tài khoản]
- [đăng nhập, login, log in, sign in, vào tài khoản, vào app]
- [mật khẩu, pass, password, quên mk, lấy lại mk,
  mã khóa, mã số khóa, quên mã, mã số mở, đổi mã số, cài mã, đặt mã, mật mã]
- [mã xác thực, mã xác minh, otp, verification code, mã xác nhận]
- [xóa tài khoản, xóa dữ liệu, xóa thông tin, đóng tài khoản, delete account, hủy tài khoản, xóa nick]
- [bảo mật, riêng tư, giữ kín, lộ thông tin, rò rỉ, privacy]
- [thông tin cá nhân, dữ liệu cá nhân, thông tin khách hàng, personal data, thông tin của tôi, thông tin của mình,
  thông tin khách]
- [bên thứ ba, bên khác, chia sẻ, tiết lộ, bán thông tin, third party]
- [thu thập, lưu trữ, lưu lại, lưu giữ, collect, retain]
- [hủy đăng ký, ngừng nhận tin, tin quảng cáo, tin rác, spam, unsubscribe, ngừng nhận, thư quảng cáo, mail quảng cáo,
  quảng cáo]
- [lừa đảo, giả mạo, mạo danh, gian lận, scam, fraud]
- [ứng dụng, app]

# Authenticity, expiry, storage and use
- [đậu phộng, lạc, peanut]
- [ăn kiêng, tiểu đường, ít ngọt, không đường, giảm cân, keto, eat clean]
- [chất bảo quản, phụ gia, hóa chất, phẩm màu, hàn the]
- [hữu cơ, organic, rau sạch]
- [tiêm phòng, chích ngừa, tiêm chủng, vắc xin, vaccine]
- [kê đơn, đơn thuốc, toa thuốc, theo toa, prescription]
- [chống nước, kháng nước, đi mưa, đi bơi, waterproof]
- [xù lông, xù, đổ lông, rụng lông]
- [héo, úa, cây chết, chết cây, thối rễ, rụng lá]
- [sách điện tử, ebook]
- [sách giáo khoa, sgk]
- [bản quyền, license, key]
- [cận thị, đo mắt, khám mắt, đo độ, độ cận]
- [chính hãng, hàng thật, hàng auth, auth, hàng chuẩn, authentic, genuine, real, chuẩn auth, hàng hãng, hàng công ty,
  hàng xịn, sách thật, sách lậu, hàng lậu, chính ngạch, hàng giả, hàng nhái, fake, đồ giả, đồ nhái, hàng dỏm, đồ thật]
- [hàng giả, hàng nhái, fake, hàng dỏm, hàng rởm, counterfeit, đồ giả, đồ nhái, hàng lậu, rep, kém chất lượng]
- [xuất xứ, nguồn gốc, sản xuất ở đâu, nước nào, made in, origin, nhập từ, hàng ở đâu, của nước nào]
- [nhập khẩu, hàng nhập, chính ngạch, imported]
- [xách tay, hàng nội địa]
- [mua nơi khác, mua chỗ khác, mua ở nơi khác, mua ở chỗ khác, mua bên ngoài, mua ngoài, mua bên khác, khách mang tới,
  khách tự mang, không mua tại, không mua ở, dù mua ở đâu]
- [chứng nhận, kiểm định, chứng chỉ, giấy phép, công bố, certificate, vsattp, an toàn thực phẩm, giấy kiểm định,
  giấy công bố, co cq,
  hợp quy, tem cr, qcvn, đạt chuẩn, kiểm nghiệm, kiểm dịch]
- [tem phụ, tem chống giả, mã vạch, check mã, barcode]
- [hàng cũ, máy cũ, like new, hàng trưng bày, tân trang, second hand, refurbished, đã qua sử dụng, xe cũ, đồ cũ,
  secondhand, 2hand, hàng lướt, hàng đổi trả]
- [hạn sử dụng, hạn dùng, date, cận date, để được bao lâu, expiry, shelf life, hsd, cận hạn, dùng trong,
  giữ được bao lâu, còn hạn, để được mấy ngày,
  date xa, date mới, date dài, hạn xa]
- [hết hạn, quá hạn, hết hiệu lực, expired, có hạn, hiệu lực, hạn tới, hạn đến]
- [ngày sản xuất, lô sản xuất, production date]
- [bảo quản, cất giữ, giữ gìn, storage]
- [tủ lạnh, ngăn mát, giữ lạnh, fridge]
- [đông lạnh, ngăn đá, ngăn đông, cấp đông, frozen]
- [ôi thiu, bị mốc, nấm mốc, mùi lạ, bị chua, spoiled, mốc, thiu, bị hôi, chảy nước]
- [mở nắp, đã mở, mở gói, opened, khui rồi, đã khui, bóc rồi, đã bóc, mở rồi, mở túi, đã tháo, xé, khui, bóc]
- [thành phần, nguyên liệu, làm từ, ingredients]
- [chất liệu, vật liệu, loại vải, material]
- [dị ứng, kích ứng, mẩn đỏ, nổi mẩn, bị ngứa, nổi mụn, allergy, allergic]
- [mang thai, bà bầu, mẹ bầu, có bầu, cho con bú, pregnant, bầu, thai kỳ, tiền sản]
- [trẻ em, trẻ nhỏ, em bé, con nít, children, kids]
- [an toàn, độc hại, có hại, safe]
- [ăn chay, đồ chay, thuần chay, vegetarian, vegan, chay]
- [hướng dẫn sử dụng, cách dùng, cách xài, cách sử dụng, instructions, manual]
- [giặt, giặt máy, giặt tay, giặt ủi, wash, washing,
  bỏ máy giặt, cho máy giặt, vào máy giặt, vô máy giặt, bằng máy giặt, quăng máy giặt, giặt hấp, giặt khô]
- [vệ sinh, làm sạch, lau chùi, chùi rửa, cleaning,
  rửa, xịt rửa, lau rửa, tẩy rửa]
- [phai màu, ra màu, bay màu, lem màu, bạc màu, fade]
- [co rút, bị co, bai dão, bị giãn, shrink]
- [xỉn màu, bị đen, oxy hóa, gỉ sét, rỉ sét, tarnish, rust, xỉn, làm sáng, đánh bóng]

# Sizes and services
- [cắt tỉa, cạo lông, tỉa lông, cắt lông, grooming]
- [lưu trú, qua đêm, trông giữ, gửi qua đêm, khách sạn]
- [lớp học, khóa học, dạy, workshop, đào tạo,
  học phí, lớp dạy, buổi học, khóa dạy]
- [biển số, bấm biển, ra biển, cà vẹt, đăng ký xe]
- [livestream, live, phát trực tiếp, lên sóng]
- [bình luận, comment, cmt, còm, cú pháp]
- [cảm biến, sensor]
- [dán màn hình, cường lực, miếng dán]
- [ốp lưng, ốp, bao da]
- [vỏ chai, chai rỗng, vỏ rỗng, tái chế, refill]
- [kích cỡ, kích thước, size, cỡ, sizing]
- [bảng size, bảng kích cỡ, chọn size, hướng dẫn chọn size, size chart, size guide]
- [số đo, cách đo, đo chân, measurements]
- [cân nặng, trọng lượng, khối lượng, weight]
- [ngoại cỡ, big size, bigsize, size lớn, plus size]
- [sửa đồ, lên lai, cắt gấu, lên gấu, bóp eo, alteration, hemming, cắt lai, cắt bớt, cắt ngắn, bóp lại, nới, chỉnh ni,
  chỉnh size, sửa size]
- [đặt may, may đo, đặt riêng, theo yêu cầu, thiết kế riêng, custom, made to order, làm theo, đóng theo, đóng riêng, may theo, may riêng, cỡ riêng,
  kích thước riêng, theo kích thước, theo số đo, theo ảnh, theo hình, theo mẫu]
- [khắc tên, in tên, thêu tên, khắc chữ, in logo, engraving, khắc, khắc laser, in chữ, in hình, thêu, viết chữ,
  ghi chữ,
  in nhãn, in thương hiệu, thêu logo, khắc logo, in bao bì, in số, nhãn riêng]
- [gói quà, hộp quà, bọc quà, thiệp, gift wrap, túi quà, hộp đẹp, làm quà, mua tặng, gửi tặng]
- [đặt giùm, đặt hộ, đặt tặng, gửi tặng, làm quà, gửi cho bạn, gửi cho người khác, người nhận khác, quà biếu]
- [tiền công, công thợ, tính công, công thay, công lắp, phí nhân công]
- [lắp đặt, lắp ráp, ráp, gắn giúp, thi công, installation, assembly, lắp, bao lắp, công lắp, tự lắp, tự ráp, setup,
  gắn máy, ráp sẵn, lắp sẵn, thợ gắn, gắn giùm, treo tường]
- [thu cũ đổi mới, thu cũ, lên đời, thu mua, mua lại, trade in, trade-in, bán lại, thu lại, thu đổi, đổi cũ lấy mới,
  đổi máy cũ, thu máy,
  đổi xe cũ, bù tiền lấy, bù tiền đổi, cũ lấy mới, trợ giá thu, thu xe, thu đồ cũ, đổi đồ cũ]
- [cho thuê, thuê, mướn, rental, rent]
- [hàng mẫu, mẫu thử, sample, tester, dùng thử miễn phí, gói thử, minisize,
  mẫu vải, mẫu gỗ, mẫu da, xin mẫu, mẫu sơn, bảng mẫu]
- [đặt lịch, lịch hẹn, đặt bàn, appointment, booking, hẹn trước, book, đặt chỗ, đặt hẹn]

# Wholesale and the store
- [bán sỉ, mua sỉ, giá sỉ, lấy sỉ, bán buôn, mua buôn, số lượng lớn, wholesale, bulk, sỉ, đổ buôn, mua nhiều,
  lấy nhiều, giá buôn]
- [đại lý, nhà phân phối, nhượng quyền, distributor, franchise]
- [cộng tác viên, tiếp thị liên kết, affiliate, dropship, reseller]
- [chiết khấu, hoa hồng, commission]
- [doanh nghiệp, công ty, cơ quan, tổ chức, corporate, cty]
- [công nợ, ghi nợ, mua chịu, gối đầu, credit terms, thanh toán chậm]
- [báo giá, bảng giá, quotation]
- [giữ đồ hộ, gửi nhờ, gửi tạm, giữ hộ, trông hộ, trông giúp, để nhờ, gửi đồ lại, tủ gửi đồ, lưu kho, gửi kho]
- [xuất bản, bản thảo, nhận in, in ấn, in sách, photocopy]
- [ký gửi bán, nhận ký gửi, bán hộ, bán giùm, gửi bán]
- [tài trợ, từ thiện, quyên góp, booking kol, koc, sponsor]
- [hội chợ, triển lãm, gian hàng hội chợ, offline sự kiện]
- [thiết kế, dựng 3d, bản vẽ, phối cảnh, vẽ 3d]
- [hợp tác, đối tác, partnership]
- [tuyển dụng, đang tuyển, có tuyển, cần tuyển, tuyển thợ, tuyển người, nhận học việc, học nghề, thực tập, làm thêm giờ, việc làm, xin việc, ứng tuyển, jobs, tuyển, part time, tuyển nhân viên]
- [cửa hàng, chi nhánh, showroom, cơ sở, tiệm, store, branch, siêu thị, tại quầy, ra shop, ghé shop]
- [địa chỉ, ở đâu, chỗ nào, địa điểm, vị trí, address, location]
- [giờ mở cửa, giờ làm việc, giờ hoạt động, mở cửa, đóng cửa, mấy giờ, opening hours, giờ phục vụ, có mở, còn mở]
- [cuối tuần, thứ bảy, thứ 7, chủ nhật, weekend, cn, t7]
- [ngày lễ, nghỉ lễ, lễ tết, tết, tết này, nghỉ tết, ngày tết, dịp tết, dịp lễ, holiday, holidays]
- [ngày làm việc, giờ hành chính, ngày thường, business days]
- [đỗ xe, đậu xe, gửi xe, giữ xe, để xe, bãi xe, parking, chỗ đậu, chỗ đỗ, bãi đậu, bãi đỗ, đậu]
- [ô tô, xe hơi, car]
- [xe máy, xe gắn máy, motorbike]
- [thú cưng, chó mèo, vật nuôi, pets, chó, mèo, cún]
- [hotline, tổng đài, đường dây nóng, số điện thoại, phone number, gọi số nào, sđt shop]
- [liên hệ, liên lạc, contact]
- [email, thư điện tử, mail]
- [chăm sóc khách hàng, hỗ trợ khách hàng, bộ phận hỗ trợ, customer service]
- [khiếu nại, phàn nàn, phản ánh, tranh chấp, complaint, tố cáo, bức xúc, kiện]
- [góp ý, đánh giá, nhận xét, feedback, review]

# Words of any policy
- [kiểm tra, kiểm đếm, xem xét, check]
- [trong khi chờ, trong lúc chờ, thời gian chờ, thời gian đợi, trong khi đợi, trong lúc đợi, lúc gửi sửa]
- [nhập mã, dùng mã, nhập code]
- [thời hạn, thời gian, bao lâu, mấy ngày, mấy tháng, bao nhiêu ngày, trong vòng, how long, mấy hôm, mấy bữa, mấy năm,
  bao nhiêu tháng]
- [chính sách, quy định, điều khoản, policy, terms]
- [điều kiện, yêu cầu, cần gì, cần những gì, conditions, requirements]
- [quy trình, thủ tục, các bước, làm sao, làm thế nào, procedure]
- [không áp dụng, ngoại trừ, loại trừ, ngoại lệ, excluded, không hỗ trợ, không thuộc diện, ngoài phạm vi]
- [xử lý, giải quyết, tiếp nhận, processing]

# Kinds of goods, as a page's headings name them
- [đồ may mặc, quần áo, áo, quần, đầm, váy, chân váy]
- [giày dép, giày, dép, sandal]
