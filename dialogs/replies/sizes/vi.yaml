# Advice on sizes. {fit} is a list such as "48-54kg và eo 67-70cm".
size:
  fits: Dạ với {name}, {you} lấy size {size} là vừa ạ.
  fitsOnlySize: Dạ {name} vừa với số đo này ạ, mẫu này dành cho {fit}.
  between: Dạ với {name}, số đo này nằm giữa size {smaller} và size {larger} ạ. {You} lấy size {larger} sẽ thoải mái hơn.
  betweenOnlySmaller: Dạ số đo này nằm giữa size {smaller} và size {larger}, nên {name} size {smaller} có thể hơi chật ạ.
  wouldFit: Dạ số đo này hợp size {size} ạ.
  noneFits: Dạ {name} chưa có size cho số đo này ạ, mẫu này chỉ vừa {fit}.
  # For several people in one message. {who} is one person's measures.
  each:
    heading: "Dạ với {name} ạ:"
    takes: "{who}: size {size}"
    fits: "{who}: vừa"
    lacking: "{who}: hợp size {size}, nhưng mẫu này hiện không có size đó"
    none: "{who}: chưa có size vừa"
  soldOut: Tiếc là {name} size {size} đang hết hàng ạ.
  onlySizeSoldOut: Tiếc là mẫu này đang hết hàng ạ.
  notMade: Dạ {name} không có size {size} ạ, mẫu này có size {sizes}.
  takes: Dạ {name} {sizes} ạ.
  oneTakes: size {size} vừa {fit}
  range: Dạ {name} có size {sizes}, vừa {fit} ạ.
  rangeOfOnlySize: Dạ {name} vừa {fit} ạ.
  noGuide: Dạ {name} có size {sizes}, nhưng em chưa có bảng size của mẫu này nên chưa dám tư vấn ạ.
  noSizes: Dạ em chưa có thông tin size của {name} ạ.
  modelUnknown: Dạ em chưa có số đo và size của người mẫu trong ảnh {name} ạ.
  notInGuide: Bảng size chưa ghi {measures} ạ.
  ask: "{You} cho em xin {measures} để em chọn size nhé."
  whichProduct: Dạ {you} đang xem mẫu nào để em chọn size cho đúng ạ?
  whichOf: Dạ {you} cần size của mẫu nào ạ ({names})?
  notSold: Dạ em chưa tìm thấy "{wanted}" ở shop ạ.
  # Stands for {name} where no product is named.
  anyProduct: hàng bên em
  # What a measure is called when it is asked for, and how a range of it is told.
  measure: { weight: cân nặng, height: chiều cao, age: tuổi của bé, bust: vòng ngực, waist: vòng eo, hips: vòng mông,
    foot: chiều dài bàn chân, finger: chu vi ngón tay, diameter: đường kính trong của nhẫn, wrist: vòng cổ tay,
    head: vòng đầu, length: số đo }
  of: { height: "cao {range}", age: "bé {range}", bust: "ngực {range}", waist: "eo {range}", hips: "mông {range}",
    foot: "chân dài {range}", finger: "chu vi ngón {range}", diameter: "đường kính {range}", wrist: "cổ tay {range}",
    head: "vòng đầu {range}", any: "{range}" }
  amount: { kg: "{figure}kg", cm: "{figure}cm", mm: "{figure}mm", months: "{figure} tháng", years: "{figure} tuổi",
    metres: "{metres}m{centimetres}", decimalMark: ",", upTo: "đến {amount}", from: "từ {amount}" }
