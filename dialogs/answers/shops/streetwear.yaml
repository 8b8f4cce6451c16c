# A made-up shop of young people's clothes. Model-written and model-labelled.
lessons:
  Giữ hàng 48 giờ:
    answer: Shop giữ hàng 48 giờ, không cần cọc. {You} để lại tên và số điện thoại, quá hạn em sẽ trả lên kệ ạ.
    asked: [shop giữ hàng giúp mình 2 ngày dc ko, để dành cho e cái áo mai e qua lấy nha, co giu do cho khach k, "Cuối tuần mình mới ghé được, shop giữ lại giúp được không", giữ hàng có cần cọc ko ạ,
      giu hang toi da may ngay v, chừa cho mình 1 cái tới mốt dc hông, chưa có lương nhờ shop giữ hàng được chứ]
    near: [áo này có giữ ấm ko, có người giữ xe k, bưu cục giữ hàng mấy ngày thì hoàn, khi nào hàng lên kệ lại, giặt sao để giữ màu]
  Tuyển mẫu ảnh:
    answer: Shop tuyển mẫu ảnh nam nữ cao từ 1m62, thù lao 300.000đ một giờ. {You} gửi 3 ảnh mặt mộc qua Instagram để hẹn thử trang điểm nhé.
    asked: [shop có tuyển mẫu ảnh ko, e muốn làm mẫu chụp lookbook cho shop, casting mau o dau v, "Em cao 1m65, muốn ứng tuyển làm người mẫu bên mình ạ", làm mẫu ảnh cho shop cát xê bn,
      ben minh con can model k, có cần mẫu nam chụp đồ hông, đăng ký làm mẫu ảnh sao ạ]
    near: [người mẫu mặc size gì, cho xem ảnh mẫu này, cao 1m62 mặc size nào, shop có trang điểm ko, instagram shop tên gì, có tuyển bảo vệ k]
  Gọi video xem đồ:
    answer: Từ 10h đến 17h nhân viên gọi video qua Zalo để {you} xem màu và chất vải tận mắt, mỗi cuộc 10 phút ạ.
    asked: [gọi video xem đồ dc ko shop, mình ở xa muốn video call coi áo, co call video cho xem hang k, "Shop gọi video cho mình xem chất vải được không", facetime lựa đồ dc hông,
      muon xem do qua video call, có hỗ trợ xem hàng qua cuộc gọi video ko ạ, mấy giờ thì gọi video xem đồ được]
    near: [chất vải gì vậy, có được xem hàng trước khi nhận ko, đổi hàng có cần video mở hộp k, gọi lại cho mình nha, tới shop quay video tiktok dc không]
  Hàng lỗi nhẹ giá rẻ:
    answer: Đồ lỗi nhẹ như lem màu, lệch chỉ được bán nửa giá ở kệ cuối cửa hàng, không bán online và không đổi trả ạ.
    asked: [shop có bán hàng lỗi giá rẻ ko, có thanh lý đồ lỗi nhẹ k, hang loi nhe giam bn, "Mình muốn mua đồ lỗi nhẹ cho rẻ thì xem ở đâu", có kệ hàng outlet hông,
      do loi co xa re ko shop, hàng lỗi thanh lý có bán online ko ạ, còn áo lỗi nhẹ bán nửa giá không]
    near: [áo mình nhận bị lỗi, hàng lỗi có được đổi ko, có áo nào giá rẻ k, web bị lỗi không đặt được, áo này giặt có lem màu ko]
  Page giả mạo:
    answer: Shop chỉ có một fanpage có tích xanh và không bao giờ hỏi mã OTP. Gặp trang giả {you} báo cáo và gửi link cho em nhé.
    asked: [page này có phải của shop ko, thấy có trang giống tên shop là thật hay giả, co page gia mao shop kia, "Có tài khoản lấy tên shop nhắn mình chuyển tiền, có phải bên bạn không", làm sao biết page chính chủ ạ,
      shop co may fanpage v so bi lua, mình nghi có người mạo danh shop, trang nào mới là page thật của shop]
    near: [áo này có phải hàng thật ko, có áo giả da k, mình không nhận được mã otp, gửi link áo này cho mình, có áo màu xanh không]
  Vẽ tay lên áo khoác:
    answer: Họa sĩ của shop vẽ tay lên áo khoác jean và giày vải từ 250.000đ, màu không phai khi giặt, xong sau một tuần ạ.
    asked: [shop có nhận vẽ lên áo ko, vẽ tay áo khoác jean bn, muon ve hinh theo y len ao, "Mình gửi hình rồi bên bạn vẽ lên lưng áo được không", vẽ custom mất mấy ngày ạ,
      co ve tay len giay k shop, đặt vẽ hình lên áo khoác dc hông, có dịch vụ vẽ áo theo yêu cầu không]
    near: [áo khoác jean giá bao nhiêu, tay áo dài bn, áo này giặt có phai ko, có nhận in áo lớp k, ship về an giang mấy ngày]
  Tủ gửi đồ:
    answer: Ngay cửa có tủ khóa miễn phí để {you} gửi balo, mũ bảo hiểm trong lúc mua sắm. Shop không giữ qua đêm ạ.
    asked: [cửa hàng có tủ gửi đồ ko, vô shop gửi balo ở đâu, co locker k shop, "Mình mang vali theo thì có chỗ gửi đồ không", gửi đồ ở tủ có mất phí ko ạ,
      shop co cho gui tui xach luc lua do hong, có tủ khóa cho khách k, cho mình gửi nhờ balo lúc thử đồ nha]
    near: [có chỗ gửi xe ko, balo này bn, khi nào shop gửi đồ cho mình, có bán mũ bảo hiểm k, shop gửi đồ bằng bên nào]
  Minigame hằng tháng:
    answer: Ngày 15 mỗi tháng shop có minigame trên fanpage, giải là áo thun và voucher. Kết quả quay số công bố sau 3 ngày ạ.
    asked: [shop có minigame ko, khi nào có giveaway v, ket qua minigame xem o dau, "Cho em hỏi cách tham gia minigame của shop", tháng này có quay số trúng thưởng k,
      minigame giai thuong la gi a, chơi mini game sao shop, bao giờ công bố người trúng giveaway]
    near: [có voucher nào ko, có áo thun in hình game k, có váy mini không, tháng này có sale ko, vải này có giấy công bố chất lượng k]
others: [hoodie xam con size L k, 1m7 60kg mặc size gì, ship ra hà nội mấy ngày, đi chơi đà lạt nên mặc gì, đổi size mất phí ko, shop có bán nước hoa không, có phòng thử đồ k,
  lỡ shipper làm mất hàng thì sao, shop có cho mượn ô ko, có nhận sửa khóa quần k, gần shop có quán ăn nào ngon, mình muốn góp ý về nhân viên, có ship đi nhật ko,
  shop có xỏ khuyên không, cho mình xin cái túi giấy, có đồ cho chó k, áo bị xù lông sau 1 lần giặt, có bán ma nơ canh cũ ko, nhạc trong shop là bài gì v, có trả sau qua ví ko,
  "Em sắp đi casting, shop phối giúp em một bộ thật ngầu nhé", lo minh ko co nha thi shipper co giu hang lai ko a,
  Bên mình có nhận in hình lên ly sứ không ạ, mình muốn xin video quảng cáo của shop về làm bài tập,
  cho e hoi shop co cho gui thu cung luc mua do ko, Tôi trúng mã giảm giá mà nhập vào cứ báo lỗi là sao,
  "mình cần áo rộng để đi học vẽ, có mẫu nào tối màu không", shop co dich vu giat giay k vay a,
  cửa hàng có tủ lạnh bán nước uống không shop, Em muốn mua lại mấy cái kệ cũ của shop thì hỏi ai ạ]
