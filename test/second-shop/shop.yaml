# A shop of another trade than the demo's, for the tests. Everything in this folder is made up.
sampleDate: 2027-01-01
name: Hạt Sương Beauty
hotline: "1800 555 392"
hours: "8h00 - 20h30 hằng ngày"
address: "59 đường Ngọc Trai, phường Hòa Cường, Đà Nẵng"
bank:
  bin: "970422"
  account: "6830555174926"
  holder: CONG TY CP MY PHAM HAT SUONG
returnDays: 14
shipping:
  freeFrom: 449000
  zones:
    - fee: 16000
      days: "1-2"
      provinces: [Đà Nẵng]
    - fee: 24000
      days: "2-3"
      provinces: [Huế, Quảng Trị, Quảng Ngãi, Gia Lai, Khánh Hòa]
    - fee: 31000
      days: "3-4"
      provinces: [Hà Nội, Hồ Chí Minh, Hải Phòng, Đồng Nai, Nghệ An, Thanh Hóa]
    - fee: 39000
      days: "4-6"
