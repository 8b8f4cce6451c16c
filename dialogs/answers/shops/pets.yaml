# A made-up shop. Model-written and model-labelled.
lessons:
  Trông giữ thú cưng:
    answer: Bên em nhận trông chó mèo qua đêm, 150.000đ một ngày gồm ăn uống. Bé cần có sổ tiêm ạ.
    asked: [shop có nhận trông chó không, mình đi du lịch muốn gửi mèo 5 ngày, có khách sạn thú cưng không, gui cun qua dem gia bao nhieu, về quê một tuần không ai chăm bé thì gửi shop được không,
      bên bạn có dịch vụ lưu trú cho mèo chứ, giữ hộ con poodle vài hôm được ko, pet hotel một đêm nhiêu tiền, có nhận nội trú không ạ,
      nhận trông mèo không, gửi chó giá sao]
    near: [có bán chuồng cho chó không, gửi hàng về quê được không, mèo 5 tháng ăn hạt nào, shop giữ hàng giúp mình tới mai nhé,
      mình đi du lịch muốn mua cái máy cho ăn tự động cho mèo, con chó nhà mình hay sủa ban đêm thì có đồ chơi gì không]
  Tắm và cắt tỉa:
    answer: Tắm sấy từ 120.000đ, cắt tỉa lông từ 250.000đ tùy cân nặng. {You} đặt lịch trước để khỏi chờ nhé.
    asked: [shop có tắm cho chó không, cắt tỉa lông poodle giá bao nhiêu, bên mình có spa thú cưng không, co grooming ko shop, muốn cạo lông cho bé mèo,
      bé nhà mình hôi quá đem qua tắm được không, có cắt móng vệ sinh tai ko ạ, bảng giá tắm sấy cho cún 5kg, làm đẹp cho chó có cần hẹn trước không,
      có tắm chó không, cắt lông nhiêu tiền]
    near: [sữa tắm cho chó giá bao nhiêu, có bán tông đơ không, mèo rụng lông nên ăn gì, lược chải lông còn không,
      bé poodle lông trắng nhà mình thì dùng dầu gội loại nào, mình muốn mua cái kềm để tự cắt móng cho mèo ở nhà]
  Tiêm phòng:
    answer: Shop không có bác sĩ thú y nên không tiêm phòng. {You} đưa bé tới phòng khám thú y gần nhà nhé.
    asked: [shop có tiêm phòng cho mèo không, chích ngừa dại ở đây được không, bên mình có vắc xin 7 bệnh không, co tiem vaccine cho cun ko, bé 2 tháng cần chích mũi đầu shop làm được không,
      giá tiêm dại bao nhiêu ạ, có bác sĩ tới chích cho chó hông, đem mèo qua tiêm nhắc lại được chứ,
      có chích ngừa không, tiêm dại ko shop]
    near: [tiệm ở đâu vậy, có thuốc trị ve không, có bán xịt khử mùi phòng không, mèo bị nôn thì làm sao,
      mèo con hai tháng mới tách mẹ thì cho ăn loại hạt nào, chó nhà mình bị ve nhiều có vòng cổ nào phòng được không]
  Nhận nuôi:
    answer: Shop không bán chó mèo, nhưng mỗi tháng có ngày hội nhận nuôi cùng trạm cứu hộ. Lịch đăng trên fanpage ạ.
    asked: [mình muốn nhận nuôi mèo, shop có bé nào cần tìm chủ không, ở đây có cho xin chó con về nuôi không, co chuong trinh nhan nuoi ko, thủ tục adopt thế nào ạ,
      bên bạn có mèo cứu hộ cho nuôi không, muốn đón một bé bị bỏ rơi về chăm, nhận nuôi có mất phí ko,
      có cho nhận nuôi không, xin mèo nuôi ko]
    near: [mới nuôi mèo cần mua gì, khi nào mình nhận được hàng, có sữa cho chó con không, nuôi hamster dùng lồng nào,
      mình vừa đón một bé mèo về thì cần mua khay cát loại nào, nhà chung cư nuôi chó thì dùng tã hay khay vệ sinh]
  Bán lẻ hạt theo ký:
    answer: Các bao hạt lớn đều có chia túi zip 500g và 1kg để bé ăn thử ạ.
    asked: [hạt có bán lẻ theo ký không, mình mua nửa ký thôi được không, shop có chia nhỏ bao 10kg không, co ban hat chiet le ko, không muốn lấy nguyên bao thì sao,
      có túi zip 1kg xé lẻ không ạ, cân lẻ cho mình ít hạt cho bé ăn thử được hông, bao to quá có tách ra bán ko,
      có bán lẻ không, bán theo ký ko]
    near: [bao 10kg giá bao nhiêu, mèo 4 ký ăn bao nhiêu hạt một ngày, hạt nào cho mèo con, có bán sỉ hạt không,
      mình lấy hai bao hạt loại lớn thì có được miễn ship không, hạt này viên to hay nhỏ mèo con có nhai được không]
  Đưa đón thú cưng:
    answer: Bên em có xe đón và trả bé tận nhà trong 5km, phí 40.000đ hai chiều ạ.
    asked: [shop có đưa đón tận nhà không, mình bận không chở bé qua được có ai tới đón không, phí đón bé là bao nhiêu, co xe don cun ko, bên bạn qua nhà rước mèo được chứ,
      xong rồi có chở bé về giúp không ạ, có dịch vụ đến nhà nhận chó rồi trả về ko, nhà cách 3km có đón không,
      có đưa đón không, đón tận nhà ko]
    near: [có giao hàng tận nhà không, có bán balo chở mèo không, đơn của mình đâu rồi, phí ship bao nhiêu,
      mình cần cái lồng để chở bé về quê bằng xe khách, bao cát nặng vậy shipper có mang lên tận nhà không]
  Khắc thẻ tên:
    answer: Shop khắc tên và số điện thoại lên thẻ đeo cổ, 60.000đ một thẻ, lấy sau 15 phút ạ.
    asked: [có làm thẻ tên cho chó không, mình muốn khắc số điện thoại lên vòng cổ, khắc bảng tên bao nhiêu tiền, co khac ten len the ko, làm name tag cho mèo mất bao lâu,
      sợ bé đi lạc muốn làm cái thẻ ghi thông tin chủ, mua vòng cổ có được khắc chữ không, shop nhận khắc laser mặt dây cho cún chứ,
      có khắc tên không, làm thẻ tên ko]
    near: [vòng cổ này giá bao nhiêu, có thẻ thành viên không, số điện thoại shop là gì, có quẹt thẻ không,
      chó tám ký thì đeo vòng cổ cỡ nào là vừa vậy shop, mình ghi nhầm số điện thoại trong đơn giờ sửa sao]
  Giao định kỳ:
    answer: "{You} có thể đăng ký giao hạt và cát hằng tháng, được giảm 5% và miễn phí ship, ngừng lúc nào cũng được ạ."
    asked: [có giao định kỳ hàng tháng không, mình muốn tháng nào shop cũng tự gửi cát, đăng ký mua theo tháng có rẻ hơn không, co goi giao hang thang ko, khỏi phải đặt lại mỗi lần có cách nào tự động không,
      cứ 2 tuần giao một bao được không shop, bên mình có subscription ko, muốn đặt cố định mỗi tháng một thùng pate,
      có giao định kỳ ko, đặt theo tháng được không]
    near: [giao hàng mất mấy ngày, một tháng mèo dùng hết mấy bao cát, có giao chủ nhật không, đăng ký tài khoản thế nào,
      tháng trước mình mua loại pate gì shop xem lại giúp với, mỗi ngày nên cho mèo ăn mấy bữa thì vừa]
others: [pate cho mèo giá sao, cát đậu nành còn không, chó 10kg mặc áo size gì, shop mở tới mấy giờ, có freeship không, hạt này của nước nào,
  shop có phối giống không, mình muốn đổi cái chuồng, có huấn luyện chó không, bé không chịu ăn có trả được không, có đồ chơi cho mèo không]
