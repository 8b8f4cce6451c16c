# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md describes the format.
pages:
  mua-tren-live: |
    Trang chủ | Chăn ga | Gối | Giỏ hàng (2)

    **ĐỌC GIÙM DÌ BẢY TRƯỚC KHI MUA** 🌸

    1. Giờ phát
    Dì Bảy live lúc 19h30 thứ Hai và thứ Sáu trên fanpage.

    2. Cách chốt
    Gõ số thứ tự của mẫu, cỡ giường rồi tới số điện thoại vào phần bình luận. Xem lại video thì chụp màn hình gửi inbox.

    3. Dồn đơn
    Mua lai rai nhiều bữa thì dì gom lại gửi một chuyến, hàng để ở kho lâu nhất 8 ngày.

    4. Cọc
    Nệm và đơn từ 2.500.000đ cọc 200.000đ. Ai đã bom hàng một lần thì lần sau trả đủ trước.

    Tags: chăn ga giá xưởng, drap cotton
  doi-hang: |
    ĐỔI HÀNG

    Ga trải không vừa nệm hoặc lên màu không ưng thì nhà mình đổi trong 6 ngày, miễn là chưa giặt và còn túi. Khách phụ 28.000đ tiền ship, shipper mang bộ mới tới rồi lấy bộ cũ. Hàng rách, lem màu hay giao lộn cỡ thì dì chịu hết ship, nhớ quay clip lúc mở gói. Ruột gối đã xé bọc và hàng đồng giá 49k không đổi.

    **Bảo hành**

    | Lỗi | Thời hạn |
    |---|---|
    | Ga giãn thun, bung chỉ | 4 tháng |
    | Nệm lún quá 3cm | 5 năm |
    | Chăn hư dây kéo | 2 tháng |

    Không bảo hành vết ố, cháy do bàn ủi, chuột cắn.
  hoi-dap: |
    Hỏi: Nhận hàng có được mở coi không?
    Đáp: Được mở gói xem màu, sờ vải nhưng không được trải thử lên giường. Không nhận thì gửi lại 25.000đ tiền ship.

    Hỏi: Có may theo cỡ riêng không?
    Đáp: Có, thêm 60.000đ một bộ, 4 ngày là xong.

    Hỏi: Có giặt nệm không?
    Đáp: Dì không nhận giặt nệm, giặt chăn.

    Hỏi: Lấy về bán có giá khác không?
    Đáp: Giá sỉ tính từ 12 bộ, được chọn lẫn màu.

    Hỏi: Trả tiền cách nào?
    Đáp: Trả cho shipper hoặc chuyển khoản. Dì chưa có trả góp.

    Bài viết liên quan
    * Chọn ga cho mùa nóng
    * Bao lâu nên thay gối?
questions:
  none:
    mới coi lần đầu, muốn mua trên live thì bình luận kiểu gì: số thứ tự
    tuần này tối nào dì lên live vậy: 19h30
    bữa nay lấy 1 bộ, tuần sau lấy nữa rồi gửi chung được hông: gom lại
    giuong nha e dong rieng 1m7, co may theo co ko: 60.000
    thằng nhỏ tè dầm ướt hết nệm, bên mình có nhận giặt không: không nhận giặt
    chị tính mở sạp ngoài chợ, lấy sỉ thì mấy bộ trở lên: 12 bộ
    hàng chốt rồi để ở kho được mấy hôm: 8 ngày
    live có minigame gì không:
    coi live có được giảm thêm ko dì:
    có may rèm cửa không:
    ga này nằm có nóng không:
    có thu lại nệm cũ không:
    lấy sỉ có được gối đầu không:
    may riêng có thêu tên được ko:
    cho thuê nệm đám cưới ko:
  returns:
    lỡ trải vô ko vừa nệm thì đổi có tốn gì ko: 28.000
    mua ve vai bua thay mau toi qua doi dc ko: 6 ngày
    <ruột gối> khui ra nằm thấy cao quá đổi được không: đã xé bọc
    đồ 49k có cho đổi hông: không đổi
    giặt một nước rồi còn đổi được ko: chưa giặt
    nhận về thấy rách một đường thì ship đổi ai chịu: chịu hết ship
    đổi thì mình phải ra bưu điện gửi hả: shipper mang
    đổi được mấy lần:
    mua tặng mà người nhận muốn lấy lại tiền thì sao:
    đổi sang bộ rẻ hơn có được thối tiền không:
  warranty:
    <nệm> nằm một thời gian bị trũng giữa thì có bh ko: 5 năm
    <ga> xài ít bữa mà thun dão ra có được bảo hành: 4 tháng
    bà xã ủi lỡ tay cháy một lỗ có bảo hành không: bàn ủi
    <mùng> có bảo hành không:
    bảo hành có người tới nhà chở không:
    mất hóa đơn có bảo hành được ko:
  inspect:
    shipper tới có cho bung ra trải thử không: không được trải thử
    coi xong không ưng khỏi lấy thì có mất gì ko: 25.000
    đc kiểm hàng ko dì: mở gói
  deposit:
    lấy cái <nệm> có phải đưa trước đồng nào ko: 200.000
    cọc rồi đổi ý có lấy lại được không:
  instalments:
    con đang kẹt, <nệm> 4 triệu chia ra góp 3 tháng được ko dì: chưa có trả góp
  pay:
    trả bằng cách nào vậy dì: chuyển khoản
    có cà thẻ không:
  invoice:
    khách sạn mình cần hóa đơn đỏ có xuất không:
  refund:
    bao lâu thì hoàn tiền:
  time:
    gửi ra huế mấy ngày tới:
  member:
    mua nhiều lần có tích điểm ko:
