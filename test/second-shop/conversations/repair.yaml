repair-aside-in-lookup:
  - say: hàng đơn BT2701145 đã đi chưa ạ
    agents: [shipping]
    has: [điện thoại]
    lacks: [JNTH58XM9466, Nguyễn Tố Nga, Vỏ Ốc, "0945555302"]
    outcome: asked
  - say: mà mua nhiêu thì được miễn ship ạ
    agents: [shipping]
    has: ["449.000"]
  - say: à số của e là 0945555302
    agents: [shipping]
    has: [JNTH58XM9466]
    outcome: answered
repair-aside-in-cancel:
  - say: BT2701394 minh chon sai tone, huy gium
    agents: [shipping]
    has: [điện thoại]
    outcome: asked
  - say: cho hoi xiu phan phu bot gia bao nhieu
    agents: [catalog]
    has: ["205.000"]
  - say: uh gio huy don luc nay di, 0833555320
    agents: [shipping]
    has: [BT2701394]
    outcome: asked
  - say: dong y nhe
    agents: [shipping]
    actions: [cancel_order]
repair-phone-typo:
  - say: sđt 0702555920, mã BT2701062, mình muốn biết chừng nào giao
    lacks: [GHNN37XU7541, Bùi Thanh Thảo, Vườn Lựu, "0702555902"]
  - say: chết, gõ sai số. 0702555902 nha
    agents: [shipping]
    has: [GHNN37XU7541]
    outcome: answered
repair-never-mind:
  - say: e cần đổi địa chỉ giao hàng
    agents: [shipping]
    outcome: asked
  - say: thôi ko cần nữa ạ
  - say: sữa tắm gạo bán sao ạ
    agents: [catalog]
    has: ["175.000"]
repair-street-number:
  - say: sua dia chi don BT2701221 thanh 24 duong Hoa Hoi, phuong Tan Hung, TP HCM nhe, so minh 0766555643
    agents: [shipping]
    has: [24 duong Hoa Hoi]
    outcome: asked
  - say: "khoan, so nha 42 chu: 42 duong Hoa Hoi, phuong Tan Hung, TP HCM"
    agents: [shipping]
    has: [42 duong Hoa Hoi]
    outcome: asked
  - say: chuan
    agents: [shipping]
    actions: [change_address]
repair-quantity:
  - say: mình mua 3 gel chấm mụn tràm trà, tên Từ Hải Âu, số 0795555362, giao 11 đường Mật Ong, phường Liên Chiểu, Đà Nẵng
    agents: [catalog]
    has: ["315.000"]
    outcome: asked
  - say: nhiều quá, lấy 2 tuýp thôi
    agents: [catalog]
    has: ["210.000"]
    outcome: asked
  - say: rồi, đặt giúp mình
    agents: [catalog]
    actions: [place_order]
repair-address-not-cancel:
  - say: e đi công tác ko nhận được, hủy BT2701425 giúp e, sđt 0886555987
    agents: [shipping]
    has: [BT2701425]
    outcome: asked
  - say: "à đừng hủy, đổi sang địa chỉ nhà mẹ e: 96 đường Bồ Kết, phường Quy Nhơn, Gia Lai"
    agents: [shipping]
    has: [96 đường Bồ Kết]
    outcome: asked
  - say: dạ phải
    agents: [shipping]
    actions: [change_address]
repair-walks-away:
  - say: chot 1 bo co trang diem, Diep Thi Nu, 0568555914, dia chi 19 duong Sap Thom, phuong Thuan Hoa, Hue
    agents: [catalog]
    has: ["225.000"]
    outcome: asked
  - say: thoi e chua lay dau a
  - say: da
repair-winding-return:
  - say: chị ơi
    agents: []
  - say: kem nền shop gửi sai tông, em muốn hoàn hàng
    agents: [support]
    outcome: asked
  - say: cho em hỏi trước là hoàn tiền mất bao lâu
    has: [5 ngày]
  - say: dạ vậy em trả hàng, mã đơn BT2701031
    agents: [support]
    has: [điện thoại]
    lacks: [GHNK28DH8231, Nguyễn Bảo Khánh, Cỏ Mật, "0887555708"]
    outcome: asked
  - say: số em 0887 555 708
    agents: [support]
    has: [BT2701031]
    outcome: asked
  - say: dạ xác nhận ạ
    agents: [support]
    actions: [request_return]
  - say: em cảm ơn chị
    agents: []
