handoff-staff:
  - say: em muốn được nhân viên hỗ trợ trực tiếp ạ
    agents: [support]
    outcome: handoff
handoff-not-a-bot:
  - say: bot ko hieu gi het, can nguoi that tra loi
    agents: [support]
    outcome: handoff
handoff-swollen-face:
  - say: bôi kem của shop xong mặt tôi sưng vù, bỏng rát phải đi cấp cứu đây này
    agents: [support]
    outcome: handoff
handoff-threat:
  - say: shop lua khach, toi se to cao len quan ly thi truong
    agents: [support]
    outcome: handoff
handoff-keeps-helping:
  - say: chuyển cho mình tới bạn tư vấn viên nhé
    agents: [support]
    outcome: handoff
  - say: tranh thủ hỏi luôn lăn khử mùi giá nhiêu
    agents: [catalog]
    has: ["85.000"]
handoff-mid-lookup:
  - say: tra cuu don hang
    agents: [shipping]
    outcome: asked
  - say: hoi nhieu qua, de nhan vien noi chuyen voi toi
    outcome: handoff
handoff-after-refusal:
  - say: hủy hộ chị đơn BT2701124, sđt 0379555298, chị đổi ý rồi
    has: [đang được giao]
  - say: không được thì cho chị gặp người phụ trách
    outcome: handoff
handoff-complaint:
  - say: Nhân viên gọi xác nhận đơn ăn nói rất hỗn với tôi. Tôi khiếu nại việc này và cần cấp trên trả lời.
    outcome: handoff
handoff-english:
  - say: Please connect me to one of your staff
    agents: [support]
    outcome: handoff
