# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  mua-hang: |
    # Mua kính ở Mắt Nai

    ## Giao nhận
    Quy Nhơn giao trong buổi, phí 12.000đ. Nơi khác gửi bưu điện 2-4 ngày, phí 31.000đ; đơn từ 900.000đ được miễn phí. Bưu tá phát hàng từ 7h30 đến 17h30.

    Bạn được kiểm tra kính trước mặt bưu tá rồi mới thanh toán. Hộp ướt hoặc bẹp thì đừng ký nhận và gọi ngay cho tiệm.

    ## Tiền nong
    Tiệm nhận tiền mặt, chuyển khoản, thẻ. Tròng cắt theo độ cần cọc 50%. Đơn từ 2.500.000đ có thể trả góp qua Fundiin, chia 3 kỳ, không lãi. Có xuất hóa đơn VAT nếu báo trong ngày mua.

    ## Cam kết
    Gọng và tròng đều là hàng chính hãng, có thẻ của nhà phân phối.
  hau-mai: |
    # Đổi trả và bảo hành

    ## Đổi trả
    Gọng kính, kính mát được đổi trong 12 ngày. Trả lại để lấy tiền thì tiệm khấu trừ 15%. Sản phẩm lỗi do nhà sản xuất được đổi mới, tiệm chịu cước hai chiều.

    Lưu ý:
    - Kính áp tròng đã bóc vỉ không đổi trả.
    - Đơn đã dùng mã giảm giá chỉ được đổi.

    ## Bảo hành
    Gọng titan bảo hành 18 tháng. Gọng nhựa bảo hành 6 tháng. Tròng kính bảo hành lớp phủ 9 tháng.

    Không bảo hành kính bị ngồi đè, rơi vỡ, trầy do lau bằng áo. Thời gian xử lý khoảng 8 ngày.

    ## Dịch vụ
    - Đo mắt: miễn phí, mất chừng 15 phút.
    - Nắn gọng, thay ốc, thay đệm mũi: miễn phí trọn đời.
    - Lắp tròng vào gọng mua nơi khác: 60.000đ.
questions:
  inspect:
    nhận hàng có được mở ra coi trước hông: trước mặt bưu tá
    cho xem hàng rồi mới đưa tiền chứ: trước mặt bưu tá
    lỡ ship đưa tới mà hộp móp hết thì tính sao: đừng ký nhận
    gửi 3 gọng cho mình chọn 1 được không:
  instalments:
    có bán góp không tiệm: Fundiin
    góp có lãi ko: không lãi
    đơn bao nhiêu thì được góp: 2.500.000
    mình 17 tuổi góp được ko:
    góp thì mỗi tháng đóng bao nhiêu:
    trả góp có cần hộ khẩu không:
    trả góp có được tặng nước rửa kính không:
    đóng trễ một kỳ thì bị sao:
  genuine:
    có phải hàng giả không vậy: chính hãng
    hàng auth ko b: chính hãng
    <tròng> này sản xuất ở nước nào:
  returns:
    đeo không hợp mặt thì đổi được trong mấy ngày: 12 ngày
    trả luôn thì bị trừ mấy phần trăm: 15%
    mới mua 3 hôm mà gọng tróc sơn, có được lấy cái khác không: đổi mới
    giả sử về tới nơi bị gãy càng thì ship đổi ai chịu: hai chiều
    <kính áp tròng> khui rồi đổi dc ko: bóc vỉ
    đổi được mấy lần:
    mua trên shopee của tiệm có đem ra cửa hàng đổi được không:
  warranty:
    <gọng titan> bh bao lâu: 18 tháng
    bảo hành mấy tháng vậy: 18 tháng
    gửi bảo hành thì mấy hôm lấy được: 8 ngày
    con mình làm rớt bể tròng có bh ko: rơi vỡ
    <máy rửa kính> bảo hành bao lâu:
    mất thẻ thì có bảo hành không:
    có gói bảo hành mất kính không:
  fee:
    có freeship ko tiệm: 900.000
    ship ra đảo có phụ thu không:
  time:
    đặt thì mấy bữa nhận được: 2-4 ngày
    8h tối mới có nhà thì có giao không: 17h30
    tết có giao không:
  deposit:
    cắt kính có phải đưa trước tiền không: 50%
    cọc rồi không lấy nữa có mất cọc không:
  invoice:
    cần hóa đơn về công ty thanh toán có không: hóa đơn VAT
  refund:
    bao lâu thì tiền hoàn về:
  member:
    có tích điểm ko:
  voucher:
    đang có mã gì không:
  none:
    đo mắt có tốn tiền không: miễn phí
    đem gọng mua chỗ khác tới lắp tròng hết nhiêu: 60.000
    kính bị lỏng ốc ghé chỉnh có mất phí ko: trọn đời
    cắt kính chờ bao lâu:
    có nhận bảo hiểm y tế không:
    có thu lại kính cũ không:
