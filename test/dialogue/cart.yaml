A colour that is turned down is not taken:
  - say: cho mình 1 polo nam size M, đừng lấy trắng nha
    cart: 1 x Áo polo nam cá sấu (Xanh navy, M)

So many of each:
  - say: chốt polo nam size M trắng với xanh navy, mỗi màu 3 cái
    cart: ["3 x Áo polo nam cá sấu (Trắng, M)", "3 x Áo polo nam cá sấu (Xanh navy, M)"]

Either of two colours is one line:
  - say: lấy 1 polo nam size M màu trắng hoặc xanh navy
    cart: 1 x Áo polo nam cá sấu (Trắng, M)

An earlier purchase is no quantity:
  - say: đợt trước mua 4 cái rồi, giờ lấy cái polo nam trắng M
    cart: 1 x Áo polo nam cá sấu (Trắng, M)

Each line changes by its own name:
  - say: lấy 1 polo nam trắng M và 1 quần kaki chino be 30
  - say: áo đừng lấy M, cho lên L
    cart: ["1 x Áo polo nam cá sấu (Trắng, L)", "1 x Quần kaki nam chino (Be, 30)"]
  - say: quan doi qua 31 nhe
    cart: ["1 x Áo polo nam cá sấu (Trắng, L)", "1 x Quần kaki nam chino (Be, 31)"]
  - say: bỏ quần đi lấy áo thôi
    cart: 1 x Áo polo nam cá sấu (Trắng, L)

Two sizes in one answer:
  - say: lấy 1 hoodie xám với 1 giày sneaker trắng
  - say: giày 37, áo thì M
    cart: ["1 x Áo hoodie nỉ unisex (Xám, M)", "1 x Giày sneaker unisex Dạo Phố (Trắng, 37)"]

What is pointed at goes in with what is named:
  - say: cà vạt lụa giá sao
  - say: lấy cái đó với cái kẹp tóc nâu
    cart: ["1 x Cà vạt lụa bản nhỏ (Xanh navy)", "1 x Kẹp tóc càng cua (Nâu)"]

Another product takes the place of the only one:
  - say: lấy 1 cà vạt xanh navy
  - say: thôi đổi sang túi tote kem đi
    cart: 1 x Túi tote vải canvas (Kem)

The read-back can be corrected in every way:
  - say: lấy 1 polo nam trắng M
  - say: Quyên 0905555274 40 Bạch Đằng, Hải Châu, Đà Nẵng
    awaits: "yes"
  - say: nham size roi
    cart: 1 x Áo polo nam cá sấu (Trắng, M)
    awaits: variant
  - say: cho mình size L được chứ?
    cart: 1 x Áo polo nam cá sấu (Trắng, L)
    awaits: "yes"
  - say: sua dia chi lai la 7 pasteur q3 hcm
    recipient: { name: Quyên, province: Hồ Chí Minh }
  - tap: Sửa đơn
    cart: 1 x Áo polo nam cá sấu (Trắng, L)

Too many, and then as it was:
  - say: lấy 2 cà vạt xanh navy
  - say: tăng lên 90 cái
    has: chỉ còn 34
  - say: vậy để như lúc nãy
    cart: 2 x Cà vạt lụa bản nhỏ (Xanh navy)

Another order's proof leaves the recipient alone:
  - say: lấy 1 cà vạt xanh navy
  - say: tên Diệu, 0935555817
  - say: à xem giúp đơn NM10258 0888555128 tới đâu
    recipient: { name: Diệu, phone: "0935555817" }
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A name that reads like a verb:
  - say: lấy 1 cà vạt xanh navy
  - say: Huy 0935555817 3 ly tu trong q1 tphcm
    recipient: { name: Huy, province: Hồ Chí Minh }

A ward that reads like a colour:
  - say: lấy 1 cà vạt xanh navy
  - say: Mai 0935555817 thôn 2 Hồng Liêm, Hàm Thuận Bắc, Bình Thuận
    recipient: { name: Mai, province: Lâm Đồng }

A district that reads like a person:
  - say: lấy 1 cà vạt xanh navy
  - say: Thoa 0935555817 61 Bạch Mai, Hai Bà Trưng
    recipient: { name: Thoa, province: Hà Nội }

A phone and an address after talk of a product buy it:
  - say: cà vạt lụa còn không
  - say: 0935555817 số 9 Hùng Vương, Huế
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A new photo puts the product out of view:
  - say: đầm maxi bao nhiêu
  - say: chốt cái này size S
    photo: true
    cart: []
    awaits: product

With nothing in view it asks which, and then answers what was asked:
  - say: vải gì vậy shop
    awaits: product
  - say: cái cà vạt á
    has: lụa

A budget lasts:
  - say: có đầm nào dưới 440k ko
  - say: mấy giờ shop nghỉ
  - say: cho xem thêm đầm đi
    lacks: 689.000

The cart counts towards free delivery:
  - say: lấy 2 polo nam trắng M
  - say: giao ra hai phong het nhieu
    has: miễn phí

English is answered in English:
  - say: Hello
    has: automated assistant
  - say: any sneakers?
    has: Giày sneaker unisex Dạo Phố
    lacks: [còn hàng, trắng]

One line changes and its neighbour stays:
  - say: lấy polo nam size M 2 trắng 1 xanh navy
  - say: thôi 1 trắng thôi, xanh navy giữ nguyên
    cart: ["1 x Áo polo nam cá sấu (Trắng, M)", "1 x Áo polo nam cá sấu (Xanh navy, M)"]

