# Said in place of the sentence with the same key when the shop's data does not say whether the goods are in stock.
unknownStock:
  product:
    listInStock: "Dạ shop đang bán các mẫu này ạ:"
    inStock: Dạ {name} giá {price} ạ.
    inStockAs: "Dạ shop đang bán {name}, giá {price} ạ: {options}."
    available: Dạ shop đang bán {name}, giá {price} ạ.
    prices: "Dạ shop đang bán {name} ạ:\n{prices}"
    options: Dạ {name} có {options} ạ.
    noOptions: Dạ {name} chỉ có một loại, giá {price} ạ.
    stillIn: "Mẫu này shop còn bán {options}, giá {price}."
  card:
    inStock: Nhân viên sẽ xác nhận
  cart:
    onlyOption: Dạ {name} shop chỉ còn bán {left}. {You} lấy được không ạ?
    whichOptionOfIt: "Mẫu này có {left}. {You} lấy {options} nào ạ?"
    whichOption: "Dạ {name} có {left}. {You} lấy {options} nào ạ?"
    variantSoldOut: "Dạ {name} hết hàng rồi ạ, mẫu này shop còn bán: {options}. {You} lấy loại nào ạ?"
  request_return:
    swap: "Đổi sang: {wanted}. Nhân viên sẽ kiểm tra kho rồi báo lại {you}."
  place_order:
    accepted: Dạ shop đã nhận đơn {code}, tổng {total}. Nhân viên sẽ kiểm tra kho và liên hệ xác nhận ạ. Em cảm ơn {you}!
stock:
  unknown: Em chưa xem được tồn kho, nhân viên sẽ kiểm tra và xác nhận khi {you} đặt ạ.
  toCheck: Em chưa xem được tồn kho của {names}, nhân viên sẽ kiểm tra trước khi giao ạ.
  toCheckAll: Em chưa xem được tồn kho, nhân viên sẽ kiểm tra trước khi giao ạ.
  shared: Mẫu này shop đếm tồn kho chung cho nhiều loại ạ.
