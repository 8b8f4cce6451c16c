# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  doi-tra: |
    **ĐỔI TRẢ TẠI LỀU XANH**
    (áp dụng từ 05/2026, thay bản cũ)

    **1. Hàng lỗi hoặc giao nhầm**
    Bạn báo trong 72 giờ kèm hình chụp. Lều Xanh đổi món mới và chịu cước cả hai chiều.

    **2. Không ưng, muốn đổi**
    Nhận trong 12 ngày. Tiền gửi hàng về kho do bạn trả.

    | Tình trạng | Mức trừ |
    |---|---|
    | Còn tem, đủ túi đựng | Không trừ |
    | Còn tem nhưng mất túi đựng | 6% |
    | Đã dựng thử, đổi sang mẫu khác | 9% |
    | Đã dựng thử, trả lấy tiền | 17% |

    **3. Hoàn tiền**
    Tiền về tài khoản của bạn sau 3 ngày làm việc kể từ khi kho nhận hàng.
  bao-hanh: |
    # Bảo hành

    ## Thời hạn
    Lều và ghế xếp 18 tháng, đèn 6 tháng.

    ## Được bảo hành
    - Bung đường may, hỏng khóa kéo.
    - Gãy khung khi dựng đúng cách.

    ## Không được bảo hành
    - Vải rách do giặt máy hoặc vật nhọn.
    - Cháy do tàn lửa, bếp than.
    - Chuột, mối cắn trong lúc cất giữ.
    - Gãy khung do giông bão.

    ## Gửi hàng về sửa
    Xưởng trả hàng sau 6 - 9 ngày làm việc. Khách ở tỉnh trả cước chiều đi, Lều Xanh trả chiều về.
  hoi-dap: |
    # Hỏi đáp

    H: Giặt túi ngủ thế nào?
    Đ: Ngâm nước ấm, bóp nhẹ bằng tay rồi phơi trong bóng râm.

    H: Tới tiệm có được nằm thử không?
    Đ: Được, tầng trệt dựng sẵn 5 mẫu lều và đệm hơi.

    H: Gửi xe ở đâu?
    Đ: Xe máy để trong sân, miễn phí.

    H: Thanh toán bằng gì?
    Đ: Tiền mặt, chuyển khoản hoặc ví MoMo. Thẻ Visa phụ thu 1,8%.

    H: Có được xem hàng không?
    Đ: Bạn được đồng kiểm với bưu tá, không dựng lều.

    H: Mua cho đoàn có ưu đãi không?
    Đ: Từ 8 chiếc giảm 7%, từ 25 chiếc giảm 13%.
questions:
  returns:
    mua về không thích, đổi thì ship ai chịu: do bạn trả
    shop gửi lộn màu thì tiền gửi lại ai trả: cả hai chiều
    hàng bị lỗi đổi có mất ship không: cả hai chiều
    đổi ý thì cước gửi tính sao: do bạn trả
    lỡ làm mất cái túi đựng thì đổi bị trừ nhiêu: 6%
    dựng lên rồi thấy nhỏ, đổi mẫu khác có bị trừ không: 9%
    dựng thử rồi muốn trả lấy tiền thì mất mấy phần trăm: 17%
    đổi hàng thì ship ai chịu: do bạn trả
    được đổi trong mấy ngày: 12 ngày
    cho mình đổi mật khẩu app với:
    chỗ khác bán rẻ hơn thì shop có trả lại tiền chênh không:
    đổi được mấy lần:
  refund:
    trả hàng xong mấy hôm có tiền lại: 3 ngày
    hoàn tiền qua ví được không:
  warranty:
    <lều> bảo hành mấy tháng: 18 tháng
    <lều> bỏ máy giặt bị rách có bảo hành không: giặt máy
    để trong kho chuột gặm thủng có được bh không: Chuột
    <ghế> dính tàn lửa bị cháy có bảo hành ko: tàn lửa
    khóa kéo hỏng có bảo hành không: khóa kéo
    gửi bảo hành bao lâu thì lấy lại được: 6 - 9 ngày
    dem di sua mat may ngay: 6 - 9 ngày
    <đèn> đem sửa có lâu không: 6 - 9 ngày
    lỡ phải bảo hành thì đợi khoảng mấy tuần: 6 - 9 ngày
    ship <ghế> đi bảo hành tốn bao nhiêu: chiều đi
    ở xa gửi bảo hành thì tiền xe ai chịu: chiều đi
    bảo hành, gửi đi gửi về ai trả tiền: chiều đi
    có gói bảo hành thêm không:
    mất phiếu bảo hành thì sao:
  pay:
    trả bằng momo được hông: MoMo
    có nhận vnpay không:
    cà visa có bị cộng phí không: 1,8%
  inspect:
    cho coi hàng trước khi trả tiền không: đồng kiểm
    mở ra xem rồi mới thanh toán được chứ: đồng kiểm
  voucher:
    lấy 10 chiếc có được giảm không: 7%
    sinh nhật có ưu đãi gì không:
  none:
    shop có dịch vụ giặt túi ngủ không:
    giặt túi ngủ bao nhiêu 1 cái:
    túi ngủ giặt sao cho đúng: bóp nhẹ
    ghé tiệm ngủ thử cái đệm được ko: tầng trệt
    có cho thuê lều không:
    tiệm đang tuyển thợ may không:
    cho mình gửi nhờ balo ở tiệm một buổi có mất phí không:
    có nhận ký gửi lều cũ không:
    xe máy để đâu: trong sân
    có tổ chức tour cắm trại không:
