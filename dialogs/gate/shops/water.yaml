# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  giao-lap: |
    # Giao hàng, lắp đặt

    ## Cước
    Nội thành 40.000đ, tỉnh khác 90.000đ. Anh chị bận ban ngày có thể hẹn giao tối đến 20h30, phụ thu 50.000đ.

    ## Hàng quá khổ
    Cây nước nóng lạnh và bồn lọc tổng cộng thêm 120.000đ mỗi kiện.

    ## Mang lên lầu
    Nhà không có thang máy tính 30.000đ mỗi tầng.

    ## Công lắp
    Kỹ thuật viên lắp tận nơi ở Hải Phòng và Quảng Ninh. Nơi khác anh chị tự lắp theo video.
    - Máy để bàn: miễn phí
    - Máy âm tủ: 150.000đ
    - Dây cấp nước thêm: 12.000đ một mét

    ## Nước ngoài
    Suối Trong chỉ giao trong nước, chưa gửi đi quốc tế.
  bao-hanh: |
    BẢO HÀNH VÀ SỬA CHỮA

    1. Nơi bảo hành
    Máy được bảo hành tại nhà, anh chị không phải tháo mang đi. Bảo hành điện tử theo số điện thoại, không cần giữ phiếu.

    2. Thời hạn
    Phần điện 30 tháng. Lỗi rò nước do thợ của Suối Trong lắp được khắc phục miễn phí trong 3 tháng.

    3. Thời gian sửa
    Thường xong trong 2 ngày, chờ linh kiện thì tối đa 10 ngày.

    4. Từ chối bảo hành
    - Chập cháy do sét đánh, điện áp không ổn định
    - Gián, thạch sùng chui vào bo mạch
    - Dùng nước giếng khoan chưa xử lý
    - Đã nhờ thợ ngoài tháo máy

    5. Giá sửa khi hết bảo hành
    | Việc | Giá |
    |---|---|
    | Thay bơm | 480.000đ |
    | Thay van điện từ | 130.000đ |
    | Vệ sinh bình áp | 70.000đ |
  uu-dai: |
    # Ưu đãi

    ## Tích điểm
    Mỗi 20.000đ được 1 điểm. 50 điểm đổi được một lõi lọc số 1.

    ## Loại trừ
    Lõi lọc và công lắp không được tích điểm.

    ## Khách mới
    Nhập mã SUOIMOI giảm 5% đơn đầu. Tháng sinh nhật được giảm 8%.

    ## Thu máy cũ
    Máy lọc cũ hãng nào cũng được trừ 400.000đ khi mua máy mới.

    ## Trả góp
    Qua Home Credit, từ 21 tuổi, trả trước 25%.
questions:
  warranty:
    <máy lọc> bị sét đánh có được bảo hành không: sét đánh
    <máy lọc nước> thằn lằn chui vô chập mạch có bh ko: thạch sùng
    nhà xài nước giếng có được bảo hành không: giếng khoan
    lỡ kêu thợ ngoài mở máy rồi còn bảo hành không: thợ ngoài
    máy hư thì mình mang ra tiệm hay có người tới: tại nhà
    làm mất phiếu bảo hành rồi có sao không: không cần giữ phiếu
    bảo hành thì chờ mấy ngày mới xong: 2 ngày
    sửa lâu không em: 2 ngày
    hết bảo hành thay bơm tốn bao nhiêu: 480.000
    hết bảo hành thay vòi tốn bao nhiêu:
    bảo hành bao lâu: 30 tháng
    bán máy cho người khác có còn bảo hành không:
    trong lúc sửa có cho mượn máy không:
  member:
    mua <lõi lọc> có được tích điểm không: không được tích điểm
    50 điểm đổi được gì: lõi lọc số 1
    điểm có hết hạn không:
  voucher:
    tháng này sinh nhật chị có được giảm không: 8%
    công ty lấy 15 cái thì bớt bao nhiêu:
    bên kia bán rẻ hơn, shop có khớp giá không:
  instalments:
    em 19t góp được không: 21 tuổi
    góp qua fe credit được không:
    góp qua home credit được không: Home Credit
  coverage:
    có giao hàng ra nước ngoài không: chưa gửi
  time:
    8h tối mới có nhà, giao lúc đó được không: 20h30
  fee:
    hàng to có tính thêm phí không: 120.000
  none:
    nhà tầng 5 không thang máy, vác lên có tính thêm không: 30.000đ
    mình ở Nam Định có thợ tới lắp không: tự lắp
    công lắp <máy âm tủ> nhiêu vậy: 150.000
    dây nước bao nhiêu 1 mét: 12.000
    bên mình có tuyển kỹ thuật viên lắp đặt không:
    em muốn xin học việc lắp máy:
    có cho thuê máy lọc theo tháng không:
    nhà có máy cũ, bù tiền lấy máy mới được không: 400.000
    có dịch vụ xét nghiệm nước không:
    muốn làm đại lý ở Hải Phòng thì sao:
    có nhận khoan giếng không:
    có nhận sửa máy giặt không:
    có thiết kế hệ thống lọc cho nhà máy không:
