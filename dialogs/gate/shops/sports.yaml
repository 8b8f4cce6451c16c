# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  dieu_kien_giao_dich: |
    # Điều kiện giao dịch chung của Thể Thao Đại Ngàn

    **MỤC 1. PHẠM VI ÁP DỤNG**

    Các điều kiện dưới đây áp dụng cho mọi giao dịch mua hàng tại cửa hàng, trên website và ứng dụng, bao gồm giao dịch của khách hàng cá nhân và doanh nghiệp ở khu vực trung tâm thành phố cũng như các tỉnh. Nhân viên của Đại Ngàn không được phép cam kết khác với văn bản này.

    **MỤC 2. GIÁ VÀ THANH TOÁN**

    Giá trên website đã gồm thuế và có thể khác giá tại cửa hàng trong thời gian khuyến mãi. Khi giá giảm trong 7 ngày sau khi mua, khách hàng được nhận phần chênh lệch bằng phiếu mua hàng.

    Khách hàng có thể lựa chọn:

    - Thanh toán khi nhận hàng, với đơn không quá 15.000.000đ;
    - Chuyển khoản hoặc quét mã QR;
    - Thẻ tín dụng, thẻ ghi nợ.

    Máy chạy bộ, xe đạp tập và giàn tạ được trả góp 0% trong 6 tháng qua thẻ tín dụng.

    **MỤC 3. VẬN CHUYỂN VÀ LẮP ĐẶT**

    a) Cước vận chuyển

    | Nhóm hàng | Nội thành | Ngoại thành, tỉnh |
    |---|---|---|
    | Giày, quần áo, vợt | 20.000đ | 36.000đ |
    | Tạ, ghế tập | 90.000đ | 7.000đ mỗi kg |
    | Máy chạy bộ, xe đạp tập | miễn phí | 450.000đ |

    b) Thời gian vận chuyển

    Hàng nhỏ được giao sau 1 đến 4 ngày. Máy tập được giao theo lịch hẹn từ 8h đến 18h, không giao ngày lễ. Trong các đợt khuyến mãi lớn hoặc khi có thiên tai, thời gian có thể kéo dài thêm 3 ngày.

    c) Nhận hàng

    Khách hàng kiểm tra số lượng và ngoại quan cùng nhân viên giao hàng rồi ký biên bản. Đại Ngàn không giải quyết khiếu nại về trầy xước, nứt vỡ sau khi biên bản đã được ký. Người nhận thay cần có tin nhắn xác nhận của người mua.

    d) Lắp đặt

    Kỹ thuật viên lắp đặt và hướng dẫn sử dụng miễn phí tại nội thành. Ở tỉnh, khách hàng được hướng dẫn qua cuộc gọi video.

    **MỤC 4. ĐỔI TRẢ**

    a) Thời hạn

    | Nhóm hàng | Đổi | Trả |
    |---|---|---|
    | Giày, quần áo | 45 ngày | 15 ngày |
    | Vợt chưa căng dây | 15 ngày | 7 ngày |
    | Máy tập | 10 ngày nếu có lỗi | trừ 30% giá mua |
    | Thẻ quà tặng | không áp dụng | không áp dụng |

    b) Điều kiện

    - Giày: đế sạch, chưa đi ngoài trời, còn hộp.
    - Quần áo: còn nhãn, không có mùi, chưa in tên số.
    - Máy tập: đủ linh kiện, sách hướng dẫn và quà tặng.

    c) Chi phí

    Nếu hàng lỗi hoặc giao sai, Đại Ngàn chịu phí vận chuyển hai chiều. Nếu khách hàng đổi ý hoặc không ưng, phí thu hồi là 40.000đ.

    d) Hoàn tiền

    Tiền được hoàn sau 5 ngày làm việc kể từ khi kho nhận được hàng. Giao dịch trả góp được hoàn vào thẻ, không gồm phí chuyển đổi.

    **MỤC 5. BẢO HÀNH**

    | Sản phẩm | Thời hạn | Ghi chú |
    |---|---|---|
    | Máy chạy bộ | 6 năm cho động cơ, 2 năm cho bảng điều khiển | tại nhà |
    | Xe đạp tập | 3 năm | tại nhà |
    | Vợt cầu lông, pickleball | 90 ngày | một lần duy nhất |
    | Giày | 4 tháng | keo và đường may |
    | Bóng, dây kháng lực | không bảo hành | |

    Lưu ý:

    - Vợt gãy do va chạm hoặc căng quá mức cân cho phép không được bảo hành.
    - Máy dùng trong phòng tập thương mại chỉ được bảo hành 6 tháng.
    - Người dùng nặng hơn tải trọng công bố làm mất hiệu lực bảo hành.
    - Bảo hành đi theo số máy, nên vẫn có giá trị khi máy đổi chủ.

    Yêu cầu bảo hành được tiếp nhận qua số 1900 555 860. Thời gian sửa chữa tối đa 12 ngày.

    **MỤC 6. THÔNG TIN KHÁCH HÀNG**

    Đại Ngàn dùng thông tin cá nhân để giao hàng, bảo hành và giới thiệu sản phẩm mới. Khách hàng có thể xem, sửa hoặc xóa tài khoản trong phần Cài đặt của ứng dụng.
  dich_vu: |
    DỊCH VỤ TẠI CỬA HÀNG

    Căng dây vợt
    Công căng dây 40.000đ, lấy sau 45 phút. Vợt mua mới được căng miễn phí lần đầu.

    In áo đội
    In tên và số 35.000đ mỗi áo, miễn phí cho đơn từ 12 bộ. Thời gian in 3 ngày.

    Bảo dưỡng máy tập
    Tra dầu, căn chỉnh băng tải tại nhà giá 250.000đ mỗi lần. Di chuyển máy sang địa chỉ khác giá 400.000đ.
questions:
  returns:
    lấy đôi <giày> về mà ko ưng thì được trả trong mấy ngày: 15 ngày
    mình đổi ý không thích nữa thì trong bao lâu còn trả được: 15 ngày
    tuần trước e mua <giày> đá thử 1 trận ngoài sân thấy đau chân, đổi đc ko: chưa đi ngoài trời
    <may chay bo> mua ve vo ko cho de, tra lai thi mat bao nhieu: 30%
    <áo> in tên rồi mà chật có đổi được không: chưa in tên
    shop gửi nhầm size thì ship đổi ai chịu: hai chiều
    chính sách đổi trả bên mình sao ạ: 45 ngày
    mình có cái máy cũ mua 2 năm rồi, giờ muốn đổi lên máy mới bù tiền được không:
    <tạ> mua ở chi nhánh hà nội mà giờ mình chuyển vào nam thì đổi ở đâu:
    hôm qua em gửi hàng đổi rồi shop nhận được chưa:
    <vợt> không lỗi gì nhưng đánh không hợp tay, đã căng dây, đổi cây khác bù bao nhiêu:
  warranty:
    <máy chạy bộ> bảo hành mấy năm vậy em: 6 năm
    <vot> bh bn ngay: 90 ngày
    đánh đôi va vợt với bạn bị gãy thì có bh k ạ: va chạm
    anh mua mấy cái về mở phòng gym thì bảo hành sao: 6 tháng
    <quả bóng> bị xì có bh ko: không bảo hành
    mình mua lại máy của người quen, còn được bảo hành không: đổi chủ
    nhà bị ngập, máy vô nước hết thì có bảo hành không:
    <đồng hồ> chạy bộ bị sọc màn hình có được bảo hành ko:
    máy chị mua từ 2023 không biết còn hạn bảo hành không em:
    bảo hành có mất phí đi lại cho thợ không:
  repair:
    máy đang chạy tự dừng, gọi bảo hành số nào: 1900 555 860
    thay băng tải máy chạy hết bao nhiêu tiền:
    máy kêu to với có mùi khét là bị gì:
    bên em có sửa máy hãng khác không:
  fee:
    ship đôi <giày> về tỉnh bn: 36.000
    <máy chạy> giao ngoại thành có tính phí không: 450.000
    mua bao nhiêu thì được miễn phí ship giày:
  time:
    đặt <vợt> bao lâu thì nhận được: 1 đến 4 ngày
    7h tối mình mới đi làm về, giao máy giờ đó được ko: 18h
    mình ở trung tâm thành phố vinh, mai qua cửa hàng mua có mở cửa không:
    sao đặt 5 ngày rồi nhân viên chưa gọi xác nhận:
  coverage:
    mình đi công tác, nhờ hàng xóm nhận giúp được không: nhận thay
    nhà trong hẻm nhỏ xe tải không vào được thì sao:
  inspect:
    lúc giao có được kiểm tra không: ngoại quan
    ký nhận xong mới thấy máy bị trầy thì sao: biên bản
  instalments:
    <máy chạy bộ> có trả góp không: 0%
    góp được mấy tháng: 6 tháng
    bác 65 tuổi có mua trả góp được không cháu:
    em 19 tuổi, có thẻ sinh viên thôi thì góp được ko:
    máy 14tr trả trước 4tr thì một tháng bao nhiêu:
    mình góp bên home credit rồi giờ góp thêm được không:
    trả góp thì có được hưởng giá khuyến mãi không:
  cod:
    máy 20 triệu nhận hàng mới trả tiền được không: 15.000.000
  pay:
    có những hình thức thanh toán nào: quét mã QR
    mình vừa chuyển khoản xong rồi nha:
    ở cửa hàng có nạp tiền ví momo không:
  refund:
    trả hàng xong bao lâu có tiền: 5 ngày
  invoice:
    công ty mình mua làm giải thưởng, có xuất hóa đơn được không:
  voucher:
    vừa mua xong thì thấy sale, có được bù không: chênh lệch
    đang có khuyến mãi gì không em:
    học sinh mua có được giảm giá không:
  account:
    muốn xóa tài khoản thì vào đâu: Cài đặt
  genuine:
    <vợt yonex> có phải chính hãng không:
  none:
    đan lưới vợt bao nhiêu tiền: 40.000
    đội mình đặt 15 bộ, in tên có mất tiền không: 12 bộ
    ở tỉnh có người tới lắp máy không: video
    sắp chuyển nhà, bên em có chở máy giúp không: 400.000
    người mới tập nên chạy mấy phút một ngày:
    <máy> này có kết nối ứng dụng điện thoại không:
    nhân viên cửa hàng quận 7 thái độ quá tệ:
    có cho thuê sân cầu lông không:
    mình 90kg dùng <máy> này có bền không:
    shop có tài trợ giải phong trào không:
