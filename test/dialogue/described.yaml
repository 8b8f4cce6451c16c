A set that is described by its pieces is guessed, and a yes takes the guess:
  - say: bộ áo tay ngắn quần dài bóng bóng màu hồng còn không em
    has: [chưa chắc, Bộ pijama lụa nữ]
    lacks: Quần
    awaits: product
  - say: đúng rồi
    has: [Bộ pijama lụa nữ, 329.000đ]

Described goods go into the cart only once the guess is confirmed, with their count and size:
  - say: lấy chị 2 cái đầm xoè voan eo chun nền bông nhỏ size M
    has: Đầm hoa nhí Cúc Họa Mi
    cart: []
  - say: ừ đúng
    cart: 2 x Đầm hoa nhí Cúc Họa Mi (M)

A piece of the goods is no second product:
  - say: quần legging có túi bao nhiêu vậy shop
    has: 239.000đ
    lacks: [Túi tote, Túi đeo chéo]

What the goods were worn with is not ordered too:
  - say: cho chị 1 cái khăn lụa đeo chung với áo dài á
    cart: 1 x Khăn lụa vuông Hoa Sứ (Vàng)

Two things that are listed stay two:
  - say: lấy 1 cà vạt 1 kẹp tóc
    cart: ["1 x Cà vạt lụa bản nhỏ (Xanh navy)", "1 x Kẹp tóc càng cua (Nâu)"]

A trait that the only product of a kind lacks makes that product a guess:
  - say: balo da báo đính hạt giá sao
    has: [chưa, Balo laptop chống nước]
    awaits: product

A piece of the set in view is of that set:
  - say: cái quần trong bộ này còn không
    page: https://example.com/nang-mai/bo-pijama-lua-nu
    has: Bộ pijama lụa nữ
    lacks: Quần jean

A kind beside a photo lists nothing:
  - say: cái đầm này nhiêu vậy
    photo: true
    lacks: Đầm hoa nhí
    awaits: product

One more of what a photo shows is not one more of what the cart has:
  - say: lấy 1 cà vạt
  - say: cái này nữa
    photo: true
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)
    awaits: product

A count of two colours is one of each, also where one is not made:
  - say: lấy 2 túi tote đen và tím
    has: tím
    cart: 1 x Túi tote vải canvas (Đen)

A colour that none of a kind has is named before the list:
  - say: lấy cho em cái quần màu tím
    has: chưa có mẫu nào ghi “quần tím”
    awaits: product

A second choice is left while the first is in stock:
  - say: lấy túi tote đen, không thì lấy kẹp tóc
    cart: 1 x Túi tote vải canvas (Đen)

A second choice takes the place of a first that is sold out:
  - say: lấy túi đeo chéo đen, hết thì lấy túi tote kem
    has: hết hàng
    cart: 1 x Túi tote vải canvas (Kem)

An order that hangs on an answer is not taken before it:
  - say: bộ này có túi quần không, có thì lấy em một bộ
    page: https://example.com/nang-mai/bo-pijama-lua-nu
    cart: []

Goods beside an order that was placed before open no cart:
  - say: em có đặt đầm rồi nếu còn kẹp tóc thì lấy em luôn nha
    awaits: proof
    cart: []

Goods that are let go while a code is awaited are told to staff:
  - say: kiểm tra đơn tối qua giúp chị
  - say: cái đầm maxi thì thôi không lấy nữa
    outcome: handoff

A plea not to cancel reaches staff:
  - say: mai chị mới chuyển tiền được, đừng hủy đơn của chị nha
    awaits: proof

A question on restocking keeps the colour that was sold out:
  - say: túi đeo chéo màu đen còn không
  - say: khi nào túi về thêm vậy
    has: ngày hàng về

A snatched phone is no electric shock:
  - say: con bé giật điện thoại nên chị không nghe kịp, kẹp tóc giá bao nhiêu
    has: 49.000đ
    lacks: "115"

A syllable that the keyboard broke once is mended:
  - say: đâ m maxi bao nhiêu
    has: 459.000đ
