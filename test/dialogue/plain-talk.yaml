# Everyday ways to order and to ask, on the demo shop. Model-written.

A size with one of each colour gives a line for each:
  - say: cho mình polo nam size M mỗi màu 1 cái
    cart: ["1 x Áo polo nam cá sấu (Xanh navy, M)", "1 x Áo polo nam cá sấu (Trắng, M)"]

A figure before a colour counts it:
  - say: áo thun nam trơn size L bao nhiêu
  - say: lấy anh 1 trắng 3 đen
    cart: ["1 x Áo thun nam trơn Phố (Trắng, L)", "3 x Áo thun nam trơn Phố (Đen, L)"]

A code beside a phone and an address is still the goods:
  - say: lấy 3 cái PL01-TRANG-L, tên Lý Gia Bảo, 0935555120, 6 đường Sim Tím, phường Phú Xuân, Huế
    cart: 3 x Áo polo nam cá sấu (Trắng, L)
    awaits: "yes"
  - say: ok giao lẹ nha
    actions: [place_order]

Counts that add up to the first only share it out:
  - say: lấy 3 cái kẹp tóc, hai cái cho mẹ một cái cho dì
    cart: 3 x Kẹp tóc càng cua (Nâu)

Goods that are pointed at are not guessed from a colour:
  - say: lấy cho chị cái đầm màu đỏ này
    cart: []
    awaits: product

A story of goods that were bought opens no cart:
  - say: hôm bữa lấy cái hoodie mà về bị bung chỉ rồi shop
    cart: []

A total that is asked before any goods is of an earlier order:
  - say: tổng hết bao nhiêu vậy em
    awaits: proof

Whether goods can be exchanged is answered by what is allowed:
  - say: hàng mua rồi có đổi được không
    has: 7 ngày

A few stray letters are not called goods that the shop lacks:
  - say: có bán xkr không
    lacks: chưa bán

A size chart is given whole, with no empty quote after it:
  - say: cho xem bảng size áo polo nam
    has: [52-60kg, 69-76kg]
    lacks: Theo trang

A kind of two words is not found in a name that has them apart:
  - say: shop bán áo dài không
    has: Áo dài cách tân
    lacks: Oxford

The price is given again to someone who asks again:
  - say: hoodie giá sao
  - say: giá nhiêu
    has: 369.000

A phone beside a question does not make it one on an order:
  - say: em tên Vy, sđt 0912555431, mail vy@example.com, bên shop có tuyển người mẫu ảnh không
    lacks: mã đơn

Asking for an order's QR after talk of goods is no word of a transfer:
  - say: cà vạt lụa giá sao
  - say: cho mình qr để trả đơn NM10255 nhé, số 0888555598
    has: 628.000

A province's label is no unexplained word:
  - say: ship về tỉnh Bến Tre nhiêu
    outcome: answered

A cart is charged by its own total, whatever the customer reckons:
  - say: lấy 1 áo hoodie size L, tên Lý Gia Bảo, 0935555120, 6 đường Sim Tím, phường Phú Xuân, Huế
  - say: 500k là được freeship mà em
    has: 30.000đ
    lacks: Huế được miễn phí

A count that is queried is not the one wanted:
  - say: lấy 3 cái cà vạt lụa
  - say: 2 cà vạt thôi em sao lại 3
    cart: 2 x Cà vạt lụa bản nhỏ (Xanh navy)

A sum that begins with "vay la" names no skirt:
  - say: lay 1 ca vat lua, vay la 159k them 30 ship dung ko
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)
    lacks: hỏi mẫu nào

A transfer that is offered with an order is how it is paid:
  - say: mình lấy hoodie size L, mình ck trước luôn
  - say: Lý Gia Bảo, 0935555120, 6 đường Sim Tím, phường Phú Xuân, Huế
    lacks: thanh toán khi nhận hàng
    awaits: "yes"

