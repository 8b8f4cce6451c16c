delivery-tphcm:
  - say: tphcm phi giao la bn a
    agents: [shipping]
    has: ["31.000"]
    outcome: answered
delivery-fee-and-time:
  - say: ngay trong Đà Nẵng thì ship nhiêu, chờ lâu ko
    agents: [shipping]
    has: ["16.000", 1-2 ngày]
    outcome: answered
delivery-danang-district:
  - say: nhà mình bên Sơn Trà, tiền ship sao bạn
    agents: [shipping]
    has: ["16.000"]
    outcome: answered
delivery-hanoi-district:
  - say: ship ra hoang mai ha noi bao lau thi den
    agents: [shipping]
    has: [3-4 ngày]
    outcome: answered
delivery-elsewhere:
  - say: Em ở Điện Biên thì cước bao nhiêu và đợi mấy hôm ạ
    agents: [shipping]
    has: ["39.000", 4-6 ngày]
    outcome: answered
delivery-threshold:
  - say: lam sao de dc free ship a
    agents: [shipping]
    has: ["449.000"]
delivery-above-threshold:
  - say: giỏ hàng e 520k, về Thanh Hóa có phải trả ship hông
    agents: [shipping]
    has: [miễn phí]
    outcome: answered
delivery-place-later:
  - say: cho hỏi giá ship ạ
    agents: [shipping]
  - say: Quảng Trị nha
    agents: [shipping]
    has: ["24.000"]
    outcome: answered
delivery-english:
  - say: What's the delivery charge for Ho Chi Minh City?
    agents: [shipping]
    has: ["31.000"]
    outcome: answered
