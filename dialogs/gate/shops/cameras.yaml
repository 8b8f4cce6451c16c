# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  quy_che_hoat_dong: |
    # Quy chế hoạt động sàn Ống Kính Việt

    **CHƯƠNG I. ĐIỀU KHOẢN CHUNG**

    \- Ống Kính Việt là hệ thống bán lẻ máy ảnh, máy quay, thiết bị âm thanh và phụ kiện. Khi đặt hàng, thanh toán hoặc đăng ký trả góp, khách hàng được xem là đã đồng ý với quy chế này.

    \- Công ty có quyền thay đổi nội dung quy chế, giá bán và chương trình khuyến mãi mà không cần báo trước.

    **CHƯƠNG II. MUA HÀNG VÀ THANH TOÁN**

    **1\. Các bước đặt hàng**

    **Bước 1:** Khách hàng chọn sản phẩm và bấm Mua ngay hoặc Mua trả góp.

    **Bước 2:** Khách hàng điền thông tin người nhận, nhập mã giảm giá nếu có và chọn cách giao hàng.

    **Bước 3:** Nhân viên gọi điện xác nhận trong 30 phút.

    **2\. Phương thức thanh toán**

    Công ty nhận tiền mặt, chuyển khoản, thẻ nội địa, thẻ tín dụng và ví VNPay. Đơn hàng giao cho người nhận khác người đặt phải được thanh toán trước toàn bộ.

    **3\. Mua hàng trả góp**

    \- Trả góp bằng thẻ tín dụng của 22 ngân hàng, thực hiện tại cửa hàng hoặc trực tuyến.

    \- Trả góp qua công ty tài chính Mcredit, làm hồ sơ tại cửa hàng.

    **CHƯƠNG III. GIAO HÀNG**

    **1\. Chi phí giao hàng**

    \- Hội viên hạng Pro được miễn phí mọi đơn.

    \- Khách hàng khác:

    \+ Đơn dưới 800.000đ: 27.000đ

    \+ Đơn từ 800.000đ: miễn phí

    **2\. Thời gian giao hàng**

    | | | |
    |---|---|---|
    | **Địa bàn** | **Giao thường** | **Giao nhanh** |
    | Đà Nẵng | trong 24 giờ | 90 phút, trừ huyện Hòa Vang |
    | Tỉnh thành khác | 3 - 5 ngày | không có |

    **Lưu ý:**

    \- Nhân viên giao hàng làm việc từ 8:30 đến 19:30. Đơn đi tỉnh không phát vào Chủ nhật, ngày lễ.

    \- Với đơn đã thanh toán, khách hàng đọc mã xác nhận gồm 4 số cho nhân viên giao hàng sau khi đã cầm hàng.

    \- Nếu thùng hàng ướt, biến dạng hoặc mất niêm phong, khách hàng không ký nhận và gọi 1800 555 262.

    **CHƯƠNG IV. BẢO HÀNH**

    **1\. Thân máy và ống kính**

    Khách hàng có thể mang sản phẩm tới cửa hàng hoặc trung tâm bảo hành của hãng. Thời hạn như sau:

    | Tình trạng | Thời hạn bảo hành | Quyền lợi |
    |---|---|---|
    | Hàng mới | 24 tháng | theo quy định của hãng |
    | Hàng đã qua sử dụng | 4 tháng | sửa chữa, thay linh kiện |

    ● Trong thời gian chờ bảo hành, khách hàng được cấp một thân máy khác để sử dụng tạm.

    ● Công ty không bảo hành ống kính bị mốc, rễ tre do bảo quản ẩm.

    **2\. Phụ kiện**

    | Loại | Thời hạn bảo hành |
    |---|---|
    | Thẻ nhớ | 5 năm |
    | Pin, sạc | 6 tháng |
    | Chân máy | 12 tháng |
    | Túi, dây đeo, kính lọc | Không bảo hành |

    **CHƯƠNG V. HỦY ĐƠN, ĐỔI TRẢ**

    **1\. Hủy giao dịch**

    Khách hàng có thể hủy đơn bất cứ lúc nào trước khi nhận hàng bằng cách nhắn tin cho fanpage.

    **2\. Thời hạn đổi trả**

    Sản phẩm có lỗi phần cứng được đổi mới trong 20 ngày. Sản phẩm không lỗi được Công ty nhập lại trong 20 ngày với mức khấu trừ 18%; sau thời gian này giá thu do hai bên thỏa thuận.

    **3\. Điều kiện đổi trả**

    ● Thân máy: không trầy xước, chụp dưới 500 tấm.

    ● Hộp: trùng số serial, không rách, không dán băng keo.

    ● Quà tặng: còn đầy đủ, chưa sử dụng.

    ● Cảm biến được xem là lỗi khi có từ 5 điểm chết; bụi trong kính ngắm không phải là lỗi.

    **4\. Thời gian hoàn tiền**

    Đối với đơn bị hủy hoặc trả hàng, thời gian hoàn tiền như sau

    1. Giao dịch chuyển khoản: 2 ngày làm việc.
    2. Giao dịch thẻ tín dụng: 12 - 18 ngày làm việc.
    3. Giao dịch qua ví VNPay: 6 ngày làm việc.

    \* Phí giao hàng và phí chuyển đổi trả góp không được hoàn lại.

    **CHƯƠNG VI. BẢO MẬT**

    Thông tin cá nhân được lưu trữ cho đến khi khách hàng yêu cầu hủy bỏ và chỉ dùng để giao hàng, bảo hành, gửi thông báo ưu đãi. Công ty không lưu số thẻ của khách hàng.
  huong_dan_tra_gop: |
    # **TRẢ GÓP BẰNG THẺ TÍN DỤNG**

    Chủ thẻ tín dụng có thể chia khoản thanh toán thành 3 đến 18 kỳ hằng tháng với lãi suất 0%. Chương trình không dành cho thẻ ghi nợ và thẻ trả trước.

    ## **Cách đăng ký trả góp**

    - Tại cửa hàng: khách hàng quẹt thẻ tín dụng và ký đơn chuyển đổi.
    - Trực tuyến: khách hàng chọn Mua trả góp, chọn ngân hàng và nhập thông tin thẻ.
    - Lưu ý:
      + Số tiền trả góp thấp nhất là 2.500.000đ, phần còn lại có thể trả thẳng.

    ## **Phí chuyển đổi trả góp**

    | Kỳ hạn | Phí |
    |---|---|
    | 3 tháng | 0% |
    | 6 tháng | 3,2% |
    | 18 tháng | 7,5% |

    ## **Những điều cần biết khi trả góp**

    - Giao dịch trả góp đã gửi sang ngân hàng thì không được hủy.
    - Chủ thẻ phải trực tiếp nhận hàng.
    - Đơn trả góp chỉ xuất hóa đơn cho cá nhân.
    - Không áp dụng đồng thời với ưu đãi cho sinh viên.
  dich_vu: |
    **QUY ĐỊNH VỀ DỊCH VỤ KỸ THUẬT**

    **I. Vệ sinh cảm biến:**

    Máy mua tại hệ thống được vệ sinh cảm biến miễn phí 2 lần mỗi năm. Máy mua nơi khác thu 200.000đ.

    **II. Cứu dữ liệu:**

    Khách hàng tự sao chép hình ảnh trước khi gửi thiết bị. Nhân viên chỉ hỗ trợ khôi phục ảnh đã xóa trên thẻ nhớ khi khách hàng ký cam kết miễn trừ trách nhiệm.
questions:
  instalments:
    tính giúp mình góp mỗi tháng bao nhiêu:
    mua góp được chứ: 22 ngân hàng | 3 đến 18 kỳ
    có trả góp không ạ: 22 ngân hàng | 3 đến 18 kỳ
    em muốn mua trả góp: 22 ngân hàng | 3 đến 18 kỳ
    <sony a7> có bán góp ko shop: 22 ngân hàng | 3 đến 18 kỳ
    tu van tra gop giup minh voi: 22 ngân hàng | 3 đến 18 kỳ
    con <canon r50> này góp được không vậy ad: 22 ngân hàng | 3 đến 18 kỳ
    mình đang có sẵn 5tr, muốn lấy con này trả góp thì như nào: 22 ngân hàng | 3 đến 18 kỳ
    góp được bao nhiêu tháng: 3 đến 18 kỳ
    trả góp có lãi ko: lãi suất 0%
    làm trả góp online được không: trực tuyến
    thẻ debit góp dc ko: ghi nợ
    món 2tr có góp được không, tối thiểu bao nhiêu: 2.500.000
    góp 6 tháng có phát sinh phí gì không: 3,2%
    lỡ đăng ký góp rồi giờ muốn hủy: không được hủy
    không có thẻ có góp qua bên tài chính được ko: Mcredit
    năm nay em 18 tuổi có làm trả góp được chưa ạ:
    trả góp cần giấy tờ gì vậy:
    chỉ có cmnd thôi có góp được ko shop:
    <fuji xt5> trả trước 30% thì mỗi tháng góp bao nhiêu:
    em đang dính nợ xấu bên khác góp dc k:
    lương 6 triệu có đủ điều kiện góp không:
    mình quên đóng tiền góp tháng này có sao không:
    sao hồ sơ trả góp của tôi bị từ chối:
    kiểm tra giúp mình còn mấy kỳ góp nữa:
  invoice:
    mua góp mà lấy hóa đơn công ty dc ko: cho cá nhân
    mất hóa đơn xin cấp lại được không:
  pay:
    bên mình thanh toán như nào: ví VNPay
    mình đặt gửi tặng bạn thì có cần trả tiền trước không: thanh toán trước toàn bộ
    mình chuyển khoản rồi nhé shop kiểm tra giúp:
  fee:
    phí ship sao shop: 27.000
    mua cái <nắp lens> 90k ship hết nhiêu: 27.000
    mình ở cà mau có tính phí giao hàng không: 27.000 | miễn phí
  time:
    gửi ra tỉnh khác mấy ngày nhận được: 3 - 5 ngày
    hòa vang có giao hỏa tốc ko: Hòa Vang
    8h tối còn giao ko shop: 19:30
    ở quê chủ nhật có ship không: Chủ nhật
    đơn của mình sao 1 tuần rồi chưa tới:
  coverage:
    shipper đưa cái thùng móp ướt nhẹp thì mình làm gì: không ký nhận
    anh ship hỏi mã xác nhận có đọc không: 4 số
  warranty:
    bảo hành bao lâu vậy: 24 tháng
    <sony zv1> bh mấy tháng shop: 24 tháng
    hàng 2hand bh bao lâu z: 4 tháng
    <the nho> bh may nam: 5 năm
    <túi> bị bung chỉ có bh ko: Không bảo hành
    <lens> để lâu bị mốc có được bảo hành: rễ tre
    trong lúc bảo hành có cho mượn máy chụp đỡ không: sử dụng tạm
    mình mua ở đà nẵng giờ vô sài gòn bảo hành ở đâu: trung tâm bảo hành của hãng
    bị rớt xuống suối có bảo hành ko:
    máy em còn bảo hành không ạ:
    <flycam> đâm vô cây có được bảo hành không:
  repair:
    thay màn trập <canon 6d> hết bao nhiêu:
    máy mình gửi bảo hành tuần trước xong chưa:
    <máy ảnh> không lấy nét được là bị gì vậy shop:
  returns:
    máy mua bên khác mang qua đổi được không:
    chính sách đổi trả thế nào: 20 ngày
    mới lấy máy 1 tuần mà bị sập nguồn hoài có được đổi cái khác ko: đổi mới trong 20 ngày
    chụp mấy bữa thấy không hợp, trả lại bị trừ nhiêu: 18%
    máy không lỗi gì mà muốn đổi sang <nikon z5> được không: 18%
    dùng nửa năm rồi bán lại cho shop giá sao: thỏa thuận
    cái hộp bị con mình xé rách rồi có đổi được nữa ko: không rách
    có 2 chấm sáng trên ảnh có tính là lỗi không: 5 điểm chết
    gửi hàng đổi trả thì ai chịu ship:
  refund:
    quẹt thẻ tín dụng mà hủy thì bao lâu tiền về: 12 - 18
    tra bang vnpay may ngay dc hoan: 6 ngày
    bao lâu thì được hoàn tiền: 2 ngày làm việc
  cancel:
    đặt rồi có hủy được không: bất cứ lúc nào
  inspect:
    nhận hàng có được lắp pin chụp thử không:
  voucher:
    tháng này có khuyến mãi gì không:
    cho mình xin mã giảm giá:
  member:
    làm sao lên hạng pro:
  account:
    shop có lưu thông tin thẻ của mình không: không lưu số thẻ
    quên mật khẩu thì làm sao:
  genuine:
    <sony a7> này hàng chính hãng hay xách tay:
  none:
    shop có thay <pin> cho <flycam> không:
    <thẻ nhớ> 64gb chứa được bao nhiêu ảnh:
    <ống kính> này chụp đêm có đẹp không:
    lau sensor vệ sinh máy có tốn tiền không: 200.000
    lỡ xóa hình shop có cứu lại được ko: khôi phục ảnh
    đặt hàng trên web kiểu gì: Mua ngay
    có cho thuê <lens> đi du lịch không:
    có lớp dạy chụp ảnh không:
    máy này pin chụp được bao nhiêu tấm:
    cửa hàng ở huế còn mở không:
    có in ảnh không shop:
    <canon r8> giá bao nhiêu:
    máy có tiếng việt không:
    khi nào có hàng lại vậy:
