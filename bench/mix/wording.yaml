# The benchmark's conversations. Model-written and model-labelled; the shares are an estimate of a shop's inbox.
# Never train on these lines, and never change one because the bot misreads it.
#
# A step is said in one of its ways, or, with `chance`, in only that percentage of conversations. `has` is what a right
# reply must hold, and `looksUp` marks a step that needs the shop's data though it has no such fact.

opening:
  intent: greeting
  chance: 30
  say: [shop ơi cho hỏi xíu, alo có ai trực không ạ, chào bạn nha, hi ad, em ơi em, xin chào cửa hàng]

closing:
  intent: thanks
  chance: 35
  say: [oke cảm ơn bạn nhiều, vậy được rồi cám ơn em, tks shop nhé, mình hiểu rồi cảm ơn, dạ e cảm ơn ạ, ok thank kiu]

kinds:
  - name: where an order is
    share: 22
    order: shipping
    steps:
      - intent: order_status
        say:
          - hàng mình đặt bữa trước giờ đang ở đâu vậy
          - ktra giúp c cái đơn với, mãi chưa thấy ai gọi
          - cho em hỏi đơn em đã gửi đi chưa ạ
          - bao giờ thì đơn của anh tới nơi
          - mình muốn xem tình trạng đơn đã đặt
          - 4 hôm rồi mà chưa nhận đc hàng shop ạ
      - intent: order_status
        say: ["{code}, sđt {phone}", "mã {code} số mình là {phone} nhé", "{phone} đơn {code} đó b", "đây ạ {code} {phone}"]
        has: ["{tracking}"]

  - name: price and stock
    share: 22
    steps:
      - intent: product_price
        has: ["{price}"]
        say:
          - "{product} bán nhiêu vậy shop"
          - cho mình xin giá {product}
          - e ơi {product} giờ giá sao
          - thấy trên page có {product}, bn tiền thế
          - báo giá giúp anh {product} với
          - "{product} nhiu z"
      - intent: product_stock
        chance: 70
        looksUp: true
        say: ["màu {color} còn ko b", "loại {size} có sẵn chứ", "còn {color} {size} hông shop", "mẫu đó hết hàng chưa"]

  - name: advice
    share: 15
    steps:
      - intent: product_advice
        has: ["{kind}", ".000đ"]
        say:
          - mình tính mua {kind} tặng mẹ, nên lấy loại nào ha
          - tư vấn cho c {kind} nào bền bền tầm {budget} đổ lại
          - "{kind} bên em cái nào đáng tiền nhất"
          - lần đầu mua {kind} nên chưa biết chọn sao, shop chỉ giúp
          - cần {kind} xài hằng ngày, gợi ý mình vài mẫu đi
          - đang lăn tăn {product} với mấy mẫu {kind} khác, cái nào ổn hơn
      - intent: product_advice
        chance: 60
        looksUp: true
        say:
          - hai cái đầu khác nhau chỗ nào vậy
          - người lớn tuổi dùng thì cái nào hợp hơn
          - nếu là bạn thì bạn chọn cái nào
          - cái đầu tiên đem biếu có ổn không

  - name: delivery fee
    share: 10
    steps:
      - intent: shipping_fee
        has: ["{fee}"]
        say:
          - gửi về {province} tốn bao nhiêu tiền ship
          - mình ở {province} thì phí giao sao shop
          - ship {province} nhiu ạ
          - cước vận chuyển đi {province} tính thế nào
      - intent: delivery_time
        chance: 50
        has: ["{days}"]
        say: [vậy mấy hôm thì nhận được, tầm bao lâu tới b, giao có lâu ko]

  - name: paying
    share: 8
    steps:
      - intent: payment_methods
        has: [momo]
        say:
          - bên mình trả tiền bằng những cách nào
          - t xài momo thanh toán đc hông
          - ngoài tiền mặt ra shop nhận gì nữa
      - intent: bank_details
        chance: 60
        has: ["{account}"]
        say: [thôi gửi mình stk đi, cho c xin tài khoản để c bắn tiền, vậy ck vào đâu e]

  - name: returns and the shop
    share: 9
    steps:
      - intent: return_policy
        has: ["{returnDays} ngày"]
        say:
          - mua về không ưng thì được trả trong mấy hôm
          - thời hạn đổi hàng bên shop là bao lâu vậy
          - nhận rồi mà muốn đổi thì có mấy ngày ạ
      - intent: store_hours
        chance: 40
        has: ["{hours}"]
        say: [cửa hàng làm tới mấy giờ để mình ghé, chủ nhật tiệm mở lúc nào, mấy h thì shop nghỉ]

  - name: buying
    share: 7
    steps:
      - intent: buy
        looksUp: true
        say:
          - lấy cho mình 1 {product} màu {color} {size}
          - chốt {product} {color} {size} 1 cái nha e
          - anh đặt một {product}, màu {color}, loại {size}
      - intent: buy
        has: ["{price}"]
        say: ["{name}, {phone}, {address}", "gửi về {address} nhé, người nhận {name} sđt {phone}"]
      - intent: buy
        has: [đã]
        say: [đúng rồi em, ok chốt, chuẩn rồi shop]

  - name: cancelling
    share: 4
    order: pending
    steps:
      - intent: cancel_order
        has: ["{code}"]
        say:
          - mình đổi ý rồi, huỷ đơn {code} giúp nha, số {phone}
          - đơn {code} sđt {phone} đặt nhầm, cho e hủy ạ
          - bỏ giùm chị đơn {code} nhé, đt {phone}
      - intent: cancel_order
        has: [đã, "{code}"]
        say: [ừ huỷ đi em, vâng đúng ạ, mình xác nhận]

  - name: wanting a person
    share: 3
    steps:
      - intent: talk_to_human
        has: [nhân viên]
        say:
          - cho tôi nói chuyện với người phụ trách
          - có bạn nhân viên nào ở đó ko, mình cần gặp
          - nối máy cho chị gặp quản lý đi
