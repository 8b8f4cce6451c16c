# Word classes for the checks on what a model writes. More of them are in classes.yaml.

# Who speaks for the shop, and what else it could promise to do
speaker: [em, shop, tiệm, cửa hàng, nhân viên, i, we, staff]
favour: [tặng, bớt, liên hệ, nhận được tiền, nhận tiền, miễn ship, bao ship, give you, contact]
future: [sẽ, will, ll]

# Claims on a product's stock and price
saysInStock: [còn hàng, có sẵn, có hàng, vẫn còn, đang còn, còn đủ, còn sẵn, in stock]
saysSoldOut: [hết hàng, đã hết, tạm hết, cháy hàng, sold out, out of stock]
saysPrice: [giá, costs, price]
