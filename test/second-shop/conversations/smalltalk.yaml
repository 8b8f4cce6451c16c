smalltalk-hello:
  - say: xin chào ạ
    agents: []
  - say: má hồng kem nhiêu tiền 1 hũ
    agents: [catalog]
    has: ["155.000"]
smalltalk-anyone:
  - say: alo alo
    agents: []
  - say: so tong dai ben minh la so may
    agents: [support]
    has: [1800 555 392]
    outcome: answered
smalltalk-thanks:
  - say: Gia Lai ship hết mấy ạ
    agents: [shipping]
    has: ["24.000"]
    outcome: answered
  - say: oki iu shop, cảm ơn nhaa 😘
    agents: []
smalltalk-bye:
  - say: may gio thi shop nghi ban
    agents: [support]
    has: [20h30]
    outcome: answered
  - say: vang, tam biet shop
    agents: []
smalltalk-bot:
  - say: bạn là chatbot phải không
    has: [trợ lý]
  - say: ừa, dầu xả dừa giá bao nhiêu vậy
    agents: [catalog]
    has: ["158.000"]
smalltalk-dollar:
  - say: tỷ giá đô la đang là bao nhiêu
    agents: []
    outcome: declined
  - say: còn serum N10 đang giá bao nhiêu
    agents: [catalog]
    has: ["295.000"]
smalltalk-emoji:
  - say: 🥰🥰
    agents: []
  - say: cushion Glow tông 23 nhiêu z ạ
    agents: [catalog]
    has: ["495.000"]
