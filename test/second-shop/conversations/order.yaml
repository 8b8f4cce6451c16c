order-in-one:
  - say: c ơi e hóng đơn BT2701336 quá, đi đến đâu r ạ, số e 0914555372
    agents: [shipping]
    has: [GTKK74AA5128]
    outcome: answered
order-stepwise:
  - say: khi nao minh nhan dc hang da dat vay
    agents: [shipping]
    outcome: asked
  - say: ma don BT2701158
    has: [điện thoại]
    lacks: [JNTM62PR2759, Nguyễn Hoài Thương, Cát Vàng, "0914555701"]
    outcome: asked
  - say: day ban 0914555701
    agents: [shipping]
    has: [JNTM62PR2759]
    outcome: answered
order-phone-first:
  - say: 0943555428 số này của chị, tra giùm chị kiện hàng với
    agents: [shipping]
    has: [mã đơn]
    lacks: [GHNC38AP3331, Đặng Thu Huệ, Thuyền Thúng, BT2701058]
    outcome: asked
  - say: à đây bt2701058
    agents: [shipping]
    has: [GHNC38AP3331]
    outcome: answered
order-plus-84:
  - say: BT2701145 gui ben van chuyen nao, ma van don la gi, sdt +84 945 555 302
    agents: [shipping]
    has: [JNTH58XM9466]
    outcome: answered
order-delivered:
  - say: "mã: BT2701038 / sđt: 0942.555.342 / đơn ni giao rồi hay chưa shop"
    agents: [shipping]
    has: [đã giao]
    outcome: answered
order-pending:
  - say: em bấm đặt hàng rồi mà ko thấy tin nhắn gì, đơn có lên ko ạ 🥺
    outcome: asked
  - say: 0988 555 168, BT2701449
    agents: [shipping]
    has: [chờ xác nhận]
    outcome: answered
order-cancelled:
  - say: gan 1 tuan roi don BT2701056 van chua toi la sao
    agents: [shipping]
    has: [điện thoại]
    lacks: [Hồ Thùy Liên, Suối Tía, "0978555217"]
    outcome: asked
  - say: dt 0978555217
    agents: [shipping]
    has: [đã hủy]
    outcome: answered
order-two:
  - say: BT2701295 - 0915555394 hôm nay có đi hàng được không bạn
    agents: [shipping]
    has: [đã được xác nhận]
    outcome: answered
  - say: còn đơn BT2701336 mình đặt hộ em gái, số nó 0914555372, giao đến đâu rồi
    agents: [shipping]
    has: [GTKK74AA5128]
    outcome: answered
order-english:
  - say: Any update on my parcel? The order number is BT2701160
    agents: [shipping]
    lacks: [VTPN36NK7343, Nguyễn Ngọc Hiếu, Sứa Biển, "0902555921"]
    outcome: asked
  - say: You can use +84902555921
    agents: [shipping]
    has: [VTPN36NK7343]
    outcome: answered
