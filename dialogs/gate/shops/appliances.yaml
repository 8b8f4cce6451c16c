# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  giao-hang-lap-dat: |
    Trang chủ > Hỗ trợ > Giao hàng

    **CHÍNH SÁCH GIAO HÀNG VÀ LẮP ĐẶT**

    **I. PHẠM VI VÀ CƯỚC PHÍ**

    Điện máy Sao Khuê thực hiện giao hàng tại tất cả các tỉnh thành có siêu thị của hệ thống. Cước phí được tính theo quãng đường từ siêu thị gần nhất như sau:

    | Quãng đường | Đơn dưới 5 triệu | Đơn từ 5 triệu |
    | --- | --- | --- |
    | 10km đầu tiên | 50.000đ | Miễn phí |
    | Mỗi km tiếp theo | 6.000đ | 4.000đ |

    **II. THỜI GIAN GIAO HÀNG**

    \- Đơn hàng được xác nhận trước 15h sẽ được giao trong ngày; sau 15h giao vào buổi sáng kế tiếp.

    \- Quý khách có thể lựa chọn khung giờ nhận hàng từ 8h đến 20h, kể cả Chủ nhật.

    \- Trường hợp giao trễ quá 2 tiếng so với lịch hẹn, Công ty gửi tặng phiếu mua hàng 100.000đ.

    **III. LẮP ĐẶT**

    **1. Công lắp đặt**

    Miễn phí công lắp đặt đối với tivi, máy giặt, tủ lạnh. Đối với máy lạnh, công lắp đặt là 250.000đ/bộ và chưa bao gồm vật tư.

    **2. Vật tư**

    * Ống đồng: 180.000đ/mét
    * Giá treo tivi: 220.000đ/bộ
    * Chân đế máy giặt: 290.000đ

    **3. Lưu ý**

    + Nhà cao tầng không có thang máy phụ thu 30.000đ mỗi tầng kể từ tầng 3.
    + Nhân viên không thực hiện đục tường, đi dây điện âm.
    + Tháo dỡ máy cũ tính phí 150.000đ.
  bao-hanh-doi-tra: |
    # Quy định bảo hành, đổi trả

    1. BẢO HÀNH

    Sản phẩm được bảo hành theo tiêu chuẩn của nhà sản xuất, căn cứ trên số serial, Quý khách không cần lưu giữ phiếu bảo hành. Hàng cồng kềnh được kỹ thuật viên bảo hành tận nhà; hàng gia dụng nhỏ vui lòng mang tới siêu thị gần nhất.

    | Ngành hàng | Thời hạn |
    |---|---|
    | Tivi | 24 tháng |
    | Tủ lạnh | 24 tháng, máy nén 10 năm |
    | Nồi cơm, bếp từ, quạt | 12 tháng |
    | Điều khiển từ xa | 3 tháng |

    Thời gian khắc phục không quá 15 ngày. Quá thời hạn này Quý khách được đổi sản phẩm tương đương.

    Công ty từ chối bảo hành trong các trường hợp sau:
    - Hư hỏng do côn trùng, động vật xâm nhập
    - Sử dụng sai điện áp, sét đánh, hỏa hoạn
    - Sản phẩm đã bị tháo dỡ, sửa chữa bởi đơn vị không được ủy quyền
    - Sản phẩm gia đình dùng cho mục đích kinh doanh

    2. ĐỔI TRẢ

    a. Sản phẩm lỗi kỹ thuật

    Trong 35 ngày đầu, sản phẩm có lỗi do nhà sản xuất được đổi mới cùng model mà không mất phí.

    b. Sản phẩm không lỗi

    Quý khách không còn nhu cầu sử dụng có thể hoàn trả trong tháng đầu tiên và chịu khấu trừ 25% giá trị hóa đơn. Từ tháng thứ hai, mỗi tháng khấu trừ thêm 5%.

    c. Điều kiện

    - Mất vỏ thùng thu phí 3% giá trị sản phẩm.
    - Quà khuyến mãi phải được hoàn lại, nếu đã sử dụng sẽ trừ theo giá công bố.
    - Đơn hàng mua trả góp phải tất toán hợp đồng trước khi trả hàng.
    - Khách hàng doanh nghiệp phải lập biên bản điều chỉnh hóa đơn VAT.

    3. HOÀN TIỀN

    Tiền được hoàn theo đúng phương thức đã thanh toán: tiền mặt nhận ngay tại quầy, chuyển khoản sau 4 ngày làm việc, thẻ tín dụng từ 10 đến 20 ngày.

    © 2026 Điện máy Sao Khuê
