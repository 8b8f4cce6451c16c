# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  chinh-sach: |
    CHÍNH SÁCH BÁN HÀNG NHÀ THUỐC AN TÂM

    I. Giao hàng

    1. Phạm vi

    Nhà thuốc giao hàng trên toàn quốc đối với thực phẩm chức năng, dược mỹ phẩm và thiết bị y tế. Thuốc kê đơn chỉ bán tại quầy khi có đơn của bác sĩ còn hiệu lực.

    2. Phí giao hàng

    Phí giao hàng là 19.000đ. Đơn hàng từ 350.000đ được miễn phí.

    3. Thời gian giao hàng

    Nội thành nhận hàng sau 2 giờ, các khu vực khác sau 2-5 ngày làm việc.

    4. Kiểm tra hàng

    Quý khách được mở kiện để đối chiếu tên hàng, số lượng và hạn dùng trước khi thanh toán. Bên ngoài kiện hàng không thể hiện tên sản phẩm.

    II. Thanh toán

    1. Hình thức thanh toán

    Quý khách có thể thanh toán khi nhận hàng (COD), chuyển khoản, dùng thẻ hoặc ví MoMo.

    2. Hóa đơn

    Nhà thuốc xuất hóa đơn VAT cho mọi đơn hàng. Quý khách cung cấp mã số thuế trước 21h của ngày mua.

    III. Đổi trả

    1. Thời hạn

    Quý khách được đổi trả trong 30 ngày kể từ ngày mua. Sản phẩm còn nguyên hộp được hoàn 100%, đã mở hộp nhưng còn nguyên vỉ được hoàn 70%.

    2. Sản phẩm loại trừ

    • Thuốc cắt liều, thuốc tiêm
    • Hàng bảo quản lạnh như insulin, men vi sinh
    • Que thử, khẩu trang, bao cao su

    3. Chi phí

    Nhà thuốc chịu cước gửi trả nếu giao sai hoặc hàng lỗi. Các trường hợp khác do Quý khách thanh toán. Phí trả góp và tiền đặt cọc thuê thiết bị không được hoàn.

    4. Hoàn tiền

    Tiền được hoàn vào tài khoản của Quý khách sau 3 ngày làm việc.

    IV. Bảo hành thiết bị y tế

    Máy đo huyết áp được bảo hành 5 năm, máy xông khí dung 2 năm, nhiệt kế điện tử 1 năm. Quý khách mang máy tới nhà thuốc bất kỳ, thời gian xử lý khoảng 10 ngày. Vòng bít và pin không được bảo hành.

    V. Hủy đơn hàng

    Đơn chưa bàn giao cho đơn vị vận chuyển có thể hủy miễn phí trên ứng dụng.
  khach-hang-than-thiet: |
    # Khách hàng thân thiết

    ## Tích điểm
    Mỗi 5.000đ được 1 điểm, mỗi điểm trừ 50đ ở lần mua sau. Điểm có giá trị trong 18 tháng.

    ## Mã giảm giá
    Mã ANTAM15 giảm 15.000đ cho đơn đầu tiên trên ứng dụng. Các mã không được cộng dồn và không áp dụng cho thuốc.

    ## Dịch vụ miễn phí
    Đo huyết áp, cân sức khỏe và tư vấn với dược sĩ đều miễn phí. Thử đường huyết giá 25.000đ.

    ## Cam kết nguồn gốc
    Mọi sản phẩm đều chính hãng, có số đăng ký của Bộ Y tế.
questions:
  fee:
    ship bao nhiêu vậy: 19.000
    co freeship ko: 350.000
    bn tiền ship v shop: 19.000
    đơn 200k có mất phí vận chuyển không: 19.000
  time:
    bao lâu thì nhận được hàng: 2-5 ngày
    ship mấy ngày tới ạ: 2-5 ngày
    nửa đêm có giao thuốc không:
  coverage:
    có giao toàn quốc không: toàn quốc
    <kháng sinh> theo toa có ship được không: chỉ bán tại quầy
    gửi cho người nhà bên đức được ko:
    giao vào bệnh viện tận phòng bệnh được không:
  inspect:
    có được kiểm tra hàng không: mở kiện
    cho bóc ra coi rồi mới đưa tiền nha: mở kiện
  pay:
    thanh toán ntn ạ: MoMo
    nhà thuốc nhận những hình thức thanh toán nào: MoMo
    chuyen khoan dc ko: chuyển khoản
    dùng bảo hiểm y tế được không:
    mình ck rồi mà chưa thấy xác nhận:
  cod:
    cod được không: COD
    nhận hàng mới thanh toán dc k: COD
  invoice:
    có xuất hóa đơn không: hóa đơn VAT
    mình cần hóa đơn đỏ để về làm bảo hiểm: hóa đơn VAT
    hóa đơn ghi tên hàng khác được không:
  returns:
    có được đổi trả không: 30 ngày
    mua dư uống không hết thì trong bao lâu được trả: 30 ngày
    bóc hộp rồi trả có bị trừ tiền không: 70%
    <insulin> trả lại được ko: insulin
    <khẩu trang> mua nhầm size đổi dc k: khẩu trang
    gửi trả thì ai chịu phí ship: chịu cước
    những gì không được đổi trả: cắt liều
    uống không thấy đỡ có được bồi thường không:
    thuốc hết hạn ở nhà có thu hồi không:
  refund:
    hoàn tiền mất bao lâu: 3 ngày
    khi nào mình nhận lại được tiền: 3 ngày
  warranty:
    <máy đo huyết áp> bảo hành mấy năm: 5 năm
    có bảo hành không shop: 5 năm
    <nhiet ke> bh bao lau: 1 năm
    <xe lăn> bảo hành bao lâu:
    máy bị rơi có được bảo hành không:
  repair:
    máy hư thì đem bảo hành ở đâu: nhà thuốc bất kỳ
  cancel:
    hủy đơn có được không: hủy miễn phí
    muon huy don lam the nao: ứng dụng
  member:
    có tích điểm không: 5.000đ
    điểm để được bao lâu: 18 tháng
    gộp điểm hai số điện thoại được không:
  voucher:
    có mã giảm giá không: ANTAM15
    dùng hai mã một lúc được không: cộng dồn
    người cao tuổi có ưu đãi gì không:
    sao mã của tôi báo lỗi:
  genuine:
    hàng có chính hãng không: Bộ Y tế
    sợ mua trúng đồ giả quá, bên mình có đảm bảo không: Bộ Y tế
  instalments:
    có trả góp không:
    <máy tạo oxy> có trả góp không:
  deposit:
    có cần đặt cọc không:
    đặt thuốc hiếm có phải cọc không:
  account:
    không đăng nhập được app:
    đổi mật khẩu ở đâu:
  none:
    đo huyết áp có mất tiền không: đều miễn phí
    ngoài hộp có ghi tên hàng ko, mình ngại: không thể hiện tên
    có tiêm vắc xin không:
    thuốc này uống trước hay sau ăn:
    nhà thuốc mở đến mấy giờ:
    có xét nghiệm máu tại nhà không:
    cho thuê bình oxy không:
    có tuyển dược sĩ không:
    bà bầu uống được không:
    phòng khám lấy sỉ có chiết khấu không:
    có bán lẻ từng viên không:
