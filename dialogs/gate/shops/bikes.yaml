# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  goi-bao-ve: |
    # **CÁC GÓI BẢO VỆ XE ĐIỆN VÀ XE ĐẠP**

    Bên cạnh chế độ bảo hành tiêu chuẩn 24 tháng cho khung và động cơ, Xe Gió Nam cung cấp các gói bảo hành mở rộng để Quý khách yên tâm sử dụng.

    ## **I. GÓI PIN BỀN**

    * Đối tượng: xe điện mới.

    * Thời hạn: 36 tháng.

    * Quyền lợi:

    + Thay pin mới khi dung lượng giảm quá 35%.

    + Được sang tên gói khi bán xe.

    * Lưu ý: Gói mất hiệu lực nếu dùng bộ sạc không chính hãng.

    ## **II. GÓI TAI NẠN, NGẬP NƯỚC**

    * Đối tượng: xe mới và xe đã qua sử dụng.

    * Thời hạn: 12 tháng.

    * Quyền lợi:

    + Chi trả 85% chi phí sửa chữa khi va chạm hoặc thủy kích, tối đa 2 lần.

    + Cứu hộ tận nơi trong bán kính 20km.

    * Thời gian sửa chữa: 5 đến 10 ngày.

    ## **III. BIỂU PHÍ**

    | Giá xe | Gói Pin Bền | Gói Tai nạn |
    | --- | --- | --- |
    | 5.000.000 - 12.000.000 | 650.000 | 450.000 |
    | 12.000.001 - 20.000.000 | 950.000 | 750.000 |
    | 20.000.001 - 40.000.000 | 1.450.000 | 1.150.000 |

    Gói phải được mua trong 14 ngày kể từ ngày nhận xe. Trả lại gói trong tuần đầu được hoàn 60% phí.
  mua-xe: |
    HƯỚNG DẪN MUA XE

    1. NHẬN XE

    Quý khách được chạy thử tại cửa hàng. Xe giao tận nhà đã lắp ráp hoàn chỉnh, miễn phí trong 25km. Quý khách thanh toán đủ trước khi tháo niêm phong và kích hoạt bảo hành điện tử. Vết trầy xước phải được báo ngay khi nhân viên giao xe còn có mặt.

    2. ĐĂNG KÝ BIỂN SỐ

    Cửa hàng làm thủ tục đăng ký với phí dịch vụ 600.000đ, có biển sau 5 ngày.

    3. TRẢ GÓP

    - Trả góp qua HD Saison cho khách từ 20 tuổi, trả trước 30%, lãi 1,6% mỗi tháng.
    - Học sinh cần phụ huynh đứng tên hợp đồng.
    - Xe trả góp không được xuất hóa đơn cho doanh nghiệp.

    4. BẢO DƯỠNG

    Miễn phí 4 lần bảo dưỡng trong năm đầu. Săm, lốp, má phanh là vật tư hao mòn, không thuộc diện bảo hành.

    5. THU CŨ ĐỔI MỚI

    Xe cũ của mọi hãng được định giá tại chỗ và trợ giá thêm 700.000đ.
questions:
  warranty:
    xe bh bao lâu: 24 tháng
    có gói bảo hành thêm không: gói bảo hành mở rộng
    gói pin được mấy năm: 36 tháng
    pin yếu cỡ nào thì được thay: 35%
    bán xe thì gói có chuyển cho chủ mới được ko: sang tên
    xài sạc ngoài có sao không: bộ sạc
    goi tai nan shop tra bao nhieu phan tram: 85%
    xe cũ có mua gói ngập nước được k: đã qua sử dụng
    xe 15 triệu mua gói pin hết bn: 950.000
    xe 25tr thì gói tai nạn giá nhiêu: 1.150.000
    mua xe 1 tháng rồi giờ mua gói dc ko: 14 ngày
    thủng lốp có bh ko: hao mòn
    xe bị mất trộm gói có đền ko:
    hết gói có gia hạn tiếp được không:
    độ thêm đèn có mất bảo hành k:
    trung tâm bảo hành ở đà nẵng chỗ nào:
    chạy grab có được bảo hành ko:
  repair:
    xe chết máy giữa đường có ai tới cứu ko: Cứu hộ
    sửa xe có xe khác đi tạm không:
    thay ắc quy giá bao nhiêu:
  instalments:
    xe 18tr góp 12 tháng thì tổng hết bao nhiêu:
    mỗi tháng góp bao nhiêu tiền:
    mình muốn mua trả góp: HD Saison
    <xe vinfast> có trả góp k ạ: HD Saison
    góp được ko shop: HD Saison
    19 tuoi gop dc chua: 20 tuổi
    lãi suất sao ạ: 1,6%
    em học lớp 11 muốn mua góp: phụ huynh
    tra truoc bn: 30%
    góp bằng thẻ tín dụng vietcombank được không:
    kỳ hạn dài nhất mấy tháng:
    làm hồ sơ góp online được ko:
    trả góp có giữ cà vẹt không:
    hộ khẩu tỉnh có góp được không ạ:
    hồ sơ của em duyệt chưa:
  invoice:
    có xuất hóa đơn vat không:
    mua góp có xuất hđ công ty dc k: không được xuất
    bao lâu thì có hóa đơn:
  inspect:
    khui thùng xem rồi mới trả tiền được không: thanh toán đủ
  fee:
    giao xe có tính phí ko: 25km
  time:
    đặt hôm nay khi nào giao:
  returns:
    về nhà mới thấy xe bị xước thì sao: báo ngay
    không thích gói nữa trả lại được ko: 60%
    đi 3 ngày muốn đổi màu xe khác:
    chính sách đổi trả sao:
  none:
    xe mới có cần sạc 12 tiếng 3 lần đầu không:
    cho lái thử ko: chạy thử
    có bao ra biển số không: 600.000
    bảo trì free mấy lần: 4 lần
    có nhận xe cũ bù tiền lấy xe mới k: trợ giá
    xe này có cần bằng lái ko:
    sạc đầy đi được mấy km:
    có tặng mũ bảo hiểm không:
    có trạm sạc ko:
    cho thuê xe theo tháng không:
  genuine:
    xe chính hãng không shop:
  pay:
    thanh toán thế nào:
  refund:
    hủy mua xe thì bao lâu hoàn tiền:
  deposit:
    giữ xe cọc bao nhiêu:
