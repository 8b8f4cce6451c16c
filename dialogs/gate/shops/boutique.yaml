# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  luu-y-mua-hang: |
    🌸 MẤY ĐIỀU NHỎ XINH TRƯỚC KHI CHỐT ĐƠN 🌸

    🚚 Ship đồng giá 28k toàn quốc, từ 3 món nhà Mơ bao ship nha
    🚚 Nội thành Đà Lạt nhận trong ngày, tỉnh khác 3-5 hôm
    💸 Nhận ck hoặc COD đều được, ck trước em bớt 10k
    👀 Các nàng được mở ra xem nhưng không mặc thử giúp em
    📦 Hàng order Quảng Châu cọc 50%, 12-18 ngày hàng về
    ❌ Bom hàng 1 lần là em chặn luôn ạ

    ĐỔI ĐỒ
    Không vừa thì đổi size trong 4 ngày, đồ còn tag và chưa giặt. Ship đổi nàng chịu giúp em.
    Em không nhận trả hàng hoàn tiền trừ khi đồ lỗi.
    Đồ lỗi nhớ quay clip lúc khui gói, em đổi cái mới và chịu ship.

    KHÔNG ĐỔI
    - đồ sale từ 40%
    - bikini, áo bra
    - phụ kiện tóc

    GIỮ ĐỒ
    Em giữ tối đa 2 ngày, quá hạn em pass cho bạn khác nha.
  ve-nha-mo: |
    **Tiệm ở đâu?**
    Hẻm 17 Thông Reo, Đà Lạt. Hẻm nhỏ nên ô tô đậu ngoài đầu dốc giúp em.

    **Mấy giờ mở cửa?**
    10h tới 21h, thứ Ba em nghỉ.

    **Có live không?**
    Có nha, 20h30 tối thứ Tư và thứ Bảy trên page. Chốt live thì cmt mã kèm sđt.

    **Có sỉ không?**
    Có ạ, từ 15 cái, được trộn mẫu. Em chưa tuyển ctv.

    **Khách quen có ưu đãi gì?**
    Mua đủ 5 đơn em giảm 8% mãi mãi. Gửi ảnh feedback được tặng cột tóc.

    **Giặt đồ len sao cho bền?**
    Giặt tay nước lạnh, phơi nằm ngang, đừng treo móc kẻo dão.
questions:
  fee:
    ship bn v: 28k
    mua may cai thi freeship: 3 món
    ship hỏa tốc nhiêu tiền:
  time:
    bao lâu nhận dc hàng c: 3-5 hôm
    hàng od bao lâu về: 12-18
  pay:
    ck dc ko: Nhận ck
    chuyển khoản trước có được giảm ko: 10k
    có quẹt thẻ ko c:
    cho e xin stk:
  cod:
    nhận hàng r trả tiền dc k: COD
    cod có mất thêm phí thu hộ k:
  inspect:
    có dc kiểm hàng k ạ: mở ra xem
    cho thu do luc nhan ko: không mặc thử
  deposit:
    đặt order phải cọc bn: 50%
    hàng không về thì cọc tính sao:
  returns:
    mặc chật đổi dc ko: 4 ngày
    doi tra sao shop: 4 ngày
    đổi size ai chịu ship: nàng chịu
    e lỡ cắt mác rồi đổi dc k: còn tag
    đồ sale có đổi được hông: sale từ 40%
    <bikini> đổi đc ko: bikini
    ko ung tra lai lay tien dc k: không nhận trả hàng
    <váy> bị rách thì sao shop: quay clip
    được đổi mấy lần vậy c:
    đổi sang mẫu rẻ hơn có thối lại tiền ko:
    gửi đồ đổi về bằng bưu điện hay ghtk:
  refund:
    hoàn tiền mất mấy ngày:
  none:
    để dành cho e tới mai nha dc k: 2 ngày
    di xe hoi toi dau o dau: đầu dốc
    thứ 3 có mở ko: thứ Ba
    khi nào live vậy shop: 20h30
    lấy sỉ tối thiểu mấy cái: 15 cái
    có tuyển cộng tác viên k: chưa tuyển
    <áo len> giặt máy dc ko: Giặt tay
    giá sỉ chiết khấu mấy phần trăm:
    có cho thuê đồ chụp ảnh k:
    shop có trên shopee ko:
    có nhận may theo số đo không:
    có gói quà ko ạ:
    vải này có xù lông ko:
    có chi nhánh ở sài gòn ko:
    có cắt gấu giúp k:
    xem lại live cũ ở đâu:
    hôm nay trời đẹp ghê:
    mẫu cao bao nhiêu vậy:
  member:
    khach ruot co dc giam ko: 8%
    sinh nhật có quà k:
  voucher:
    có mã giảm giá ko:
  instalments:
    có trả góp k:
  warranty:
    đồ có bảo hành ko:
  cancel:
    chốt rồi hủy đơn dc ko:
  coverage:
    có ship đi nhật ko:
    có ship tỉnh ko: toàn quốc
