A list, then one of it, then its colour and size:
  - say: tiệm có áo thun không
    has: [1. Áo thun nữ cổ tròn Mộc, 2. Áo thun nam trơn Phố]
  - say: mẫu thứ hai
    has: Áo thun nam trơn Phố
    lacks: Mộc
  - say: đen size L còn hông
    has: ["(Đen, L) còn hàng", 179.000đ]

No diacritics, and typos:
  - say: ao so mi namm oxfrod bn
    has: [Oxford, 359.000đ]

A variant that is sold out, with what is left:
  - say: áo thun Mộc màu hồng size S còn ko
    has: [hết hàng, vẫn còn]

A colour that is not made:
  - say: quần jogger màu tím có không
    has: [không có màu tím, Xám]

By SKU:
  - say: mã AT01-TRANG-M giá sao
    has: ["(Trắng, M) giá 159.000đ"]

A budget:
  - say: kiếm đôi giày nam dưới bảy trăm
    has: Nhẹ Tênh
    lacks: 890.000đ

Northern and southern words:
  - say: có bán tất không
    has: Vớ cổ ngắn

What the shop does not sell is not matched to something else:
  - say: shop bán đồng hồ không
    has: chưa có “đồng hồ”
  - say: thế có bán áo mưa không
    has: chưa có “áo mưa”

Size by weight, remembered for the next product:
  - say: 52 ký bận đầm hoa nhí size nào
    has: lấy size M
  - say: còn đầm maxi thì sao
    has: [Đầm maxi, size M]
    lacks: cho em xin chiều cao

Something cheaper:
  - say: đầm dự tiệc lụa giá bao nhiêu
  - say: chát quá, có mẫu nào rẻ hơn không
    has: giá mềm hơn
    lacks: 689.000đ
