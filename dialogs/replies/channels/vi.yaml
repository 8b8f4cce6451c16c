photos:
  here: Dạ em gửi hình {name} ạ.
  more: Dạ em gửi thêm hình {name} ạ.
  general: Dạ em chưa có hình riêng của {name}, em gửi hình chung của mẫu này ạ.
  noMore: Dạ em đã gửi hết hình của {name} ở trên rồi ạ.
  page: "Trang sản phẩm: {url}"
label:
  product_photos: Xem thêm ảnh

# The web chat's own labels.
widget:
  open: Chat với {shop}
  subtitle: Trợ lý tự động
  close: Thu nhỏ
  call: Gọi {hotline}
  clear: Bắt đầu cuộc trò chuyện mới
  confirmClear: Bắt đầu cuộc trò chuyện mới? Các tin nhắn hiện tại sẽ không xem lại được trên máy này.
  messages: Tin nhắn
  unread: tin nhắn mới
  you: Bạn
  staff: Nhân viên
  typing: Đang soạn tin
  placeholder: Nhập tin nhắn…
  send: Gửi
  sending: Đang gửi…
  waiting: Sẽ gửi khi có mạng
  retry: Thử lại
  remove: Xóa
  failed:
    tooManyPhotos: Chưa gửi được vì quá số ảnh của hôm nay. {You} tả bằng chữ hoặc gọi {hotline} nhé.
    tooFast: Chưa gửi được vì có quá nhiều tin. {You} đợi một phút nhé.
    badPhoto: Chưa gửi được ảnh này. {You} chọn lại ảnh giúp em nhé.
    refused: Chưa gửi được.
    old: Tin này viết đã hơn một ngày nên chưa được gửi.
  choices: Trả lời nhanh
  moreCards: Xem các mẫu tiếp theo
  attach: Gửi ảnh
  photo: Ảnh đã gửi
  photoGone: Ảnh không còn được lưu
  photoFailed: Không tải được ảnh
  enlarge: Xem ảnh lớn
  closePhoto: Đóng ảnh
  badPhoto: Không đọc được ảnh này. {You} chọn ảnh JPG hoặc PNG nhé.
  copy: Sao chép
  saveQr: Lưu mã QR
  offline: Đang kết nối lại. Tin nhắn sẽ tự gửi khi có mạng.
  unavailable: Chat đang tạm ngưng. {You} gọi {hotline} giúp em nhé.

# The web chat's demo page.
demo:
  kicker: Trang dùng thử
  madeUp: Đây là shop mẫu. Sản phẩm, đơn hàng, số điện thoại và số tài khoản đều là dữ liệu giả.
  real: Trợ lý trả lời từ dữ liệu của shop. Yêu cầu đặt, hủy hay đổi đơn ở đây là yêu cầu thật.
  tryTitle: Bấm để hỏi thử
  shelfTitle: Hoặc mở một sản phẩm, rồi hỏi “mẫu này còn không?”
  askTitle: Hỏi thử về mẫu này, không cần nêu tên
  relatedTitle: Cùng loại
  ask:
    price: { topic: Bao nhiêu tiền?, text: "Mẫu này bao nhiêu tiền?" }
    stock: { topic: Còn hàng không?, text: "Mẫu này còn hàng không?" }
    photos: { topic: Xem ảnh, text: Cho mình xem ảnh }
    colorPhotos: { topic: "Xem ảnh màu {color}", text: "Cho mình xem ảnh màu {color}" }
    buy: { topic: Đặt mua, text: Mình lấy mẫu này }
  installTitle: Gắn vào website
  install: Thêm địa chỉ website vào WEB_CHAT_ORIGINS, rồi dán dòng này vào trang.
  try:
    browse: { topic: Tìm sản phẩm, text: "Cho mình xem các mẫu {category}" }
    price: { topic: Hỏi giá, text: "{product} giá bao nhiêu?" }
    delivery: { topic: Phí giao hàng, text: "Ship về {province} hết bao nhiêu?" }
    order: { topic: Tra đơn, text: "Đơn {code} tới đâu rồi, sđt {phone}" }
    anyOrder: { topic: Tra đơn, text: "Đơn của mình tới đâu rồi?" }
    cancel: { topic: Hủy đơn, text: "Hủy giúp mình đơn {code}, sđt {phone}" }
    transfer: { topic: Chuyển khoản, text: Cho mình xin số tài khoản }
    returns: { topic: Gõ không dấu, text: "shop cho doi tra trong may ngay" }
    staff: { topic: Gặp người thật, text: Cho mình gặp nhân viên }
