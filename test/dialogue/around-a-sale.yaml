Goods beside a photo are those in the photo, and nothing is listed or guessed:
  - say: cho mình cái áo màu hồng này nữa
    photo: true
    cart: []
    awaits: product
    lacks: [Áo thun, "1."]

Goods that are named in full beside a photo are still answered:
  - say: áo hoodie như hình giá bao nhiêu
    photo: true
    has: 369.000đ

An unknown word that is pointed at is the product on the page:
  - say: lấy mình combo này size L
    page: https://example.com/nang-mai/bo-pijama-lua-nu
    cart: ["1 x Bộ pijama lụa nữ (Hồng, L)"]

The product of a newly opened page takes the place of the cart's:
  - say: lấy mình áo hoodie size L
  - say: thôi đổi sang mẫu này cho mình
    page: https://example.com/nang-mai/ca-vat-lua-ban-nho
    cart: ["1 x Cà vạt lụa bản nhỏ (Xanh navy)"]

Settling for what was offered takes it, in the size that was asked for:
  - say: đầm dự tiệc lụa màu đỏ size M còn không
  - say: vậy đen cũng được
    cart: ["1 x Đầm dự tiệc lụa Hoàng Hôn (Đen, M)"]

What was offered and other goods are both taken:
  - say: túi đeo chéo bánh mì màu đen còn không
  - say: nâu cũng được, lấy thêm cái kẹp tóc
    cart: ["1 x Túi đeo chéo nữ Bánh Mì (Nâu)", "1 x Kẹp tóc càng cua (Nâu)"]

Two people get a size each:
  - say: lấy 2 đầm suông linen, mình 47kg còn chị mình 58kg
    has: [47kg, 58kg]
    cart: ["1 x Đầm suông linen Gió Chiều (Be, S)", "1 x Đầm suông linen Gió Chiều (Be, L)"]

A count that is shared out among people stays whole:
  - say: lấy 2 cái kẹp tóc, một cái cho em một cái cho bạn em
    cart: ["2 x Kẹp tóc càng cua (Nâu)"]

A waist is no product:
  - say: lấy mình quần tây nữ lưng cao, eo 68
    lacks: chưa có

The size that a customer wears answers which size:
  - say: lấy áo hoodie
  - say: bình thường mình mặc size L
    cart: ["1 x Áo hoodie nỉ unisex (Xám, L)"]

A colour that is not made does not give way to whichever is left:
  - say: lấy ví nam da bò màu nâu
  - say: cái màu nâu cho mình đổi lại thành màu tím được không
    has: tím
    cart: ["1 x Ví nam da bò gập đôi (Nâu)"]

Of two colours, the one that is made is shown as taken:
  - say: túi tote canvas có màu gì
  - say: lấy 1 kem 1 tím
    has: [tím, "1 × Túi tote vải canvas (Kem)"]

The second of two things that are priced is not ordered:
  - say: cho xin giá cái kẹp tóc với cái cà vạt luôn
    has: [Kẹp tóc, Cà vạt]
    cart: []

A cart that is short of free delivery is told by how much:
  - say: lấy áo hoodie size L
  - say: đơn này được freeship chưa
    has: 131.000đ

Someone who will fetch the goods is not asked for an address:
  - say: lấy áo hoodie size L
  - say: thôi để mình ghé shop lấy
  - say: "0912555678"
    outcome: handoff
    lacks: địa chỉ
  - say: ok
    lacks: địa chỉ

A reason beside a plain wish to stop still stops:
  - say: lấy áo hoodie size L
  - say: để mình coi lại tiền đã, thôi khỏi đặt nữa nha
    cart: []

Urging delivery places an order:
  - say: lấy áo hoodie size L, Lan 0912555678, 12 Lê Lợi quận 1 HCM
  - say: chuẩn rồi, ship đi
    actions: place_order

Urging delivery cancels nothing:
  - say: hủy đơn NM10257 0866555973
  - say: ok giao sớm nhé
    lacks: đã nhận yêu cầu hủy

Talk of fit before buying is no exchange:
  - say: áo hoodie còn size M không
  - say: uổng ghê mình mặc M chật lắm
    lacks: [số điện thoại, đổi hàng]

A code is not asked for again after a question in between:
  - say: mình nhận áo rồi mà rộng quá muốn đổi size
  - say: đổi thì ai chịu phí ship
  - say: vậy đổi giúp mình nha, số mình 0912555678
    outcome: handoff

A question on the way to staff is answered too:
  - say: mình nhận áo rồi mà rộng quá muốn đổi size
  - say: mình đổi hàng trong mấy ngày được vậy
    has: 7 ngày

Goods that are told with the phone of an earlier order open no cart:
  - say: mình đặt hôm qua mà chưa thấy ai gọi xác nhận
  - say: số mình 0912555678, mình chốt áo hoodie size L
    outcome: handoff
    cart: []

Urging the bot on, when asked for a code, goes to staff:
  - say: đơn của mình lâu quá chưa thấy giao
  - say: xem giùm mình sao rồi
    outcome: handoff

A call is no goods:
  - say: áo hoodie còn không
  - say: có gì đt lại cho mình nha
    lacks: chưa có

Checking what was heard is told it again:
  - say: nón cói còn không
  - say: nón cói hết rồi hả
    has: hết hàng

Another design is looked for among the others:
  - say: đầm dự tiệc lụa màu đen giá sao
  - say: mẫu khác cơ, đầm màu vàng
    has: Đầm hoa nhí

The story after a question is no part of it:
  - say: áo hoodie còn không shop, con gái mình làm rách cái áo mưa rồi
    has: 369.000đ
    lacks: [áo mưa, chưa có]

A place with no branch is not given the shop's address as if it were there:
  - say: shop có cửa hàng ở Quy Nhơn không
    has: chưa có thông tin về cửa hàng ở Quy Nhơn

An order for goods right after a cancellation is not lost:
  - say: hủy đơn NM10257 sđt 0866555973 xong đặt cho mình 1 cái kẹp tóc
  - say: đồng ý
    actions: cancel_order
    has: Kẹp tóc

Goods that were ordered earlier open no cart:
  - say: xem giúp mình đơn tới đâu rồi. Sáng nay mình vừa đặt 1 áo hoodie size L
    cart: []
    awaits: proof

A denial of an answer is no refusal:
  - say: shop mở cửa mấy giờ
  - say: ý em không phải vậy
    has: xin lỗi
