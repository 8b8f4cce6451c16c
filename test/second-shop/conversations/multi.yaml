multi-price-fee:
  - say: toner BHA bao nhiêu ạ, cộng ship đi Quảng Ngãi là nhiêu
    agents: [catalog, shipping]
    has: ["355.000", "24.000"]
multi-tracking-invoice:
  - say: mình muốn lấy hóa đơn VAT thì làm sao, và đơn BT2701058 sđt 0943555428 giao đến đâu rồi
    agents: [payment, shipping]
    has: [GHNC38AP3331, example.com/xuat-hoa-don]
multi-three:
  - say: "Mình hỏi 3 ý: máy nâng cơ L7 giá bao nhiêu, trả góp được không, gửi Hải Phòng bao lâu tới?"
    agents: [catalog, payment, shipping]
    has: [2.350.000, 2.000.000, 3-4 ngày]
multi-account-hotline:
  - say: cho e so hotline va so tai khoan cua shop
    agents: [payment, support]
    has: [1800 555 392, "6830555174926"]
multi-returns-fee:
  - say: phí giao về Nghệ An nhiêu ạ? rồi chính sách đổi trả được mấy ngày ạ
    agents: [shipping, support]
    has: ["31.000", 14 ngày]
multi-run-on:
  - say: mat na ngu nhieu tien a don dau co ma giam ko a
    agents: [catalog, payment]
    has: ["365.000", CHAOSUONG]
multi-needs-details:
  - say: sữa dưỡng thể giá sao c, sẵn coi giùm e đơn e đặt đi tới đâu luôn
    agents: [catalog, shipping]
    has: ["285.000"]
  - say: dạ BT2701158, 0914555701
    agents: [shipping]
    has: [JNTM62PR2759]
    outcome: answered
multi-address-cod-price:
  - say: shop ở đâu rứa, có cho trả COD ko, bảng phấn mắt Sunset mấy tiền
    agents: [catalog, payment, support]
    has: [59 đường Ngọc Trai, COD, "375.000"]
