# A made-up shop of kitchenware, appliances and things for babies. Model-written and model-labelled.
lessons:
  Mài dao:
    answer: Dao mua tại shop được mài miễn phí trọn đời, dao nơi khác 20.000đ một cây ạ.
    asked: [shop có nhận mài dao không, dao dùng lâu bị cùn có mài lại giúp không, mài kéo bao nhiêu tiền, co dich vu mai dao ko, dao hết bén đem ra cửa hàng được chứ,
      bộ dao mua năm ngoái lụt rồi shop làm sắc lại được hông, mài dao có miễn phí không ạ, dao mua chỗ khác có mài ko,
      có mài dao không, mài dao nhiêu tiền]
    near: [dao này có bén không, có bán đá mài không, mai giao được không, bộ dao giá bao nhiêu,
      mình cần một con dao chặt xương loại thép tốt, dao này rửa xong để ướt có bị gỉ không]
  Điện áp hàng nội địa Nhật:
    answer: Hàng nội địa Nhật dùng điện 100V nên cần biến áp. Shop bán kèm biến áp 350.000đ, {you} đừng cắm thẳng điện 220V nhé.
    overlaps: [product_details]
    asked: [hàng nhật có cần biến áp không, nồi nội địa cắm điện 220v được không, máy này dùng điện 100v hay 220v, co can cuc doi nguon ko, cắm thẳng ổ điện nhà mình có cháy không,
      đồ nhật bãi xài điện việt nam được chứ, có phải mua thêm bộ đổi điện ko ạ, điện 110 thì dùng sao,
      có cần biến áp ko, dùng điện 220 không]
    near: [nồi này có tốn điện không, hàng nhật hay hàng trung, nồi áp suất giá bao nhiêu, dây điện dài mấy mét,
      nồi cơm nhật này nấu được cho mấy người ăn vậy, máy mình cắm điện mà không lên đèn thì bảo hành sao]
  Linh kiện thay thế:
    answer: Shop có bán rời nắp, gioăng, lòng nồi và cối xay của các mẫu đang bán. {You} gửi mã máy để em kiểm tra nhé.
    asked: [shop có bán linh kiện thay thế không, mình làm vỡ nắp nồi có mua riêng được không, có bán lẻ cối máy xay không, mua roi long noi dc ko, gioăng cao su hỏng thì mua ở đâu,
      mất cái lưỡi dao của máy có phụ tùng không, chỉ cần mua cái ruột nồi thôi có ko ạ, có sẵn đồ thay cho máy ép không,
      có bán linh kiện không, mua nắp rời ko]
    near: [nồi này có nắp kính không, máy xay có mấy cối, giao tới bị vỡ nắp, có phụ kiện gì đi kèm,
      lòng nồi này chống dính có bị bong sau một thời gian không, máy xay mình nhận bị thiếu một cái cối nhỏ]
  Cho thuê máy hút sữa:
    answer: Shop cho thuê máy hút sữa 300.000đ một tháng, phễu và dây mua mới riêng ạ.
    asked: [có cho thuê máy hút sữa không, thuê máy hút sữa một tháng bao nhiêu, mình muốn mướn máy vắt sữa dùng thử, thue may hut sua can coc ko, chỉ cần dùng 2 tháng có thuê được không shop,
      máy medela có dịch vụ thuê chứ, giá thuê máy kích sữa thế nào ạ, bên mình cho mượn máy hút sữa hông,
      thuê máy hút sữa ko, có cho thuê không]
    near: [máy hút sữa giá bao nhiêu, có cho thuê xe đẩy không, máy hút bụi còn không, máy hút sữa bảo hành bao lâu,
      mình mới sinh ít sữa thì nên mua máy hút đơn hay đôi, máy hút sữa này dùng pin hay phải cắm điện]
  Giao vào bệnh viện:
    answer: Shop giao tận cổng các bệnh viện phụ sản nội thành trong 2 giờ, người nhà xuống nhận giúp em ạ.
    overlaps: [delivery_coverage, delivery_policy]
    asked: [shop có giao vào bệnh viện không, mình đang ở viện sản cần đồ gấp, ship tới bv Từ Dũ được không, giao vo benh vien dc ko, vợ mới sinh đang nằm viện shop mang tới được chứ,
      có giao lên phòng bệnh không ạ, gửi đồ vào khoa sản mất bao lâu, đang đi đẻ thiếu đồ ship vô viện giùm được hông,
      giao bệnh viện không, ship vào viện ko]
    near: [shop có giao hàng không, có giao vào chủ nhật không, đi sinh cần mua những gì, giao vào Sài Gòn mấy ngày,
      mình đang cần gấp bịch bỉm sơ sinh có giao liền được không, nhà mình ở chung cư shipper có lên tận cửa không]
  Danh sách quà tân gia:
    answer: "{You} có thể lập danh sách quà cưới hoặc tân gia tại shop, bạn bè chọn mua theo đường dẫn để khỏi trùng ạ."
    asked: [shop có cho lập danh sách quà không, mình muốn tạo wishlist để bạn bè mua tặng, có gift registry không, tao danh sach qua cuoi the nao, làm sao để khách mời không tặng trùng đồ,
      mình chọn sẵn đồ rồi gửi link cho mọi người mua tặng được chứ, đăng ký list quà tân gia ở đâu ạ, có dịch vụ danh sách quà mừng ko,
      có lập wishlist không, tạo danh sách quà sao]
    near: [tân gia nên tặng gì, cho xin danh sách sản phẩm, có gói quà không, mua nồi có quà tặng không,
      bạn mình sắp cưới muốn tặng bộ nồi tầm hai triệu, gửi mình danh sách các mẫu chảo đang có sẵn]
  Hướng dẫn tiếng Việt:
    answer: Máy nhập khẩu đều kèm tờ hướng dẫn tiếng Việt và nhãn dán nút bấm do shop dịch ạ.
    overlaps: [product_details]
    asked: [có hướng dẫn tiếng việt không, máy toàn chữ nhật thì dùng sao, sách hướng dẫn có bản dịch không, co hdsd tieng viet ko, nút bấm tiếng trung mình không đọc được,
      mẹ mình không biết tiếng anh có tờ chỉ dẫn dễ hiểu chứ, bảng điều khiển có việt hóa ko ạ, shop có dán nhãn dịch các nút không,
      có tiếng việt không, có bản dịch ko]
    near: [hướng dẫn mình đặt hàng, máy chạy có tiếng ồn không, hàng việt nam hả, máy có mấy nút,
      nồi này nấu xong có kêu báo hay tự ngắt không, máy này là hàng nhập từ nhật hay sản xuất ở trung quốc]
  Hoàn chênh lệch giá:
    answer: Trong 7 ngày sau khi mua, nếu shop hạ giá hoặc nơi khác bán rẻ hơn, bên em hoàn phần chênh lệch ạ.
    overlaps: [bargain]
    asked: [mới mua xong đã giảm giá có được hoàn chênh lệch không, chỗ khác bán rẻ hơn shop có bù không, shop có cam kết giá tốt nhất không, vua mua hom qua nay sale co dc bu ko,
      thấy bên kia giá thấp hơn thì shop có khớp giá chứ, mua hớ có được trả lại phần dư không ạ, có chính sách bảo vệ giá ko, tuần trước mua đắt hơn giờ 200k thì sao,
      có hoàn chênh lệch ko, có khớp giá không]
    near: [có loại nào rẻ hơn không, bao lâu được hoàn tiền, khi nào giảm giá, giá này là giá tốt chưa bớt đi,
      mình trả hàng tuần trước mà chưa thấy tiền hoàn về, hai cái nồi này chênh nhau năm trăm thì khác gì nhau]
  Hóa đơn điện tử:
    answer: Hóa đơn VAT nay được gửi qua email trong 24 giờ. {You} gửi mã số thuế ngay trong ngày mua nhé.
    overlaps: [invoice]
    asked: [shop có xuất hóa đơn vat không, mình cần hóa đơn đỏ cho công ty, lấy hóa đơn điện tử thế nào, co xuat vat ko, mua cho cơ quan cần chứng từ thuế,
      gửi mã số thuế ở đâu để xuất hđ, bao lâu thì nhận được hóa đơn công ty, có viết hoá đơn gtgt không ạ,
      xuất vat không, có hóa đơn đỏ ko]
    near: [mất hóa đơn có bảo hành được không, đơn của mình đâu, giao tới công ty được không, có xuất khẩu không,
      giá trên web đã gồm phí giao hàng và lắp đặt chưa, mình không nhận được email xác nhận đơn hàng]
others: [nồi chiên 5 lít giá bao nhiêu, chảo này dùng bếp từ được không, bỉm size M còn không, bảo hành ở đâu, có lắp đặt không, máy không lên nguồn,
  shop có dạy nấu ăn không, sữa này cho bé mấy tháng, có thu máy cũ không, được kiểm hàng không, có bán trả góp không]
