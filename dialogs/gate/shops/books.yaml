# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  dieu-khoan: |
    # ĐIỀU KHOẢN SỬ DỤNG

    ## PHẦN 1. TÀI KHOẢN

    Khách hàng có thể đặt hàng mà không cần đăng ký tài khoản. Khách hàng có trách nhiệm giữ bí mật mật khẩu; Nhà sách Trang Giấy không bao giờ yêu cầu cung cấp mã OTP. Để thay đổi số điện thoại, khách hàng truy cập mục Hồ sơ. Yêu cầu đóng tài khoản được xử lý trong 10 ngày.

    Khách hàng có thể ngừng nhận thư quảng cáo bằng liên kết ở cuối mỗi thư.

    ## PHẦN 2. ĐẶT HÀNG

    Nhà sách có quyền từ chối đơn hàng trong trường hợp hiển thị sai giá do lỗi hệ thống. Đơn hàng đã xác nhận không thể bổ sung sản phẩm hoặc gộp với đơn khác. Khách hàng được hủy đơn trước khi đóng gói bằng cách gọi 1900 555 377.

    Đơn có sách đặt trước sẽ được giao một lần khi sách phát hành.

    ## PHẦN 3. THANH TOÁN

    Các phương thức được chấp nhận:

    - Tiền mặt khi nhận hàng
    - Ví ZaloPay, MoMo
    - Thẻ ATM có Internet Banking, thẻ Visa

    Đơn thanh toán trực tuyến không hoàn tất trong 45 phút sẽ tự động bị hủy. Trường hợp tài khoản đã bị trừ tiền nhưng đơn báo thất bại, khoản tiền được ngân hàng hoàn lại sau 7 ngày.

    Yêu cầu xuất hóa đơn phải được điền ngay khi đặt hàng; Nhà sách không xuất bổ sung.

    ## PHẦN 4. VẬN CHUYỂN

    | Tuyến | 2kg đầu | Mỗi kg thêm | Thời gian |
    |---|---|---|---|
    | Hà Nội | 17.000đ | 2.000đ | 1-2 ngày |
    | Tỉnh thành khác | 29.000đ | 5.000đ | 3-6 ngày |

    Miễn phí vận chuyển cho đơn từ 280.000đ. Đơn quốc tế được gửi bằng EMS, cước báo riêng qua email.

    Bưu tá liên hệ tối đa 3 lần; không liên lạc được thì đơn hàng chuyển hoàn. Khách hàng tra cứu hành trình tại example.com/tra-cuu.

    Khách hàng được kiểm tra bên ngoài và số lượng, không được xé màng co.

    ## PHẦN 5. ĐỔI TRẢ

    Sách thiếu trang, in ngược, bung gáy được đổi bản mới trong 60 ngày, Nhà sách chịu mọi cước phí. Sách không lỗi được trả trong 10 ngày nếu còn màng co.

    **Sản phẩm không thuộc diện đổi trả**

    Tạp chí, lịch, sách điện tử và thẻ học trực tuyến đã cào mã.

    **Hoàn tiền**

    1. Ví điện tử: 3 ngày làm việc.
    2. Thẻ ATM: 7 ngày làm việc.
    3. Thẻ Visa: đến 30 ngày.

    Phí vận chuyển ban đầu không được hoàn.
  uu-dai: |
    Ưu đãi và dịch vụ

    Mã giảm giá
    Mỗi đơn chỉ nhập được một mã, không áp dụng cho sách giáo khoa. Mã BANMOI giảm 20.000đ cho lần mua đầu.

    Bọc sách
    Bọc bìa plastic giá 3.000đ một cuốn, chọn ở trang giỏ hàng. Đơn nào cũng có bookmark.

    Trường học, thư viện
    Chiết khấu 22% cho đơn từ 100 cuốn, được thanh toán chậm 30 ngày theo hợp đồng.

    Máy tính cầm tay
    Máy tính Casio được bảo hành 7 năm tại trung tâm của nhà phân phối.
questions:
  account:
    ko tạo nick có mua dc ko: không cần đăng ký
    muốn đổi sđt trong tài khoản: Hồ sơ
    xoa tai khoan mat bao lau: 10 ngày
    có người gọi xin otp có phải shop ko: OTP
    đăng nhập bằng facebook được không:
    không nhận được mail kích hoạt:
  cancel:
    muốn huỷ đơn thì làm sao: 1900 555 377
    sao đơn tự nhiên bị hủy vậy: 45 phút | sai giá
    hủy rồi khôi phục lại được không:
  pay:
    có những cách thanh toán nào: ZaloPay
    momo dc k: MoMo
    bị trừ tiền mà báo lỗi: 7 ngày
    trả bằng thẻ cào điện thoại được ko:
  invoice:
    có xuất hóa đơn không: ngay khi đặt hàng
    quên lấy hóa đơn giờ xuất dc ko: không xuất bổ sung
    hóa đơn tách làm 2 được không:
  fee:
    tiền ship bao nhiêu: 17.000 | 29.000
    ship hà nội nhiêu: 17.000
    don bn thi free ship: 280.000
  time:
    giao tỉnh lâu ko: 3-6 ngày
    có giao nhanh 2h không:
  coverage:
    có gửi ra nước ngoài ko: EMS
    shipper gọi mà mình ko nghe máy thì sao: 3 lần
    chọn hãng ship được không:
    tới nhà sách tự lấy được ko:
  inspect:
    có cho đồng kiểm ko: màng co
  returns:
    đổi trả như nào vậy: 60 ngày
    <sách> bị mất mấy trang đổi dc ko: 60 ngày
    mua nhầm cuốn muốn trả: 10 ngày
    ebook có trả lại được không: sách điện tử
    đổi sách gửi về địa chỉ nào:
    <bút> viết không ra mực đổi được không:
  refund:
    bao lâu được hoàn tiền: 3 ngày làm việc
    trả bằng ví thì mấy ngày hoàn: 3 ngày làm việc
    có hoàn tiền ship ko: không được hoàn
    hoàn sang tài khoản người khác được không:
  voucher:
    áp 2 mã cùng lúc dc k: một mã
    lan dau mua co ma gi ko: BANMOI
    sgk có dùng mã được ko: giáo khoa
    mã hết hạn có gia hạn được ko:
    giáo viên có ưu đãi riêng không:
  warranty:
    <casio> bh bao lâu: 7 năm
    <đèn học> có bảo hành k:
  none:
    đừng gửi mail quảng cáo nữa: ngừng nhận thư
    đặt rồi muốn thêm 1 cuốn vô đơn: bổ sung sản phẩm
    có bọc sách ko: 3.000đ
    trường mình mua số lượng lớn có giảm k: 22%
    có thu mua sách cũ không:
    có bản có chữ ký tác giả ko:
    cho đọc thử vài trang được không:
    có gói quà không:
    nhà sách có tuyển part time k:
    tôi muốn gửi bản thảo:
  member:
    tích điểm thế nào:
  genuine:
    sách thật hay sách lậu vậy:
  instalments:
    có trả góp hông:
  deposit:
    sách đặt trước có phải cọc ko:
  cod:
    có cod không: khi nhận hàng
