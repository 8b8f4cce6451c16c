action-cancel-once:
  - say: Em quên nhập mã nên muốn huỷ đơn BT2701429 để đặt lại, sđt 0937555078
    agents: [shipping]
    has: [BT2701429]
    outcome: asked
  - say: vâng ạ
    agents: [shipping]
    actions: [cancel_order]
  - say: vâng ạ
  - say: check lại hộ em tình trạng BT2701429
    agents: [shipping]
    has: [yêu cầu hủy]
    outcome: answered
action-cancel-hesitates:
  - say: shop oi cho e huy don, e dc tang roi
    agents: [shipping]
    outcome: asked
  - say: 0814555681 BT2701231
    agents: [shipping]
    has: [BT2701231]
    outcome: asked
  - say: dc, nhung voucher e da dung co mat ko
  - say: tu tu de e tinh lai
  - say: don BT2701231 cua e den buoc nao r
    agents: [shipping]
    has: [đã được xác nhận]
action-too-late-to-change:
  - say: mình mua ở ngoài rồi, huỷ BT2701366 đi shop, số mình 0761555804
    agents: [shipping]
    has: [đang được giao, nhân viên]
  - say: vậy sửa nơi nhận thành 70 đường Phấn Thông, phường An Cựu, Huế để chị mình lấy
    agents: [shipping]
    has: [đang được giao]
  - say: ok
action-cancel-declined:
  - say: cuối tháng kẹt quá, cho c hủy BT2701440 nhé, đt 0969555823
    agents: [shipping]
    has: [BT2701440]
    outcome: asked
  - say: thôi đừng
  - say: giờ đơn BT2701440 của c thế nào
    agents: [shipping]
    has: [chờ xác nhận]
    outcome: answered
action-address:
  - say: chị muốn nhận hàng ở công ty thay vì ở nhà, đổi địa chỉ được ko em
    agents: [shipping]
    outcome: asked
  - say: "Mã BT2701163, số 0328555903. Địa chỉ công ty: 116 đường Hương Nhài, phường Hải Châu, Đà Nẵng"
    agents: [shipping]
    has: [116 đường Hương Nhài]
    outcome: asked
  - say: đúng em
    agents: [shipping]
    actions: [change_address]
action-return:
  - say: chai toner bị rỉ hết ra hộp, em xin trả hàng ạ. BT2701035 - 0963555642
    agents: [support]
    has: [BT2701035]
    outcome: asked
  - say: em đồng ý ạ
    agents: [support]
    actions: [request_return]
action-return-expired:
  - say: lo nuoc hoa o don BT2701010 minh chua khui, gio tra lai nhe, dt 0975555982
    agents: [support]
    has: [14 ngày, nhân viên]
  - say: vay a
action-buy:
  - say: e lấy 1 hũ tẩy da chết cà phê ạ
    agents: [catalog]
    outcome: asked
  - say: người nhận Giang Thị Mơ, đt 0373555816, 28 đường Cánh Hồng, phường Ngũ Hành Sơn, Đà Nẵng
    agents: [catalog]
    has: ["135.000", "0373555816", Cánh Hồng]
    outcome: asked
  - say: dạ chốt ạ
    agents: [catalog]
    actions: [place_order]
  - say: dạ
action-buy-at-once:
  - say: order 2 cay son duong berry mau cam, ten Luc Thu Giang, sdt 0925555047, gui ve 33 pho Oai Huong, phuong Cua Nam, Ha Noi
    agents: [catalog]
    has: [Berry, "178.000"]
    outcome: asked
  - say: ok dung het roi
    agents: [catalog]
    actions: [place_order]
action-buy-sold-out:
  - say: Ship cho mình 1 serum retinol R05. Tên Khổng Mai Ca, 0896555231, địa chỉ 52 đường Trầm Hương, phường Nha Trang, Khánh Hòa
    agents: [catalog]
    has: [R05, hết]
  - say: ok bạn
