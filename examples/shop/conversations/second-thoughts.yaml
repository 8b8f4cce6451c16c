Dropping one item cancels nothing:
  - say: đơn NM10252 sđt 0383555559, hủy cái quần short thôi
    has: chưa hủy gì
    outcome: handoff
  - say: ok

A house number can be corrected:
  - say: đổi địa chỉ NM10257 0866555973 qua 20 Lý Thường Kiệt, Hà Nội
  - say: số 22 chứ không phải 20
    has: 22 Lý Thường Kiệt

The old address is not filed with the new:
  - say: NM10257 0866555973 đổi địa chỉ từ 99 Đước Xanh Cà Mau sang 20 Lê Lợi Huế
    has: 20 Lê Lợi Huế
    lacks: Đước Xanh

An address in pieces, and a new recipient:
  - say: đổi địa chỉ NM10257 0866555973
  - say: số 5
  - say: đường Lê Lợi
  - say: Cà Mau
    has: "số 5, đường Lê Lợi, Cà Mau"
  - say: người nhận Lan 0911555333
    has: [Ghi chú, Lan 0911555333]

What is kept does not go back:
  - say: NM10241 0356555509 trả hàng
  - say: trừ cái áo
  - say: không ưng
    has: Quần
    lacks: polo

An exchange names what is wanted:
  - say: NM10246 0830555668 muốn đổi size vì chật
  - say: thôi đổi size L đi
    has: "Đổi sang: màu Xanh nhạt; size L"
  - say: ok
    actions: request_return
  - say: thôi mình không đổi nữa
    has: đã rút yêu cầu đổi trả
    outcome: handoff

Another colour of goods not yet sent is for staff:
  - say: NM10260 0356555509 đổi ví sang màu đen giúp anh
    outcome: handoff

Some of several are swapped, and a wish is noted:
  - say: lấy 3 áo thun nam đen L
  - say: Tô Kim 0912555678 8 Hàng Bông Hà Nội
  - say: đổi 1 cái sang màu trắng
    has: ["2 × Áo thun nam trơn Phố (Đen, L)", "1 × Áo thun nam trơn Phố (Trắng, L)"]
  - say: ok nhớ gói quà nha
    has: [Ghi chú, gói quà]
  - say: à nhầm số nhà 18
    has: 18 Hàng Bông
  - say: chốt
    actions: place_order

Two variants of one product:
  - say: lấy 2 áo polo nam L, 1 trắng 1 navy
    has: ["1 × Áo polo nam cá sấu (Trắng, L)", "1 × Áo polo nam cá sấu (Xanh navy, L)"]

Two variants, with no counts:
  - say: lấy áo thun nữ cổ tròn trắng M và đen L
    has: ["(Trắng, M)", "(Đen, L)"]

An unclear item is asked about again:
  - say: lấy 1 áo hoodie M và 1 áo polo size L
    has: mẫu nào
  - say: Tô Kim 0912555678 8 Hàng Bông Hà Nội
    has: mẫu nào

A colour is taken back:
  - say: lấy 1 ví nam nâu
  - say: không lấy màu nâu, lấy màu đen
    has: (Đen)

Asked for a colour, "vang" is one:
  - say: mua dam hoa nhi size M
  - say: vang
    has: "(Vàng, M)"

Pairs are not packs:
  - say: lấy 10 đôi vớ trắng
    has: 2 × Vớ

Collecting at the shop:
  - say: lấy 1 ví nam nâu
  - say: mình qua shop lấy
    has: 48 đường Hoa Nắng
    outcome: handoff

Questions on the matter in hand:
  - say: NM10258 0888555128
  - say: khi nào nhận được
    has: thường mất 1-2 ngày
  - say: đơn có những gì
    has: [oversize, 478.000đ]

A weight that no size fits:
  - say: áo thun nữ cổ tròn 70kg mặc size nào
    has: [chưa có size cho số đo này, 40-62kg]

A stranger who asks for money:
  - say: shipper gọi bảo chuyển 30k vào stk khác
    has: đừng chuyển tiền
    outcome: handoff

One product is swapped for another, and the total is told:
  - say: lấy 1 cà vạt xanh navy với 1 ví nam nâu
  - say: đổi cà vạt thành túi tote đen
    has: Túi tote
    lacks: Cà vạt
  - say: tổng bao nhiêu
    has: Tiền hàng

A name that is also a word, and an address in two messages:
  - say: lấy 1 ví nam nâu
  - say: chị Thu, 0905555222
  - say: 10 Hùng Vương
  - say: Cần Thơ
    has: ["Thu, 0905555222", "10 Hùng Vương, Cần Thơ"]

Asking for the order to come after all drops its cancellation:
  - say: hủy đơn NM10257 0866555973
  - say: được rồi, cứ giao đi
    has: không hủy đơn
  - say: ok

This order is the one last spoken of:
  - say: hủy NM10257 0866555973
  - say: còn NM10258 0888555128 giao chưa
  - say: hủy đơn đó đi
    has: xác nhận hủy cả đơn NM10258

Asking to correct an address does not confirm it:
  - say: đổi địa chỉ NM10257 0866555973 qua 20 Lý Thường Kiệt, Hà Nội
  - say: sửa địa chỉ
    outcome: asked

Asking for an exchange does not confirm a return:
  - say: trả hàng đơn NM10246 sđt 0830555668 vì bị chật
  - say: ok đổi hàng nhé
    has: yêu cầu đổi hàng
    outcome: asked

A second action is not passed over in silence:
  - say: hủy đơn NM10257 0866555973 với đơn NM10258 0888555128
    has: [hủy đơn NM10258 em làm ngay sau, xác nhận hủy đơn NM10257]

That one is what was last shown, not what was read back:
  - say: lấy 1 cà vạt lụa xanh navy, tên Hân, 0935555444, 9 đường Dừa Cạn, phường Phú Xuân, Huế
  - say: quần jean nữ ống rộng giá sao
  - say: lấy cái đó
    has: ống rộng
    outcome: asked

How much, said of another place, is still about delivery:
  - say: phí ship ra Hải Phòng sao shop
  - say: Cà Mau thì nhiêu
    has: giao về Cà Mau

A place typed without diacritics asks no question:
  - say: doi dia chi NM10257 0866555973 sang 14 pho Hang Quat, Ha Noi
  - say: oi troi, 16 pho Hang Quat, Ha Noi moi dung
    has: 16 pho Hang Quat

Dropping an order is cancelling it:
  - say: nhờ shop bỏ giúp đơn NM10257 với, số 0866555973
    has: xác nhận hủy đơn NM10257
