# A made-up toy shop. Model-written and model-labelled.
lessons:
  Bù mảnh ghép bị mất:
    answer: Bộ xếp hình mua tại shop được bù tối đa 5 mảnh miễn phí. {You} chụp trang sách hướng dẫn có mảnh đó gửi em nhé.
    asked: [bé làm mất mảnh lego shop có bù ko, xin lại mấy mảnh ghép bị mất dc k, mat 1 mieng xep hinh co mua le ko, "Bộ ghép hình nhà mình lạc mất hai mảnh, shop cấp lại được không", có bù mảnh thiếu hông ạ,
      lam mat manh ghep thi sao shop, bù mảnh lego có tốn phí k, con làm rơi mất miếng ghép có xin bù được chứ]
    near: [bộ này bao nhiêu mảnh, đơn bị mất thì ai đền, có sách hướng dẫn ko, lego cho bé 5 tuổi có bộ nào, bé nuốt mảnh nhỏ có nguy hiểm k]
  Khu chơi thử:
    answer: Tầng 2 có khu chơi miễn phí cho bé từ 2 đến 8 tuổi, cần mang vớ và có người lớn đi cùng ạ.
    asked: [cửa hàng có khu vui chơi cho bé ko, dẫn con tới có chỗ chơi k, khu choi co thu ve ko shop, "Bé nhà em 3 tuổi vào khu chơi được không ạ", có chỗ cho con nít chơi trong lúc mẹ lựa đồ hông,
      shop co san choi cho tre k, khu vui chơi mở mấy giờ, cho bé vô khu chơi có mất tiền không]
    near: [có bán vớ trẻ em ko, có đồ chơi cho người lớn k, cửa hàng có chỗ thay tã không, cầu trượt mini giá bn, lên tầng 2 có thang máy ko]
  Cho thuê đồ hóa trang:
    answer: Shop cho thuê đồ hóa trang siêu nhân, công chúa 80.000đ một bộ trong 2 ngày, đã giặt sạch ạ.
    asked: [có cho thuê đồ hóa trang ko, thuê bộ siêu nhân cho bé bn, muon thue vay cong chua dien van nghe, "Halloween này shop có cho thuê trang phục không", mướn đồ cosplay cho bé 1 ngày dc k,
      thue do hoa trang co can coc k, giá thuê đồ công chúa sao ạ, bé cần đồ hóa trang 1 buổi có thuê được hông]
    near: [mô hình siêu nhân bn, có cho thuê xe điện trẻ em ko, búp bê công chúa còn k, gấu bông giặt máy được không, shop cho mượn xe đẩy ko]
  Sửa đồ chơi điện tử:
    answer: Shop nhận sửa xe điều khiển và robot hết bảo hành, công từ 50.000đ, linh kiện tính riêng ạ.
    overlaps: [warranty_policy]
    asked: [shop có nhận sửa đồ chơi ko, xe điều khiển hư có sửa k, sua robot do choi het bn, "Máy bay điều khiển của con mua chỗ khác, bên bạn sửa được không", đồ chơi hết bảo hành có sửa giúp hông,
      co sua xe dieu khien tu xa ko a, đem đồ chơi hỏng qua sửa dc ko, phí sửa đồ chơi điện tử sao v]
    near: [xe điều khiển giá bao nhiêu, robot này dùng pin gì, sửa giúp mình địa chỉ nhận, có nhận sửa điện thoại ko, có bán bình sữa đồ chơi k]
  Túi quà sinh nhật cho cả lớp:
    answer: Shop soạn túi quà cho lớp từ 20 phần, 25.000đ một phần, có dán tên từng bé và kèm kẹo ạ.
    asked: [có làm túi quà sinh nhật cho cả lớp ko, mình cần 30 phần quà phát cho lớp của con, dat qua cho ca lop mau giao gia sao, "Sinh nhật bé chị muốn tặng mỗi bạn trong lớp một túi quà", soạn phần quà cho lớp tối thiểu mấy phần,
      shop co set qua chia cho lop k, túi quà phát ở lớp bn 1 phần, đặt 25 túi quà cho các bạn cùng lớp dc hông]
    near: [sinh nhật bé trai 7 tuổi nên tặng gì, có gói quà ko, shop có bán kẹo k, có lớp dạy lắp robot không, sinh nhật khách có được giảm ko]
  Chứng nhận an toàn:
    answer: Mọi đồ chơi đều có tem hợp quy CR và nhựa không chứa BPA. Em gửi ảnh giấy kiểm định nếu {you} cần ạ.
    overlaps: [product_details, authenticity]
    asked: [đồ chơi có chứng nhận an toàn ko, có tem CR k shop, nhua co bpa ko, "Cho mình xem giấy kiểm định của đồ chơi được không", hàng có đạt chuẩn an toàn cho trẻ hông,
      do choi co giay hop quy k a, nhựa đồ chơi có độc hại không, có giấy chứng nhận chất lượng ko ạ]
    near: [chuyển khoản trước có an toàn ko, đồ chơi gỗ hay nhựa bền hơn, có bán giấy màu k, có đai an toàn cho xe đẩy không, bóc tem rồi có đổi dc ko]
  Đổi đồ chơi cũ lấy điểm:
    answer: Đồ chơi cũ còn lành được đổi 10 điểm một món. Shop khử khuẩn rồi tặng mái ấm ạ.
    asked: [shop có thu đồ chơi cũ ko, đồ chơi con ko chơi nữa đem đổi dc k, doi do choi cu lay diem sao v, "Nhà mình dư nhiều đồ chơi cũ, bên bạn có nhận không", mang đồ chơi cũ tới được gì ạ,
      co chuong trinh thu do choi cu hong, 1 món đồ chơi cũ đổi dc mấy điểm, gấu bông cũ có nhận thu lại ko]
    near: [mình còn bao nhiêu điểm, mới mua hôm qua đổi món khác dc ko, có xịt khử khuẩn k, shop giao đồ như hàng cũ, có thu pin cũ không]
others: [bup be barbie con hang k, bé gái 4 tuổi thích nấu ăn mua gì, có freeship ko, đồ chơi có kèm pin k, shop có bán truyện tranh không, giao trong 2h dc ko, cho xin địa chỉ shop,
  có cắt tóc cho bé ko, shop có nhận trông trẻ k, có thuê chú hề không, trung thu có lồng đèn chưa, hop bi mop goc roi shop, mua sỉ cho trường mầm non có giá tốt k,
  có bán thẻ pokemon ko, shop có livestream hông, slime dính áo tẩy sao, cho mình đổi sang màu xanh, thanh toán momo dc k,
  "Chị cần quà cho bé gái sắp vào lớp một, em chọn giúp vài món nhé", lo giao thieu mon thi shop co gui bu ko a,
  Bên mình có nhận tổ chức tiệc thôi nôi tại nhà không ạ, con mình làm mất thẻ thành viên rồi có cấp lại được không,
  cho e hoi shop co cho thue mat bang ban kem ko, Em muốn xin làm thêm cuối tuần thì nộp hồ sơ ở đâu,
  bé nhà mình hay ném đồ thì nên lấy loại nào cho bền, shop co nhan giat thu bong ko vay a,
  "mình đặt quà sinh nhật mà chưa thấy giao, mai là tới ngày rồi", Cửa hàng có chỗ cho mẹ ngồi cho bé bú không]
