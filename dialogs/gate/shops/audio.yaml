# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  quy-che: |
    **QUY CHẾ BÁN HÀNG CỦA ÂM THANH SÓNG XANH**

    **I. ĐỊNH NGHĨA**

    Thành viên: là cá nhân, tổ chức đã đăng ký tài khoản trên website. Sản phẩm: là loa, tai nghe, amply, micro và phụ kiện đi kèm do Công ty phân phối.

    **II. THANH TOÁN**

    Quý khách lựa chọn một trong các cách sau:
    - Trả tiền mặt cho nhân viên giao nhận, áp dụng với đơn hàng dưới 12.000.000đ.
    - Chuyển khoản. Đơn hàng có người nhận khác người đặt phải được thanh toán trước toàn bộ.
    - Trả góp qua công ty tài chính, xét duyệt hồ sơ tại cửa hàng.

    **III. GIAO NHẬN**

    1. Công ty giao hàng từ 9:00 đến 19:00 các ngày trong tuần.
    2. Quý khách kiểm tra tình trạng bên ngoài của sản phẩm cùng nhân viên giao nhận. Trường hợp bao bì biến dạng, Quý khách có quyền từ chối nhận.
    3. Với đơn hàng trên 5.000.000đ, nhân viên giao nhận sẽ đề nghị Quý khách đọc mã xác nhận được gửi qua tin nhắn.
    4. Sau 3 lần không liên lạc được, đơn hàng tự động bị hủy.

    **IV. BẢO HÀNH**

    | Nhóm sản phẩm | Thời hạn |
    | --- | --- |
    | Loa, amply | 24 tháng |
    | Tai nghe | 12 tháng |
    | Dây tín hiệu, mút đệm | Không bảo hành |

    Trong thời gian chờ sửa chữa, Quý khách được hỗ trợ một sản phẩm khác để sử dụng.

    Lưu ý:
    - Loa kéo chỉ áp dụng gói An Tâm, không áp dụng gói rơi vỡ.
    - Sản phẩm trưng bày có thời hạn bảo hành bằng một nửa.

    **V. ĐỔI TRẢ**

    1. Thời hạn

    Sản phẩm phát sinh lỗi kỹ thuật được đổi mới trong 21 ngày đầu. Sản phẩm không lỗi được nhập lại với mức phí 25% trong tháng đầu; sau đó giá thu lại do hai bên thỏa thuận.

    2. Điều kiện đổi trả

    - Sản phẩm không trầy xước, còn đủ hộp và quà tặng.
    - Lỗi kỹ thuật là lỗi nguồn, bo mạch, củ loa được trung tâm bảo hành xác nhận.
    - Sản phẩm đã được đăng xuất khỏi ứng dụng.
  goi-an-tam: |
    # Các gói bảo hành mở rộng

    ## Gói An Tâm
    * Quyền lợi:
      + Kéo dài thời hạn bảo hành thêm 12 tháng.
      + Gói được chuyển nhượng cùng sản phẩm.
    * Gói được hoàn 70% phí nếu hủy trong 10 ngày.

    ## Gói rơi vỡ, vào nước
    * Quyền lợi:
      + Sản phẩm rơi vỡ, vào nước được hỗ trợ 80% chi phí sửa chữa.
      + Nếu không sửa chữa được, Quý khách được đổi sản phẩm tương đương và chịu phí 15%.

    ## Biểu phí
    | Giá sản phẩm | An Tâm | Rơi vỡ, vào nước |
    | --- | --- | --- |
    | 1.000.000 - 3.000.000 | 140.000 | 260.000 |
    | 3.000.001 - 8.000.000 | 330.000 | 590.000 |
  tra-gop: |
    # Trả góp bằng thẻ tín dụng

    Chương trình dành cho chủ thẻ tín dụng của 19 ngân hàng, không áp dụng cho thẻ ghi nợ.

    ## Kỳ hạn và phí
    Quý khách chọn kỳ hạn 3, 6 hoặc 9 tháng, lãi suất 0%, không cần trả trước. Giá trị giao dịch tối thiểu là 2.000.000đ.

    ## Lưu ý
    - Giao dịch đã chuyển đổi trả góp không thể hủy.
    - Đơn trả góp không được xuất hóa đơn công ty.
    - Không áp dụng đồng thời với ưu đãi học sinh, sinh viên.
questions:
  returns:
    <loa> mới lấy tuần trước mà bị rè một bên, có được đổi con khác không: 21 ngày
    hàng lỗi thì có 1 đổi 1 chứ: 21 ngày
    không hư gì hết mà muốn trả thì mất nhiêu: 25%
    <tai nghe> mua 5 hôm tự dưng không lên nguồn đổi dc k: 21 ngày
    vứt hộp rồi có đổi được không: còn đủ hộp
    đổi hàng có cần mang căn cước không:
    mua ở chỗ khác đem qua đổi được không:
  warranty:
    <amply> bảo hành mấy năm: 24 tháng
    <mút đệm> bị rách có bh không: Không bảo hành
    lúc gửi sửa có cái nào cho nghe đỡ không: sản phẩm khác để sử dụng
    có gói rơi vỡ rồi thì lỡ làm rớt shop chịu bao nhiêu: 80%
    loa 5 triệu mua gói vào nước hết bao nhiêu tiền: 590.000
    sau này bán lại cho bạn thì gói an tâm còn dùng được không: chuyển nhượng
    mới mua gói bảo hành thêm mà đổi ý, lấy lại tiền được không: 70%
    <micro> bảo hành bao lâu:
    bảo hành có tới tận nhà không:
    gửi bảo hành mất mấy ngày:
  repair:
    thay củ loa hết bao nhiêu:
    loa mua bên mỹ có nhận sửa không:
  instalments:
    mua góp được không ạ: thẻ tín dụng | công ty tài chính
    góp trong vòng mấy tháng vậy: 9 tháng
    góp mà không đưa trước đồng nào được không: không cần trả trước
    món 1tr5 có góp được không: 2.000.000
    quẹt góp xong rồi giờ muốn bỏ: không thể hủy
    thẻ atm góp được ko: thẻ ghi nợ
    em 20 tuổi góp được chưa:
    góp một tháng hết bao nhiêu tiền:
    em là sinh viên chưa đi làm có góp được không:
    lần trước góp rồi giờ có phải làm lại hồ sơ không:
    góp có được tặng micro không:
    hồ sơ bị rớt thì bao lâu nộp lại được:
  invoice:
    kế toán cần vat mà mình đang tính trả dần, xuất được chứ: không được xuất
    hóa đơn sai tên có sửa được không:
  cod:
    đặt tặng ba mẹ ở quê thì có phải trả tiền trước không: thanh toán trước toàn bộ
    có ship cod không: tiền mặt
  time:
    tan ca 10 giờ đêm mới về, lúc đó giao được chứ: "19:00"
    ra huế mấy ngày tới:
  coverage:
    shipper gọi mà mình không nghe máy thì sao: 3 lần
    gửi qua hãng nào:
  inspect:
    có được kiểm tra khi nhận không: tình trạng bên ngoài
    nếu thùng bị bẹp thì mình làm gì: từ chối nhận
  account:
    sao người giao lại hỏi otp của mình: mã xác nhận
    quên mật khẩu thì làm sao:
  member:
    mua nhiều có được cộng điểm không:
    thành viên có ưu đãi gì:
  voucher:
    phụ kiện tặng kèm gồm những gì:
  none:
    xài nửa năm rồi bán lại cho shop được giá không: thỏa thuận
    có cho thuê loa đám cưới không:
    có tới nhà lắp dàn karaoke không:
