# Word classes that show where an entity is, in the form of classes.yaml.

secretCue: [otp, mã xác thực, mã xác minh, mã xác nhận, mã bảo mật, mã pin, cvv, cvc, mật khẩu là, verification code,
  security code, mã otp, smart otp, mã kích hoạt, 3 số sau thẻ, one time code, passcode, pin code]
passwordCue: [mật khẩu, mật mã, password, passwd, pwd, pw]
# As typed. Far more often these mean something else, so a colon must follow or what follows must look like a password.
shortPasswordCue: [mk, mkhau, pass]
passwordLeadIn: [tài khoản, đăng nhập, mới, cũ, app, web, wifi, hiện tại, account, new, old]
cardCue: [thẻ, số thẻ, visa, mastercard, jcb, amex, card, card number]
# What may stand between one of those and its number
secretLeadIn: [là, của, em, mình, anh, chị, tôi, tui, đây, nè, ạ, này, mã, số, vừa, nhận, được, gửi, về, shop, is, my,
  code]
# The number after one of these is neither a code nor a card's
otherNumberCue: [số tiền, bị trừ, đã chuyển, đã chuyển khoản, đã thanh toán, vận đơn, mã giao dịch, tracking,
  tracking number, ghn, ghtk, hotline, tổng đài, amount]
orderCue: [đơn, đơn hàng, mã đơn, mã đơn hàng, order]
phoneCue: [số điện thoại, số liên hệ, số phone, phone number]
nameCue: [tên, tên là, tên mình là, tên em là, tên tôi là, tên chị là, tên anh là, mình tên, họ tên, họ và tên,
  người nhận, người nhận là, tên người nhận, tên người nhận là, name, name is, tên tui là, tên của mình là,
  tên của em là, tên của tôi là, tên khách]
# These lead to a name only when it has a capital.
introduction: [mình là, em là, tôi là, tui là, chị là, anh là, i am, i m]
notName: [làm việc, chủ tk, chủ tài khoản, công ty, người, bé, chủ, sản phẩm, tài khoản, đăng nhập, ngân hàng, miền,
  sách, hãng, đường, đội, sai, riêng, thật, đọc]
afterName: [ở, số, đặt hàng, muốn mua, muốn đặt]
familyName: [nguyễn, trần, lê, phạm, hoàng, huỳnh, phan, vũ, võ, đặng, bùi, đỗ, hồ, ngô, dương, lý, đinh, đoàn, trịnh,
  trương, lâm, mai, đào, cao, hà, lưu, lương, thái, châu, tạ, phùng, tô, vương, quách, tăng, chu, triệu, kiều, mạc,
  nghiêm, tống, la, diệp, lại, tôn, thạch, văn]
# Enough to hide a name from a model, even in small letters: the family names that are no everyday word, and middle names.
sureFamilyName: [nguyễn, trần, lê, phạm, huỳnh, phan, vũ, võ, đặng, bùi, đỗ, ngô, trịnh, trương, quách, phùng, hoàng]
middleName: [thị, văn, ngọc, hữu, quốc, đức, xuân, thanh, thu, thùy, đình]
flatCue: [căn, căn hộ, phòng, tầng, lầu, block, tháp, tòa, lô, apartment, apt, flat, unit, room, floor, tower]
buildingCue: [chung cư, tòa nhà, khu đô thị, cư xá, ký túc xá, tòa, block]
addressCue: [địa chỉ, địa chỉ là, địa chỉ mới, địa chỉ mới là, địa chỉ nhận, địa chỉ nhận hàng, địa chỉ giao hàng,
  giao về, giao tới, giao đến, gửi về, gửi tới, gửi đến, ship về, ship tới, ship đến, address, address is, deliver to,
  giao qua, giao sang, gửi qua, gửi sang, ship qua, ship sang, địa chỉ sang, địa chỉ thành, ship to]
addressStart: [số nhà, thôn, ấp, xóm, ngõ, hẻm, kiệt, chung cư, tòa, tòa nhà, căn hộ, khu phố, khu đô thị,
  khu công nghiệp, ký túc xá, tổ dân phố, khu dân cư]
# These begin an address when a number follows.
houseLabel: [số, số nhà, sn, nhà, tổ, lô, căn, căn hộ, phòng, tầng, lầu, block, đội]
addressPart: [đường, phố, ngõ, ngách, hẻm, kiệt, phường, xã, quận, huyện, thị trấn, thị xã, thôn, ấp, xóm, khu phố,
  chung cư, tòa, đại lộ, quốc lộ, street, ward, district, tỉnh lộ, hương lộ, khu đô thị, khu công nghiệp, khu dân cư,
  tổ dân phố, ký túc xá, road]
placeLabel: [tỉnh, thành phố, khu vực]
# A workplace or a landmark that an address may begin with
addressLead: [sau lưng, đối diện, kế bên, bên cạnh, gần, quán,
  công ty, cty, nhà máy, xưởng, trường, bệnh viện, ngân hàng, chung cư, tòa, khách sạn, nhà thuốc]
