# Made-up conversations on the steps of a sale.
from a price to an order, by buttons:
  - { say: áo polo nam giá bao nhiêu, has: [279.000đ, màu nào], outcome: answered, cart: [] }
  - { tap: màu Trắng, awaits: variant }
  - { tap: size L, cart: ["1 x Áo polo nam cá sấu (Trắng, L)"], awaits: contact }
  - { say: "tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế", awaits: "yes" }
  - { say: ừ, actions: place_order }

a yes takes what was offered, and orders nothing yet:
  - { say: 2 cái áo polo nam trắng size L còn không, has: lên đơn 2 sản phẩm màu Trắng size L, outcome: answered, awaits: nothing, cart: [] }
  - { say: ừ, cart: ["2 x Áo polo nam cá sấu (Trắng, L)"], awaits: contact }

an invitation is made once, and a thanks takes nothing:
  - { say: kẹp tóc giá sao, has: lên đơn }
  - { say: ok cảm ơn shop nhé, cart: [] }
  - { say: kẹp tóc còn hàng không, lacks: lên đơn }
  - { say: ừ, cart: [] }

someone who is looking around is not asked at every product:
  - { say: kẹp tóc giá sao, has: lên đơn }
  - { say: cà vạt giá sao, has: 159.000đ, lacks: lên đơn }
  - { say: thắt lưng giá sao, has: 279.000đ, lacks: lên đơn }
  - { say: còn hàng không, has: lên đơn }

an advised size leads to the order:
  - { say: mình 1m60 52kg mặc đầm maxi size nào, has: lên đơn size M }
  - { say: dạ vâng lên giúp mình, cart: ["1 x Đầm maxi đi biển (Trắng, M)"] }

sold out leads to another colour in the same size:
  - { say: áo thun mộc hồng size S còn không, has: [hết hàng, lấy màu Trắng size S], awaits: nothing, cart: [] }
  - { say: lấy 2 cái, cart: ["2 x Áo thun nữ cổ tròn Mộc (Trắng, S)"] }

a no to the nearest thing takes nothing:
  - { say: túi đeo chéo nữ màu đen còn không, has: lấy màu Nâu }
  - { say: không, cart: [] }

goods that are all gone lead to the nearest of their kind:
  - { say: lấy 1 bikini hai mảnh, has: [hết hàng, Đồ bơi nữ liền thân, 349.000đ], cart: [] }
  - { say: ừ, cart: [1 x Đồ bơi nữ liền thân (Đen)], awaits: variant }

no notice is promised where none can be sent:
  - { say: "áo thun mộc hồng size S khi nào về, có thì báo mình nhé", has: nhân viên, lacks: [em nhắn, em báo] }

a code says what it lacks, and counts once that is there:
  - { say: "lấy 1 áo polo nam trắng L, áp mã chaonang", has: thiếu 21.000đ, cart: ["1 x Áo polo nam cá sấu (Trắng, L)"] }
  - { say: sửa thành 2 cái, has: [-30.000đ, 528.000đ] }
  - { say: "tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế", has: "Tổng cộng: 528.000đ", awaits: "yes" }
  - { say: áp mã TETVUI50, has: [không thấy mã TETVUI50, 528.000đ] }
  - { say: bỏ mã CHAONANG đi, has: "Tổng cộng: 558.000đ" }

whoever asks for codes gets the best one:
  - { say: shop có mã giảm giá không, has: [CHAONANG, NANGVANG] }
  - { say: "lấy 4 áo polo nam trắng L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế", has: ["NANGVANG: -111.600đ", 1.004.400đ], lacks: CHAONANG }

a yes that comes with a code is read back again:
  - { say: "lấy 1 kẹp tóc, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế", awaits: "yes" }
  - { say: ok áp mã CHAONANG nhé, has: thiếu 251.000đ, awaits: "yes" }

a waiting order gets another size and one more item:
  - { say: "lấy 1 áo polo nam trắng L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: đổi sang size M giúp mình, has: sửa lại đơn, cart: ["1 x Áo polo nam cá sấu (Trắng, M)"], awaits: "yes" }
  - { say: thêm 1 kẹp tóc nữa, cart: ["1 x Áo polo nam cá sấu (Trắng, M)", 1 x Kẹp tóc càng cua (Nâu)] }
  - { say: đồng ý, has: 358.000đ, actions: place_order }
  - { say: đơn mình gồm những gì, has: ["Trắng, M", Kẹp tóc, 358.000đ] }
  - { say: đổi áo polo sang áo hoodie size L, cart: ["1 x Áo hoodie nỉ unisex (Xám, L)", 1 x Kẹp tóc càng cua (Nâu)] }
  - { tap: Không, has: vẫn giữ nguyên, cart: [] }

a forgotten code goes on the order, which can still be cancelled:
  - { say: "lấy 3 áo polo nam trắng L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: ôi quên áp mã CHAONANG rồi, has: [sửa lại đơn, 807.000đ], awaits: "yes" }
  - { say: đồng ý, actions: place_order }
  - { say: bớt 1 cái, has: "Tổng cộng: 528.000đ", awaits: "yes" }
  - { say: hủy đơn, has: [xác nhận hủy, 807.000đ], cart: [] }

a returning customer is offered the last recipient, and one parcel:
  - { say: "lấy 1 áo polo nam trắng L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: lấy 1 kẹp tóc, has: [Tô Diệp Chi, gộp đơn], cart: [1 x Kẹp tóc càng cua (Nâu)], awaits: "yes" }
  - { tap: Người nhận khác, lacks: Tô Diệp Chi, awaits: contact }
  - { say: thôi gộp chung với đơn lúc nãy đi, has: [Tô Diệp Chi, 358.000đ], awaits: "yes" }

an order's QR code waits for its phone:
  - { say: đơn NM10257 tới đâu rồi, awaits: proof }
  - { say: cho mình xin mã QR, lacks: [Vietcombank, "0000555120888"], awaits: proof }
  - { say: "0866555973", has: [Số tiền, NM10257] }

a yes takes the offer though a question follows it:
  - { say: hoodie size L còn không, has: lên đơn }
  - { say: "ừ, ship về Huế bao nhiêu", has: 30.000đ, cart: ["1 x Áo hoodie nỉ unisex (Xám, L)"], awaits: contact }

a yes takes the offer beside more goods:
  - { say: hoodie size L còn không }
  - { say: ừ lấy thêm cái kẹp tóc nữa, cart: ["1 x Áo hoodie nỉ unisex (Xám, L)", 1 x Kẹp tóc càng cua (Nâu)] }

a yes before a question on other goods takes nothing:
  - { say: hoodie size L còn không }
  - { say: "ok, còn túi tote giá sao", has: 149.000đ, cart: [] }

a polite opening takes nothing:
  - { say: hoodie size L còn không }
  - { say: "dạ, ship về Huế bao nhiêu", has: 30.000đ, cart: [] }

a size that is gone leads to nothing unlike it:
  - { say: giày sneaker size 37 còn không, has: hết hàng, lacks: cao gót }
  - { say: lấy 38 vậy, cart: ["1 x Giày sneaker unisex Dạo Phố (Trắng, 38)"] }

a phone left on hearing of sold-out goods buys nothing else:
  - { say: áo thun mộc hồng size S còn không, has: lấy màu Trắng }
  - { say: "0935555218", outcome: handoff, cart: [] }

a code can be mistyped or given up without being named:
  - { say: lấy 1 áo hoodie size L, awaits: contact }
  - { say: mã KH05, lacks: không thấy mã }
  - { say: mã CHAONAG, has: [không thấy mã CHAONAG, tên người nhận] }
  - { say: "mã CHAONANG, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế", has: -30.000đ }
  - { say: thôi không dùng mã nữa, has: "Tổng cộng: 399.000đ", awaits: "yes" }

a waiting order can be changed after other talk, and is not offered again:
  - { say: "lấy 1 áo hoodie size L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: hoodie size M còn không, lacks: lên đơn }
  - { say: đổi sang size M giúp mình, has: sửa lại đơn, cart: ["1 x Áo hoodie nỉ unisex (Xám, M)"] }
  - { say: đồng ý, actions: place_order }
  - { say: có mã giảm giá không }
  - { say: áp mã CHAONANG giúp mình, has: [sửa lại đơn, -30.000đ], awaits: "yes" }

one more is of what the order has, and taking it back ends the change:
  - { say: "lấy 1 áo hoodie size L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: thêm 1 cái nữa, cart: ["2 x Áo hoodie nỉ unisex (Xám, L)"], awaits: "yes" }
  - { say: lấy 1 cái thôi, has: vẫn như, awaits: nothing, cart: [] }
  - { say: lấy thêm 1 cái size M, cart: ["1 x Áo hoodie nỉ unisex (Xám, L)", "1 x Áo hoodie nỉ unisex (Xám, M)"] }

goods for somebody else are another order, and a change finds the one that it means:
  - { say: "lấy 1 áo hoodie size L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: "lấy thêm 1 kẹp tóc gửi cho Mai 0935555219, 5 Lê Lợi, quận 1, Hồ Chí Minh", lacks: sửa lại đơn, cart: [1 x Kẹp tóc càng cua (Nâu)] }
  - { say: đồng ý, actions: place_order }
  - { say: đổi hoodie sang size M, has: [sửa lại đơn, Tô Diệp Chi], cart: ["1 x Áo hoodie nỉ unisex (Xám, M)"] }
  - { say: đồng ý, actions: place_order }
  - { say: có gộp đơn được không, has: [em gộp đơn, không giao đến], awaits: "yes" }

goods that have come are not the waiting order's:
  - { say: "lấy 1 áo hoodie size L, tên Tô Diệp Chi, 0935555218, 27 đường Sứ Trắng, phường Phú Xuân, Huế" }
  - { say: đồng ý, actions: place_order }
  - { say: shop mở cửa mấy giờ }
  - { say: "áo mua tuần trước bị chật, muốn đổi size XL", cart: [] }
