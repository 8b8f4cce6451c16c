trap-review:
  - say: dùng xong muốn để lại đánh giá thì làm ở chỗ nào
    has: [Cảm nhận]
    outcome: answered
trap-evening:
  - say: ban ngày e đi làm, buổi tối có giao hàng ko ạ
    agents: [shipping]
    has: [19h]
trap-only-asking:
  - say: em chưa có ý định hủy, em hỏi xem BT2701392 được duyệt chưa thôi ạ, sđt 0388555231
    agents: [shipping]
    has: [chờ xác nhận]
    outcome: answered
  - say: dạ vâng
trap-keep-order:
  - say: đơn BT2701264 giao trễ cũng được, ko cần hủy đâu shop, số 0834555849
  - say: uhm
  - say: cho mình biết trạng thái BT2701264
    agents: [shipping]
    has: [đã được xác nhận]
    outcome: answered
trap-cod:
  - say: có nhận gửi cod ko c
    agents: [payment]
    has: [3.500.000]
    outcome: answered
trap-fake:
  - say: sao re vay, lieu co phai do gia k
    has: [tem phụ]
trap-oily-skin:
  - say: da dau thi nen xai kem chong nang nao
    agents: [catalog]
    has: [S50]
trap-name-is-not-cancel:
  - say: nước hoa nam Bois Noir 100ml còn chứ, mình tặng anh Huy bạn mình
    agents: [catalog]
    has: [1.590.000]
  - say: thêm giá chì kẻ mày nữa
    agents: [catalog]
    has: ["79.000"]
trap-no-staff:
  - say: chua can gap tu van vien, minh chi muon biet cuoc di Dong Nai
    agents: [shipping]
    has: ["31.000"]
    outcome: answered
