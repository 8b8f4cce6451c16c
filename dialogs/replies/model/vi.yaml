# What code says beside a language model's words. A shop rewords any of these in its own dialogs/replies/vi.yaml.
model:
  offer: Em lên đơn {quantity} × {name} cho {you} nhé?
  photo:
    matches: "Dạ em thấy ảnh giống các mẫu này của shop ạ:"
    match: "Dạ em thấy ảnh giống mẫu này của shop ạ:"
    whichOf: "{You} xem có phải mẫu nào ở trên không ạ?"
    isIt: Có phải mẫu này không ạ?
    damage: Dạ em xin lỗi {you} ạ. Em đã chuyển ảnh cho nhân viên xem và xử lý ngay tại đây.
    receipt: Dạ em đã chuyển ảnh cho nhân viên đối chiếu với tài khoản. Tiền về là shop báo {you} ngay, {you} đừng chuyển lại nhé.
    note: "Máy đọc ảnh, chưa ai kiểm tra: {description}"