questions:
  fee:
    phí vận chuyển bao nhiêu: 50.000
    ship tinh tien sao shop: 50.000
    nhà cách 15 cây thì phí giao bn: 6.000
    phí ship có được trừ vào điểm tích lũy k:
  time:
    dat gio thi chung nao giao: trước 15h
    cn có giao ko: Chủ nhật
    tết có giao hàng không ạ:
  coverage:
    có gửi qua campuchia đc k:
    hẹn giao buổi tối được ko e: 20h
    giao bằng xe tải hay xe máy vậy:
  none:
    mua <máy lạnh> có bao lắp ko: 250.000
    ong dong bn 1 met: 180.000
    nhà ở lầu 5 đi thang bộ có tính thêm k: 30.000
    có gỡ giùm cái máy cũ xuống không: 150.000
    thợ có khoan đục tường đi dây giúp ko: đục tường
    giao muộn có đền gì không: 100.000
    co thu mua tu lanh cu ko:
    có dịch vụ vệ sinh <máy lạnh> không shop:
    bơm gas hết bao nhiêu:
    lắp đặt mất mấy tiếng:
    siêu thị có chỗ đậu ô tô ko:
    có tuyển thợ điện lạnh không:
    "<tủ> này tốn điện ko":
  warranty:
    <tivi> bh mấy năm: 24 tháng
    <bep tu> bao hanh bao lau: 12 tháng
    remote có bh k: 3 tháng
    chuột cắn đứt dây có được bảo hành ko: côn trùng
    lam mat giay bao hanh roi co sao k: không cần lưu giữ
    mua <máy giặt> về mở tiệm giặt ủi thì có bh không: kinh doanh
    lỡ kêu thợ ngoài sửa rồi còn bh ko: ủy quyền
    bảo hành thế nào shop: tiêu chuẩn của nhà sản xuất
    có bán gói bảo hành thêm không:
    trong lúc bh có cho mượn máy xài tạm k:
    bán lại cho người khác thì bảo hành có sang tên đc ko:
    kich hoat bao hanh dien tu kieu gi:
  repair:
    <tủ lạnh> hư thì thợ tới nhà hay phải chở đi: tận nhà
    gửi bh bao lâu thì sửa xong: 15 ngày
    hết bảo hành rồi sửa tốn bn:
  returns:
    cho hỏi chính sách đổi trả: 35 ngày | 25%
    xài 2 tuần không thích nữa trả lại mất bn: 25%
    may bi loi co dc doi cai moi k: 35 ngày
    vứt thùng rồi đổi được không: 3%
    trả hàng có phải trả lại quà tặng ko: Quà khuyến mãi
    hàng trưng bày có được đổi trả k:
    nhờ người nhà đi đổi hộ được không:
  refund:
    hoàn tiền thế nào: phương thức đã thanh toán
    ca the thi bao lau tien hoan ve: 10 đến 20
    hoàn tiền vào momo được ko:
  instalments:
    <tivi> này mua góp được không em:
    có trả góp không:
    tra gop can giay to gi:
    góp 12 tháng lãi nhiêu:
    đang trả góp có trả hàng được ko: tất toán
  invoice:
    có xuất hóa đơn đỏ không:
    hóa đơn vat gửi qua mail à:
  voucher:
    có mã giảm giá không shop:
    đang có khuyến mãi gì ko:
  pay:
    thanh toán bằng những cách nào:
  deposit:
    có phải cọc trước ko:
  inspect:
    dc cam dien thu truoc khi tra tien k:
