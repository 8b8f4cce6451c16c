# Model-written, on the demo shop.

A size that nothing turns down is wanted:
  - say: áo hoodie giá sao
  - say: thế thì chốt sz L nghen
    cart: 1 x Áo hoodie nỉ unisex (Xám, L)

A size or a count that is typed against its word is read:
  - say: áo hoodie giá sao
  - say: lấy 2sp szl nha
    cart: 2 x Áo hoodie nỉ unisex (Xám, L)

Whoever asks how much to transfer hears the amount:
  - say: lấy 2 áo hoodie size L
  - say: hết bao nhiêu để chị chuyển khoản
    has: [Số tài khoản, tiền hàng]

Each size's weights are told, and not one range for them all:
  - say: áo hoodie bao nhiêu kg mặc vừa
    has: [size M vừa, size L vừa]

One word from within a name puts nothing in the cart:
  - say: lấy 1 cái nỉ
    cart: []

A kind that is asked after is listed, and the customer is asked which:
  - say: đầm còn không shop
    awaits: product

Two kinds that are asked after are not answered with one list twice:
  - say: quần với đầm còn không
    awaits: product

The two products above are both priced:
  - say: áo hoodie còn không
  - say: cà vạt lụa còn không
  - say: cho xin giá 2 mẫu trên
    has: [Áo hoodie, Cà vạt]

Someone who has not ordered on a livestream is told how to order here:
  - say: mình chưa kịp chốt lúc live
    has: đặt ngay tại đây

A guess at another request, once staff have the order, is added for them:
  - say: shop giao thiếu đồ rồi
  - say: không có mã, số 0935555120
    outcome: handoff
  - say: cái hộp cũng kỳ kỳ sao á
    outcome: handoff

A place at home that begins like a country gets its fee:
  - say: ship qua Mỹ Tho bao nhiêu
    lacks: nước ngoài

The size that a list was asked for holds for what is picked from it:
  - say: có áo nào size L không
  - say: lấy cái thứ 1
    has: L)

The number that is asked for after talk of paying is the account's:
  - say: chuyển khoản trước được không
  - say: số nào vậy shop
    has: Số tài khoản

A wish to hear of sold-out goods neither asks again nor orders:
  - say: áo thun nữ cổ tròn màu hồng size S còn không
  - say: vậy mai mốt coi có không báo chị
    cart: []
    lacks: giá

A cancellation that is only guessed at is not filed while a complaint is told:
  - say: cái áo mới nhận bị lem màu
  - say: nhìn chán không còn muốn mặc nữa
    lacks: hủy

The reason for a question orders nothing:
  - say: áo hoodie còn không
  - say: vậy vải gì, để mình còn mua nước giặt cho hợp
    cart: []

A yes to the price beside a question on the goods orders nothing:
  - say: cà vạt lụa bao nhiêu
  - say: giá vậy cũng được, mà có sẵn hàng không
    cart: []

A kind that is named beside a photo is not taken for a product of that kind:
  - say: lấy cho chị cái cà vạt này
    photo: true
    cart: []

Two weights that share a unit are two people's:
  - say: áo hoodie giá sao
  - say: 55 với 72 ký thì mặc size gì
    has: [55kg, 72kg]

A town that is named beside a question opens no cart:
  - say: áo hoodie giá sao
  - say: còn hàng không shop? Khu vực thành phố Bến Tre
    cart: []

A liking that is told beside a question orders nothing:
  - say: áo polo giá sao
  - say: có màu trắng không shop, ông xã mình chỉ thích mỗi màu trắng thôi
    cart: []
