photos:
  here: Dạ em gửi {you} hình {name} ạ.
  more: Dạ em gửi thêm hình {name} ạ.
  general: Dạ em chưa có hình riêng của {name}, em gửi {you} hình chung của mẫu này ạ.
  left: Em còn {count} hình nữa, {you} cần thì nhắn em gửi thêm nhé.
  noMore: Dạ em đã gửi hết hình của {name} ở trên rồi ạ.
  page: "Trang sản phẩm: {url}"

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
  retry: Chưa gửi được. Thử lại
  attach: Gửi ảnh
  photo: Ảnh đã gửi
  photoGone: Không tải được ảnh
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
  tryTitle: Bấm một câu để thử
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
