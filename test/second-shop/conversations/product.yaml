product-by-model:
  - say: Cho em xin giá serum C15 chai 30ml ạ
    agents: [catalog]
    has: [C15, "575.000"]
product-by-volume:
  - say: nuoc tay trang aqualis chai 400ml ban nhiu
    agents: [catalog]
    has: ["289.000"]
product-sold-out:
  - say: serum retinol lumea có hàng chưa shop ơi
    agents: [catalog]
    has: [R05, hết]
product-budget:
  - say: kem chống nắng nào dưới 200k vậy c
    agents: [catalog]
    has: [S30, "179.000"]
    lacks: ["425.000"]
product-budget-range:
  - say: minh tim kem duong am khoang 150k tro lai
    agents: [catalog]
    has: [lô hội, "149.000"]
    lacks: ["920.000"]
product-sized-variant:
  - say: nước hoa Fleur Blanche lọ 50ml giá s ạ 🌸
    agents: [catalog]
    has: ["890.000"]
product-shade-gone:
  - say: son thoi satin mau hong dao con hang hk
    agents: [catalog]
    has: [hết]
  - say: son satin do tuoi thi bao nhieu
    agents: [catalog]
    has: ["349.000"]
product-not-sold:
  - say: có kính áp tròng không shop
    agents: [catalog]
    has: [chưa có]
  - say: ko có thì thôi, mascara bán nhiêu
    agents: [catalog]
    has: ["199.000"]
product-abbreviation:
  - say: srm trà xanh tuýp 100ml mấy tiền rứa shop
    agents: [catalog]
    has: ["139.000"]
product-english:
  - say: Good morning, is the Sonique F2 in stock and how much does it cost?
    agents: [catalog]
    has: ["690.000"]
