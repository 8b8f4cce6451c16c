# What the bot says to move a sale on. A shop rewords any of these in its own dialogs/replies/vi.yaml.
forward:
  order: Em lên đơn {what} cho {you} nhé? || {You} có muốn em lên đơn {what} không ạ?
  thisOne: mẫu này
  count: "{count} sản phẩm"
  instead: "{You} có muốn lấy {what} không ạ?"
  insteadAt: Gần nhất là {what}, giá {price}. {You} có muốn lấy không ạ?
  notice: Khi nào có hàng lại em nhắn báo {you} nhé?
notice:
  promised: Dạ vâng, trong {days} ngày tới {name} có hàng lại là em nhắn {you} ngay tại đây ạ.
  promisedWithin: Dạ vâng, {name} có hàng lại là em báo {you} ạ. Kênh này chỉ cho shop nhắn trước trong {hours} giờ, nên nếu hàng về muộn hơn, em sẽ báo khi {you} nhắn lại.
  impossible: Dạ ở đây em không nhắn trước cho {you} được ạ.
  dropped: Dạ vâng, em sẽ không nhắn báo nữa ạ.
  back: Dạ {name} mà {you} hỏi đã có hàng lại rồi ạ, giá {price}. {You} có muốn em lên đơn không ạ?

promotion:
  terms: { percent: "giảm {value}%", amount: "giảm {value}", freeDelivery: miễn phí ship, cap: "tối đa {value}",
    minimum: "cho tiền hàng từ {value}", ends: "đến hết {value}", oncePerCustomer: mỗi khách một lần }
  list: "Dạ shop đang có mã:\n{codes}"
  none: Dạ hiện em chưa có mã giảm giá nào áp được cho {you} ạ.
  code: Dạ mã {code} {terms} ạ.
  willApply: Khi lên đơn, em sẽ áp mã có lợi nhất cho {you}.
  noted: Em ghi lại rồi, khi lên đơn đủ điều kiện em sẽ trừ luôn.
  later: Mã giảm giá em sẽ tính khi đơn đủ thông tin ạ.
  applies: Đơn của {you} em áp mã {code}, được giảm {off} ạ.
  line: "Mã {code}: -{off}"
  included: Tổng này đã trừ {off} của mã {code}.
  beforeDelivery: Dạ tiền hàng {goods}, giảm {off}, chưa gồm phí ship.
  withDelivery: Dạ tiền hàng {goods}, phí ship {fee}, giảm {off}, tổng {total}.
  unknown: Dạ em không thấy mã {code} trong các mã em áp được ạ.
  better: Mỗi đơn dùng một mã, nên em áp {better} thay cho {code} để {you} không bị thiệt ạ.
  needless: Đơn này đã được miễn phí ship nên không cần mã {code} ạ.
  checked: Mã {code} mỗi số điện thoại dùng một lần, nhân viên sẽ kiểm tra khi xác nhận đơn ạ.
  usedByPhone: "Cần kiểm tra: số điện thoại này đã dùng mã {code} ở một đơn khác. Khách chưa được báo, và tổng đơn vẫn trừ mã."
  obstacle:
    short: Dạ mã {code} cần tiền hàng từ {minimum}, đơn còn thiếu {missing} ạ.
    notYet: Dạ mã {code} đến ngày {day} mới dùng được ạ.
    over: Dạ mã {code} đã hết hạn ngày {day} ạ.
    spent: Dạ mã {code} mỗi khách chỉ dùng một lần, nên em không áp thêm được ạ.
payment:
  codLimit: Shop nhận thanh toán khi nhận hàng (COD) cho đơn đến {limit}, đơn lớn hơn thì chuyển khoản ạ.
  noCod: Dạ shop nhận chuyển khoản, chưa nhận thanh toán khi nhận hàng (COD) ạ.
transfer:
  afterProof: Dạ kiểm tra xong đơn là em gửi mã QR có sẵn số tiền ạ.
  afterOrder: "{You} xác nhận đơn xong rồi hãy chuyển nhé, lúc đó em gửi được mã QR có sẵn số tiền ạ."
card:
  anyTransfer: Tài khoản của shop (mã chưa có số tiền)

place_order:
  keptRecipient: Em dùng thông tin nhận hàng lần trước, {you} cần đổi thì nhắn em nhé.
revision:
  changing: Dạ em sửa lại đơn {code}, thay cho nội dung đã đặt ạ.
  merging: Dạ em gộp đơn {others} vào đơn {code} ạ.
  question: "{You} xác nhận sửa đơn như trên chứ ạ?"
  accepted: Dạ em đã sửa đơn {code}, tổng mới là {total} ạ. Nhân viên sẽ liên hệ xác nhận với {you}.
  newTransfer: "{You} dùng mã QR này thay cho mã cũ nhé. Nếu đã chuyển rồi, {you} đừng chuyển lại mà nhắn em để nhân viên tính phần chênh lệch ạ."
  mayMerge: Em dùng thông tin nhận hàng của đơn {code}. Muốn gửi chung với đơn đó, {you} nhắn “gộp đơn” nhé.
  redirected: Cả đơn sẽ giao đến địa chỉ trên, không giao đến {address} nữa ạ.
  mergedInto: Dạ đơn {old} đã gộp vào đơn {code} ạ.
  same: Dạ đơn {code} hiện vẫn như {you} đã đặt ạ.
  emptied: Dạ bỏ món này thì đơn không còn gì ạ. {You} có muốn hủy cả đơn không ạ?
  goOnOrDrop: Dạ {you} muốn sửa tiếp, hay thôi và giữ đơn như đã đặt ạ?
  tooLate: Dạ đơn này nhân viên đã nhận xử lý nên em không tự sửa được nữa. Em đã chuyển yêu cầu sửa cho nhân viên báo lại {you} ạ.

say:
  drop_code: Dạ vâng, em sẽ không dùng mã này ạ.
  revision_dropped: Dạ vâng, em không sửa nữa và đơn đã đặt vẫn giữ nguyên ạ. Nếu muốn hủy cả đơn, {you} nhắn “hủy đơn” nhé.
label:
  take_offer: Đặt hàng
  restock_notice: Báo khi có hàng
  drop_notice: Không cần báo
  merge_orders: Gộp đơn
  new_recipient: Người nhận khác