A new phone after an order is placed is not passed over:
  - say: lấy 1 cà vạt lụa, tên Lý Gia Bảo, 0935555120, 6 đường Sim Tím, phường Phú Xuân, Huế
  - say: đúng rồi
    actions: [place_order]
  - say: điện thoại kia rớt nước rồi, gọi số 0935555987 nha shop
    outcome: handoff

The price of a service is part of the question on it:
  - say: shop có nhận thêu tên lên đồ không, giá sao
    lacks: sản phẩm nào

A place that ends like a question asks nothing:
  - say: gửi em 1 cà vạt lụa về Củ Chi
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

The colour "kem" does not make goods part of those in view:
  - say: áo thun nữ cổ tròn
  - say: túi tote màu kem
    lacks: Áo thun

Each count that follows a colour is of that colour:
  - say: polo nam size M lấy anh trắng 2 cái navy 1 cái
    cart: ["2 x Áo polo nam cá sấu (Trắng, M)", "1 x Áo polo nam cá sấu (Xanh navy, M)"]

A colour that is pointed at is the one asked about before:
  - say: áo thun nữ cổ tròn màu hồng size S giá sao
  - say: màu này còn không shop
    has: hết hàng

Two questions in one breath are both answered:
  - say: đầm maxi còn không
  - say: cho mình xin giá đầm này ạ chất vải gì
    has: [459.000đ, Vải đũi]

Counts typed against sizes make a line of each:
  - say: áo hoodie giá bao nhiêu
  - say: lấy mình 2m 1l
    cart: ["2 x Áo hoodie nỉ unisex (Xám, M)", "1 x Áo hoodie nỉ unisex (Xám, L)"]

So they do with no space at all:
  - say: đầm maxi giá bao nhiêu
  - say: cho em 1s1m
    cart: ["1 x Đầm maxi đi biển (Trắng, S)", "1 x Đầm maxi đi biển (Trắng, M)"]

The colours that a product is made in come with those that are sold out:
  - say: túi đeo chéo có màu tím không
    has: "Tạm hết: màu Đen"

Leather is asked for, though its word is also an everyday one:
  - say: có váy da không
    has: chưa tìm thấy
    lacks: Đầm suông linen Gió Chiều còn hàng

The sizes that goods fit come with those that are sold out:
  - say: giày lười nam giá bao nhiêu
  - say: đôi này mình đi vừa không
    has: size 43 đang hết hàng

A strange nickname is the name, when nothing else is missing:
  - say: lấy 1 đầm suông linen Gió Chiều size M
  - say: 0861555240 12 lê lợi q1 hcm
  - say: sáu lèo
    recipient: { name: sáu lèo }
    awaits: "yes"

Someone who has not bought yet files no return:
  - say: mình muốn trả hàng
    awaits: proof
  - say: à mình chưa mua, hỏi trước thôi
    has: bỏ yêu cầu
    outcome: answered

Someone who has not paid is not told that the payment is being checked:
  - say: có số lạ gọi kêu chị chuyển cọc 200k, phải bên em không
  - say: chị chưa chuyển, 0918555226
    has: ghi thêm cho nhân viên

Of two products that were asked about, each keeps its colour:
  - say: còn áo polo nam trắng và áo thun nữ cổ tròn đen không
  - say: lấy 1 áo polo size L
    cart: 1 x Áo polo nam cá sấu (Trắng, L)

The colour of the second is not given to the first:
  - say: còn áo thun nam trơn trắng và túi đeo chéo đen không
  - say: lấy 1 áo thun size L
    cart: 1 x Áo thun nam trơn Phố (Trắng, L)

A size that is sold out in one colour is told of that colour:
  - say: áo blazer màu be còn không
  - say: 45kg mặc size gì
    has: (Be) size S đang hết hàng

A phone that comes with a wish to hear of new stock is not asked for again:
  - say: nón cói còn không
  - say: khi nào có hàng báo mình nha 0965555291
    outcome: handoff
    lacks: để lại số điện thoại

A wrong size that was sent gets an apology and no size chart:
  - say: chi dat dam size L ma ben em gui size S sao mac
    has: xin lỗi