An advised size outlasts a question on colours:
  - say: polo nam cá sấu giá sao
  - say: size L còn không
  - say: có những màu gì
  - say: lấy màu trắng nha
    cart: 1 x Áo polo nam cá sấu (Trắng, L)

Other words never get the last answer again:
  - say: cà vạt lụa giá bao nhiêu
  - say: ý là cà vạt đó tính giá kiểu gì vậy shop
    lacks: 159.000
    awaits: choice

Someone who calls the bot em is chị:
  - say: c tìm cái polo nam, còn không e
    has: chị

A size that is advised in mid-purchase can be taken:
  - say: lấy 1 đầm hoa nhí màu vàng
  - say: 52kg thì mặc size nào
    has: size M
  - say: ừ lấy size đó đi
    cart: 1 x Đầm hoa nhí Cúc Họa Mi (Vàng, M)

Measures that come with an order choose its size:
  - say: lấy 1 polo nam trắng, mình cao 1m70 nặng 64kg
    has: size
    awaits: contact

Measures answer the question of size:
  - say: lấy 1 polo nam trắng
    awaits: variant
  - say: 64kg
    awaits: contact

A count with "thôi" is all that is wanted:
  - say: lấy 3 polo nam
  - say: thôi lấy 1 cái trắng size M
    cart: 1 x Áo polo nam cá sấu (Trắng, M)

A line that is to stay as it is does:
  - say: lấy 2 polo nam trắng M và 1 polo nam xanh navy M
  - say: trắng lấy 1 thôi, xanh navy giữ nguyên
    cart: ["1 x Áo polo nam cá sấu (Trắng, M)", "1 x Áo polo nam cá sấu (Xanh navy, M)"]

A recipient who comes before the size is acknowledged:
  - say: lấy 1 polo nam trắng
  - say: Diệu 0935555817, 9 Hùng Vương, Huế
    has: thông tin nhận hàng rồi
    lacks: chưa rõ
    awaits: variant

A street is in the place that delivery was asked about:
  - say: lấy 1 cà vạt xanh navy
  - say: ship về Cần Thơ bao nhiêu
  - say: Diệu 0935555817, số 40 đường Mậu Thân
    recipient: { province: Cần Thơ }
    awaits: "yes"

An old address is owned up to:
  - say: lấy 1 cà vạt xanh navy
  - say: gửi địa chỉ cũ cho mình
    has: không xem được
    awaits: contact

Delivery is quoted for goods that are only supposed:
  - say: mua 3 cái áo hoodie thì có được freeship không
    has: được miễn phí ship rồi
    cart: []

What a question on stock chose goes into the cart with it:
  - say: polo nam giá bao nhiêu
  - say: còn màu trắng size L không, còn thì chốt mình 1 cái
    cart: 1 x Áo polo nam cá sấu (Trắng, L)

Taking one out is not ordering one:
  - say: lấy 3 cà vạt xanh navy
  - say: bỏ 1 cái cà vạt
    cart: 2 x Cà vạt lụa bản nhỏ (Xanh navy)

The price of a cart is its total:
  - say: lấy 2 cà vạt xanh navy
  - say: bao nhiêu tiền
    has: "318.000"

The other one is the product before:
  - say: cà vạt lụa giá sao
  - say: hoodie giá sao
  - say: thôi lấy cái kia đi
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A "thôi" before the verb of ordering drops nothing:
  - say: lấy 1 cà vạt xanh navy
  - say: vậy thôi lên đơn
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A street's name is kept whole:
  - say: lấy 1 cà vạt xanh navy
  - say: 45 phạm thế hiển, Tuấn 0912555001
    recipient: { name: Tuấn, address: 45 phạm thế hiển }

Haggling is answered, and lowers no price:
  - say: cà vạt lụa giá sao
  - say: bớt chút được không em
    lacks: chưa có thông tin
    cart: []

A name that reads like a cancellation is a name:
  - say: lấy 1 cà vạt xanh navy, 0935555817, 9 Hùng Vương, Huế
  - say: huy
    recipient: { name: huy }
    cart: 1 x Cà vạt lụa bản nhỏ (Xanh navy)

A number that is no longer used is not the recipient's:
  - say: lấy 1 cà vạt xanh navy
  - say: 0935555817 mất rồi, liên lạc 0912555047 giùm
    recipient: { phone: "0912555047" }

Two values for two pieces are one of each:
  - say: lấy 2 polo nam trắng
  - say: M với L nha
    cart: ["1 x Áo polo nam cá sấu (Trắng, L)", "1 x Áo polo nam cá sấu (Trắng, M)"]

A count of the cart's products adds none:
  - say: lấy 1 polo nam trắng và 1 hoodie xám
  - say: 2 áo đều size L nha
    cart: ["1 x Áo polo nam cá sấu (Trắng, L)", "1 x Áo hoodie nỉ unisex (Xám, L)"]

What is kept beside a removal stays:
  - say: lấy 1 polo nam trắng M, 1 xanh navy M
  - say: bỏ áo trắng đi, lấy áo xanh navy thôi
    cart: 1 x Áo polo nam cá sấu (Xanh navy, M)

A protest that repeats the choice makes it:
  - say: lấy 1 polo nam size M
  - say: trắng, chị nói rồi mà
    cart: 1 x Áo polo nam cá sấu (Trắng, M)

A bare number that is no code is not taken for a name:
  - say: lấy 2 cái 947
    lacks: “947”
    awaits: product