notAddressPart: [thành phố, đường may, đường chỉ, đường huyết, ít đường, không đường, có đường, thường kiệt, văn kiệt,
  ông xã, bà xã, liên quan, quan tâm, quần áo, bảo quản, quan trọng]
# Everyday words that an address may have in it
addressFiller: [thành phố, tỉnh, ở, nhà, mới]
street: [đường, đại lộ, ngõ, hẻm, ngách, kiệt, quốc lộ, tỉnh lộ, hương lộ]
# After a number, these show that it is no house number.
notStreet: [đổi sang, size, màu, ship, giao về, giao tới, giao đến, giao hàng, gửi, bao nhiêu, mấy ngày, thanh toán, chuyển khoản,
  freeship, giúp, được không, về, chứ không, thay vì]
placeCue: [ở, về, đi, đến, tới, ra, vào, vô, lên, xuống, tại, ship, giao, gửi, tỉnh, thành phố, quận, huyện, còn, bên,
  to, in, thị xã, khu vực]
# After these, a name is a place even if it reads as one of `notPlace`.
destinationCue: [ra, xuống, ở, ship, giao, ship về, ship đi, ship ra, ship tới, ship đến, giao về, giao ra, giao tới,
  giao đến, gửi về, gửi ra, gửi đi, huyện, thành phố]
colorCue: [màu, color, colour]
# Counters that name no kind of goods
bareCounter: [cái, chiếc]
# These count designs, and not pieces of one
design: [mẫu, kiểu, loại]
# As typed. After one of these, "kg" is the unit and not "không".
weightAsker: [mấy, nang may, nhiêu, bao nhieu, bn]
bodyUnit: [kg, cm, m, t, th, tuổi, tháng]
edition: [bản, loại]
sizeLabel: [size, cỡ]
sizeCue: [size, cỡ, số]
ordinalCue: [thứ, cái số, mẫu số, loại số, con số, món số, number]
quantityCue: [số lượng, x, quantity]
counter: [cái, chiếc, bộ, đôi, con, hộp, chai, lọ, hũ, tuýp, gói, bịch, túi, lon, thùng, cuốn, quyển, cây, thỏi, set,
  combo, phần, suất, ly, cốc, lốc, miếng, tấm, cặp, sản phẩm, pcs, pieces, pairs, ram, vỉ, cuộn, khay, piece, pair,
  boxes, bottles]
# What a number may count besides goods
counted: [ngày, hôm, tuần, năm, giờ, tiếng, phút, lần, đơn, phần trăm, days, weeks, hours, times]
atMost: [dưới, không quá, tối đa, ít hơn, rẻ hơn, chỉ có, ngân sách, tài chính, under, below, budget]
atLeast: [trên, hơn, ít nhất, over, above]
about: [tầm, khoảng, cỡ, chừng, tầm giá, khoảng giá, tầm khoảng, around, about]
orLess: [đổ lại, trở lại, trở xuống, đổ xuống, quay đầu, or less]
orMore: [trở lên, đổ lên, or more]
rangeJoiner: [đến, tới, to]
half: [rưỡi, rưởi]
noTens: [lẻ, linh]
priceCue: [giá, hết, tổng, mất, cọc, trả, chuyển, chuyển khoản]

# Phrases that look like an entity and are none
notPlace: [là gì, vận đơn, cho đơn, cái lấy, con dao, đi ăn, tiền hai, cái bé, quần ba]
notMoney: [ngân hàng, ngăn kéo, triệu chứng, củ sạc, cánh cửa]
# Without its diacritics each of these is far more often another word, in whatever class it is listed.
accentedOnly: [cỡ]
selfAsEm: [cho em, giúp em, giùm em, dùm em, lấy em, của em, em muốn, em đặt, em mua, em hỏi, em chốt, chốt em, em nhận, em mặc,
  chị ơi, nha chị, nhé chị, hả chị]
otherPerson: [mình chỉ, em chỉ, tôi chỉ, tui chỉ, anh trai, chị gái, anh ấy, chị ấy, anh chị, anh shipper, anh rể, chị dâu, anh họ, chị họ, anh em, chị em,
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
  what, when, where, which, who, why, will, with, would, wrong, "yes", yet, you, your, address, air, car, mix, tax, vat,
  app, pass, auth, fake, came, done, even, ever, hour, house, idea, issue, its, keep, late, left, light, look, make,
  mine, next, night, none, other, own, part, per, place, placed, right, says, seen, share, shipped, sir, space, start,
  story, stuck, table, text, thing, things, think, till, tried, turn, weather, world, write, yours, doesn, isn, hasn,
  guys, during, charged, hey, way, sizes]

# Words from other languages that Vietnamese customers use too. Listed so as not to be taken for Telex or typos.
loanwords: [live, model, basic, satin, mousse, matte, mist, tint, tone, taxi, bar, bus, list, nilon, mango, promo,
  pallet, swatch, queen, moon, dream, loop, root, roast, slide, block, parker, mcredit, huhu, hehe, oops,
  switch, siri, mate, kindly, pointer, string, monkey, burn, nuts]
