# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md describes the format.
pages:
  bao-hanh: |
    Trang chủ / Dịch vụ / Bảo hành
    Nam | Nữ | Dây da | Đăng nhập

    BẢO HÀNH VÀ ĐỔI TRẢ

    1. Đồng hồ mới

    Bộ máy được bảo hành 3 năm. Trong 10 ngày đầu, đồng hồ chạy sai do lỗi của hãng được đổi chiếc mới.

    2. Đồng hồ đã qua sử dụng

    Bảo hành bộ máy 5 tháng. Khách được đeo thử 3 ngày, không ưng mà trả lại thì trừ 8% giá mua.

    3. Không bảo hành

    - Kính nứt, vỏ móp do va đập
    - Hấp hơi do xông hơi, tắm nước nóng
    - Nhiễm từ vì để gần loa, nam châm
    - Đã mở đáy ở tiệm khác

    4. Thời gian sửa

    Thường từ 5 đến 12 ngày làm việc.

    Chia sẻ: Facebook Zalo
  tra-gop: |
    # Thanh toán và trả góp

    I. THANH TOÁN
    Tiền mặt, chuyển khoản, COD. Quẹt thẻ tín dụng phụ thu 1,2%.

    II. TRẢ GÓP (hóa đơn từ 4 triệu)

    | | Thẻ tín dụng | Công ty tài chính |
    |---|---|---|
    | Trả trước | 0đ | Từ 25% |
    | Giấy tờ | Không cần | Căn cước và bằng lái |
    | Tuổi | Theo ngân hàng | Từ 21 tuổi |
    | Kỳ hạn | 3 hoặc 6 tháng | 6 đến 15 tháng |

    III. HÓA ĐƠN
    Hàng mới có hóa đơn VAT. Hàng cũ chỉ có phiếu bán lẻ.
  dich-vu: |
    **THU MUA - DỊCH VỤ**

    Tiệm thu lại đồng hồ cơ của Seiko, Orient, Tissot dù anh chị mua ở đâu. Gửi ảnh mặt số và đáy qua Zalo để được định giá, giá chốt sau khi thợ soi máy. Bán chiếc cũ để lên chiếc mới được cộng thêm 300.000đ. Tiệm không thu đồng hồ thông minh.

    Hỏi: Thay pin bao nhiêu?
    Đáp: 80.000đ, chờ 10 phút. Đồng hồ mua tại tiệm được thay pin miễn phí trọn đời.

    Hỏi: Dây rộng có cắt được không?
    Đáp: Thợ cắt mắt dây miễn phí tại quầy.

    Hỏi: Có lau dầu không?
    Đáp: Có, 450.000đ cho máy cơ, hẹn 4 ngày.

    Hỏi: Có cầm đồng hồ không?
    Đáp: Tiệm không nhận cầm đồ.
  giao-hang: |
    Giao hàng

    Tiệm gửi toàn quốc bằng EMS, có bảo hiểm đủ giá trị, mất hàng trên đường tiệm đền chiếc khác. Khi nhận, anh chị được mở hộp xem ngoại quan nhưng không bóc màng dán, không đeo thử trước khi thanh toán. Nội thành Huế có giao gấp trong 90 phút, phí 30.000đ.

    Đăng ký nhận tin | Tuyển dụng | Liên hệ
questions:
  instalments:
    ko có thẻ tín dụng thì góp cần giấy tờ gì: Căn cước
    em 19 tuoi gop dc chua: 21 tuổi
    góp qua bên tài chính đưa trước bao nhiêu, kéo được mấy tháng: 25%
    xài thẻ tín dụng thì góp được mấy tháng: 3 hoặc 6
    có bán góp không tiệm: 4 triệu | trả trước
    góp lãi bao nhiêu một tháng:
    em làm tự do không có bảng lương góp được ko:
    hồ sơ góp duyệt mất bao lâu:
    ở tỉnh làm góp online được không:
    người nhà đứng tên góp giùm được không:
  pay:
    cà visa có bị tính thêm ko: 1,2%
    có nhận momo không:
  warranty:
    đi sauna về mặt kính mờ hơi nước, xông hơi vậy có bh ko: xông hơi
    để trên nóc loa thùng giờ chạy loạn xạ có được bảo hành không: Nhiễm từ
    chạy xe té quẹt xuống đường nứt kính thì có bh ko: va đập
    hàng lướt thì bh mấy tháng: 5 tháng
    bữa trước nhờ thợ ngoài chợ mở đáy rồi giờ còn bảo hành ko: tiệm khác
    <dây da> có bảo hành không:
    mang qua nhật có bảo hành được không:
    bảo hành có cần thẻ không:
  repair:
    gửi sửa thì chừng mấy bữa lấy được: 5 đến 12
    trong lúc sửa có cho mượn cái khác đeo ko:
  returns:
    đồ cũ đeo vài bữa thấy ko hợp trả lại mất bao nhiêu: 8%
    mới lấy 5 hôm mà chạy chậm cả chục phút, lỗi vậy có đổi cái mới ko: 10 ngày
    đổi hàng thì ship ai chịu:
    đã khắc tên rồi có trả được không:
  inspect:
    ship cod ra hà nội có được ướm lên tay rồi mới trả tiền ko: không đeo thử
  coverage:
    lỡ bên vận chuyển làm mất thì sao: đền chiếc khác
    anh ở huế cần gấp chiều nay đi tiệc có ship liền ko: 90 phút
    có gửi qua úc không:
    chủ nhật có giao không:
  invoice:
    mua con cũ có xuất vat cho cty dc ko: phiếu bán lẻ
  none:
    anh có con seiko 5 ông già để lại, muốn bán lại bù tiền lên tissot thì tiệm nhận ko: thu lại | cộng thêm
    đồng hồ mua chỗ khác đem tới thay pin hết nhiêu: 80.000
    cổ tay em nhỏ xíu, cắt bớt dây có tính công không: miễn phí
    con automatic 6 năm chưa lau dầu, làm hết bao nhiêu: 450.000
    ket tien qua, cam con orient 2 tuan dc ko: không nhận cầm
    thay kính sapphire giá bao nhiêu:
    có đánh bóng vỏ không:
    con này mặt số bao nhiêu mm:
    con tissot cũ này máy chạy sai mấy giây một ngày:
    có nhận ký gửi không:
    có khắc chữ lên đáy ko:
    pin con này xài được mấy năm:
    có sửa đồng hồ treo tường không:
  genuine:
    hàng có chính hãng ko tiệm:
  deposit:
    giữ hàng có cần cọc không:
