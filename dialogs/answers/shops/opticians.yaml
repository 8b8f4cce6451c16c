# A made-up optician. Model-written and model-labelled.
lessons:
  Đo mắt miễn phí:
    answer: Cửa hàng đo mắt miễn phí, không cần mua kính. Mỗi lượt khoảng 15 phút, do kỹ thuật viên khúc xạ làm ạ.
    asked: [shop có đo mắt ko, đo độ cận có mất phí k ạ, chi do mat thoi ko mua kinh dc k, "Mình muốn qua kiểm tra thị lực, có cần hẹn không", đo mắt mất bao lâu v,
      ben minh co kham mat mien phi hong, e nghi bị tăng độ muốn đo lại, đo mắt bn tiền shop]
    near: [có bán thuốc nhỏ mắt ko, mặt tròn đeo gọng nào, có đo huyết áp không, shop có mổ cận k, có tuyển kỹ thuật viên không ạ]
  Nắn gọng, thay ốc:
    answer: Shop nắn gọng, thay ốc và đệm mũi miễn phí, kể cả kính mua nơi khác. {You} chờ khoảng 5 phút là xong ạ.
    asked: [gọng bị lệch shop nắn lại giúp dc ko, kính rớt ốc có thay k, co thay dem mui ko shop, "Kính anh mua chỗ khác bị cong gọng, bên em chỉnh giúp không", nắn gọng có tốn tiền ko ạ,
      kinh long oc ghe siet lai dc k, gọng rộng hay tuột có nắn lại được hông, thay ốc kính bn v]
    near: [gọng titan giá bao nhiêu, mũi thấp nên đeo kính nào, có thay pin đồng hồ ko, gọng này có màu đen k, nơi khác bán rẻ hơn shop]
  Kính áp tròng dùng thử:
    answer: Lần đầu đeo lens {you} được thử một cặp loại một ngày miễn phí, có nhân viên hướng dẫn đeo và tháo ạ.
    asked: [có cho đeo thử lens ko, kính áp tròng có mẫu dùng thử k ạ, chua deo lens bao gio co dc thu ko, "Em muốn thử kính áp tròng trước khi mua được không", xin 1 cặp lens thử dc hông,
      thu lens co mat phi k, lần đầu đeo áp tròng shop cho thử chứ, có lens dùng thử miễn phí không]
    near: [lens màu xám bn 1 cặp, nước ngâm lens còn ko, có cho thử gọng tại nhà k, hướng dẫn mình đặt hàng với, mua lần đầu có giảm ko]
  Bảo hiểm chi trả:
    answer: Shop không nhận thẻ bảo hiểm y tế, nhưng cấp đơn kính và hóa đơn để {you} làm hồ sơ với bảo hiểm tư nhân ạ.
    asked: [cắt kính có dùng bhyt dc ko, shop có nhận bảo hiểm k, bao hiem cty co thanh toan tien kinh ko, "Tôi có thẻ bảo hiểm y tế thì có được giảm không", cần giấy tờ để claim bảo hiểm shop cấp ko,
      ben minh co ap dung bao hiem k a, mua kính bảo hiểm có chi trả hông, có bảo lãnh bảo hiểm tư nhân không]
    near: [có bán kính bảo hộ ko, kính đội mũ bảo hiểm có cấn k, bảo hành mấy tháng, có nhận thẻ visa không, cho mình xin lại hóa đơn]
  Quyên góp kính cũ:
    answer: Shop nhận kính cũ còn dùng được, làm sạch rồi tặng người già ở vùng cao. {You} bỏ vào thùng cạnh quầy thu ngân nhé.
    asked: [shop có nhận quyên góp kính cũ ko, mình có mấy cái kính ko đeo nữa muốn cho, kinh cu dem tang tu thien o dau, "Nghe nói bên mình gom kính cũ tặng người nghèo phải không", gửi kính cũ làm từ thiện dc k,
      muon quyen gop gong kinh cu, kính cũ của con còn tốt shop có nhận ko, có thùng nhận kính cũ hông]
    near: [có kính lão cho người già ko, có giao lên vùng cao k, lắp tròng mới vào gọng cũ dc không, có tuyển thu ngân ko, khăn làm sạch kính bn]
  Lấy kính sau 30 phút:
    answer: Tròng có sẵn thì cắt xong sau 30 phút. Tròng loạn cao hoặc đa tròng phải đặt, mất 3 đến 5 ngày ạ.
    asked: [cắt kính bao lâu thì xong, làm kính có lấy liền dc ko, cat kinh cho may phut v shop, "Mình cần gấp, cắt kính trong ngày có kịp không", đợi lấy kính luôn dc k,
      lam kinh can mat bao lau a, cắt tròng xong lấy ngay được hông, mấy ngày thì cắt xong kính]
    near: [cắt kính giá bao nhiêu, ship về huế bao lâu, đa tròng là gì vậy, tròng chống xanh có sẵn ko, bao lâu nên thay kính một lần]
  Khám mắt tại trường học:
    answer: Shop tới trường khám mắt miễn phí cho đoàn từ 100 học sinh. Nhà trường gửi công văn qua email trước 2 tuần ạ.
    asked: [bên mình có về trường khám mắt cho học sinh ko, trường em muốn mời shop tới đo mắt, co kham mat hoc duong k, "Tôi là hiệu phó, muốn tổ chức khám mắt tại trường", đo mắt cho cả trường thì liên hệ ai,
      shop co di kham mat cho truong tieu hoc ko, khám mắt tại trường cần bao nhiêu học sinh, mời bên bạn về trường đo thị lực được chứ]
    near: [học sinh có được giảm giá ko, có gọng cho học sinh cấp 1 k, email của shop là gì, shop gần trường nào, giao tới cổng trường dc không]
others: [kính râm phân cực bn, gong nay nang may gram, có kính bơi có độ ko, shop mở tới mấy giờ tối, cho sạc nhờ cái điện thoại nha, có khắc tên lên gọng k, tròng đổi màu có bền không,
  đơn mình gửi đi chưa, có bán hộp kính riêng ko, cua hang co cho de xe k, trả góp dc hông, kính mới đeo bị chóng mặt, có bán kính lúp không ạ, shop có bán máy trợ thính ko,
  mình muốn đổi gọng khác màu, hàng rayban có chính hãng k, có chi nhánh ở thủ đức ko, cho thuê kính chụp ảnh không,
  "Mình làm văn phòng nhìn máy tính cả ngày, tư vấn giúp loại tròng phù hợp nhé", lo kinh bi vo luc van chuyen thi ben nao chiu a,
  "Con em sắp vào trường mới, muốn mua cái gọng dẻo cho bé", shop có nhận sửa đồng hồ đeo tay không ạ,
  cho minh hoi do can 3 do thi trong co day lam ko, Tôi muốn tặng mẹ phiếu mua hàng thì bên mình có bán không,
  mình để quên cái nón ở cửa hàng chiều qua, ben minh co dich vu chup anh the lay lien k a,
  đeo lens đi bơi có sao không shop, "Kính cũ của mình mua ở đây năm ngoái, giờ còn bảo hành không"]
