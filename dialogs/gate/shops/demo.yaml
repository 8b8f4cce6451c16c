# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
folder: examples/shop/policies
questions:
  returns:
    lấy về không ưng thì được trả trong bao lâu: 7 ngày
    đổi trả sao shop: 7 ngày
    nhan hang roi may ngay thi het dc doi: 7 ngày
    giặt rồi có đổi được không: chưa giặt
    đồ sale đổi dc k: Hàng giảm giá
    <đồ bơi> có cho trả ko: không nhận đổi trả
    đổi size có tốn ship ko: miễn phí ship hai chiều
    hết thích nữa gửi trả thì tốn bn: 25.000
    muốn trả hàng thì làm thế nào: Nhắn cho tiệm | 7 ngày
    mua trên tiktok ra tiệm đổi được không:
    quà người ta tặng có đổi được ko:
  refund:
    bao lau co tien hoan: 3-5 ngày
    đơn cod thì hoàn tiền kiểu gì: hoàn bằng chuyển khoản
    hoàn tiền thành điểm được không:
  warranty:
    <giày> bung đế có bh ko: 6 tháng
    <túi> bảo hành mấy tháng: 3 tháng
    <kính râm> có bảo hành không:
    có gói bảo hành mở rộng ko:
  repair:
    gửi bh mấy ngày xong: 5-7 ngày
  pay:
    thanh toán thế nào ạ: MoMo
    shop nhận thanh toán kiểu gì: MoMo
    quẹt visa có phụ phí k: không có phụ phí
    trả bằng đô được không:
  cod:
    có ship cod k: COD áp dụng | tiền mặt khi giao
  instalments:
    có trả góp không: 3.000.000
    trả góp cần bao nhiêu tuổi:
    góp qua home credit dc ko:
  invoice:
    xuất hoá đơn cty cần gì: mã số thuế
    có hóa đơn giấy ko:
  voucher:
    đang có mã nào ko: CHAONANG
    nhập voucher chỗ nào: bước thanh toán
    black friday có sale ko:
    sinh viên có ưu đãi không:
  member:
    tích điểm ntn: 10.000đ
    sinh nhật có được giảm ko: 15%
    hạng vip có quyền lợi gì:
  account:
    quên mật khẩu, không đăng nhập được: Quên mật khẩu
    quen mk: Quên mật khẩu
    liên kết tài khoản google sao:
  inspect:
    cho coi hàng trước khi trả tiền ko: mở gói
  coverage:
    ship đi úc được ko: nước ngoài
    đi vắng không nhận được thì sao: 3 lần
    giao vào khu quân đội được không:
  time:
    cần gấp trong hôm nay được ko: 2 giờ
  cancel:
    hủy đơn có mất phí ko: không mất phí
  none:
    mình mua làm quà sinh nhật cho mẹ, tiệm gói quà giúp được không: 15.000
    <quần> dài có cắt bớt giúp ko: lên lai
    có gói quà ko: 15.000
    lấy sỉ từ mấy cái: 20 sản phẩm
    <lụa> giặt sao: giặt tay
    có chỗ để xe ko: gửi xe máy
    có cho thuê đồ không:
    có thêu tên lên áo ko:
    tiệm có tuyển người mẫu không:
    có thu đồ cũ không:
    có bán thẻ quà tặng k:
    dắt chó vô tiệm được ko:
    muốn nhượng quyền thì sao:
    có app không:
