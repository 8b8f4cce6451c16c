Asking whether an order can be cancelled puts nothing up for a yes:
  - say: NM10258 số 0888555128 giờ còn huỷ kịp hông ta
    awaits: nothing
  - say: vâng cám ơn nhé
  - say: ok

Asking who cancelled gets the status:
  - say: sao đơn NM10259 bị hủy vậy, ai hủy thế 0834555121
    has: chờ xác nhận
    awaits: nothing
  - say: dạ

A negated wish starts nothing:
  - say: nhớ là đừng có hủy NM10256 của chị đó, 0774555578
    awaits: nothing
  - say: ừ

Thanks, a ping and an echo are no yes:
  - say: hủy giúp đơn NM10258 0888555128
    awaits: "yes"
  - say: cảm ơn nha
  - say: alo shop ơi
  - say: hủy á?

Two requests are both done, one read-back after the other:
  - say: hủy đơn NM10257 sđt 0866555973 rồi lấy mình 1 cà vạt xanh navy
    has: NM10257
    awaits: "yes"
  - say: đồng ý
    actions: cancel_order
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)
    awaits: contact

The order last spoken of is the one that is meant:
  - say: hủy NM10257 0866555973
  - say: thế NM10258 0888555128 gửi chưa
  - say: hủy đơn đó đi
    has: hủy cả đơn NM10258

With no code it asks once and then calls staff:
  - say: áo nhận về bị bục chỉ rồi shop
    has: xin lỗi
    awaits: proof
  - say: mình làm gì có mã đơn
    outcome: handoff
  - say: 0912555046
    outcome: handoff

A photo does not turn a return into a sale:
  - say: do nhan ve bi rach
  - say: NM10241 0356555509
    awaits: items
  - say: ""
    photo: true
  - say: "2"
    cart: []
    has: NM10241

A claim to have paid is for staff to check:
  - say: cho xin mã qr đơn NM10257 0866555973
  - say: mình chuyển rồi đó nha
    outcome: handoff
    has: đừng trả thêm

Being told that it is wrong, it asks what was meant:
  - say: khăn lụa bao nhiêu
  - say: trả lời sai rồi
    outcome: asked
    awaits: choice
