# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  can-biet: |
    # Đồ chơi Con Quay: ba mẹ cần biết

    Toàn bộ đồ chơi là hàng chính hãng, có tem hợp quy. Con Quay nói không với hàng nhái.

    Shop giao toàn quốc qua GHTK, đồng giá 26.000đ, 2-5 ngày. Hóa đơn trên 550.000đ miễn cước. Trong Vũng Tàu có giao hỏa tốc 90 phút. Chủ nhật shop không đi đơn.

    Ba mẹ được đồng kiểm khi nhận, nhưng không xé màng co.

    Thanh toán bằng COD, chuyển khoản hoặc ZaloPay. Shop chưa có trả góp.

    Đơn chưa gửi đi thì hủy thoải mái, chỉ cần nhắn fanpage.

    Gói quà và viết thiệp miễn phí.
  doi-tra: |
    # Đổi trả, bảo hành

    Đồ chơi còn nguyên hộp được đổi trong 9 ngày, ba mẹ chịu phí gửi. Hàng lỗi hoặc thiếu chi tiết được đổi mới trong 16 ngày, shop lo cước.

    Tiền hoàn được chuyển trong 48 giờ.

    Xe điều khiển và robot bảo hành 4 tháng. Xe điện trẻ em bảo hành 10 tháng. Không bảo hành khi vào nước hoặc bị tháo vít. Hàng gửi sửa được trả lại sau 6 ngày.
questions:
  genuine:
    đồ có chính hãng ko: hợp quy
    không phải hàng nhái chứ shop: hợp quy
    sợ hàng fake quá: hợp quy
    <lego> này auth hả: hợp quy
  inspect:
    được kiểm hàng chứ: đồng kiểm
    cho coi hàng trước khi trả tiền không: đồng kiểm
    ship tới có được khui ra xem ko: đồng kiểm
  instalments:
    có góp không shop: chưa có trả góp
    <xe điện> mua trả góp được không: chưa có trả góp
  cod:
    nhận hàng rồi trả tiền được ko: COD
    có cod hông: COD
  pay:
    thanh toán kiểu gì: ZaloPay
    ck được không: chuyển khoản
    có máy quẹt thẻ không:
  cancel:
    đặt rồi hủy được không: hủy thoải mái
  coverage:
    có giao tỉnh không: toàn quốc
    gửi bên nào vậy shop: GHTK
    có gửi qua nhật không:
  fee:
    bao nhiêu thì free ship: 550.000
  time:
    cần gấp chiều nay có kịp không: 90 phút
    chủ nhật có gửi hàng ko: Chủ nhật
  returns:
    có cho đổi không: 9 ngày
    bé không thích thì đổi trong bao lâu: 9 ngày
    đổi thì ship ai chịu: chịu phí gửi
    nhỡ mở ra bị gãy cánh thì có đổi không: 16 ngày
    đổi hàng có cần video không:
  refund:
    hoàn tiền mất bao lâu: 48 giờ
  warranty:
    <robot> bh mấy tháng: 4 tháng
    có bảo hành không: 4 tháng
    bé thả xe vô chậu nước có được bh ko: vào nước
    gửi sửa bao lâu thì xong: 6 ngày
    <búp bê> bảo hành bao lâu:
    <đàn organ> có bảo hành không:
    bảo hành ở đâu:
  invoice:
    có xuất hóa đơn đỏ không:
  deposit:
    có phải cọc không:
  member:
    có thẻ thành viên không:
  voucher:
    có khuyến mãi gì ko:
  none:
    có gói quà giúp không: viết thiệp
    có cho thuê đồ chơi không:
    có bán sỉ không:
    hè này gửi bé ở cửa hàng 2 tiếng thì bao nhiêu:
    để mình hỏi vợ rồi chuyển khoản sau:
