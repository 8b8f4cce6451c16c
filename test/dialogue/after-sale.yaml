Trouble is named, and what follows the handover is for staff:
  - say: cái áo mình nhận bị rách một đường
    has: xin lỗi vì hàng bị lỗi
    awaits: proof
  - say: "0912555047"
    outcome: handoff
  - say: nhớ gọi mình sau giờ trưa nha
    outcome: handoff
  - say: khi nào thì có kết quả vậy
    has: nhân viên
    lacks: phí ship
    outcome: handoff

Someone who only tells of an order gets no apology:
  - say: tối qua mình có chốt mẫu này trên live rồi nha
    lacks: xin lỗi
    awaits: proof
    cart: []

A fee that is asked about during an exchange is the exchange's:
  - say: mình muốn đổi size cái quần đã nhận
  - say: "0912555047"
    has: yêu cầu đổi hàng
  - say: có mất phí không shop
    lacks: [hủy, tùy nơi nhận]

Goods in a story of a wrong parcel are not ordered:
  - say: shop gửi lộn rồi, 1 polo trắng 1 polo xanh navy
    cart: []
    lacks: đặt hàng em làm ngay
    awaits: proof

Someone whose calls went unanswered is called back:
  - say: mình gọi mấy cuộc mà không ai bắt máy
    has: gọi lại
    outcome: handoff

A wish to have something checked is asked what:
  - say: shop check giúp mình cái nha
    has: [sản phẩm, số điện thoại]
    awaits: choice

Talk of a film is not a question on goods, and calls nobody:
  - say: hôm qua mình mới coi một bộ phim cảm động lắm
    outcome: declined
    lacks: sản phẩm nào
  - say: bạn có thích xem phim không
    outcome: declined

A code is asked for once, though other talk comes between:
  - say: đơn của mình tới đâu rồi
  - say: shop mở cửa mấy giờ
  - say: "0912555047"
    outcome: handoff

A phone takes up the offer of staff:
  - say: shop có bán xe đạp không
    outcome: declined
  - say: "0912555047"
    outcome: handoff

Whoever wants the bill in order to pay is asked for the order:
  - say: em tính tổng bill rồi gửi số tài khoản chị chuyển khoản luôn
    awaits: proof

Taking back a cancellation that staff hold reaches them:
  - say: hủy đơn giúp mình
  - say: "0912555047"
    outcome: handoff
  - say: thôi đừng hủy nữa
    outcome: handoff

Typing a button's words is tapping it:
  - say: vụ bữa hổm á
  - say: tra đơn hàng
    awaits: proof
