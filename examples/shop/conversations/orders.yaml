# Scripted conversations, played by `tongdai test`. Every person and order in them is made up.

An order is shown only once its code and phone are both given:
  - say: đơn NM10245 của mình sao rồi shop
    has: số điện thoại
    lacks: GHTK38347790
    outcome: asked
  - say: 0934 555 953
    agents: shipping
    has: [đang được giao, GHTK38347790]
  - say: trả tiền chưa ta
    agents: payment
    has: đã thanh toán

A wrong phone can be corrected:
  - say: coi dum don nm10247 so 0900555992
    has: chưa tìm thấy
    lacks: VTP32956962
  - say: ấy chết, 0900555929 cơ
    has: VTP32956962

Proof for one order opens no other:
  - say: NM10250 0988555982
    has: GHTK12915436
  - say: thế đơn NM10249 giao tới đâu rồi
    has: số điện thoại
    lacks: JT34704197

Someone with no code is passed to staff, and told of no order:
  - say: xem giúp hàng của mình gửi đi chưa
  - say: mất tin nhắn rồi, tra theo tên được không, kiểm tra đơn giúp mình đi
    has: [nhân viên, tìm đơn, số điện thoại]
    lacks: NM10
    outcome: handoff

A question on the way does not lose the lookup:
  - say: check giúp em đơn NM10251
  - say: khoan, tiệm mấy giờ đóng cửa
    has: 21h00
  - say: "+84934555606"
    has: GHN76872229

Two orders in one message:
  - say: đơn NM10250 sđt 0988555982 với đơn NM10247 sđt 0900555929 tới đâu rồi
    has: [GHTK12915436, VTP32956962]

A refund that is on its way:
  - say: đơn NM10248 hủy rồi sao chưa được hoàn tiền, 0972555301
    agents: payment
    has: chờ hoàn tiền

English is answered in English:
  - say: Hi, could you tell me where order NM10245 is now?
    has: phone number
  - say: it is 0934555953
    has: [on its way, GHTK38347790]
