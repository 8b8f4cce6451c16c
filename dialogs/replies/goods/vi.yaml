# What the bot says of goods. A shop rewords any of these in its own dialogs/replies/vi.yaml.
product:
  which: Dạ {you} đang hỏi sản phẩm nào ạ? {You} nhắn em tên hoặc mã nhé.
  whichOf: "{You} hỏi mẫu nào ạ?"
  whichOption: "{You} lấy {option} nào ạ?"
  whatOf: Dạ {you} cần em tư vấn gì về {name} ạ?
  whatFor: "{You} cho em biết nhu cầu và tầm giá để em chọn sát hơn nhé?"
  lookingFor: "{You} đang tìm món nào ạ?"
  categories: "Dạ shop đang có: {categories}."
  notSold: Dạ shop chưa có “{wanted}” ạ.
  notFound: Dạ em chưa tìm thấy “{wanted}” ở shop ạ.
  notOnSale: Dạ shop chưa có hàng {name} và chưa có giá bán ạ.
  near: "Shop có mẫu gần giống:"
  ofKind: "Cùng loại thì shop đang có:"
  calledElse: Có thể shop gọi tên khác, {you} nhắn em mã hoặc gửi hình mẫu đó nhé.
  described:
    nearest: "Dạ em chưa chắc đúng mẫu {you} tả, gần nhất ở shop là:"
    isIt: Có phải mẫu này không ạ? Nếu không, {you} nhắn em mã hoặc gửi hình nhé.
    whichOf: "{You} hỏi mẫu nào ạ? Nếu không phải, {you} nhắn em mã hoặc gửi hình nhé."
    none: Dạ em chưa tìm thấy mẫu nào như {you} tả ạ. {You} nhắn em mã hoặc gửi hình mẫu đó nhé.
  list: "Dạ shop có các mẫu này ạ:"
  listInStock: "Dạ shop còn hàng ạ:"
  compare: "Dạ {you} tham khảo nhé:"
  cheaper: "Dạ có lựa chọn giá mềm hơn ạ:"
  cheapest: Dạ {name} đang là mẫu giá mềm nhất cùng loại của shop rồi ạ.
  costsLess: Dạ {name} rẻ hơn ạ.
  notFor: Mẫu này không ghi là dùng được cho “{need}” ạ.
  noOther: Dạ loại này shop chưa có mẫu nào khác ạ.
  top:
    cheap: "Dạ rẻ nhất là {line} ạ."
    dear: "Dạ giá cao nhất là {line} ạ."
    more: "Dạ {attribute} lớn nhất là {line} ạ."
    less: "Dạ {attribute} nhỏ nhất là {line} ạ."
  more: Shop còn {count} mẫu khác nữa ạ.
  missed:
    size: Dạ loại này shop chưa có mẫu nào vừa số đo của {you} ạ.
    budget: "Dạ tầm giá này shop chưa có ạ. Gần nhất là:"
    purpose: "Dạ loại này shop chưa có mẫu nào ghi là dùng cho “{need}” ạ. Shop đang có:"
    rank: "Dạ em chưa có số liệu để so các mẫu về điểm này ạ. Shop đang có:"
    all: Dạ shop chưa có mẫu nào ghi “{wanted}” ạ.
    wish: "Dạ shop chưa có mẫu nào ghi “{wanted}” ạ. Shop đang có:"
  line: "{name}: {price}"
  lineSoldOut: "{name}: {price} (hết hàng)"
  lineNotOnSale: "{name}: chưa có hàng"
  inStock: Dạ {name} giá {price}, còn hàng ạ.
  inStockAs: "Dạ {name} giá {price}, còn hàng ạ: {options}."
  available: Dạ {name} còn hàng ạ, giá {price}.
  onlyLeft: Dạ {name} chỉ còn {count} sản phẩm ạ, giá {price}.
  prices: "Dạ {name} còn hàng ạ:\n{prices}"
  oldPrice: Giá cũ {price}.
  soldOut: Dạ {name} giá {price}, hiện đã hết hàng ạ.
  sum: "{count} sản phẩm là {total}, chưa gồm phí ship."
  someSoldOut: "Tạm hết: {options}."
  stillIn: "Mẫu này vẫn còn {options}, giá {price}."
  alternatives: "{You} tham khảo mẫu tương tự nhé:"
  noSuchOption: Dạ {name} không có {option} ạ.
  onlyIn: Mẫu này chỉ có {options}.
  options: Dạ {name} còn hàng {options} ạ.
  noOptions: Dạ {name} chỉ có một loại, giá {price}, còn hàng ạ.
  option: { color: màu, size: size, other: bản }
  # {name} is the shop's word for a colour, and {english} the English one.
  color: "{name}"
  description: "Dạ {name}: {description}"
  photos: Dạ {you} xem hình {name} tại {url} nhé.
  noPhotos: Dạ em chưa có hình của {name} ạ.
  deliveryHours: giờ giao
  restock: Em chưa có thông tin về ngày hàng về thêm ạ.
  branchStock: Từng cửa hàng còn hay không thì em chưa xem được ạ.
attribute:
  tell: "Dạ {name}: {facts} ạ."
  also: "Mẫu này: {facts}."
  has: Dạ {name} có {attribute} ạ.
  hasNot: Dạ {name} không có {attribute} ạ.
  fact: "{attribute} {value}"
  "yes": có {attribute}
  "no": không có {attribute}
  each: "Dạ em gửi {you} thông tin ạ:"
  line: "{name}: {facts}"
  blank: chưa có thông tin
  more: Dạ {name} có {attribute} lớn hơn ạ.
  less: Dạ {name} có {attribute} nhỏ hơn ạ.
  unknown: Dạ em chưa có thông tin về “{attribute}” của {name} ạ.
  alsoUnknown: Em chưa có thông tin về “{attribute}” ạ.
  described: "Mô tả của shop ghi: {facts}."
  onlyStated: "Dạ {name}: {facts}. Còn điều {you} hỏi thì em chưa có thông tin chắc chắn ạ."
  affirmed: "Dạ có ạ, {name}: {facts}."
  denied: "Dạ không ạ, {name}: {facts}."
  unclear: Dạ điều này về {name} em chưa có thông tin ạ.
