# Everything here is made up: the shop, its address, its phone number and its bank account.
name: Tiệm Nắng Mai
hotline: "0909 555 120"
hours: "9h00 - 21h00, từ thứ Hai đến Chủ nhật"
address: "48 đường Hoa Nắng, phường Xuân Hòa, TP. Hồ Chí Minh"
# The web chat's colour.
color: "#c2410c"
bank:
  bin: "970436" # Vietcombank
  account: "0000555120888"
  holder: HO KINH DOANH TIEM NANG MAI
# Order dates are moved so that this day is always today.
sampleDate: 2027-01-01
returnDays: 7
# Categories that cannot be returned.
noReturns: [Đồ lót, Đồ bơi]
shipping:
  freeFrom: 500000
  zones:
    - fee: 20000
      days: "1-2"
      provinces: [Hồ Chí Minh]
    - fee: 25000
      days: "2-3"
      provinces: [Đồng Nai, Tây Ninh, Đồng Tháp, Vĩnh Long, Cần Thơ, An Giang, Cà Mau, Lâm Đồng]
    - fee: 30000
      days: "3-4"
      provinces: [Hà Nội, Hải Phòng, Đà Nẵng, Huế, Khánh Hòa, Đắk Lắk, Gia Lai, Quảng Ngãi]
    - fee: 38000
      days: "4-6"
