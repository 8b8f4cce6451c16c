# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  dat-banh: |
    Bếp Nhà Cốm
    Menu
    Bánh kem
    Đặc sản
    Giỏ quà
    Liên hệ

    # Đặt bánh và đặc sản

    1/ Đặt trước

    Bánh kem cần đặt trước ít nhất 6 tiếng, bánh tạo hình theo ảnh cần 2 ngày. Đơn trên 500k bếp xin cọc một nửa. Viết chữ lên bánh miễn phí, mỗi bánh kèm sẵn nến, dao và 10 bộ đĩa.

    2/ Giao hàng

    Bánh kem chỉ giao trong nội thành Hải Phòng, phí 5k mỗi km. Đồ khô gửi toàn quốc, phí 32k, 2-4 ngày tới. Chả mực và hải sản đông lạnh được đóng thùng xốp ướp đá, gửi xe khách trong ngày, khách ra bến nhận.

    Khách mở hộp kiểm tra ngay khi shipper tới. Bánh bị xô, đổ do vận chuyển bếp làm lại hoặc hoàn 100%.

    3/ Hủy, thay đổi

    Báo hủy trước giờ nhận 12 tiếng thì bếp trả lại cọc. Bánh đã lên kem và đơn dùng voucher khuyến mãi thì không hủy được.

    4/ Đổi trả

    Thực phẩm không đổi trả vì lý do khẩu vị. Nếu hàng mốc, có mùi lạ hay hở bao bì, khách chụp ảnh gửi bếp trong 24h để được gửi bù.

    5/ Đơn công ty

    Từ 30 giỏ quà chiết khấu 12%, in logo miễn phí và có hóa đơn VAT.
  bao-quan: |
    Bảo quản
    ========

    Món | Cách bảo quản | Dùng trong
    --- | --- | ---
    Bánh kem | ngăn mát | 48 giờ
    Chả mực | ngăn đá | 3 tháng
    Ruốc tôm | nơi khô ráo, đậy kín | 45 ngày

    Thành phần và dị ứng
    --------------------

    Bếp không dùng chất bảo quản và phẩm màu công nghiệp. Bánh có trứng, sữa, bột mì và có thể lẫn đậu phộng. Có dòng ít ngọt dùng đường ăn kiêng, phụ thu 40k. Bếp chưa làm bánh thuần chay.

    Cơ sở có giấy chứng nhận an toàn thực phẩm cấp năm 2025.

    Đi máy bay
    ----------

    Bếp hút chân không và dán kín thùng miễn phí để khách ký gửi.
questions:
  none:
    đặt <bánh> trước bao lâu: 6 tiếng
    lam banh theo hinh minh gui dc k: tạo hình
    ghi chữ có tính tiền ko: Viết chữ
    có kèm nến không shop: nến
    <chả mực> để được bao lâu: 3 tháng
    <banh kem> co can bo tu lanh k: ngăn mát
    con mình dị ứng lạc ăn được không: đậu phộng
    có bánh cho người tiểu đường ko: ăn kiêng
    ăn chay dùng được không: thuần chay
    có giấy vsattp ko: chứng nhận
    mình mang lên máy bay có đóng gói giúp ko: hút chân không
    cty đặt 50 giỏ có ck giá ko: 12%
    co chat bao quan ko: không dùng chất bảo quản
    <chả mực> chiên sao cho ngon:
    bánh bao nhiêu calo:
    có chỗ ngồi ăn tại quán ko:
    có dạy làm bánh không:
    có chứng nhận halal không:
    mùng 1 tết có bán ko:
    cho ăn thử trước được không:
    có bán trên grabfood ko:
    <nước mắm> để được bao lâu:
    có nhận trang trí tiệc sinh nhật không:
    muốn làm đại lý thì sao:
    mực đánh bắt ở đâu vậy:
  deposit:
    có cần cọc ko: một nửa
  fee:
    ship <đồ khô> bn: 32k
    đơn bao nhiêu thì freeship:
  coverage:
    <bánh kem> có ship tỉnh không: chỉ giao trong nội thành
    đồ đông lạnh gửi xa kiểu gì: thùng xốp
    gửi sang hàn được ko:
    giao giấu tên người tặng được không:
    giao lúc 12h đêm được k:
  time:
    <ruốc> gửi mấy hôm tới: 2-4 ngày
  inspect:
    dc mo ra xem ko: mở hộp
  cancel:
    hủy bánh có mất cọc không: 12 tiếng
    huy don dc k: 12 tiếng
  returns:
    ăn không hợp trả lại được ko: khẩu vị
    nhận về bị mốc thì sao: gửi bù
    giao tới bánh bị nát thì sao: làm lại
    giỏ quà dư không dùng hết trả lại được ko:
  refund:
    tiền hoàn mấy ngày về tài khoản:
  invoice:
    có xuất vat không: hóa đơn VAT
    xuất hóa đơn cần gửi thông tin gì:
  pay:
    trả bằng momo nhé:
    nhận ck ko:
  cod:
    có cod ko:
  voucher:
    đang có khuyến mãi không:
    có voucher gì không:
  member:
    mua nhiều lần có tích điểm k:
  warranty:
    có bảo hành không:
  instalments:
    đơn lớn có trả góp không:
