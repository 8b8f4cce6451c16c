# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  hoi-dap: |
    # Vườn Lá Nhỏ trả lời

    **1. Shop có giao cây đi tỉnh không?**

    Có. Cây dưới 60cm gửi được toàn quốc, 2-4 ngày là tới. Cây lớn và hoa tươi chỉ giao ở Hà Nội.

    **2. Phí ship tính thế nào?**

    Nội thành 24k, đi tỉnh 42k. Đơn từ 650k vườn bao ship.

    **3. Có những cách thanh toán nào?**

    Bạn chuyển khoản, quét MoMo hoặc trả tiền mặt cho shipper. Hoa đặt theo mẫu cần chuyển trước 50%.

    **4. Có được xem cây trước khi nhận?**

    Được, bạn cứ mở thùng kiểm tra. Cây gãy hay chậu vỡ thì từ chối nhận, vườn gửi cây khác.

    **5. Cây có được bảo hành không?**

    Cây chết trong 21 ngày đầu được đổi cây mới một lần. Sen đá và cây đã tự thay đất thì vườn không bảo hành.

    **6. Không thích có trả được không?**

    Chậu và dụng cụ được trả trong 9 ngày, bạn chịu phí gửi. Cây sống vườn không nhận lại.

    **7. Bao lâu được hoàn tiền?**

    Trong 2 ngày, qua chuyển khoản.

    **8. Có xuất hóa đơn không?**

    Có, cho đơn từ 300k, cộng thêm 8% thuế.

    **9. Có dịch vụ gì khác?**

    - Cho thuê cây văn phòng từ 1.200k mỗi tháng, có người tới chăm hằng tuần
    - Thay chậu miễn phí khi mua chậu tại vườn
    - In logo lên chậu từ 25 chậu
    - Viết thiệp miễn phí

    **10. Có mua trả góp được không?**

    Hiện vườn chưa có trả góp.

    **11. Đang có ưu đãi gì?**

    Nhập LANHO giảm 10% đơn đầu. Mang chậu nhựa cũ tới được tặng một gói phân bón.
questions:
  coverage:
    có ship tỉnh ko shop: toàn quốc
    <hoa tươi> gửi vô vinh dc ko: chỉ giao ở Hà Nội
    có bê cây lên tầng 12 giúp không:
    giao đúng 7h sáng được không:
  fee:
    ship nhiêu vậy: 24k
    phi van chuyen the nao: 24k
    mua bao nhiêu được free ship: 650k
  time:
    đi tỉnh mấy ngày tới: 2-4 ngày
  pay:
    trả tiền bằng cách nào: MoMo
    có nhận momo không: MoMo
    cho xin số tài khoản:
    có quẹt thẻ tín dụng không:
  deposit:
    đặt <hoa> có phải cọc không: 50%
  inspect:
    được kiểm hàng chứ: mở thùng
    nhận mà chậu bể thì sao: từ chối nhận
  warranty:
    có bảo hành ko: 21 ngày
    mua về 2 tuần cây héo chết thì sao shop: 21 ngày
    <sen đá> có bh không: Sen đá
    <đèn trồng cây> bảo hành mấy tháng:
  returns:
    đổi trả thế nào: 9 ngày
    <chậu> ko ưng trả dc ko: 9 ngày
    tra hang ai chiu ship: bạn chịu phí gửi
    hạt giống gieo không nảy mầm có đổi không:
  refund:
    mấy ngày thì hoàn tiền: 2 ngày
  invoice:
    cty mình cần vat: 8%
    xuat hoa don dc ko: 8%
    hóa đơn gửi bản giấy về công ty được không:
  instalments:
    có trả góp không: chưa có trả góp
    <cây mai> này góp được ko: chưa có trả góp
  voucher:
    có khuyến mãi gì không shop: LANHO
    có mã giảm giá hông: LANHO
    20/11 mua cho cô giáo có giảm riêng không:
  member:
    có thẻ tích điểm không:
  cancel:
    hủy đơn hoa trước mấy tiếng:
  genuine:
    <phân bón> có chính hãng không:
  account:
    tạo tài khoản ở đâu:
  none:
    có cho thuê cây không: 1.200k
    sang chậu có tính công không: Thay chậu miễn phí
    mình mua tặng sếp, có ghi thiệp giúp ko: thiệp
    in logo công ty được không: 25 chậu
    cây này mấy ngày tưới một lần:
    có thiết kế sân vườn không:
    mèo ăn lá này có độc không:
    vườn ở đâu vậy:
    đi du lịch gửi cây nhờ chăm được không:
    có workshop cắm hoa không:
    có thu mua cây cảnh không:
    cây bị rệp trắng xịt gì:
    mệnh kim hợp cây gì:
    chụp ảnh ở vườn có mất phí không:
    có bán sỉ không:
