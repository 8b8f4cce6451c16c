# Word classes that show where an entity is, in the form of classes.yaml.

secretCue: [otp, mã xác thực, mã xác minh, mã xác nhận, mã bảo mật, mã pin, cvv, cvc, mật khẩu là, verification code,
  security code]
orderCue: [đơn, đơn hàng, mã đơn, mã đơn hàng, order]
phoneCue: [số điện thoại, số liên hệ, số phone, phone number]
nameCue: [tên, tên là, tên mình là, tên em là, tên tôi là, tên chị là, tên anh là, mình tên, họ tên, họ và tên,
  người nhận, người nhận là, tên người nhận, tên người nhận là, name, name is]
familyName: [nguyễn, trần, lê, phạm, hoàng, huỳnh, phan, vũ, võ, đặng, bùi, đỗ, hồ, ngô, dương, lý, đinh, đoàn, trịnh,
  trương, lâm, mai, đào, cao, hà, lưu, lương, thái, châu, tạ, phùng, tô, vương, quách, tăng, chu, triệu, kiều, mạc,
  nghiêm, tống, la, diệp, lại, tôn, thạch, văn]
addressCue: [địa chỉ, địa chỉ là, địa chỉ mới, địa chỉ mới là, địa chỉ nhận, địa chỉ nhận hàng, địa chỉ giao hàng,
  giao về, giao tới, giao đến, gửi về, gửi tới, gửi đến, ship về, ship tới, ship đến, address, address is, deliver to]
addressStart: [số nhà, thôn, ấp, xóm, ngõ, hẻm, kiệt, chung cư, tòa, tòa nhà, căn hộ, khu phố, khu đô thị,
  khu công nghiệp, ký túc xá, tổ dân phố]
addressPart: [đường, phố, ngõ, ngách, hẻm, kiệt, phường, xã, quận, huyện, thị trấn, thị xã, thôn, ấp, xóm, khu phố,
  chung cư, tòa, đại lộ, quốc lộ, street, ward, district]
street: [đường, đại lộ, ngõ, hẻm]
# After a number, these show that it is no house number.
notStreet: [size, màu, ship, giao về, giao tới, giao đến, giao hàng, gửi, bao nhiêu, mấy ngày, thanh toán,
  chuyển khoản, freeship, giúp, được không]
placeCue: [ở, về, đi, đến, tới, ra, vào, vô, lên, xuống, tại, ship, giao, gửi, tỉnh, thành phố, quận, huyện, còn, bên,
  to, in]
colorCue: [màu, color, colour]
sizeCue: [size, cỡ, số]
ordinalCue: [thứ, cái số, mẫu số, loại số, con số, món số, number]
quantityCue: [số lượng, x, quantity]
counter: [cái, chiếc, bộ, đôi, con, hộp, chai, lọ, hũ, tuýp, gói, bịch, túi, lon, thùng, cuốn, quyển, cây, thỏi, set,
  combo, phần, suất, ly, cốc, lốc, miếng, tấm, cặp, sản phẩm, pcs, pieces, pairs]
atMost: [dưới, không quá, tối đa, ít hơn, rẻ hơn, chỉ có, ngân sách, tài chính, under, below, budget]
atLeast: [trên, hơn, ít nhất, over, above]
about: [tầm, khoảng, cỡ, chừng, tầm giá, khoảng giá, tầm khoảng, around, about]
orLess: [đổ lại, trở lại, trở xuống, đổ xuống, quay đầu, or less]
orMore: [trở lên, đổ lên, or more]
rangeJoiner: [đến, tới, to]
half: [rưỡi, rưởi]

# Phrases that look like an entity and are none
notGoods: [gọi điện thoại, qua điện thoại, mật khẩu, tài khoản, thẻ tín dụng, mã giảm giá, hóa đơn, gói quà, đơn hàng,
  giấy bảo hành, phiếu bảo hành, người nhận, cửa hàng, giao hàng, kiểm tra, bảo hành, thanh toán, vận chuyển, giảm giá,
  bao nhiêu, nhân viên, tư vấn, cảm ơn, gia đình, trả góp, đổi trả, xe máy, xe hơi, ô tô]
notColor: [cảm ơn, cam kết, đến đâu, đến nơi, trạng thái, tìm giúp, tìm cho, trang web, trang chủ]
otherPerson: [anh trai, chị gái, anh ấy, chị ấy, anh chị, anh shipper, anh rể, chị dâu, anh họ, chị họ, anh em, chị em,
  anh ơi, chị ơi, anh xã, anh nhà, chị đồng nghiệp]

# Telling English from Vietnamese. Listed words are also safe from being taken for Telex or typos.
english: [a, about, after, all, am, an, and, another, any, anyone, are, arrive, arrived, as, at, available, back, bank,
  be, been, before, best, book, box, bought, broken, but, buy, by, can, cancel, card, cash, change, cheaper, color,
  come, correct, cost, could, day, days, deliver, delivered, delivery, did, discount, do, does, don, door, exchange,
  fee, find, for, from, get, give, good, got, has, have, hello, help, her, here, hi, his, hours, how, human, i, if, in,
  is, it, item, know, last, like, long, looking, lost, many, max, me, money, more, morning, most, much, must, my, name,
  need, new, "no", not, now, number, of, "on", one, open, or, our, package, paid, parcel, pay, payment, person, phone,
  please, policy, post, price, real, receive, received, refund, return, see, sell, send, shipping, should, show,
  someone, soon, speak, status, still, stock, store, take, talk, tell, test, than, thank, thanks, that, the, their,
  them, there, these, they, this, those, time, to, too, track, transfer, two, us, use, want, warranty, was, we, were,
  what, when, where, which, who, why, will, with, would, wrong, "yes", yet, you, your, address, air, car, mix, tax,
  vat, app, pass, auth, fake]
