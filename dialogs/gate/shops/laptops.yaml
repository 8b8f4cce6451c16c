# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  tra-gop: |
    ---
    title: Mua trả góp
    layout: page
    ---
    Máy Tính Lam Sơn hỗ trợ mua trả góp cho đơn hàng từ 4.000.000đ theo hai hình thức: qua thẻ tín dụng và qua công ty tài chính.

    ## 1. Qua thẻ tín dụng
    * Lãi suất: 0%, chủ thẻ chịu phí chuyển đổi 2,9% giá trị giao dịch.
    * Kỳ hạn: 3, 6, 9 hoặc 12 tháng.
    * Ngân hàng liên kết: Sacombank, TPBank, VIB, ACB, Techcombank.
    * Không cần trả trước, không cần xét duyệt hồ sơ.

    Chương trình không áp dụng cho:
    + Thẻ ghi nợ nội địa
    + Thẻ do ngân hàng nước ngoài phát hành

    ## 2. Qua công ty tài chính
    * Hồ sơ: căn cước công dân gắn chip bản gốc.
    * Trả trước tối thiểu 20% giá trị máy.
    * Kết quả thẩm định có sau khoảng 30 phút, khách hàng cần có mặt tại cửa hàng để ký hợp đồng.

    ## Lưu ý
    - Giao dịch đã chuyển đổi trả góp không thể hủy.
    - Đơn trả góp vẫn được nhận đầy đủ quà tặng kèm nhưng không được cộng dồn mã giảm giá.
  quy-che: |
    QUY CHẾ BÁN HÀNG

    Điều 1. Nguyên tắc chung

    Website do Công ty TNHH Lam Sơn sở hữu và vận hành. Hàng hóa được giao dịch phải đáp ứng quy định của pháp luật về nguồn gốc, xuất xứ. Người mua có trách nhiệm cung cấp thông tin chính xác khi đặt hàng, thanh toán và bảo hành.

    Điều 2. Thanh toán

    Người mua thanh toán bằng tiền mặt, chuyển khoản hoặc quẹt thẻ tại quầy. Giao dịch bằng thẻ American Express chịu phụ phí 1,5%. Đơn hàng giao tận nơi có giá trị trên 20 triệu đồng phải đặt cọc 10%.

    Điều 3. Giao nhận

    3.1. Nội thành Hà Nội

    Giao miễn phí trong 3 giờ kể từ khi xác nhận.

    3.2. Các tỉnh khác

    Hàng được gửi qua Viettel Post, có bảo hiểm toàn bộ giá trị, thời gian từ 2 đến 4 ngày. Người mua được đồng kiểm ngoại quan, không được khởi động máy. Khi kiện hàng có dấu hiệu móp méo, rách niêm phong, người mua từ chối nhận và thông báo cho Công ty.

    Điều 4. Bảo hành

    Máy mới được bảo hành 24 tháng tại trung tâm ủy quyền của hãng. Máy đã qua sử dụng được bảo hành 6 tháng tại cửa hàng. Pin và bộ sạc được bảo hành 12 tháng, pin được thay khi dung lượng còn dưới 60%.

    Màn hình được thay thế khi có từ 4 điểm chết trở lên.

    Công ty không chịu trách nhiệm đối với dữ liệu trong thiết bị; người mua tự sao lưu trước khi gửi máy.

    Trong thời gian chờ sửa chữa, người mua được sử dụng một thiết bị thay thế của Công ty.

    Các trường hợp không được bảo hành:

    (a) Thiết bị có dấu hiệu tiếp xúc chất lỏng;

    (b) Thiết bị nứt vỡ, biến dạng do ngoại lực;

    (c) Tem bảo hành bị rách, tẩy xóa.

    Điều 5. Dịch vụ sau bán

    Máy mua tại Công ty được vệ sinh, tra keo tản nhiệt và cài đặt hệ điều hành miễn phí trọn đời. Việc nâng cấp RAM, ổ cứng tại cửa hàng không làm mất hiệu lực bảo hành.

    Điều 6. Bảo vệ dữ liệu cá nhân

    Công ty thu thập họ tên, số điện thoại, địa chỉ để xử lý đơn hàng và không cung cấp cho bên thứ ba, trừ đơn vị vận chuyển. Yêu cầu xóa dữ liệu gửi về baomat@example.com.

    Điều 7. Giải quyết tranh chấp

    Khiếu nại được tiếp nhận qua tổng đài 1900 555 014 và phản hồi trong 3 ngày làm việc.
