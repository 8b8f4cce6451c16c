# A made-up shop. Model-written and model-labelled.
lessons:
  Căng vợt:
    answer: Shop căng vợt cầu lông và tennis bằng máy điện tử, công 30.000đ chưa gồm cước, lấy sau 40 phút ạ.
    asked: [shop có căng vợt không, vợt đứt dây thay hết bao nhiêu, đan lưới lấy liền được không, co dan vot cau long ko, mình muốn vô cước 11kg,
      mang vợt tới thay cước mất bao lâu, bên bạn có máy căng dây chứ, công đan vợt tính sao ạ,
      có đan vợt không, căng cước nhiêu tiền]
    near: [vợt này giá bao nhiêu, có bán lưới cầu lông không, vợt gãy có bảo hành không, cước vận chuyển bao nhiêu,
      mình mới chơi cầu lông thì nên mua vợt nặng đầu hay nhẹ đầu, cây vợt này có tặng kèm bao với quấn cán không]
  In tên số áo đấu:
    answer: In tên và số lên áo đấu 30.000đ một áo, miễn phí cho đội từ 10 bộ, xong trong 2 ngày ạ.
    asked: [có in tên số lên áo không, in áo cho đội bóng giá bao nhiêu, mình muốn ép số 10 sau lưng, in ten len ao da banh dc ko, đặt 12 bộ có miễn phí in không,
      thêm logo đội với tên cầu thủ được chứ, in ấn mất mấy ngày vậy shop, áo đấu có dập tên riêng hông,
      có in áo không, in số giá sao]
    near: [áo đá bóng giá bao nhiêu, áo này có số mấy, hình in có bong không, cho xin số tài khoản,
      mình cao mét bảy nặng bảy mươi ký mặc áo đấu size gì, áo đội tuyển mẫu mới năm nay đã có hàng chưa]
  Cho thuê lều:
    answer: Shop cho thuê lều, túi ngủ và bếp cắm trại, lều 4 người 100.000đ một đêm ạ.
    asked: [shop có cho thuê lều không, thuê đồ cắm trại giá sao, mình đi camping 2 ngày muốn mướn lều, co cho thue tui ngu ko, chỉ dùng một lần nên muốn thuê chứ không mua,
      thuê lều 4 người một đêm bao nhiêu, có dịch vụ thuê đồ dã ngoại không ạ, mượn lều cuối tuần cần cọc gì,
      có thuê lều ko, thuê lều nhiêu]
    near: [lều 4 người giá bao nhiêu, lều có chống mưa không, shop có cho thuê sân không, có bán túi ngủ không,
      nhà mình bốn người đi cắm trại thì nên mua lều nào, lều này một người tự dựng có được không shop]
  Tài trợ giải đấu:
    answer: Shop có tài trợ hiện vật cho giải phong trào. {You} gửi hồ sơ giải qua email trước 1 tháng nhé.
    asked: [shop có tài trợ giải không, clb mình muốn xin tài trợ, bên em tổ chức giải chạy muốn mời shop đồng hành, xin tai tro lien he ai, gửi hồ sơ mời tài trợ ở đâu ạ,
      trường em có hội thao shop hỗ trợ phần thưởng được không, bên bạn có nhận làm sponsor ko, muốn đặt banner shop ở giải đổi lấy quà tặng,
      có tài trợ không, xin tài trợ giải]
    near: [shop có hỗ trợ đổi size không, có bán cúp không, giày nào chạy giải tốt, có tài khoản ngân hàng không,
      tuần sau mình thi đấu cần đôi giày gấp có giao kịp không, câu lạc bộ mình muốn mua mười ống cầu loại tốt]
  Nhóm chạy bộ:
    answer: Câu lạc bộ chạy của shop tập 5h30 sáng Chủ nhật ở công viên gần cửa hàng, tham gia miễn phí ạ.
    asked: [shop có câu lạc bộ chạy không, mình muốn tham gia nhóm chạy, clb sinh hoạt khi nào, co hoi chay bo ko, người mới có chạy cùng team shop được không,
      cuối tuần có buổi chạy chung nào ko ạ, vào group chạy bộ có mất phí không, muốn tìm bạn tập chạy chung,
      có clb chạy không, tham gia nhóm chạy sao]
    near: [giày chạy bộ giá bao nhiêu, mẫu nào bán chạy, có máy chạy bộ không, có áo câu lạc bộ real không,
      mình mới tập chạy bộ buổi sáng thì mang giày nào êm, sáng chủ nhật cửa hàng có mở cửa không vậy]
  Đo chân:
    answer: Cửa hàng có máy quét bàn chân và phân tích dáng chạy miễn phí, mất khoảng 10 phút ạ.
    overlaps: [size_advice]
    asked: [shop có máy đo chân không, mình muốn kiểm tra bàn chân bẹt, có phân tích dáng chạy không, co scan chan ko, tới cửa hàng có được đo vòm chân chứ,
      quét chân có tốn tiền không ạ, muốn biết chân mình lệch trong hay lệch ngoài, có dịch vụ đo form chân chọn giày hông,
      có đo chân không, đo chân free ko]
    near: [chân 25cm đi size nào, có tất chân không, giày này có đau chân không, có chân váy tennis không,
      chân mình hơi bè thì đôi này có cần tăng size không, mình chạy đường dài hay đau gót nên dùng lót nào]
  Vệ sinh giày:
    answer: Shop nhận giặt giày 80.000đ một đôi, trả sau 3 ngày ạ.
    asked: [shop có nhận giặt giày không, vệ sinh giày bao nhiêu một đôi, giày bẩn quá mang qua shop làm sạch được không, co spa giay ko, đôi sneaker bị ố có tẩy giúp không,
      gửi giày clean mấy ngày lấy được, bên mình có dịch vụ chăm sóc giày chứ, giày mua nơi khác có nhận giặt ko,
      có giặt giày không, giặt giày nhiêu tiền]
    near: [giày này giặt máy được không, có bán chai vệ sinh giày không, giày giao tới bị bẩn, đôi này bao nhiêu,
      đôi giày trắng này đi mưa có dễ bị ố vàng không, giày mình mới đi một tuần đã bung keo thì sao]
  Gian hàng Shopee:
    answer: Shop chỉ có một gian hàng Shopee tên Khỏe Sport Official, chưa bán trên Lazada hay TikTok ạ.
    overlaps: [store_contact]
    asked: [shop có bán trên shopee không, cho mình xin link shopee, có gian hàng lazada không, co tiktok shop ko, mình muốn đặt qua sàn để dùng mã,
      tên shop trên shopee là gì vậy, mua trên sàn thương mại điện tử được chứ, gian hàng này trên shopee có phải của bên bạn ko,
      có shopee không, xin link shopee]
    near: [cho mình xin link sản phẩm, có thanh toán shopeepay không, shop có bán thảm trải sàn không, shop có cửa hàng không,
      mình đặt hàng trên web của shop mà không thấy mail xác nhận, giày này đánh trên sàn gỗ có bị trơn không]
  Giới thiệu bạn bè:
    answer: Khi bạn của {you} mua đơn đầu và báo số điện thoại người giới thiệu, mỗi người nhận phiếu 50.000đ ạ.
    overlaps: [voucher, membership]
    asked: [giới thiệu bạn mua có được gì không, shop có chương trình giới thiệu bạn bè không, rủ bạn mua cùng có ưu đãi ko, ma gioi thieu lay o dau, mình dẫn người quen tới mua thì có thưởng chứ,
      mời bạn mới được bao nhiêu tiền, có referral không shop, bạn mình chỉ qua đây thì hai đứa có được giảm không,
      giới thiệu bạn được gì, có mã giới thiệu ko]
    near: [giới thiệu cho mình vài mẫu giày, khách mới có ưu đãi không, bạn có mẫu nào rẻ hơn, mua 2 đôi có giảm không,
      mình muốn mua đôi giày tặng bạn mà không biết size, bạn mình mua đôi này tháng trước giá rẻ hơn mà]
others: [giày size 42 còn không, vợt nào cho người mới, có bán bóng rổ không, đổi size mất phí không, hàng chính hãng không, shop có dạy bơi không,
  tạ 10kg ship bao nhiêu, mình muốn hủy đơn, áo này vải gì, shop có sửa xe đạp không, có sale không]
