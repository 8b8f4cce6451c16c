# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  huong-dan-tra-gop: |
    # HƯỚNG DẪN MUA HÀNG TRẢ GÓP

    Bếp Ấm áp dụng chương trình cho khách hàng có thẻ tín dụng hoặc được Mcredit xét duyệt, mua tại showroom hay trên website.

    ## Qua công ty tài chính
    - Độ tuổi: từ 21 đến 58 tuổi.
    - Hồ sơ: căn cước công dân gắn chip.
    - Trả trước từ 20% giá trị sản phẩm.
    - Kỳ hạn: 6 đến 15 tháng.

    ## Lưu ý
    - Không áp dụng cho hàng trưng bày.
    - Khách hàng thanh toán sớm chịu phí 2% dư nợ.
  dieu-khoan: |
    # Điều khoản dịch vụ

    ## Điều 1. Hàng hóa
    Công ty cam kết chỉ phân phối sản phẩm chính hãng, có chứng nhận xuất xứ. Giá niêm yết đã bao gồm thuế. Hóa đơn điện tử được gửi qua email trong 24 giờ.

    ## Điều 2. Giao nhận
    Công ty giao hàng miễn phí trong bán kính 25km, từ 8h đến 18h30. Ngoài phạm vi này, hàng được gửi qua nhà xe và Quý khách thanh toán cước.

    Quý khách có trách nhiệm kiểm tra ngoại quan trước khi ký nhận. Nếu mặt kính nứt vỡ, Quý khách từ chối nhận và Công ty giao sản phẩm khác trong 2 ngày.

    ## Điều 3. Lắp đặt
    - Bếp từ, máy hút mùi mua tại Bếp Ấm: miễn phí công lắp.
    - Cắt đá mặt bếp: 220.000đ.
    - Công ty không lắp đặt sản phẩm mua ở nơi khác.

    ## Điều 4. Hủy đơn và đặt cọc
    Hàng nhập theo yêu cầu phải đặt cọc 35%. Quý khách được hủy đơn trước khi hàng xuất kho và nhận lại tiền trong 4 ngày làm việc.

    ## Điều 5. Đổi trả
    Sản phẩm có lỗi của nhà sản xuất được đổi mới trong 25 ngày. Trường hợp đổi theo nhu cầu, Công ty thu phí 12% và chỉ nhận sản phẩm chưa lắp đặt.

    Ví dụ: bếp không nhận nồi, báo lỗi E1, quạt không quay.

    ## Điều 6. Bảo hành
    Sản phẩm được bảo hành 36 tháng tại nhà. Thời gian xử lý không quá 5 ngày làm việc.

    Các trường hợp không được bảo hành:
    - Mặt kính vỡ do va đập.
    - Côn trùng xâm nhập, nguồn điện không ổn định.

    ## Điều 7. Thu cũ đổi mới
    Bếp gas, bếp điện cũ được thu lại tới 1.500.000đ khi mua bếp mới.
questions:
  instalments:
    bên mình có bán góp ko: Mcredit
    <bếp bosch> trả góp được không em: Mcredit
    tư vấn trả góp giúp chị: Mcredit
    cô 60 tuổi góp được không: 58 tuổi
    góp cần giấy tờ gì: căn cước
    phải đưa trước bao nhiêu: 20%
    góp dài nhất mấy tháng: 15 tháng
    lãi bao nhiêu phần trăm:
    đang góp xe máy rồi có góp thêm được không:
    bị nợ xấu có góp được không:
    bếp 15 triệu thì hàng tháng đóng nhiêu:
  genuine:
    hàng có phải đồ giả không em: chính hãng
    hàng chuẩn hãng chứ: chính hãng
  invoice:
    có xuất vat không: Hóa đơn điện tử
    giá gồm thuế chưa: bao gồm thuế
  inspect:
    giao tới có được mở xem không: ngoại quan
    lỡ chở tới mà bể kính thì sao: từ chối nhận
  time:
    7h tối giao được không: 18h30
    mùng 2 tết có giao không:
  deposit:
    có cần đặt cọc không: 35%
  cancel:
    hủy đơn có được không: trước khi hàng xuất kho
  returns:
    chính sách đổi trả thế nào: 25 ngày
    <bếp> xài 2 tuần tự tắt hoài có được đổi cái mới không: 25 ngày
    không lỗi mà muốn đổi mẫu thì mất bao nhiêu: 12%
    đổi hàng thì ai tới tháo:
  warranty:
    <bếp từ> bảo hành bao lâu: 36 tháng
    <máy hút mùi> có bảo hành không: 36 tháng
    bảo hành mấy năm em: 36 tháng
    báo bảo hành thì mấy ngày sửa xong: 5 ngày
    <bếp từ> sửa mất bao lâu: 5 ngày
    đem bảo hành có lâu không em: 5 ngày
    đang bảo hành thì chừng nào lấy về được: 5 ngày
    gián chui vô làm chập có được bh không: Côn trùng
    chuyển nhà sang tỉnh khác còn bảo hành không:
    hết bảo hành thay mặt kính giá bao nhiêu:
  cod:
    có cho trả tiền khi nhận không:
  member:
    khách cũ có được giảm không:
  none:
    có thu cũ đổi mới không: 1.500.000
    lắp có tính công không: miễn phí công lắp
    chị mua bếp trên lazada, nhờ bên em lắp được không: nơi khác
    khoét đá hết bao nhiêu tiền: 220.000
    có dạy nấu ăn không:
    có thiết kế tủ bếp không:
    nồi nhôm có dùng được không:
