# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  thong-tin: |
    # Nhà Mướp Pet

    ## Giao hàng
    Đơn nội thành Cần Thơ giao trong 4 tiếng, phí 18.000đ. Đơn tỉnh đi J&T, 2-3 ngày, phí 34.000đ. Cát vệ sinh và bao hạt trên 10kg không được miễn phí vận chuyển.

    ## Thanh toán
    Shop nhận tiền mặt, chuyển khoản và ví ZaloPay. Chưa hỗ trợ quẹt thẻ và trả góp.

    ## Đổi hàng
    Vòng cổ, quần áo, chuồng được đổi trong 6 ngày nếu chưa dính lông. Thức ăn đã mở túi và thuốc thú y không đổi trả.

    ## Giao sai, thiếu hàng
    Bạn nhắn shop kèm video mở kiện trong 2 ngày, shop gửi bù miễn phí.

    ## Bảo hành
    Máy cho ăn và máy lọc nước bảo hành 9 tháng, 1 đổi 1 trong tháng đầu. Dây điện bị thú cưng cắn không được bảo hành.

    ## Tắm và cắt tỉa
    | Cân nặng | Tắm | Cắt tỉa |
    | --- | --- | --- |
    | 0-5kg | 130.000đ | 260.000đ |
    | 6-12kg | 190.000đ | 340.000đ |
    | 13-30kg | 280.000đ | 480.000đ |

    Vui lòng đặt lịch trước 1 ngày. Shop đưa đón miễn phí trong 3km.

    ## Khách sạn thú cưng
    Giá 140.000đ một đêm, đã gồm hai bữa ăn. Bé cần có sổ tiêm phòng. Ngày Tết phụ thu 50%. Mỗi ngày shop gửi video của bé qua Zalo.

    ## Thẻ thân thiết
    Tắm 9 lần tặng 1 lần. Hóa đơn mua hàng được tích 3% vào thẻ.

    ## Đặt định kỳ
    Đăng ký giao hạt hằng tháng được giảm 7%, ngưng lúc nào cũng được.
questions:
  fee:
    ship bn: 18.000
    ship tỉnh bn tiền: 34.000
    mua <cát> có freeship ko: không được miễn phí
  time:
    trong cần thơ bao lâu có: 4 tiếng
    thứ 7 chủ nhật có giao không:
  coverage:
    gửi bằng hãng nào: J&T
    có vận chuyển chó mèo đi tỉnh không:
  pay:
    zalopay dc hong: ZaloPay
    cà thẻ nha: Chưa hỗ trợ
    shop nhận thanh toán gì: tiền mặt
    chuyển khoản ngân hàng nào:
  instalments:
    mua <chuồng> trả góp được ko: Chưa hỗ trợ
    có góp ko: Chưa hỗ trợ
  returns:
    <áo> bé mặc ko vừa đổi dc k: 6 ngày
    mèo ko chịu ăn, <hạt> khui rồi trả dc ko: đã mở túi
    shop giao lộn vị rồi: gửi bù
    cho hỏi chính sách đổi trả: 6 ngày
    đổi hàng phí ship ai trả:
    hàng khuyến mãi có đổi ko:
  warranty:
    <máy cho ăn> bh bn tháng: 9 tháng
    chó gặm đứt dây có bh ko: cắn
    <tông đơ> có bảo hành không:
    bảo hành có cần giữ hộp ko:
    bảo hành bao lâu thì trả máy:
  member:
    có tích điểm k: 3%
    điểm có hết hạn không:
    mất thẻ có cấp lại ko:
  none:
    chó 8kg tắm nhiêu: 190.000
    cạo lông bé 20 ký giá sao: 480.000
    tắm có cần hẹn trước ko: đặt lịch
    có qua nhà rước bé ko: đưa đón
    gửi mèo qua đêm giá nhiêu: 140.000
    chưa chích ngừa có gửi được không: tiêm phòng
    tet gui co tang gia ko: 50%
    tháng nào cũng giao tự động được không: hằng tháng
    có khám bệnh không:
    triệt sản mèo bao nhiêu:
    tắm mất bao lâu:
    có nhận phối giống ko:
    có huấn luyện chó không:
    khách sạn có máy lạnh ko:
    nhận giữ hamster ko:
    shop có bán mèo con ko:
    mấy giờ đóng cửa:
    cắt móng bao nhiêu:
  invoice:
    có hóa đơn vat ko:
  voucher:
    có mã gì ko shop:
  genuine:
    <hạt> có chính hãng không:
  inspect:
    được coi hàng trước không:
  cancel:
    hủy lịch tắm có mất phí ko:
  deposit:
    gửi tết có phải cọc ko:
  refund:
    có hoàn tiền không:
