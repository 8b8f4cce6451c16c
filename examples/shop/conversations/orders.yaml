An order is shown only once its code and phone are both given:
  - say: đơn NM10255 của mình sao rồi shop
    has: số điện thoại
    lacks: chờ xác nhận
    outcome: asked
  - say: 0888555598
    agents: shipping
    has: chờ xác nhận
