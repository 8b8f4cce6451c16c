A way to pay that is only named is chosen:
  - say: lấy 1 cà vạt xanh navy
  - say: Hạnh 0912555046, 8 Lê Duẩn, Hải Châu, Đà Nẵng
    has: thanh toán khi nhận hàng
  - say: thôi chuyển khoản
    has: chuyển khoản
    lacks: thanh toán khi nhận hàng
    awaits: "yes"

Goods that are only named take no line's place:
  - say: lấy 1 cà vạt xanh navy
  - say: AT01
    has: Áo thun nữ cổ tròn
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)
  - say: lấy túi tote màu kem
    cart: ["1 x Cà vạt lụa bản nhỏ (Xanh navy)", "1 x Túi tote vải canvas (Kem)"]

An offer that is turned down fills no cart, and the question after it is answered:
  - say: polo nam trắng M nhiêu tiền
  - say: ừ không mua đâu, ship ra Huế mắc không
    has: Huế
    cart: []

A doubt on the price is no trouble with an order:
  - say: polo nam trắng M nhiêu tiền
  - say: ờ nhưng mà hơi mắc
    lacks: số điện thoại
    cart: []

A colour that the goods are not made in is not passed over:
  - say: cho minh cai hoodie mau tim size M
    has: không có “tim”

Nor is one of two colours:
  - say: lấy polo nam size M 2 màu trắng và đỏ
    has: không có “đỏ”

Words that may point at the goods are no colour that they lack:
  - say: hoodie nhiêu vậy
  - say: chot mau do size M
    cart: 1 x Áo hoodie nỉ unisex (Xám, M)

Goods and where to send them are an order:
  - say: gửi chị cà vạt xanh navy tới bưu điện huyện Củ Chi nhé
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A count holds before any counter:
  - say: cho anh 2 túi tote kem với 3 dải cà vạt xanh navy
    cart: ["2 x Túi tote vải canvas (Kem)", "3 x Cà vạt lụa bản nhỏ (Xanh navy)"]

Both of two goods, in one size:
  - say: hoodie với polo nam giá sao
  - say: lay ca 2 size M
    has: ["1 × Áo hoodie nỉ unisex (M)", "1 × Áo polo nam cá sấu (M)"]

Both, and then each by name, is one of each:
  - say: hoodie với polo nam giá sao
  - say: lấy cả 2 nha, hoodie xám M, polo trắng L
    cart: ["1 x Áo hoodie nỉ unisex (Xám, M)", "1 x Áo polo nam cá sấu (Trắng, L)"]

A weight after a colour chooses the size:
  - say: hoodie nhiêu vậy
  - say: lấy cái xám 65kg
    cart: 1 x Áo hoodie nỉ unisex (Xám, L)

Many of what only its options single out are asked about first:
  - say: lấy 3 áo xanh navy size XL
    has: có phải mình lấy Áo polo
    cart: []
  - say: đúng rồi
    cart: 3 x Áo polo nam cá sấu (Xanh navy, XL)

A count that is agreed to is no address:
  - say: lấy 900 cà vạt xanh navy
    has: chỉ còn
  - say: ờ 2 cũng được
    cart: 2 x Cà vạt lụa bản nhỏ (Xanh navy)

Someone who will keep the goods files no exchange:
  - say: quần mình nhận hơi rộng, đổi size giúp mình
  - say: thôi mình mặc tạm vậy
    has: bỏ yêu cầu

Days that are asked after an order's status are the usual days:
  - say: kiểm tra đơn NM10257, 0866555973
  - say: cỡ mấy bữa nữa thì nhận
    has: thường mất

A bare question on the hour is of what was just asked:
  - say: khi nào hoodie về thêm
  - say: mấy giờ vậy
    lacks: mở cửa