questions:
  instalments:
    <macbook air> có hỗ trợ góp k shop: hai hình thức
    mua trả góp được ko: hai hình thức
    có trả góp ko shop: hai hình thức
    tra gop sao vay: hai hình thức
    mình muốn mua góp <con dell này>: hai hình thức
    góp qua thẻ có mất phí gì k: 2,9%
    gop dc toi da may thang: 12 tháng
    the tpbank gop dc ko: TPBank
    thẻ atm thường trả góp được không ạ: ghi nợ
    góp qua cty tài chính cần giấy tờ gì: căn cước
    phải đưa trước bao nhiêu: 20% | Không cần trả trước
    duyệt hồ sơ lâu ko: 30 phút
    mua góp có được quà không: quà tặng kèm
    em 17 tuổi trả góp được không ạ:
    sinh nam 2008 co mua gop dc k shop:
    bị nợ xấu có góp được ko:
    đóng trễ 1 kỳ bị phạt nhiêu:
    mỗi tháng đóng tiền góp ở đâu:
    <máy này> góp 6 tháng thì mỗi tháng đóng bao nhiêu:
    có cần chứng minh thu nhập không:
    đang góp 1 cái rồi giờ góp thêm cái nữa đc k:
    muốn tất toán sớm thì sao:
    trả góp bằng bằng lái xe với hộ khẩu được ko ad:
  pay:
    ca the dc ko: quẹt thẻ
    thẻ amex có tính thêm phí ko: 1,5%
    trả nửa tiền mặt nửa ck được không:
  deposit:
    ship có cần cọc không: 10%
    cọc rồi không lấy có mất cọc k:
  time:
    gui ve tinh may ngay toi: 2 đến 4
  inspect:
    nhận hàng có được bật máy lên test ko: khởi động
  coverage:
    shop gửi bên nào vậy: Viettel
    nhận hàng thấy hộp bị móp thì làm sao: từ chối nhận
    nhờ bảo vệ nhận giùm được không:
  warranty:
    bảo hành thế nào vậy: 24 tháng
    máy cũ bh bao lâu: 6 tháng
    pin chai có được thay k: 60%
    lỡ đổ cafe vô máy có bh ko: chất lỏng
    làm rớt bể màn có được bảo hành không: ngoại lực
    len ram co mat bh k: nâng cấp
    bh ở đâu vậy shop: trung tâm ủy quyền
    mang ra nước ngoài có bảo hành quốc tế ko:
    <balo> tặng kèm có bảo hành ko:
    tra cứu hạn bảo hành ở đâu:
  repair:
    đem bh có bị mất dữ liệu không: sao lưu
    luc sua may co cho muon may khac k: thiết bị thay thế
    gửi bảo hành từ tỉnh ai chịu tiền ship:
    thay bàn phím giá bn:
  returns:
    mua về không ưng đổi máy khác được k:
    doi tra trong may ngay:
  account:
    shop có bán thông tin của tôi cho bên khác ko: bên thứ ba
    quên mật khẩu web:
  none:
    <pin> dùng được mấy tiếng:
    màn hình con này bao nhiêu inch:
    <laptop> này chơi game có nóng không:
    cài lại win có tốn tiền ko: cài đặt hệ điều hành
    muốn phản ánh nhân viên thì gọi số nào: 1900 555 014
    có cài sẵn office bản quyền ko:
    có thu cũ lên đời không:
    sinh viên có được giảm không:
    cho thuê laptop ko:
  invoice:
    xuat vat cho cty dc ko:
  voucher:
    có mã giảm giá không:
  genuine:
    máy có chính hãng ko:
