# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  hau-mai: |
    <!-- exported from the site -->
    **CHÍNH SÁCH HẬU MÃI TRANG SỨC &amp; ĐỒNG HỒ KIM NGÂN**

    **A. BẢO HÀNH**

    **1\. Trang sức**

    ● Đánh bóng, làm sáng miễn phí trọn đời.

    ● Gắn lại đá tấm dưới 2mm miễn phí trong 12 tháng.

    ● Chỉnh ni nhẫn miễn phí lần đầu, các lần sau 120.000đ.

    ● Hàn nối dây chuyền bị đứt: 80.000đ mỗi mối.

    **2\. Đồng hồ**

    ● Bộ máy được bảo hành 3 năm. Thay pin miễn phí 5 năm.

    ● Không bảo hành dây da, mặt kính và trường hợp vào nước do mở núm khi bơi, xông hơi.

    **3\. Thủ tục**

    Quý khách xuất trình giấy đảm bảo hoặc số điện thoại mua hàng tại bất kỳ cửa hàng nào. Thời gian xử lý từ 3 đến 7 ngày. Quý khách ở xa có thể gửi chuyển phát, Kim Ngân chịu cước chiều về.

    **B. THU ĐỔI**

    Trong 72 giờ, sản phẩm chưa đeo được đổi ngang giá sang mẫu khác. Sau thời gian này áp dụng tỷ lệ sau trên giá hóa đơn:

    |  |  |  |
    | --- | --- | --- |
    | **Dòng hàng** | **Bán lại** | **Đổi món lớn hơn** |
    | Vàng 18K | 70% | 80% |
    | Kim cương có kiểm định | 90% | 95% |
    | Bạc | không thu | 30% |

    \* Sản phẩm đã khắc tên không được đổi ngang giá.

    \* Mất giấy kiểm định kim cương trừ 2.000.000đ.

    \* Sản phẩm mua bằng voucher hoặc trả góp được tính theo số tiền thực trả.
  mua-online: |
    # Mua hàng trực tuyến

    ## Giao hàng
    Miễn phí giao hàng toàn quốc, 1-4 ngày. Kiện hàng được niêm phong, mua bảo hiểm và không ghi tên sản phẩm bên ngoài. Với đơn từ 15 triệu, người nhận xuất trình căn cước trùng tên người đặt.

    ## Thanh toán
    Thanh toán khi nhận hàng áp dụng cho đơn đến 8 triệu đồng. Đơn lớn hơn vui lòng chuyển khoản hoặc dùng thẻ.

    ## Khắc tên và gói quà
    Khắc laser miễn phí tối đa 14 ký tự. Mọi đơn đều có hộp nhung, túi giấy và thiệp.

    ## Nhẫn cưới đặt riêng
    Chế tác trong 3 tuần, tạm ứng 40%.

    ## Cam kết
    Đồng hồ là hàng chính hãng, đền gấp 10 nếu phát hiện giả. Kim cương từ 4 ly có giấy GIA.

    Bình luận

    Thu Hà
    3 ngày trước
    shop có xỏ khuyên tai không ạ, có cầm đồ không
    Minh
    2 tuần trước
    Nghe nói trả góp 0% được 24 tháng
questions:
  warranty:
    <bạc> đeo bị đen có làm sáng lại ko: làm sáng
    rớt hột có gắn lại không: Gắn lại đá
    <dong ho> bh may nam: 3 năm
    hết pin thay có tốn tiền k: Thay pin
    đi bơi bị vô nước có bh ko: vào nước
    dây da bong có được bảo hành: dây da
    bảo hành cần mang theo gì: giấy đảm bảo
    làm mất 1 chiếc bông tai có bảo hành ko:
    <mắt kính> bảo hành bao lâu:
    mua chỗ khác mang tới bảo hành được không:
  repair:
    <dây chuyền> đứt sửa hết bn: 80.000
    ở tỉnh thì gửi bh kiểu gì: chuyển phát
    sửa mấy ngày lấy được: 3 đến 7
    lau dầu đồng hồ cơ giá nhiêu:
  returns:
    mới mua hôm qua muốn đổi mẫu: 72 giờ
    khac ten roi co doi dc k: đã khắc tên
    được tặng mà không có hộp thì đổi được không:
    đổi online hay phải ra tiệm:
  none:
    <nhẫn> rộng quá bóp lại dc ko: Chỉnh ni
    vàng 18k bán lại được mấy phần trăm: 70%
    bạc có thu lại không: không thu
    làm mất giấy kiểm định thì sao: 2.000.000
    khắc chữ có mất phí ko: 14 ký tự
    có hộp đẹp để tặng ko: hộp nhung
    đặt <nhẫn cưới> bao lâu có: 3 tuần
    có xỏ khuyên tai không:
    có cầm đồ ko:
    giá vàng hôm nay nhiêu:
    đo size nhẫn thế nào:
    có cho thuê trang sức cưới ko:
    đeo có bị dị ứng không:
    vàng 24k bán lại lỗ bao nhiêu:
    tiệm mở cửa mấy giờ:
    có xi mạ vàng hồng không:
  fee:
    có mất ship ko: Miễn phí giao hàng
  coverage:
    bên ngoài gói có ghi là nhẫn không, sợ lộ: không ghi tên
    lúc nhận có cần cccd ko: căn cước
    giao qua hãng nào:
    ship qua mỹ không:
  cod:
    đơn 12tr cod được ko: 8 triệu
  deposit:
    <nhẫn cưới> cọc bao nhiêu: 40%
  genuine:
    có phải hàng real ko: chính hãng
    <kim cương> có giấy tờ ko: GIA
  instalments:
    có trả góp không ạ:
    tra gop 0% dc may thang:
  voucher:
    có voucher ko shop:
    20/10 có sale không:
  invoice:
    xuất hóa đơn công ty được không:
  cancel:
    hủy đơn online thế nào:
  inspect:
    được đeo thử lúc nhận không:
  refund:
    bao lâu được hoàn tiền:
