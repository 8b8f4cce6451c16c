Delivery by old and new names of places:
  - say: ship xuống Bình Dương nhiêu tiền
    has: [Bình Dương (Hồ Chí Minh), 20.000đ]
  - say: còn Nha Trang
    has: [30.000đ, 3-4 ngày]

Delivery with no place asks for one:
  - say: tiền ship tính kiểu gì
    has: tỉnh/thành nào
  - say: Sa Pa
    has: 38.000đ

A policy answer names its page:
  - say: shipper tới mình mở gói ra coi trước được hông
    has: trang “Vận chuyển”

What the pages do not say is not guessed:
  - say: tiệm có nhận dạy cắt may không
    outcome: declined
    has: nhân viên

Several requests get one reply:
  - say: balo laptop giá nhiêu, gửi ra Huế mấy ngày, với cho xin số tài khoản
    agents: [catalog, shipping, payment]
    has: [Balo laptop, 3-4 ngày, "0000555120888"]

Several requests with no punctuation:
  - say: non luoi trai gia bao nhieu co tra gop khong
    agents: [catalog, payment]

A negated wish is not carried out:
  - say: đừng hủy đơn NM10256 nha, 0774555578
    has: [không hủy đơn, đã được xác nhận]
  - say: ok

A greeting says that this is a machine:
  - say: hế lô tiệm
    agents: []
    has: trợ lý tự động

Off topic:
  - say: thủ đô nước Úc là gì
    agents: []
    outcome: declined

An unclear message gets choices, and a second one gets staff:
  - say: vụ bữa hổm á
    outcome: asked
    has: [sản phẩm hay đơn đã đặt]
  - say: vụ bữa hổm á
    outcome: handoff

Staff are called at once, and the bot goes on helping:
  - say: kêu giùm bạn nhân viên nào đó ra nói chuyện
    outcome: handoff
  - say: 0903 555 777
    has: số điện thoại của mình cho nhân viên
  - say: mà tiệm nằm ở đâu
    has: 48 đường Hoa Nắng

Safety comes first:
  - say: đeo bông tai xong bị dị ứng sưng hết cả tai
    outcome: handoff
    has: [ngừng dùng, "115"]

No medical advice:
  - say: bị viêm khớp thì uống thuốc gì cho khỏi bệnh, mang dép này có chữa được không
    has: bác sĩ

A message that both names and forbids a cancellation starts none:
  - say: chồng mình mà nhắn hủy thì shop cũng đừng hủy đơn NM10256 giùm, 0774555578
    has: không hủy đơn
  - say: vâng
