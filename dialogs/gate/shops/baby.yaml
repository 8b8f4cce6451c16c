# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  hoi-dap: |
    # Câu hỏi thường gặp

    Hỏi: Sữa của Bé Bông có phải hàng chính hãng?
    Đáp: Toàn bộ sữa được nhập khẩu chính ngạch, có tem phụ và giấy công bố. Cửa hàng không kinh doanh hàng xách tay.

    Hỏi: Hạn sử dụng còn dài không?
    Đáp: Sữa và đồ ăn dặm luôn còn tối thiểu 8 tháng. Hàng cận hạn được ghi rõ và giảm 35%.

    Hỏi: Tôi có thể thanh toán bằng cách nào?
    Đáp: Ba mẹ trả tiền mặt khi nhận hàng, chuyển khoản hoặc quét VNPay.

    Hỏi: Phí giao hàng là bao nhiêu?
    Đáp: 22.000đ, miễn phí cho đơn từ 399.000đ. Riêng tã bỉm và xe đẩy phụ thu 15.000đ mỗi kiện.

    Hỏi: Tôi cần gấp thì sao?
    Đáp: Trong bán kính 7km có giao siêu tốc 90 phút, phí 35.000đ.

    Hỏi: Tôi muốn hủy đơn?
    Đáp: Ba mẹ vào mục Đơn của tôi và bấm Hủy trước khi đơn chuyển sang Đang giao.

    Hỏi: Không đăng nhập được ứng dụng?
    Đáp: Ba mẹ chọn Quên mật khẩu để nhận mã xác thực. Nhập sai 5 lần, tài khoản tạm khóa 30 phút.

    Hỏi: Có dịch vụ cho thuê không?
    Đáp: Có, máy hút sữa cho thuê 300.000đ mỗi tháng, đặt cọc 1.000.000đ.
  doi-tra: |
    ## Đổi trả hàng

    Ba mẹ được đổi hoặc trả trong 20 ngày tại mọi chi nhánh, chỉ cần đọc số điện thoại mua hàng.

    ### Điều kiện theo nhóm hàng

    | Nhóm | Điều kiện |
    |--|--|
    | Sữa bột | Lon chưa mở nắp, không móp |
    | Tã, bỉm | Nguyên bịch, được đổi size không giới hạn thời gian |
    | Quần áo | Còn nhãn, chưa giặt |

    ### Không nhận đổi trả

    * Sữa chua, phô mai và hàng bảo quản lạnh
    * Núm ti, ti giả đã bóc
    * Quà tặng kèm

    ### Hoàn tiền

    Tiền được chuyển khoản trong 48 giờ. Đơn trả góp được hoàn về thẻ. Mã giảm giá và điểm đã dùng cho đơn không được cấp lại.

    ## Bảo hành

    Xe đẩy, ghế ngồi ô tô bảo hành 18 tháng. Máy hút sữa, máy tiệt trùng bảo hành 12 tháng, không gồm phễu và dây hút.
  thanh-vien: |
    **Bông Xu**

    Mỗi 1.000đ chi tiêu tích 1 xu, 100 xu trừ được 1.000đ. Xu hết hạn vào 31/12 của năm kế tiếp và không quy đổi thành tiền mặt. Sữa cho trẻ dưới 24 tháng không được tích xu hay khuyến mãi theo quy định pháp luật.

    **Hạng thẻ**

    - Bạc: chi tiêu từ 4 triệu một năm, giảm 2%
    - Vàng: chi tiêu từ 12 triệu một năm, giảm 4% và có quà sinh nhật cho bé

    **Lớp tiền sản**

    Mẹ bầu được học miễn phí vào sáng Chủ nhật đầu tháng, đăng ký tại quầy.
questions:
  genuine:
    có phải hàng giả ko vậy, nghe nói giờ sữa nhái nhiều lắm: chính ngạch
    <sữa> có chuẩn auth ko shop: chính ngạch
    hang xach tay hay hang cty: xách tay
    phát hiện hàng giả có đền không:
  none:
    date xa ko e: 8 tháng
    thuê <máy hút sữa> giá sao: 300.000
    có lớp học cho bà bầu không: Chủ nhật đầu tháng
    bé bị táo bón uống loại nào:
    sữa mở nắp rồi để được bao lâu:
    có dịch vụ tắm bé tại nhà ko:
    có mẫu thử cho bé uống thử ko:
    có gói quà đầy tháng không:
    lấy sỉ bỉm có giá tốt k:
    chi nhánh nào gần gò vấp:
    lớp tiền sản chồng đi cùng được không:
  pay:
    tra tien kieu gi: tiền mặt
    dùng phiếu got it được không:
  cod:
    ship cod ko: khi nhận hàng
    cod tối đa mấy triệu:
  fee:
    mua bn thì dc miễn ship: 399.000
    ship <bỉm> có tính thêm ko: 15.000
  time:
    con hết sữa rồi giao liền được không: 90 phút
    gửi về quê mấy ngày tới:
  cancel:
    lo dat nham muon huy thi lam sao: bấm Hủy
    hủy nhiều lần có bị khóa nick không:
  account:
    quên mật khẩu không vào được: Quên mật khẩu
    quên pass app rồi: Quên mật khẩu
    tk bị khóa bao lâu mở lại: 30 phút
    muốn xóa tài khoản:
    đổi email đăng nhập sao:
  returns:
    đổi trả thế nào ạ: 20 ngày
    <bỉm> bé mặc chật đổi size lớn dc ko: Nguyên bịch
    <sữa> khui rồi bé ko chịu uống đổi dc k: chưa mở nắp
    mat bill co doi dc ko: số điện thoại mua hàng
    <phô mai> trả lại được không: phô mai
    mua chi nhánh này đổi ở chi nhánh khác được ko: mọi chi nhánh
    shipper có tới nhà lấy hàng đổi ko:
    trả hàng có bị trừ phí không:
  refund:
    bao lâu thì nhận lại tiền: 48 giờ
    trả hàng rồi voucher có dùng lại được k: không được cấp lại
  warranty:
    <xe đẩy> bh bao lâu: 18 tháng
    phễu nứt có được bảo hành: phễu
    <đồ chơi> có bh không:
    bảo hành mang ra đâu:
  member:
    tích điểm sao vậy: 1 xu
    xu co het han ko: 31/12
    mua bao nhiêu thì lên thẻ vàng: 12 triệu
    điểm đổi ra tiền được ko: không quy đổi
    chuyển điểm cho chồng được không:
    làm thẻ thành viên có mất phí ko:
  voucher:
    có mã giảm giá gì không:
    khách mới có mã giảm giá k:
  invoice:
    lấy hóa đơn công ty được không:
  instalments:
    shop có trả góp không:
    <xe đẩy> có trả góp ko:
  inspect:
    cho xem hàng trước ko:
  deposit:
    mua hàng có phải đặt cọc không:
