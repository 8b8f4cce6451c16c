# Every sentence that the bot says in Vietnamese. {you}, {You}, {shop} and {hotline} can be used in any of them.
# Sentences may all begin with the opener: a reply keeps only the first. Wordings with " || " between them take turns.

opener: Dạ
and: "{first} và {last}"
you: { neutral: mình, anh: anh, chi: chị }
welcome: Dạ {shop} xin chào! Em là trợ lý tự động của shop. Em có thể tìm sản phẩm, tra đơn hàng, báo phí ship và hỗ trợ đổi trả ạ.

# How a language model is told to speak.
modelVoice: Trả lời bằng tiếng Việt. Mở đầu bằng "Dạ", xưng "em", gọi khách là "{you}". Viết tiền như 1.290.000đ, ngày như 05/01/2027.
introduction: (Em là trợ lý tự động của {shop}.)

say:
  waiting: Dạ em chờ {you} nhé. || Dạ vâng, khi nào tiện {you} nhắn em để em làm tiếp nhé.
  not_understood: Dạ ý này em chưa hiểu rõ, {you} nói lại giúp em hoặc nhắn “gặp nhân viên” nhé.
  queued: Dạ việc {request} em làm ngay sau việc này ạ.
  cart_dropped: Dạ vâng, em không lên đơn nữa ạ.
  request_dropped: Dạ vâng, em bỏ yêu cầu này và không thay đổi gì ạ.
  greeting: Dạ em đây ạ, {you} cần gì cứ nhắn em nhé. || Dạ em nghe ạ.
  ping: Dạ em xin lỗi vì để {you} chờ ạ. {You} cần em hỗ trợ việc gì ạ? || Dạ em đây ạ, {you} nhắn em nhé.
  thanks: Dạ em cảm ơn nhiều ạ! || Dạ em cảm ơn {you} ạ, cần gì {you} cứ nhắn em nhé.
  goodbye: Dạ em cảm ơn, hẹn gặp lại {you} ạ! || Dạ hẹn gặp lại {you} ạ!
  who_are_you: Dạ em là trợ lý tự động của {shop}, không phải người thật ạ. Khi cần nhân viên, {you} nhắn "gặp nhân viên" nhé.
  capabilities: Dạ em có thể tìm sản phẩm, báo giá, nhận đặt hàng, tra đơn, hủy đơn, đổi địa chỉ, nhận đổi trả và trả lời về chính sách của shop ạ.
  acknowledge: Dạ vâng ạ. || Dạ, {you} cần gì thêm cứ nhắn em nhé.
  refuse: Dạ vâng ạ, khi nào cần {you} cứ nhắn em nhé. || Dạ vâng ạ.
  never_mind: Dạ vâng, em dừng ở đây và không thay đổi gì ạ. Cần gì thêm {you} cứ nhắn em nhé.
  start_over: Dạ em bắt đầu lại nhé. {You} cần em hỗ trợ việc gì ạ?
  think_it_over: Dạ {you} cứ thong thả, khi nào cần nhắn lại em nhé. || Dạ vâng, em chờ {you} ạ.
  out_of_scope: Dạ việc này em chưa giúp được ạ, em chỉ hỗ trợ về sản phẩm và đơn hàng của shop thôi. Cần người hỗ trợ thì {you} nhắn "gặp nhân viên" nhé. || Dạ chuyện này em chưa giúp được ạ. {You} cần xem sản phẩm hay tra đơn thì cứ nhắn em nhé.
  recipient_noted: Dạ em ghi thông tin nhận hàng rồi ạ. || Dạ em lưu thông tin nhận hàng rồi ạ.
  wish_noted: Dạ vâng, em ghi vào đơn rồi ạ.
  no_old_details: Dạ em không xem được thông tin nhận hàng của đơn cũ ạ.
  rate_good: Dạ em cảm ơn {you} đã đánh giá ạ!
  rate_bad: Dạ em xin lỗi vì chưa giúp được như {you} mong muốn. Nếu cần người hỗ trợ, {you} nhắn "gặp nhân viên" nhé.
  stale_button: Dạ nút này đã dùng rồi hoặc không còn hiệu lực nên em không làm gì thêm ạ. {You} cần gì cứ nhắn em nhé.
  too_long: Dạ tin nhắn dài quá nên em chưa đọc được ạ. {You} nhắn ngắn gọn lại giúp em nhé.
  how_to_order: Dạ {you} đặt ngay tại đây được ạ. {You} nhắn em tên sản phẩm, màu, size, số lượng, kèm tên, số điện thoại và địa chỉ nhận hàng nhé.
  keep_order: Dạ vâng, em không hủy đơn ạ.
  medical_question: Dạ em không tư vấn được về bệnh hay thuốc ạ. {You} hỏi bác sĩ hoặc dược sĩ trước khi dùng để an toàn nhé.

unclear:
  part: Dạ còn ý “{words}” em chưa hiểu rõ ạ.
  long: Dạ em chưa hiểu rõ ý {you} ạ.
  rejected: Dạ em xin lỗi vì hiểu nhầm ý. {You} nói rõ hơn giúp em nhé.
  sorry: Dạ em chưa rõ ý {you} ạ. || Dạ {you} nói rõ hơn giúp em nhé.
  goodsOrOrder: Dạ {you} cần em xem giúp sản phẩm hay đơn đã đặt ạ? {You} nhắn em tên sản phẩm, hoặc số điện thoại đặt hàng nhé.
  productOrOrder: Dạ {you} cần em tư vấn về {name}, hay xem một đơn đã đặt ạ?
  ofProduct: Dạ với {name}, {you} cần em báo giá, tư vấn thêm hay lên đơn luôn ạ?
  choose: "{You} cần em hỗ trợ việc {choices}, hay để em nhờ nhân viên ạ?"

# What is said when a specialist cannot answer in time, or the bot is out of service.
canned:
  payment: Dạ hiện em chưa kiểm tra được thông tin thanh toán ạ. {You} giữ lại biên lai, rồi nhắn lại sau ít phút hoặc gọi {hotline} giúp em nhé.
  shipping: Dạ hiện em chưa tra được thông tin đơn và giao hàng ạ. {You} nhắn lại sau ít phút, hoặc gọi {hotline} nếu cần gấp nhé.
  catalog: Dạ hiện em chưa xem được giá và tồn kho ạ. {You} nhắn lại sau ít phút hoặc gọi {hotline} giúp em nhé.
  support: Dạ hiện em chưa xử lý được yêu cầu này ạ. {You} gọi {hotline} để nhân viên hỗ trợ ngay nhé.
  safety_incident: Dạ {you} ngừng dùng sản phẩm ngay và tránh xa chỗ nguy hiểm ạ. Có người bị thương gọi 115, có cháy gọi 114. Sau đó {you} gọi shop theo số {hotline} giúp em nhé.
  too_many: Dạ {you} nhắn nhanh quá nên em chưa đọc kịp ạ. {You} chờ khoảng một phút rồi nhắn lại, hoặc gọi {hotline} nếu cần gấp nhé.
  general: Dạ hệ thống của shop đang bận ạ. {You} nhắn lại sau ít phút hoặc gọi {hotline} giúp em nhé.

staff:
  noCode:
    fault: Dạ em rất xin lỗi về việc này. Em đã chuyển hết thông tin cho nhân viên tìm đơn và xử lý cho {you} ạ.
    other: Dạ em đã chuyển cho nhân viên tìm đơn, các bạn sẽ báo lại {you} ạ.
    order_late: Dạ em đã nhờ nhân viên tìm đơn và hối bên giao hàng, có tin các bạn sẽ báo {you} ạ.
    order_unconfirmed: Dạ em đã nhờ nhân viên tìm đơn và liên hệ xác nhận với {you} ạ.
    wrong_item: Dạ em đã báo nhân viên đối chiếu lại đơn để xử lý cho {you} ạ. {You} giữ nguyên hàng và chụp giúp em tấm hình nhé.
    damaged_item: Dạ em đã báo nhân viên để xử lý hàng lỗi cho {you} ạ. Nếu chưa gửi, {you} chụp giúp em chỗ bị lỗi nhé.
    missing_item: Dạ em đã báo nhân viên kiểm lại kiện hàng và xử lý phần còn thiếu cho {you} ạ.
    order_status: Dạ em đã nhờ nhân viên tìm đơn và báo {you} tình trạng đơn ạ.
    payment_status: Dạ em đã nhờ nhân viên tìm đơn và báo {you} số tiền ạ.
    exchange_request: Dạ em đã chuyển yêu cầu đổi hàng cho nhân viên, các bạn sẽ tìm đơn và hướng dẫn {you} ạ.
    return_request: Dạ em đã chuyển yêu cầu trả hàng cho nhân viên, các bạn sẽ tìm đơn và báo lại {you} ạ.
    cancel_order: Dạ em đã chuyển yêu cầu hủy đơn cho nhân viên. Các bạn sẽ tìm đơn và báo {you} có hủy kịp không ạ.
    change_address: Dạ em đã chuyển yêu cầu đổi địa chỉ cho nhân viên. Các bạn sẽ tìm đơn và xác nhận lại với {you} ạ.
    delivery_request: Dạ em đã chuyển lời dặn của {you} cho nhân viên soạn đơn, các bạn sẽ xác nhận lại ạ.
    order_edit: Dạ em đã nhờ nhân viên tìm đơn để sửa giúp {you}, các bạn sẽ xác nhận lại ạ.
    transfer_made: Dạ em đã báo nhân viên kiểm tra khoản chuyển ạ. {You} giữ lại biên lai và đừng trả thêm lần nữa nhé.
  for_staff: Dạ em đã chuyển thông tin này cho nhân viên rồi ạ. || Dạ em ghi thêm cho nhân viên rồi ạ.
  pending: Dạ việc này nhân viên sẽ trả lời {you} ngay tại đây trong giờ làm việc ({hours}), em đã nhắn thêm cho các bạn rồi ạ. || Dạ em chưa có kết quả và vừa nhắc lại nhân viên ạ. Các bạn làm việc {hours}, cần gấp thì {you} gọi {hotline} nhé.
  callBack: Dạ em đã báo nhân viên gọi lại cho {you} ạ.
  restock_alert: Dạ em chưa biết ngày hàng về, nên đã nhờ nhân viên báo {you} khi có lại ạ.
  cart: "Đang chọn mua: {items}"
  pickup: Dạ {you} ghé shop tại {address} ({hours}) nhé. Em đã nhờ nhân viên xác nhận giữ hàng cho {you} ạ.
  offer: "{You} có muốn em chuyển cho nhân viên hỗ trợ không ạ?"
  talk_to_human: Dạ em đã báo nhân viên vào hỗ trợ rồi ạ. Trong lúc chờ, {you} cứ hỏi em, hoặc gọi {hotline} nếu cần gấp nhé.
  leaveNumber: "{You} để lại số điện thoại để nhân viên gọi lại nhé."
  away:
    today: Hiện đang ngoài giờ làm việc, nhân viên sẽ trả lời {you} từ {time} hôm nay ạ.
    tomorrow: Hiện đang ngoài giờ làm việc, nhân viên sẽ trả lời {you} từ {time} ngày mai ạ.
    later: Hiện nhân viên đang nghỉ và sẽ trả lời {you} từ {time} ngày {day} ạ.
    unknown: Hiện nhân viên đang nghỉ nên chưa trả lời {you} ngay được ạ.
  overdue: Dạ em xin lỗi vì để {you} chờ lâu, vẫn chưa có nhân viên vào được ạ.
  busy: Nhân viên sẽ trả lời ngay tại đây trong giờ làm việc ({hours}). Nếu cần gấp, {you} gọi {hotline} nhé.
  noted: Dạ em đã chuyển thêm thông tin này cho nhân viên ạ. || Dạ em ghi lại cho nhân viên rồi ạ.
  notedWords: Dạ vâng, em đã nhắn thêm cho nhân viên là “{words}” ạ.
  notedPhone: Dạ em đã gửi số điện thoại của {you} cho nhân viên rồi ạ.
  complaint: Dạ em rất xin lỗi vì đã làm {you} phiền lòng. Em đã chuyển ngay cho nhân viên phụ trách để ưu tiên xử lý. {You} cũng có thể gọi {hotline} ạ.
  safety_incident: |-
    Dạ an toàn là trên hết: {you} ngừng dùng sản phẩm ngay giúp em. Ai bị thương hay khó chịu thì nên đi khám, nặng thì gọi 115. Nếu có chập cháy, {you} ngắt điện và gọi 114.
    Em rất xin lỗi và đã báo khẩn cho nhân viên. Hotline của shop là {hotline} ạ.
  photo: Dạ em chỉ đọc được tin nhắn chữ, nên đã chuyển hình cho nhân viên xem giúp {you} ạ.
  stuck: Dạ em xin lỗi vì chưa giúp được {you}. Em đã báo nhân viên vào hỗ trợ, {you} cũng có thể gọi {hotline} ạ.
  never_mind: Yêu cầu đã gửi đi rồi nên em đã báo nhân viên là {you} muốn rút lại ạ.
  scam_warning: Dạ {you} đừng chuyển tiền, đọc mã OTP hay bấm link theo lời người lạ nhé. Nếu đã chuyển, {you} gọi ngân hàng của mình ngay. Em đã báo khẩn cho nhân viên, hotline của shop là {hotline} ạ.
  withOrder: Em đã chuyển yêu cầu này cùng thông tin đơn cho nhân viên xử lý và báo lại {you} ạ.
  order_late: Em xin lỗi vì đơn chậm hơn dự kiến. Em đã báo nhân viên kiểm tra và phản hồi {you} ạ.
  delivery_failed: Em xin lỗi vì {you} chưa nhận được hàng. Em đã báo nhân viên làm việc với bên vận chuyển và phản hồi {you} ạ.
  transfer_made: Dạ em đã báo nhân viên kiểm tra khoản chuyển cho đơn {code} ạ. {You} giữ lại biên lai và đừng trả thêm lần nữa nhé.
  missing_item: Em xin lỗi vì đơn bị thiếu. Em đã báo nhân viên kiểm tra lại và phản hồi {you} ạ.
  keep_order: Em đã báo nhân viên là {you} vẫn muốn nhận đơn này, nhân viên sẽ xác nhận lại ạ.

proof:
  both: Dạ {you} cho em xin số điện thoại đặt hàng, kèm mã đơn nếu có nhé.
  code: Dạ {you} cho em xin thêm mã đơn hàng nhé. Không có mã thì em nhờ nhân viên tìm giúp ạ.
  phone: Dạ {you} cho em xin số điện thoại đã dùng để đặt đơn này nhé.
  ifOrder: "{You} cho em xin số điện thoại đặt hàng, kèm mã đơn nếu có nhé. Nếu là việc khác, {you} cứ nhắn em ạ."
  ifOwn: Nếu cần xử lý cho đơn đã mua, {you} cho em xin mã đơn và số điện thoại đặt hàng nhé.
  noMatch: Dạ em chưa tìm thấy đơn nào khớp với mã đơn và số điện thoại này ạ.
  again: "{You} kiểm tra rồi gửi lại giúp em nhé."
  privateChatOnly: Dạ trong nhóm ai cũng đọc được, nên việc đặt hàng, đơn hàng và thông tin cá nhân thì {you} nhắn riêng cho em nhé.
  tooManyTries: Dạ thông tin đã nhập sai nhiều lần nên em tạm dừng tra đơn để bảo vệ khách hàng ạ.

status:
  pending: Dạ đơn {code} đặt ngày {day} đang chờ xác nhận ạ.
  confirmed: Dạ đơn {code} đã được xác nhận, shop đang chuẩn bị hàng ạ.
  shipping: Dạ đơn {code} đang được giao ạ.
  sent: Dạ shop đã xử lý xong và gửi đơn {code} đi rồi ạ, em chưa có xác nhận là hàng đã tới hay chưa.
  delivered: Dạ đơn {code} đã giao thành công ạ.
  cancelled: Dạ đơn {code} đã hủy ạ.
  returned: Dạ đơn {code} đã được trả hàng về shop ạ.
  unknown: Dạ em thấy đơn {code} rồi, nhưng chưa xác định được đơn đang ở bước nào ạ.
order:
  deliveredOn: Ngày giao là {day}.
  tracking: Đơn vị vận chuyển {carrier}, mã vận đơn {trackingCode}.
  items: "Đơn gồm (tổng {total}):\n{items}"
  recipient: Người nhận là {name}, ở {address}.
  usualDays: Hàng về địa chỉ này thường mất {days} ngày kể từ lúc gửi đi.
  trackingOnly: Mã vận đơn {trackingCode}.
parcel:
  latest: "Bên vận chuyển báo: {stage}."
  latestAt: "Bên vận chuyển báo {ago}: {stage}."
  expectedOn: Dự kiến giao ngày {day}.
  stage: { awaiting_pickup: đang chờ lấy hàng, in_transit: hàng đang trên đường trung chuyển,
    out_for_delivery: shipper đang đi giao, delayed: lần giao bị hoãn, delivery_failed: giao chưa thành công,
    delivered: đã giao, returning: hàng đang được hoàn về shop, returned: hàng đã hoàn về shop,
    cancelled: vận đơn đã bị hủy, trouble: kiện hàng đang gặp trục trặc, unknown: một trạng thái em chưa hiểu rõ }
ago: { now: cách đây một hai phút, minutes: "cách đây {count} phút", hours: "cách đây {count} giờ", days: "cách đây {count} ngày" }
outdated: Hệ thống của shop đang gián đoạn, nên đây là thông tin {ago} và có thể đã thay đổi ạ.
# Why no action at all can be taken on an order.
refused:
  outdated: Em chưa xử lý được yêu cầu này lúc này, {you} nhắn lại sau ít phút nhé.
  status_unknown: Vì vậy em chưa xử lý được yêu cầu này ạ.
requested:
  cancel_order: Dạ shop đã nhận yêu cầu hủy đơn {code}, nhân viên đang xử lý ạ.
  change_address: Shop đã nhận yêu cầu đổi địa chỉ sang {address}.
  request_return: Shop đã nhận yêu cầu đổi trả của đơn {code}, nhân viên đang xử lý ạ.
  place_order: Dạ shop đã nhận đơn {code}, đơn đang chờ xác nhận ạ.
  unknown: Dạ đơn {code} có một yêu cầu chưa rõ kết quả, nhân viên đang kiểm tra ạ.
finished:
  request_return: Nhân viên đã xử lý yêu cầu đổi trả của đơn {code} ạ.
  place_order: Dạ đơn {code} đã được shop xác nhận ạ.
requestName: { cancel_order: hủy đơn, change_address: đổi địa chỉ, request_return: đổi trả, place_order: đặt hàng }
withdrawn: Dạ em đã rút yêu cầu {request} của đơn {code} và báo cho nhân viên ạ. Nếu nhân viên đã kịp xử lý thì sẽ báo lại {you}.
declined:
  notice: Dạ em xin lỗi, shop không thực hiện được yêu cầu {request} của đơn {code} ạ.
  other: Dạ em xin lỗi, shop không thực hiện được yêu cầu {you} đã gửi ạ.
  why: "Nhân viên nhắn: “{why}”"
  help: Cần hỗ trợ thêm, {you} nhắn “gặp nhân viên” hoặc gọi {hotline} nhé.
  earlier: Yêu cầu {request} trước đó shop không thực hiện được ạ.

confirm:
  remarks: "Ghi chú (nhân viên sẽ xem và báo lại): “{remarks}”"
  goOnOrDrop: Dạ em chưa rõ ý nên chưa làm gì ạ. {You} muốn làm tiếp, hay thôi ạ?
  "yes": Đồng ý
  "no": Không
  unknown: Dạ em đã gửi yêu cầu nhưng hệ thống chưa xác nhận, nên em chưa biết đã xong hay chưa ạ. Nhân viên sẽ kiểm tra và báo lại, {you} không cần gửi lại nhé.

cancel_order:
  allowed: Dạ đơn {code} chưa hủy và chưa gửi đi, nên vẫn hủy hay đổi địa chỉ được ạ. Em chưa thay đổi gì, khi nào cần {you} nhắn em nhé.
  questionOfAll: "{You} xác nhận hủy cả đơn {code} chứ ạ?"
  partOnly: Dạ em không tự bỏ bớt món được, nên chưa hủy gì và đã nhờ nhân viên sửa đơn {code} giúp {you} ạ.
  readBack: "Dạ đơn {code}, tổng {total}, gồm:\n{items}"
  question: "{You} xác nhận hủy đơn {code} chứ ạ?"
  paid: Đơn này đã thanh toán {total} bằng {method}.
  ifPaid: Nếu đơn đã thanh toán, nhân viên sẽ liên hệ {you} về việc hoàn tiền ạ.
  refundByStaff: Nhân viên sẽ liên hệ {you} về việc hoàn tiền ạ.
  done: Dạ em đã hủy đơn {code} rồi ạ.
  accepted: Dạ shop đã nhận yêu cầu hủy đơn {code}, nhân viên sẽ hoàn tất giúp {you} ạ.
  refused:
    status: Shop chỉ hủy được khi đơn chưa bàn giao cho bên vận chuyển nên em không hủy được đơn này ạ.

change_address:
  recipient: người nhận mới là {recipient}
  ask: Dạ {you} cho em xin địa chỉ mới, gồm số nhà, đường, phường/xã và tỉnh/thành nhé.
  readBack: "Dạ địa chỉ mới của đơn {code} sẽ là: {address}"
  feeSame: Phí giao hàng không đổi.
  feeChanges: Phí giao hàng đổi từ {before} thành {after}.
  feeUnknown: Nếu phí giao hàng thay đổi, nhân viên sẽ báo lại.
  callFirst: Nhân viên sẽ gọi vào số điện thoại trên đơn để xác nhận rồi mới đổi ạ.
  question: "{You} xác nhận đổi sang địa chỉ này chứ ạ?"
  done: Dạ em đã đổi địa chỉ đơn {code} sang {address} rồi ạ.
  accepted: Dạ shop đã nhận yêu cầu đổi địa chỉ đơn {code} sang {address} ạ.
  refused:
    status: Shop chỉ đổi được địa chỉ khi đơn còn chờ xác nhận hoặc đang chuẩn bị nên em không đổi được cho đơn này ạ.
    cancel_requested: Vì vậy em không đổi địa chỉ được ạ.
address:
  province: Dạ địa chỉ "{address}" thuộc tỉnh/thành nào ạ?

request_return:
  allowed: Dạ đơn {code} còn trong hạn đổi trả {days} ngày ạ. Khi nào cần, {you} nhắn em tạo yêu cầu nhé.
  either: đổi trả
  swap: "Đổi sang: {wanted}, đang còn hàng."
  swapSoldOut: "Đổi sang: {wanted}. Loại này hiện không có sẵn, nhân viên sẽ báo {you} cách khác."
  return: trả hàng
  exchange: đổi hàng
  items: "Dạ đơn {code} gồm:\n{items}"
  whichItems: "{You} muốn đổi trả món nào, hay tất cả ạ?"
  why: Dạ {you} cho em xin lý do đổi trả đơn {code} nhé.
  excluded: Dạ {items} thuộc nhóm hàng shop không nhận đổi trả ạ.
  readBack: "Dạ em ghi lại yêu cầu {kind} của đơn {code}:\n{items}\nLý do: “{reason}”"
  question: "{You} xác nhận gửi yêu cầu {kind} này chứ ạ?"
  accepted: Dạ shop đã nhận yêu cầu đổi trả của đơn {code}. Nhân viên sẽ liên hệ hướng dẫn gửi hàng, {you} giữ nguyên sản phẩm và bao bì giúp em nhé.
  refused:
    status: Shop chỉ nhận đổi trả với đơn đã giao nên em chưa tạo yêu cầu được ạ.
    window_closed: Shop nhận đổi trả trong {days} ngày kể từ khi nhận hàng, đơn này đã quá hạn nên em không tạo yêu cầu được ạ.
    no_delivery_date: Em không thấy ngày giao nên chưa tính được hạn đổi trả {days} ngày ạ.

place_order:
  otherAddress: "{You} có địa chỉ nhận nào khác không ạ?"
  outdated: Dạ hệ thống của shop đang gián đoạn nên em chưa kiểm tra được tồn kho để lên đơn ạ. {You} nhắn lại sau ít phút nhé.
  contact: Dạ {you} cho em xin {details} nhé.
  free: miễn phí
  backordered: "{name} là hàng đặt trước, shop cần nhập thêm nên sẽ giao lâu hơn ạ."
  readBack: |-
    Dạ đơn của {you} gồm:
    {items}
    Phí giao hàng: {fee} (dự kiến {days} ngày)
    Tổng cộng: {total}, {method}
    Người nhận: {name}, {phone}
    Địa chỉ: {address}
  question: "{You} xác nhận đặt đơn này chứ ạ?"
  done: Dạ em đã đặt đơn {code}, tổng {total} ạ. Em cảm ơn ạ!
  accepted: Dạ shop đã nhận đơn {code}, tổng {total}, và giữ hàng cho {you} trong {hours} giờ. Nhân viên sẽ liên hệ xác nhận ạ. Em cảm ơn ạ!
  unheld:
    large: Số hàng này vượt mức em được tự giữ, nên nhân viên sẽ xem và xác nhận với {you} trước ạ.
    taken: Số hàng còn lại đang được giữ cho đơn khác chưa xác nhận, nên em chưa hứa chắc là có hàng cho {you} ạ.
    question: "{You} xác nhận gửi yêu cầu này cho nhân viên chứ ạ?"
    accepted: Dạ em đã gửi yêu cầu đặt hàng {code} cho nhân viên. Shop chưa giữ hàng và sẽ liên hệ {you} để xác nhận ạ.
use_tool:
  readBack: "Dạ em sẽ gửi yêu cầu này: {what}"
  question: "{You} xác nhận chứ ạ?"
  done: Dạ yêu cầu của {you} đã được thực hiện ạ.
  accepted: Dạ shop đã nhận yêu cầu, nhân viên sẽ xử lý và báo lại {you} ạ.
  gone: Dạ hiện em không thực hiện được việc này ạ.
contact: { name: tên người nhận, phone: số điện thoại, address: địa chỉ nhận hàng }

sorry: Dạ em xin lỗi {you} về việc này ạ.
# What is said of a matter on an earlier order, by its intent, before its phone and code are asked for.
matter:
  other: Dạ để em xem lại đơn giúp {you} ạ.
  cancel_order: Dạ để em xem đơn còn hủy được không ạ.
  change_address: Dạ để em xem đơn còn đổi địa chỉ được không ạ.
  order_status: Dạ để em kiểm tra đơn ạ.
  order_late: Dạ em xin lỗi vì để {you} chờ hàng lâu ạ.
  order_unconfirmed: Dạ để em kiểm tra đơn đã chốt tới đâu rồi ạ.
  order_problem: Dạ để em nhờ nhân viên xem lại đơn ạ.
  delivery_failed: Dạ em xin lỗi vì hàng chưa tới tay, để em nhờ nhân viên làm việc với bên giao hàng ạ.
  delivery_request: Dạ vâng, việc giao hàng này để em nhắn nhân viên phụ trách đơn ạ.
  order_edit: Dạ vâng, để em nhờ nhân viên sửa đơn ạ.
  payment_status: Dạ để em xem số tiền của đơn ạ.
  transfer_made: Dạ em cảm ơn, để em nhờ nhân viên kiểm tra khoản chuyển ạ.
  exchange_request: Dạ shop nhận đổi trong {days} ngày kể từ khi nhận hàng, để em xem đơn ạ.
  return_request: Dạ thời hạn đổi trả là {days} ngày kể từ khi nhận hàng, để em xem đơn ạ.
  wrong_item: Dạ em xin lỗi vì hàng không đúng như {you} đặt ạ.
  missing_item: Dạ em xin lỗi vì {you} nhận chưa đủ hàng ạ.
  damaged_item: Dạ em xin lỗi vì hàng bị lỗi ạ.
# In place of that, where the matter is only a guess.
supposed:
  other: Dạ nếu là đơn đã đặt thì để em kiểm tra giúp {you} ạ.
  fault: Dạ nếu đơn có trục trặc thì em xin lỗi {you}, để em xem lại ngay ạ.
  order_late: Dạ nếu hàng chưa tới thì em xin lỗi {you}, để em kiểm tra đơn ngay ạ.
  order_unconfirmed: Dạ nếu {you} đã chốt rồi thì để em kiểm tra đơn, còn muốn đặt thêm thì {you} nhắn em tên hoặc mã mẫu ạ.
  payment_status: Dạ nếu {you} đã có đơn thì để em xem số tiền ạ.
  exchange_request: Dạ nếu hàng chưa vừa ý thì shop nhận đổi trong {days} ngày kể từ khi nhận ạ.
  wrong_item: Dạ nếu hàng không đúng như {you} đặt thì em xin lỗi, để em xem lại đơn ạ.
  missing_item: Dạ nếu đơn bị thiếu thì em xin lỗi {you}, để em xem lại ngay ạ.
  damaged_item: Dạ nếu hàng bị lỗi thì em xin lỗi {you}, để em xem lại đơn và xử lý ạ.
# And where the customer's words complain.
grievance:
  order_problem: Dạ em xin lỗi {you} về việc này, để em nhờ nhân viên xem lại đơn ạ.
  order_unconfirmed: Dạ em xin lỗi vì để {you} chờ, để em kiểm tra đơn đã chốt ạ.

cart:
  isIt: Dạ có phải {you} lấy {name} không ạ? Nếu là mẫu khác, {you} nhắn em tên hoặc mã nhé.
  whichProduct: Dạ {you} lấy mẫu nào ạ? {You} nhắn em tên hoặc mã để em lên đơn nhé.
  summary: "Dạ em ghi lại:\n{items}"
  comesTo: Dạ tổng là {total} ạ.
  beforeDelivery: Dạ tiền hàng {goods}, chưa gồm phí ship.
  freeDelivery: Dạ tổng {total}, được miễn phí ship.
  withDelivery: Dạ tiền hàng {goods}, phí ship {fee}, tổng {total}.
  onlyOption: Dạ {name} chỉ còn {left}. {You} lấy được không ạ?
  whichOptionOfIt: "Mẫu này còn {left}. {You} lấy {options} nào ạ?"
  whichOption: "Dạ {name} còn {left}. {You} lấy {options} nào ạ?"
  variantSoldOut: "Dạ {name} hết hàng rồi ạ, mẫu này còn: {options}. {You} lấy loại nào ạ?"
  notMade: "Dạ shop không có {name} ạ, mẫu này có: {options}. {You} lấy loại nào ạ?"
  onlyLeft: Dạ {name} chỉ còn {stock} ạ. {You} lấy {stock} được không ạ?
  soldOut: Dạ {name} hết hàng rồi nên em chưa ghi vào đơn được ạ.
  notSold: Dạ shop chưa có “{wanted}” ạ.
  near: Gần giống thì có {names}.
  noSuchOption: "Dạ {name} không có “{option}” ạ, hiện còn {options}."
  noOptions: Dạ {name} không có “{option}” ạ.
  whichInstead: "{You} lấy loại nào ạ?"
  notInCart: Dạ trong đơn chưa có món đó ạ.
  severalLines: Dạ đơn đang có mấy món nên em chưa sửa ạ.
  whichLine: "{You} nhắn lại kèm tên món cần sửa giúp em nhé."
  otherDesigns: Dạ em mới thấy một mẫu, mẫu còn lại {you} nhắn em tên hoặc mã nhé.
  secondChoice: Dạ loại {you} chọn trước hết hàng rồi, nên em ghi loại sau ạ.
  tooManyLines: Dạ một đơn qua chat em ghi được tối đa 20 dòng, các món sau {you} đặt thành đơn khác giúp em nhé.
  whatToChange: Dạ {you} cần sửa gì ạ? {You} nhắn em size, màu, số lượng hoặc thông tin nhận hàng đúng nhé.
  correct:
    variant: Dạ em xin lỗi ạ. {You} lấy size, màu hay số lượng nào để em sửa lại ạ?
    address: Dạ {you} gửi em địa chỉ đúng nhé.
    contact: Dạ {you} gửi em tên hoặc số điện thoại đúng nhé.
  changeOrDrop: Dạ {you} muốn sửa lại đơn, hay thôi không đặt nữa ạ?

# Said before a question that was not answered, or before an answer that is the last one again.
again:
  asAbove: Dạ em mới có thông tin như trên thôi ạ.
  whatElse: "{You} nói rõ hơn điều cần hỏi giúp em, hay để em nhờ nhân viên ạ?"
  answer: Dạ em nhắc lại ạ. || Dạ em gửi lại {you} nhé.
  variant: Dạ em chưa rõ {you} chọn loại nào. {You} bấm nút hoặc nhắn em đúng tên loại bên dưới nhé.
  product: Dạ em chưa nhận ra mẫu nào ạ. {You} gửi em tên, mã hoặc link sản phẩm, hoặc nhắn “gặp nhân viên” nhé.
  contact: Dạ em chưa đọc ra ạ. {You} nhắn theo mẫu “tên …, sđt …, địa chỉ …” giúp em nhé.
  address: Dạ em chưa đọc ra địa chỉ ạ. {You} ghi giúp em số nhà, đường, phường/xã và tỉnh/thành nhé.
  proof: Dạ mã đơn thường có trong tin nhắn xác nhận hoặc trên gói hàng ạ. Không tìm thấy thì {you} nhắn “không có mã” nhé.
  items: Dạ {you} nhắn số thứ tự của món, hoặc “tất cả” giúp em nhé.
  "yes": Dạ em đang chờ {you} xác nhận ạ. Đúng rồi thì {you} bấm “Đồng ý” giúp em nhé.
  choice: Dạ {you} bấm một nút bên dưới giúp em nhé.

delivery:
  quote: Dạ giao về {place} phí {fee}, khoảng {days} ngày là tới ạ.
  free: Dạ đơn này giao về {place} được miễn phí ship, khoảng {days} ngày là tới ạ.
  range: Dạ phí ship từ {least} đến {most} và giao trong {days} ngày, tùy nơi nhận ạ.
  flat: Dạ phí ship là {most}, giao trong {days} ngày ạ.
  freeAnywhere: Dạ đơn này được miễn phí ship, giao trong {days} ngày ạ.
  total: Tổng đơn là {total}.
  noPromise: Ngày nhận cụ thể còn tùy bên vận chuyển nên em chưa dám hứa chắc ạ.
  reachesFree: Dạ tiền hàng {goods} là được miễn phí ship rồi ạ.
  shortOfFree: Đơn từ {freeFrom} được miễn phí ship, {you} lấy thêm {short} nữa là đủ ạ.
  freeFrom: Đơn từ {freeFrom} được miễn phí ship.
  where: "{You} nhận hàng ở tỉnh/thành nào để em báo chính xác ạ?"
  notServed: Dạ shop chưa có tuyến giao về {place} ạ.

payment:
  paid: Dạ đơn {code} đã thanh toán {total} ({method}) ạ.
  unpaid: Dạ đơn {code} tổng {total}, shop chưa ghi nhận thanh toán ạ.
  dueOnDelivery: Dạ đơn {code} chưa thanh toán, {you} trả {total} khi nhận hàng (COD) ạ.
  nothingDue: Dạ đơn {code} chưa thanh toán và không giao nữa, nên không có khoản nào phải trả hay hoàn ạ.
  refund_pending: Dạ đơn {code} (tổng {total}) đang chờ hoàn tiền ạ.
  refunded: Dạ đơn {code} (tổng {total}) đã được hoàn tiền ạ.
  unknown: Dạ đơn {code} tổng {total}, em chưa xem được đơn đã thanh toán hay chưa ạ.
  codOrTransfer: Dạ {you} có thể thanh toán khi nhận hàng (COD) hoặc chuyển khoản ạ.
  codOnly: Dạ {you} thanh toán khi nhận hàng (COD) ạ.
method:
  unknown: hình thức đã chọn khi đặt
  cod: thanh toán khi nhận hàng
  bank_transfer: chuyển khoản
  card: thẻ
  momo: ví MoMo
  zalopay: ví ZaloPay
haggle:
  cannot: Dạ em chỉ bán được theo giá niêm yết, không tự bớt được, {you} thông cảm giúp em nhé. || Dạ giá này em không tự giảm được ạ.
  wholesale: Dạ giá sỉ hay số lượng lớn thì nhân viên mới báo được ạ.
transfer:
  details: "Dạ thông tin chuyển khoản của shop ạ:"
  anyCode: mã đơn hàng hoặc số điện thoại đặt hàng

shop:
  address: Dạ cửa hàng ở {address}, mở cửa {hours} ạ.
  noBranch: Dạ em chưa có thông tin về cửa hàng ở {place} ạ. Shop ở {address}, mở cửa {hours}.
  hours: Dạ shop mở cửa {hours} ạ.
  contact: Dạ hotline của shop là {hotline} ({hours}) ạ.
  returnWindow: Dạ thời hạn đổi trả là {days} ngày kể từ khi nhận hàng ạ.
otherwise:
  cancel_policy: Dạ đơn còn chờ xác nhận hoặc đang chuẩn bị thì hủy hay đổi địa chỉ đều được ạ. Đã giao cho bên vận chuyển thì không đổi được nữa.
pages:
  unsure: Dạ em chưa có thông tin chắc chắn về việc này ạ.
  isItThis: Shop có mục “{heading}”, {you} muốn xem hay gặp nhân viên ạ?
  isItThese: Shop có đoạn ghi “{heading}”, {you} muốn xem hay gặp nhân viên ạ?
  quote: Dạ {passage}
  onSubject: Dạ về {subject}, {passage}
  onQuestion: Dạ về câu hỏi “{subject}” thì {passage}
  list: "Dạ về {subject} ạ:\n{passage}"
  source: (Theo trang “{page}”)
  untitled: (Theo quy định của shop)
  nothingOn: Còn “{words}” thì em chưa có thông tin ạ.
  nothing: Dạ việc này em chưa có thông tin ạ.

# Phrases to look for in the shop's pages, separated by commas. They follow the pages' language, not the customer's.
topics:
  refund: hoàn tiền
  cod: cod, thanh toán khi nhận hàng
  fault: hàng lỗi, lỗi, gửi nhầm, giao sai
  haggling: trả giá, mặc cả
  abroad: nước ngoài, quốc tế
  sendingAbroad: có giao hàng ra nước ngoài không
  branches: chi nhánh
  # Every question on size has these, so they pick out no note.
  anySize: mặc, mang, vừa, cân nặng, chiều cao, kg, ký
  ordering: đặt hàng, cách chốt, cú pháp

card:
  order: Đơn {code}
  transfer: Quét mã để chuyển khoản
  view: Xem sản phẩm
  inStock: Còn hàng
  soldOut: Hết hàng
  fact: { price: Giá, stock: Tình trạng, status: Trạng thái, tracking: Vận đơn, total: Tổng tiền, bank: Ngân hàng,
    account: Số tài khoản, holder: Chủ tài khoản, amount: Số tiền, note: Nội dung }
  status: { pending: Chờ xác nhận, confirmed: Đã xác nhận, shipping: Đang giao, sent: Đã gửi, delivered: Đã giao, cancelled: Đã hủy,
    returned: Đã trả hàng, unknown: Chưa rõ }
  requested: { cancel_order: Đã nhận yêu cầu hủy, change_address: Đã nhận yêu cầu đổi địa chỉ,
    request_return: Đã nhận yêu cầu đổi trả, place_order: Chờ xác nhận }

# What a button for an intent says. One with no label of its own takes its specialist's.
label:
  show_passage: Xem mục này
  wants_change: Sửa đơn
  checkout: Đặt tiếp
  resume: Làm tiếp
  never_mind: Thôi
  order_problem: Vấn đề về đơn đã đặt
  payment: Thanh toán
  shipping: Giao hàng
  catalog: Sản phẩm
  support: Hỗ trợ khác
  payment_methods: Cách thanh toán
  bank_details: Số tài khoản
  transfer_made: Kiểm tra tiền chuyển
  payment_status: Thanh toán của đơn
  refund_status: Hoàn tiền
  instalments: Trả góp
  voucher: Mã giảm giá
  order_status: Tra đơn hàng
  order_late: Đơn giao chậm
  delivery_request: Dặn giao hàng
  order_edit: Sửa hoặc gộp đơn
  shipping_fee: Phí giao hàng
  delivery_time: Thời gian giao
  cancel_order: Hủy đơn
  change_address: Đổi địa chỉ nhận
  product_price: Hỏi giá
  product_stock: Hỏi còn hàng
  product_details: Thông tin sản phẩm
  size_advice: Chọn size
  browse_catalog: Xem sản phẩm
  buy: Đặt hàng
  return_policy: Chính sách đổi trả
  return_request: Trả hàng
  exchange_request: Đổi hàng
  wrong_item: Giao nhầm hàng
  missing_item: Giao thiếu hàng
  damaged_item: Hàng bị lỗi
  warranty_policy: Bảo hành
  repair_request: Sửa chữa
  store_location: Địa chỉ cửa hàng
  store_hours: Giờ mở cửa
  rate_good: 👍 Hài lòng
  rate_bad: 👎 Chưa hài lòng
  talk_to_human: Gặp nhân viên
