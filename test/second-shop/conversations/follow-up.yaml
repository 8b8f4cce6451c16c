follow-up-shades:
  - say: son kem Velvet đỏ gạch giá nhiêu ạ
    agents: [catalog]
    has: ["219.000"]
  - say: màu cam đất thì nhiêu
    agents: [catalog]
    has: ["235.000"]
  - say: hồng đất có ko c
    agents: [catalog]
    has: [hết]
follow-up-first-listed:
  - say: cho mình xem các dòng kem chống nắng
    agents: [catalog]
    has: [S30, S50, S70]
  - say: loại đầu tiên giá sao
    agents: [catalog]
    has: [S30, "179.000"]
    lacks: ["425.000"]
follow-up-provinces:
  - say: ra Huế ship mấy tiền
    agents: [shipping]
    has: ["24.000"]
    outcome: answered
  - say: vô Sài Gòn thì răng
    agents: [shipping]
    has: ["31.000"]
    outcome: answered
  - say: khoảng bao lâu nhận được
    agents: [shipping]
    has: [3-4 ngày]
    outcome: answered
follow-up-volumes:
  - say: xit khoang 50ml bn z
    agents: [catalog]
    has: ["95.000"]
  - say: chai 300 thi nhieu
    agents: [catalog]
    has: ["275.000"]
follow-up-warranty-of-it:
  - say: máy nâng cơ L7 đang bán bao nhiêu
    agents: [catalog]
    has: [2.350.000]
  - say: máy đó bh thế nào
    has: [20 tháng]
    outcome: answered
follow-up-cheaper:
  - say: kem duong dem collagen gia the nao
    agents: [catalog]
    has: ["920.000"]
  - say: dat the, loai nao binh dan hon di shop
    agents: [catalog]
    has: ["385.000"]
follow-up-order-paid:
  - say: Em hỏi thăm đơn BT2701117 ạ, số điện thoại 0976555481
    agents: [shipping]
    has: [VTPC99MC5885]
    outcome: answered
  - say: đơn này em còn phải trả tiền nữa ko
    agents: [payment]
    has: [đã thanh toán]
    outcome: answered
follow-up-models:
  - say: kem chong nang S50 nhieu 1 tuyp
    agents: [catalog]
    has: ["325.000"]
  - say: vay S70
    agents: [catalog]
    has: ["425.000"]
  - say: lay mau tim thi gia sao
    agents: [catalog]
    has: ["445.000"]
follow-up-warranties:
  - say: Thời gian bảo hành của máy rửa mặt là bao lâu ạ?
    agents: [support]
    has: [12 tháng]
    outcome: answered
  - say: Với máy nâng cơ thì sao ạ?
    has: [20 tháng]
    outcome: answered
