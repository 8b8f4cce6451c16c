payment-ways:
  - say: bên c có các kiểu thanh toán nào ạ
    agents: [payment]
    has: [COD, chuyển khoản]
    outcome: answered
payment-account:
  - say: e muon chuyen khoan truoc, chuyen vao dau a
    agents: [payment]
    has: ["6830555174926"]
payment-arrived:
  - say: vừa bank xong đó, check giúp mình tiền vô chưa
    agents: [payment]
    outcome: asked
  - say: số 0976555481, mã BT2701117
    agents: [payment]
    has: [đã thanh toán]
    lacks: [chưa thanh toán]
    outcome: answered
payment-unpaid:
  - say: e can thanh toan bao nhieu cho don BT2701449, shop ghi nhan tien chua, sdt 0988555168
    has: [chưa ghi nhận, "387.000"]
    outcome: answered
payment-refund-waiting:
  - say: Shop hứa hoàn tiền đơn BT2701042 mà tài khoản mình chưa có gì. SĐT 0344555107
    agents: [payment]
    has: [chờ hoàn]
payment-refunded:
  - say: BT2701030 0819555832 da refund ve momo cho e chua a
    agents: [payment]
    has: [đã được hoàn]
    outcome: answered
payment-invoice:
  - say: spa của mình cần hóa đơn GTGT, shop xuất được chứ
    agents: [payment]
  - tap: Xem mục này
    has: [example.com/xuat-hoa-don]
    outcome: answered
payment-instalments:
  - say: mua may ma tra gop hang thang dc k
    agents: [payment]
    has: [2.000.000]
    outcome: answered
