Cancelling waits for a clear yes, and happens once:
  - say: cho chị hủy đơn NM10257 nha, số chị 0866555973
    has: [NM10257, Chị xác nhận]
    outcome: asked
  - tap: Đồng ý
    has: đã nhận yêu cầu hủy
    actions: cancel_order
  - tap: Đồng ý
    has: không còn hiệu lực
  - say: đơn đó giờ sao rồi
    has: yêu cầu hủy

Without diacritics "dung huy" is not a yes:
  - say: huy don NM10260 sdt 0356555509
  - say: dung huy
  - say: ok
  - say: don minh sao roi
    has: chờ xác nhận

After a digression a bare ok is asked again:
  - say: hủy đơn NM10258, 0888555128
  - say: mà áo hoodie giá nhiêu
    agents: catalog
  - say: ok
    outcome: asked
    has: xác nhận hủy
  - say: ừ
    actions: cancel_order

Cancelling a paid order says what happens to the money:
  - say: mình muốn hủy đơn NM10253, sđt 0918555106
    has: [đã thanh toán 728.000đ, hoàn]

An order with the carrier cannot be cancelled, and staff are offered:
  - say: hủy giúp đơn NM10245 số 0934555953
    has: [đang được giao, không hủy được]
    outcome: declined
  - say: ừ
    outcome: handoff

A new address tells the change of fee, and asks for a missing province:
  - say: đổi địa chỉ giùm em đơn NM10260
  - say: "0356555509"
    has: địa chỉ mới
  - say: 18 đường Hàng Cau, phường Gió Lộng
    has: tỉnh/thành nào
  - say: Hải Phòng
    has: ["18 đường Hàng Cau, phường Gió Lộng, Hải Phòng", từ 20.000đ thành 30.000đ]
  - say: chuẩn rồi
    actions: change_address

A return takes chosen items and a reason, and never excluded goods:
  - say: em muốn trả hàng đơn NM10244, sđt 0775555852
    has: [1. Đồ bơi, 2. Đầm hoa nhí]
  - say: tất cả
    has: lý do
  - say: màu ngoài đời tối hơn hình
    has: [Đầm hoa nhí, màu ngoài đời tối hơn hình, không nhận đổi trả]
  - say: xác nhận
    actions: request_return

Excluded goods alone are refused:
  - say: cho em trả bộ đồ bơi trong đơn NM10244 vì bị chật, 0775555852
    has: không nhận đổi trả
    outcome: declined

An exchange:
  - say: quần jean đơn NM10246 chật quá cho mình đổi size L, số 0830555668
    has: [đổi hàng, Quần jean nữ ống rộng]
  - say: đồng ý
    actions: request_return

A return after the window is refused:
  - say: muốn trả cái đầm đơn NM10231 vì không hợp, 0864555274
    has: [7 ngày, quá hạn]
    outcome: declined

Buying several things, with details in any order:
  - say: mình là Võ Minh Khang, 0908555111, lấy 2 áo thun nam trơn màu đen với 1 quần jogger
    has: size nào
  - say: L
    has: Quần jogger
  - say: size XL
    has: địa chỉ nhận hàng
    lacks: tên người nhận
  - say: 12 đường Sầu Đông, phường Phú Xuân, Huế
    has: ["2 × Áo thun nam trơn Phố (Đen, L)", 617.000đ, miễn phí, Võ Minh Khang]
  - say: bỏ quần đi
    has: ["Tổng cộng: 388.000đ"]
  - say: chuyển khoản nhé
    outcome: asked
  - say: chốt
    has: ["0000555120888", 388.000đ]
    actions: place_order

No more is sold than there is:
  - say: đặt 5 cái áo thun nữ cổ tròn màu đen size L
    has: chỉ còn 2

Backing out ends the purchase:
  - say: lấy 1 cà vạt xanh navy, tên Tô Bích Liễu, sđt 0917555303, 4 đường Mù U, phường Cao Lãnh, Đồng Tháp
  - say: ủa nhà còn một cái rồi, khỏi mua nữa nghen
  - say: không mua nữa
    cart: []
    awaits: nothing
  - say: ừ

Starting over:
  - say: mình muốn hủy đơn NM10257
  - say: bắt đầu lại từ đầu đi
  - say: "0866555973"
    has: mã đơn
    lacks: xác nhận hủy
