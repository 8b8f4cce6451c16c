# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  chinh-sach-ban-hang: |
    [Trang chủ](/) | [Sofa](/sofa) | [Giường](/giuong) | [Liên hệ](/lien-he)

    # Chính sách bán hàng Nội thất Gỗ Mộc An

    **1. Đặt hàng và đặt cọc**

    Đối với hàng có sẵn, Quý khách đặt cọc 20% và thanh toán phần còn lại khi bàn giao. Đối với hàng sản xuất theo kích thước riêng, mức cọc là 50%, thời gian sản xuất 18-25 ngày.

    Quý khách hủy đơn trong vòng 24 giờ được nhận lại toàn bộ tiền cọc. Sau thời hạn trên, tiền cọc không được hoàn lại.

    Mộc An lưu kho miễn phí 30 ngày nếu công trình chưa sẵn sàng nhận hàng.

    **2. Thanh toán**

    Chúng tôi chấp nhận tiền mặt, chuyển khoản và thẻ quốc tế. Giá niêm yết chưa bao gồm 8% thuế GTGT; hóa đơn điện tử được phát hành trong 3 ngày sau bàn giao.

    **3. Vận chuyển, lắp ráp**

    | Khu vực | Phí | Thời gian |
    | :-- | :-- | :-- |
    | TP. Hồ Chí Minh | Miễn phí | 2 ngày |
    | Đồng Nai, Tây Ninh | 400.000đ | 4 ngày |
    | Tỉnh khác | Theo cước chành xe | 7-10 ngày |

    Đội thi công lắp ráp miễn phí tại nơi có xe của công ty giao đến. Hàng gửi chành xe có kèm bản vẽ và video để Quý khách tự lắp.

    Trường hợp sản phẩm không lọt thang máy, chi phí cẩu hàng do Quý khách chi trả. Quý khách ở chung cư vui lòng đăng ký trước với ban quản lý.

    **4. Đổi trả**

    Hàng có sẵn được đổi sang mẫu khác trong 5 ngày, phí thu hồi 300.000đ.

    Không áp dụng đổi trả với:

    1. Hàng đóng theo yêu cầu
    2. Nệm đã tháo màng bọc
    3. Hàng thanh lý
    4. Hàng mua trả góp hoặc mua bằng voucher

    Sự khác biệt về vân gỗ và sắc độ là đặc tính tự nhiên, không được xem là lỗi.
  bao-hanh: |
    BẢO HÀNH VÀ BẢO TRÌ

    Thời hạn bảo hành

    - Khung gỗ tự nhiên: 5 năm đối với mối mọt, cong vênh, nứt tách.
    - Mút và lò xo sofa: 2 năm đối với hiện tượng xẹp lún.
    - Bản lề, ray trượt: 18 tháng.

    Ngoài phạm vi bảo hành

    - Vải và da bọc bị trầy, phai màu hoặc do vật nuôi cào
    - Mặt kính, mặt đá
    - Sản phẩm ngập nước hoặc để ngoài trời

    Cách yêu cầu bảo hành

    Quý khách gửi hình ảnh qua Zalo 0907 555 231, thợ sẽ đến kiểm tra tại nhà trong 72 giờ.

    Dịch vụ có tính phí

    Bọc lại sofa từ 2.500.000đ. Sơn mới bàn ghế từ 900.000đ. Tháo lắp khi chuyển nhà 500.000đ mỗi lần.

    Thiết kế

    Kiến trúc sư đến đo đạc và dựng bản vẽ 3D miễn phí cho đơn từ 40 triệu.
questions:
  deposit:
    phải cọc bao nhiêu: 20%
    dat dong rieng coc may phan tram: 50%
    cọc rồi đổi ý có lấy lại dc ko: 24 giờ
    cọc bằng momo được không:
  cancel:
    huỷ đơn có mất tiền không: 24 giờ
  pay:
    ca visa dc k: thẻ quốc tế
    thanh toán sao em: tiền mặt
    công ty chị lấy công nợ 30 ngày được không:
  invoice:
    giá này có vat chưa: 8%
    khi nào có hóa đơn: 3 ngày
    hóa đơn ghi sai tên cty sửa được ko:
  fee:
    giao về đồng nai phí nhiêu: 400.000
  time:
    ở sài gòn mấy ngày có: 2 ngày
    đóng theo kích thước nhà chị thì bao lâu xong: 18-25
    giao ban đêm sau 22h được không:
  coverage:
    có giao ra đảo phú quý không:
    gửi xe bị bể thì ai đền:
  returns:
    đổi trả sao em: 5 ngày
    kê vào không hợp muốn đổi mẫu khác: 5 ngày
    <nệm> bóc nilon rồi trả dc ko: màng bọc
    hang xa kho co doi dc k: thanh lý
    màu gỗ khác hình có được đổi ko: vân gỗ
    đổi hàng thì bao lâu có cái mới:
  warranty:
    chế độ bảo hành thế nào: 5 năm
    bị mọt có bảo hành không: 5 năm
    <sofa> ngồi bị lún có bh ko: 2 năm
    mèo cào rách da có được bh: vật nuôi
    mat kinh vo co bao hanh k: Mặt kính
    bh bao lâu em: 5 năm
    <đèn ngủ> bảo hành mấy tháng:
    mất hóa đơn có bảo hành được không:
    đổi cái mới thì bảo hành có tính lại từ đầu k:
  repair:
    <tủ> bị hư muốn gọi thợ thì báo ai: 0907 555 231
    chủ nhật thợ có đi bảo hành ko:
  none:
    có ráp giùm không hay tự ráp: lắp ráp miễn phí
    nha chua xay xong gui hang lai kho dc ko: lưu kho
    thang máy nhỏ không vừa thì sao: cẩu hàng
    có nhận bọc lại ghế ko giá sao: 2.500.000
    dọn nhà có tháo giường giúp ko: 500.000
    có người tới đo không: đo đạc
    có thu lại bàn ghế cũ ko:
    gỗ nhập từ nước nào:
    showroom mở tới mấy giờ:
    cho xin mẫu vải về xem được ko:
    sơn có độc hại cho em bé không:
    có giặt sofa tại nhà không:
    kiến trúc sư giới thiệu khách có hoa hồng ko:
    xuong o dau cho minh qua tham quan:
  instalments:
    bên em có bán trả góp không:
    trả góp được không em:
    góp qua thẻ quốc tế 6 tháng dc ko:
  refund:
    hoàn tiền qua ngân hàng mất bao lâu:
  voucher:
    có voucher không em:
    mua nguyên bộ có khuyến mãi ko:
  member:
    có thẻ thành viên không:
