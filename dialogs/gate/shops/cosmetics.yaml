# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
folder: test/second-shop/policies
questions:
  genuine:
    có phải hàng nhái không đó, mình bị lừa một lần rồi: nhập thẳng
    hàng auth ko shop: nhập thẳng
    lỡ mua phải fake thì sao: gấp 3
    có giấy ủy quyền của hãng không:
  warranty:
    <máy rửa mặt> bh bao lâu: 12 tháng
    <may nang co> bao hanh may thang: 20 tháng
    <máy sấy tóc> bảo hành bao lâu:
    rơi vỡ có bảo hành ko:
  repair:
    gửi máy đi sửa mấy ngày có: 8 ngày
  returns:
    chưa khui thì trả được trong mấy ngày: 14 ngày
    xài bị nổi mụn có trả được ko: 70%
    <son> thử rồi đổi màu dc k: không được đổi màu
    nhận hàng bị vỡ chai: 36 giờ
    trả hàng tốn ship ko: 26.000
    đổi trả tối đa mấy lần một năm:
    hàng tặng kèm có đổi dc ko:
  refund:
    khi nào tiền về lại: 5 ngày
    hoàn tiền mặt tại quầy được không:
  pay:
    có nhận shopeepay ko: ShopeePay
    xin số tk: 6830555174926
    chuyển khoản có được giảm thêm không:
  cod:
    cod dc toi da bn: 3.500.000
  instalments:
    mua góp dc ko: 2.000.000
    trả góp có lãi không:
    không có thẻ thì góp bằng cccd được ko:
  invoice:
    lấy hđ đỏ sao: mã số thuế
  voucher:
    khách mới có mã ko: CHAOSUONG
    xài 2 voucher 1 lúc dc k: không ghép
    mã chào bạn mới hạn tới khi nào:
    sinh nhật có voucher không:
  member:
    tích điểm sao: 20.000đ
    giọt có hết hạn ko:
  account:
    lỡ quên mật khẩu thì lấy lại sao: khoi-phuc
    nick bị khóa rồi: khoi-phuc
    xóa tài khoản thế nào:
  fee:
    bao nhiêu thì miễn ship: 449.000
  inspect:
    được kiểm hàng ko: mở thùng
  coverage:
    giao sau giờ làm được không: 19h
    có che tên sp ko: che tên
    có ship quốc tế không:
    bên vận chuyển nào giao:
  cancel:
    hủy đơn được không: rời kho
  deposit:
    có phải đặt cọc ko:
  none:
    sắp tới sinh nhật bạn mình, bên shop có gói quà không nhỉ: 23.000
    date còn xa ko: 15 tháng
    soi da có mất tiền ko: soi da miễn phí
    có tặng sample k: 2 gói
    vỏ chai cũ có đổi được gì ko: mặt nạ
    review có được gì không: 12 giọt
    bà bầu dùng được không:
    có nặn mụn không:
    có chiết nước hoa ko:
    có trang điểm cô dâu không:
    mua sỉ được ko:
    có chỗ đậu xe hơi không:
    có thử nghiệm trên động vật không:
    soi da online được không:
