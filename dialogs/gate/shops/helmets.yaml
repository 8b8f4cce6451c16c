# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  chinh-sach: |
    # Chính sách của Nón Gió

    ### Đổi size, đổi màu
    Trong 9 ngày, nón chưa đội ra đường. Đổi tại cửa hàng miễn phí, đổi qua bưu điện khách chịu ship 2 chiều.

    ### Nón lỗi, shop gửi sai
    Đổi mới trong 20 ngày. Shop chịu toàn bộ phí ship.

    ### Không nhận đổi
    - Nón đã dán tem hoặc vẽ tên
    - Khăn trùm đã bóc túi

    ### Bảo hành
    Khóa, ron và ốc kính được bảo hành 10 tháng. Nón đã va đập, té xe không được bảo hành.

    Thời gian xử lý 4 - 6 ngày. Trong lúc chờ, khách được mượn nón miễn phí tại cửa hàng.

    ### Đặt cọc
    Đơn COD trên 3.000.000đ cọc trước 300.000đ.

    ### Trả góp qua thẻ
    Không cần trả trước. Kỳ hạn 3 hoặc 6 tháng.
  cam-nang: |
    # Cẩm nang

    **Vệ sinh lót nón ra sao?**
    Tháo lót, giặt tay với dầu gội, phơi chỗ mát.

    **Nón có đạt chuẩn không?**
    Tất cả có tem hợp quy CR. Bản sao giấy kiểm định để ở quầy.

    **Nón nhập từ đâu?**
    Lấy thẳng từ nhà phân phối chính thức của từng hãng.

    **In logo cho câu lạc bộ**
    Nhận từ 15 chiếc, phí 25.000đ mỗi chiếc, xong sau 8 ngày.

    **Gửi làm quà**
    Shop gỡ tem giá và kèm thiệp nếu bạn dặn trước.
questions:
  returns:
    đội bị chật muốn đổi thì ship ai chịu: khách chịu ship
    nón bị nứt sẵn, đổi thì em có phải trả ship không: Shop chịu
    giao sai màu thì phí gửi lại bên nào chịu: Shop chịu
    không ưng màu thì đổi trong mấy ngày: 9 ngày
    nón lỗi thì đổi trong bao lâu: 20 ngày
    <khăn trùm> xé túi rồi đổi được không: Khăn trùm
    quên mã khóa nón, đem ra shop mở có tốn tiền không:
    đổi nón lấy áo mưa được không:
  warranty:
    té xe trầy nón có bảo hành không: té xe
    gửi bảo hành mấy bữa có lại: 4 - 6 ngày
    <nón fullface> mang đi bảo hành mất bao lâu: 4 - 6 ngày
    gửi nón bảo hành thường bao giờ nhận lại: 4 - 6 ngày
    thời gian sửa thế nào: 4 - 6 ngày
    bảo hành được bao lâu: 10 tháng
    gửi bảo hành thì cước ai chịu:
    lúc chờ sửa có nón đội tạm không: mượn nón
    bảo hành ở nước ngoài được không:
  deposit:
    ship cod có phải cọc không: 300.000
    mua nón có cần cọc trước ko: 300.000
  instalments:
    góp có phải trả trước không: Không cần trả trước
    góp qua kredivo được không:
  genuine:
    nón có giấy kiểm định gì không: hợp quy
    hàng giả đền bao nhiêu:
  coverage:
    có giao hàng ra nước ngoài không:
  none:
    có dịch vụ vệ sinh nón không:
    giặt lót nón hộ bao nhiêu 1 cái:
    lót nón giặt thế nào: dầu gội
    in logo thì tối thiểu mấy cái: 15 chiếc
    gửi tặng bạn thì bạn có thấy giá không: tem giá
    cho gửi tạm nón ở cửa hàng 3 hôm có tính phí không:
    shop có cho thuê nón đi phượt không:
    em muốn làm nhà phân phối cho shop:
    shop có tài trợ cho câu lạc bộ không:
    có nhận sơn lại nón không:
    cửa hàng có tuyển bán hàng không:
    có lớp dạy lái xe an toàn không:
