# The names under which shops describe goods: a column's header, a "name: value" line, a row of a table, a key in JSON.
# A name is told to customers if it is made only of the parts below, has a part from `attributes` or `named`, and has none
# from `internal`. Case, punctuation, spaces and missing diacritics do not count. Model-written.

# What is the shop's own business. One of these hides the whole name, unless it is only a piece of a longer part below,
# as "giá" is of "giá đỡ".
internal: >-
  giá, giá vốn, giá nhập, giá gốc, giá sỉ, giá buôn, giá mua, giá thành, vốn, nhập, mua, mua vào, đầu vào, sỉ, buôn, chi phí, phí,
  tiền, lãi, lời, lỗ vốn, lợi nhuận, biên lợi nhuận, tỷ suất, hoa hồng, chiết khấu, ck, thưởng, thuế, công nợ, nợ, ngân sách,
  nhà cung cấp, ncc, cung cấp, cung ứng, nhà phân phối, npp, nguồn, nguồn hàng, đầu mối, mối, xưởng, lấy hàng, lấy từ, lấy ở,
  đại lý, đối tác, đối thủ, cộng tác viên, ctv, ký gửi, người bán, chủ hàng, hợp đồng, hóa đơn, chứng từ, bán, đã bán,
  bán chạy, bán chậm, ế, doanh thu, doanh số, chỉ tiêu, lượt, lượt xem, lượt mua, đánh giá, nhận xét, bình luận, xếp hạng,
  mã, mã vạch, stt, số thứ tự, lô, số lô, ghi chú, chú thích, nội bộ, bí mật, mật khẩu, riêng tư, ẩn, nháp, tạm, nhân viên, nv,
  phụ trách, quản lý, người tạo, người sửa, người duyệt, kế toán, sếp, khách sỉ, khách quen, tên khách, sđt, số điện thoại,
  liên hệ, kho, tồn, tồn kho, kiểm kê, kệ, kệ hàng, vị trí, hạn mức, tỷ lệ lãi, xả hàng, đẩy hàng, hàng lỗi, lỗi, hỏng, hao hụt, tỷ lệ hoàn,
  tỷ lệ trả, khiếu nại, ngày tạo, ngày sửa, cập nhật, dự kiến, sắp tới, kế hoạch, chiến dịch, quảng cáo, ưu tiên, hàng nhái,
  cost, costs, cogs, price, prices, pricing, purchase, purchased, buy, buying, buyer, wholesale, landed, fob, fee, margin,
  margins, markup, profit, commission, commissions, rebate, bonus, payout, discount, tax, taxable, vat, budget, debt,
  supplier, suppliers, supply, vendor, distributor, dealer, reseller, seller, source, sourcing, factory, partner, affiliate,
  competitor, contract, invoice, moq, lead time, sold, sale, sales, selling, bestseller, revenue, turnover, orders, order,
  target, kpi, forecast, views, view, clicks, visits, likes, conversion, rating, ratings, review, reviews, comment, comments,
  score, rank, ranking, id, ids, uid, uuid, guid, pk, sku, spu, asin, barcode, ean, upc, gtin, mpn, code, key, index, hash,
  token, secret, password, serial, imei, batch, lot, note, notes, memo, remark, remarks, internal, private, confidential,
  hidden, hide, draft, temp, tmp, test, todo, admin, staff, employee, manager, owner, user, assignee, email, contact,
  warehouse, stock, inventory, reorder, bin, aisle, clearance, defect, defects, damaged, returns, return rate, claims,
  created, crawl, scrape, updated, modified, deleted, crawled, scraped, timestamp, seo, meta, slug, handle, url, link, google, campaign,
  ads, priority, sort, position

# `Vietnamese name: other names`. Each can stand alone, or be joined with any other part.
attributes:
  # Any trade
  thương hiệu: brand, brands, brand name, trademark
  nhà sản xuất: manufacturer, maker, producer
  xuất xứ: x xứ, origin, country of origin, made in, place of origin, origin country, country
  xuất xứ thương hiệu: brand country, brand origin
  chất liệu: c liệu, material, materials, fabric
  màu sắc: color, colors, colour, colours
  kích thước: k thước, dimension, dimensions, measurements, kt
  size: sizes
  trọng lượng: t lượng, weight, item weight
  khối lượng tịnh: net weight, net content, kl tịnh
  chiều dài: length
  chiều rộng: width
  chiều cao: height
  chiều sâu: depth
  độ dày: thickness
  đường kính: diameter
  dung tích: d tích, volume
  dung lượng: capacity
  dung lượng RAM: ram size, ram capacity, memory size
  dung lượng lưu trữ: storage size, storage capacity
  loại ổ cứng: storage type
  bảo hành: warranty, guarantee, bh
  thời gian bảo hành: warranty period, warranty time, warranty duration, tgbh
  khuyến mãi: promotion, promotions, promo, promos, km, offers, special offer
  quà tặng: gift, gifts, free gift, freebies
  trả góp: installment, instalment, installments
  trong hộp: in the box, whats in the box, box contents, package contents, package includes, included items
  phụ kiện: accessory, accessories
  tính năng: feature, features
  chức năng: function, functions
  đặc điểm nổi bật: highlights, key features
  công nghệ: technology, technologies, tech
  thiết kế: design
  kiểu dáng: form factor, silhouette
  phong cách: style
  hình dạng: shape
  họa tiết: pattern, print
  bộ sưu tập: collection
  dòng sản phẩm: series, product line, model series
  phiên bản: version, edition, variant, variation
  model: model name, model number, model no
  năm sản xuất: year of manufacture, manufacture year, production year, model year
  ngày sản xuất: manufacture date, production date, mfg date
  thời điểm ra mắt: release date, released, launch date, release year, announced
  tình trạng: condition
  công dụng: benefit, benefits, uses, purpose, effects
  hướng dẫn sử dụng: how to use, usage, directions, instructions, hdsd
  bảo quản: care, care instructions, storage instructions, preservation
  lưu ý: caution, precautions
  cảnh báo: warning, warnings
  chứng nhận: certification, certifications, certificate
  quy cách: packaging, packing, pack size, package size
  đơn vị tính: unit, đvt
  đối tượng sử dụng: audience, target audience, target user
  phù hợp: suitable for, suitable, ideal for, recommended for
  tương thích: compatibility, compatible, compatible with
  giới tính: gender, sex
  độ tuổi: age, ages, age range, age group, recommended age
  chống nước: waterproof, water resistance, water resistant, ip rating
  tải trọng: load, load capacity, weight capacity, weight limit
  độ bền: durability
  tuổi thọ: lifespan, lifetime
  thông tin khác: other information
  # Phones, computers, cameras and sound
  màn hình: screen, display, monitor
  kích thước màn hình: screen size, display size
  độ phân giải: resolution
  tần số quét: refresh rate
  độ sáng: brightness
  tấm nền: panel
  độ tương phản: contrast, contrast ratio
  tỉ lệ màn hình: aspect ratio
  thời gian phản hồi: response time
  góc nhìn: viewing angle, field of view
  độ phủ màu: color gamut
  cảm ứng: touch, touchscreen
  CPU: processor
  chip: soc
  tốc độ CPU: clock speed, cpu speed, processor speed
  số nhân: cores, core count
  số luồng: threads
  bộ nhớ đệm: cache
  card đồ họa: graphics, graphic, graphics card, graphic card, video card, vga
  bộ nhớ: memory
  bộ nhớ trong: rom, storage, internal storage, internal memory
  ổ cứng: hard drive, hard disk, disk, drive
  ổ đĩa quang: optical drive
  thẻ nhớ: memory card, sd card, card slot
  bo mạch chủ: mainboard, motherboard
  hệ điều hành: os, operating system, opsys, hđh
  phần mềm: software
  pin: battery, batteries
  thời lượng pin: battery life
  sạc: charging, charger, charge
  sạc nhanh: fast charging, fast charge, quick charge
  camera: cameras, cam
  camera trước: selfie camera, selfie
  quay phim: video recording
  gọi video: video call
  đèn flash: flash
  ống kính: lens
  khẩu độ: aperture
  tiêu cự: focal length
  màn trập: shutter
  lấy nét: focus, autofocus
  chống rung: stabilization
  cảm biến: sensor, sensors
  vân tay: fingerprint
  bảo mật: security
  kết nối: connectivity, connection, connections
  cổng kết nối: ports, port, interface, interfaces, connector
  jack tai nghe: headphone jack, audio jack, jack, jack in out
  mạng: network, networks
  Wi-Fi: wlan
  bàn phím: keyboard
  đèn nền: backlight, backlit
  loa: speaker, speakers
  âm thanh: audio, sound
  micro: microphone, mic
  tai nghe: headphone, headphones, earphones
  chống ồn: noise cancelling, noise cancellation, anc
  trở kháng: impedance
  độ nhạy: sensitivity
  tần số: frequency
  tản nhiệt: heatsink
  tốc độ: speed
  # Appliances, tools and vehicles
  công suất: c suất, power, wattage, horsepower
  điện áp: voltage
  nguồn điện: power supply, power source
  điện năng tiêu thụ: power consumption, energy consumption
  nhãn năng lượng: energy rating, energy class, energy label, energy efficiency
  độ ồn: noise, noise level
  nhiệt độ: temperature
  độ ẩm: humidity, moisture
  áp suất: pressure
  lưu lượng: flow rate, airflow
  làm lạnh: cooling
  môi chất lạnh: refrigerant
  bộ lọc: filter, filters
  điều khiển: control, controls, remote, remote control
  hẹn giờ: timer
  chế độ: mode, modes
  lực hút: suction, suction power
  diện tích: area, coverage area
  lắp đặt: installation, mounting
  động cơ: motor, engine
  mô-men xoắn: torque
  đầu kẹp: chuck
  lưỡi: blade
  độ chính xác: accuracy, precision
  khung: frame
  phanh: brake, brakes
  bánh xe: wheel, wheels
  lốp: tire, tires, tyre, tyres
  vành: rim, rims
  phuộc: fork
  giảm xóc: suspension
  yên: saddle
  ghi đông: handlebar
  bàn đạp: pedal, pedals
  bộ truyền động: drivetrain, groupset, gears
  hộp số: transmission, gearbox
  nhiên liệu: fuel
  dung tích xi lanh: displacement
  quãng đường: mileage, driving range
  # Clothes, shoes, bags, watches and jewellery
  form: fit
  dạng sản phẩm: product form
  tay áo: sleeve, sleeves
  cổ áo: collar, neckline
  lớp lót: lining
  độ co giãn: stretch, elasticity
  vòng ngực: bust, chest
  vòng eo: waist
  vòng mông: hip, hips
  bảng size: size chart, size guide, sizing
  mùa: season
  dịp: occasion
  hướng dẫn giặt: washing instructions, wash care
  đế: sole, outsole
  đế giữa: midsole
  lót giày: insole
  thân giày: upper
  gót: heel
  khóa: closure, lock, clasp, zipper
  dây đeo: strap, band
  mặt số: dial
  bộ máy: movement
  mặt kính: glass, crystal
  đá: stone, gemstone, gem
  kim loại: metal
  tuổi vàng: karat, purity, gold purity
  độ tinh khiết: clarity
  giác cắt: cut
  lớp mạ: plating
  # Cosmetics, food, health, babies and pets
  thành phần: ingredient, ingredients, composition
  hoạt chất: active ingredient, active ingredients
  loại da: skin type, skin types, skin
  vấn đề da: skin concern, skin concerns, concerns
  loại tóc: hair type
  mùi hương: scent, fragrance, aroma
  hương đầu: top notes
  hương giữa: middle notes, heart notes
  hương cuối: base notes
  độ lưu hương: longevity
  độ tỏa hương: sillage
  nồng độ: concentration
  kết cấu: texture
  tông màu: shade, tone
  độ che phủ: coverage
  chống nắng: sun protection
  hạn sử dụng: expiry, expiry date, expiration, expiration date, shelf life, best before, hsd
  hương vị: flavor, flavour, flavors, flavours, taste, tasting notes
  dinh dưỡng: nutrition, nutrition facts
  năng lượng: energy, calories
  chất đạm: protein
  chất béo: fat
  chất xơ: fiber, fibre
  lượng đường: sugar
  chất gây dị ứng: allergen, allergens
  khẩu phần: serving, servings, serving size
  nồng độ cồn: alcohol, abv
  mức rang: roast, roast level
  niên vụ: vintage
  hữu cơ: organic
  thuần chay: vegan
  liều dùng: dosage, dose
  chỉ định: indications
  chống chỉ định: contraindications
  tác dụng phụ: side effects
  dạng bào chế: dosage form
  giai đoạn: stage, life stage
  thấm hút: absorbency
  thú cưng: pet, pets, species, animal
  giống: breed, variety
  # Books, toys, furniture and plants
  tác giả: author, authors, writer
  dịch giả: translator, translators
  họa sĩ: illustrator, artist
  nhà xuất bản: publisher, nxb, nhà xb
  năm xuất bản: publication year, publish year, published year, year published, năm xb
  ngày xuất bản: publication date, publish date, published date
  số trang: pages, page count, number of pages, number of page, num pages
  loại bìa: cover type, book cover, binding
  ngôn ngữ: language, languages
  thể loại: genre, genres
  chủ đề: theme, topic, subject
  định dạng: format
  số người chơi: players
  số mảnh: pieces, piece count
  lắp ráp: assembly, assembly required
  hoàn thiện: finish
  bề mặt: surface
  gỗ: wood
  vải bọc: upholstery
  nệm: mattress, cushion
  độ cứng: firmness, hardness
  số chỗ ngồi: seats, seating capacity
  ngăn kéo: drawer, drawers
  không gian: room
  ánh sáng: light, lighting, sunlight
  tưới nước: watering

# More of the same, which have no other name.
named: >-
  nhãn hiệu, vị trí lắp đặt, vị trí đặt, hãng sản xuất, nơi sản xuất, nước sản xuất, sản xuất tại, quốc gia, nguồn gốc, vật liệu, chất vải, vải,
  màu, kích cỡ, cỡ, khối lượng, cân nặng, thể tích, độ dài, độ rộng, độ cao, độ sâu, chiều ngang, bề rộng, chu vi, định lượng,
  hàm lượng, đóng gói, bao bì, khuyến mại, ưu đãi, tặng kèm, đổi trả, bộ sản phẩm, đặc điểm, đặc tính, ưu điểm, điểm nổi bật,
  tiện ích, ứng dụng, tác dụng, cách dùng, cách sử dụng, hướng dẫn, tiêu chuẩn, kiểm định, an toàn, cấu tạo, ra mắt, ngày ra mắt, thế hệ,
  dòng máy, đời máy, đối tượng, dành cho, lứa tuổi, tháng tuổi, nhu cầu, phân loại, hoa văn, kháng nước, kháng bụi, chống bụi,
  chống sốc, chống thấm, chống trượt, chống dính, chống giật, chống cháy, chống tia UV, chịu lực, chịu nhiệt, sức chứa,
  RAM, GPU, SSD, HDD, chipset, vi xử lý, bộ xử lý, chip xử lý, đồ họa, card màn hình, xung nhịp, socket, bus, lưu trữ, danh bạ,
  SIM, eSIM, NFC, GPS, GPRS, EDGE, 2G, 3G, 4G, 5G, LTE, Bluetooth, USB, HDMI, LAN, Thunderbolt, HDR, ISO, DPI, zoom, webcam,
  Face ID, Touch ID, hồng ngoại, định vị, băng tần, băng thông, cổng giao tiếp, cổng sạc, khe cắm, khe đọc thẻ, chụp ảnh,
  xem phim, nghe nhạc, ghi âm, chơi game, FM radio, radio, đèn pin, đèn, đàm thoại, thời gian chờ, mở khóa, trợ lý ảo, hình ảnh,
  tivi, máy ảnh, độ trễ, mực in, khổ giấy, tốc độ in, bộ nguồn, nguồn sáng, quang thông, theo dõi sức khỏe, môn thể thao,
  Inverter, tiết kiệm điện, tiêu thụ điện, hiệu suất, dòng điện, dây điện, dây nguồn, gas, máy nén, dàn lạnh, dàn nóng,
  ống đồng, ngăn đá, ngăn đông, ngăn mát, ngăn lạnh, ngăn rau, lấy nước ngoài, làm đá, làm nóng, làm mát, kháng khuẩn,
  khử mùi, lọc bụi, lõi lọc, lọc, giặt, sấy, vắt, nấu, nướng, hút, xay, lồng giặt, máy giặt, tủ lạnh, máy lạnh, kiểu tủ,
  số cửa, lòng nồi, mặt bếp, vùng nấu, cánh quạt, mức gió, bình chứa, bảng điều khiển, chương trình giặt, phạm vi, lực siết,
  lực đập, mũi khoan, khoan, vòng tua, xi lanh, bình xăng, ắc quy, vận tốc, sườn, líp, xích, đùi đĩa, tay đề, bộ đề,
  dáng, phom, kiểu cổ, kiểu tay, dài áo, dài quần, dài váy, dài tay, rộng vai, ống quần, cạp, số đo, co giãn, mũi giày,
  quai, số ngăn, gọng, tròng, loại máy, loại dây, trữ cót, vàng, bạc, kim cương, ngọc trai, carat, ni tay, mệnh, phong thủy,
  SPF, pH, nhóm hương, lưu hương, chiết xuất, làn da, mùi, nguyên liệu, gia vị, phụ gia, chế biến, cách pha, độ cồn, độ cay, độ ngọt,
  độ đạm, vùng trồng, giá trị dinh dưỡng, hạn dùng, liều lượng, số miếng, số viên, số gói, vật nuôi, ISBN, người dịch,
  công ty phát hành, nhà phát hành, ngày phát hành, năm phát hành, tái bản, bìa, khổ sách, bộ sách, tủ sách, loại giấy,
  ngòi, số tờ, mặt bàn, chân bàn, chân ghế, lưng ghế, tay vịn, bản lề, giá đỡ, lớp phủ, sơn, đệm, số tầng, chăm sóc,
  VRAM, PCIe, NPU, TDP, hãng CPU, hãng card, card rời, card onboard, USB-A, USB-C, Type-C, nguồn năng lượng, nguồn cấp, dung tích thực,
  số tháng bảo hành, số năm bảo hành, số người sử dụng, số lượng miếng, số lượng viên, khoảng cách, tầm xa,
  hình thức bìa, cấp độ, trình độ, cốt yên, đùm, căm, nan hoa, tay lái, tay thắng, mùi vị, vùng sản xuất, lumens, lux,
  độ phóng đại, độ đàn hồi, độ bám, độ mịn, độ nhớt, độ dẻo, độ nảy, sức căng, điểm cân bằng, sơ chế, chứng chỉ, kỹ năng

# These count only as a whole name, since they mean other things among other words.
alone:
  hãng: make, company
  kiểu máy: typename
  trong hộp: box, includes, included
  vị: ""
  nhập khẩu: imported
  chất liệu: chất
  năm: year
  hình thức: ""
  dài: ""
  rộng: ""
  cao: ""
  nặng: ""
  kích thước màn hình: inches, inch
  đối tượng: ""

# Parts that say nothing by themselves. In Vietnamese, aspects come before an attribute and qualifiers after it.
aspects:
  loại: type, types, kind
  kiểu: ""
  dạng: ""
  số: number of, number, count, num, no of
  số lượng: ""
  chuẩn: standard
  chỉ số: ""
  thời gian: time, duration, period
  thời hạn: ""
  thời lượng: ""
  mức: level
  mức độ: ""
  khả năng: ""
  hỗ trợ: support, supported
  thông tin: info, information, details
  chính sách: policy
  chương trình: program, programs
  hệ thống: system
  tổng: total, overall
  cổng: ""
  khe: slot, slots
  tên: name
  nhóm: ""
  cách: method
  nơi: ""
  năm: year
  độ: ""
qualifiers:
  trước: front
  sau: rear, back
  chính: main, primary
  phụ: secondary
  trong: inner, inside, interior
  ngoài: outer, outside, external, exterior
  tối đa: max, maximum
  tối thiểu: min, minimum
  trung bình: average
  khác: other, others, additional
  đặc biệt: special
  nâng cao: advanced
  mở rộng: extended, expandable
  tích hợp: integrated, built in
  không dây: wireless
  có dây: wired
  tháo rời: removable, detachable
  khuyến nghị: recommended
  hoạt động: operating, working
  đầu ra: output
  tịnh: net
  rời: discrete, dedicated
  cơ bản: base
  tăng tốc: turbo, boost
# Qualifiers with no other name.
joiners: >-
  và, của, cho, theo, với, khi, có, không, bằng, từ, qua, để, được, các, kèm, đi kèm, kèm theo, gồm, bao gồm, sử dụng, dùng, người,
  còn lại, khả dụng, nổi bật, chi tiết, đầy đủ, thông minh, tự động, nhanh, đầy, liên tục, di động, nâng cấp, chính hãng, định mức,
  tiêu thụ, hiệu quả, không tải, lớn nhất, nhỏ nhất, trên, dưới, giữa, trái, phải, ngang, dọc, đứng, gấp, mở, gấp gọn, xếp, từ xa,
  bé, mẹ, trẻ em, người lớn, nam, nữ, người mẫu, quay, đọc, ghi, cắt, mài, bọc, phủ, xử lý, chơi, nghe, gọi, nhận, xuất, chiếu, đo,
  rửa, ép, đun, pha, thu, phát, nóng, lạnh, ướt, treo tường, công bố, tham khảo, TCVN, kỹ thuật, chủ đạo, thông dụng, sẵn, thêm,
  mỗi, lần, khi mua, mua kèm, tối ưu, cùng lúc, đồng thời, onboard, DxRxC, LxWxH, giọng nói, điện thoại, sản xuất, phát hành, tổng thể, hiển thị

# Pieces of goods. One is told only with an attribute, or with a word from `sorts`: "Chất liệu vỏ" and "Loại vỏ".
things:
  vỏ: case, casing, shell, housing
  thân: body
  nắp: lid
  cửa: door, doors
  chân: leg, legs
  ghế: seat, chair
  dây: cord, cable, wire
  hộp: box, package
  bình: tank, bottle
  nước: water
  video: ""
  sách: book
  giấy: paper
  giày: shoe, shoes
  túi: bag, pocket, pockets
  quạt: fan, fans
  máy: device, machine
  cell: cells
  đồng hồ: watch
  xe: bike, bicycle, vehicle
  thức ăn: food
  cây: plant
namedThings: >-
  bộ, mặt, mặt lưng, viền, kính, tủ, nồi, chảo, lò, bếp, khay, ngăn, ruột, cối, ống, lõi, lót, tay cầm, cánh, đầu, đầu cặp, bánh,
  áo, quần, váy, đầm, dép, balo, vali, nút, cổ, tay, vai, lưng, da, tóc, giường, sofa, gối, chăn, thảm, chậu, chai, lon, gói, thùng,
  miếng, viên, hạt, bột, sữa, trà, cà phê, rượu, nho, tã, bỉm, son, kem, điện, nhiệt, gió, khí, dầu, ảnh, phòng, sàn, phím, chuột,
  switch, card, bóng, thắng, vợt, cán, trục, cốt, lồng, màng, sợi, nhẫn, mực, bút, chó, mèo, cá, hình, vùng
# A name that begins with one of these says who or what the goods are for, whatever word or two follow: "Dùng cho xe".
purposes: [dùng cho, dành cho, sử dụng cho, phù hợp với, phù hợp cho, thích hợp cho, thích hợp với, tương thích với, lắp cho,
  gắn cho, vừa với, dùng với, dùng để]
sorts: [loại, kiểu, dạng]
# A name with a part from each of these lists is a tally or a limit of the shop's own, and so is internal.
tallies:
  - [số, số lượng, tổng, lần, tối đa, mức]
  - [bảo hành, khuyến mãi, khuyến mại, ưu đãi, quà tặng, tặng kèm, đổi trả, trả góp]

# A unit in a name moves to the figures under it. `name: as it is written after a figure`.
units: { mm: mm, cm: cm, m: m, km/h: km/h, inch: inch, inches: inch, in: inch, g: g, gr: g, gram: g, grams: g, gam: g, kg: kg,
  mg: mg, lbs: lbs, oz: oz, ml: ml, l: lít, lít: lít, liter: lít, liters: lít, litre: lít, cc: cc, mb: MB, gb: GB, tb: TB,
  mah: mAh, ah: Ah, wh: Wh, kwh: kWh, w: W, watt: W, watts: W, kw: kW, hp: HP, btu: BTU, v: V, hz: Hz, mhz: MHz, ghz: GHz,
  mp: MP, px: px, nits: nits, db: dB, rpm: vòng/phút, nm: Nm, m2: m², kcal: kcal, tháng: tháng, month: tháng, months: tháng,
  years: năm, ngày: ngày, days: ngày, giờ: giờ, hours: giờ, phút: phút, minutes: phút }
# Words that add nothing to a name.
fillers: product, item, sản phẩm, sp, spec, specs, attr, attribute, pa, has, is, list, of, the, and, value, text

# Rows of one product that differ in several attributes are told apart by the first of these that they differ in.
choices: [phiên bản, phân loại, màu cỡ, màu size, size màu, dung lượng, bộ nhớ trong, bộ nhớ, ổ cứng, SSD, RAM, dung lượng RAM, dung lượng lưu trữ,
  dung tích, thể tích,
  hương vị, vị, mùi hương, tông màu, loại bìa, quy cách, kích thước, khối lượng tịnh, khối lượng, trọng lượng, công suất, CPU]
# These list things: "không" under one means that nothing was written down, and goods are not chosen by one.
lists: [trong hộp, bộ sản phẩm, khuyến mãi, thông tin khác]

# A whole value that says nothing.
nothing: [none, nil, undefined, inf, n.a, n/a, unknown, tbd, updating, đang cập nhật, chưa cập nhật, chưa có thông tin,
  không có thông tin, không rõ, chưa rõ, hãng không công bố, default title, mặc định]
# What a web page's links and buttons leave in scraped text.
scraps: [xem chi tiết, xem thêm, xem tất cả, xem ngay, xem thông tin hãng, xem cấu hình chi tiết, tìm hiểu thêm, thu gọn,
  đọc thêm, chi tiết tại đây, xem tại đây, click vào đây, mua ngay, thêm vào giỏ hàng, read more, see more, show more,
  show less, view details, learn more, click here, add to cart]
# A sentence that has one of these is left out of any text, though it has no colon.
secrets: [giá vốn, giá nhập, giá mua vào, giá sỉ, giá buôn, lợi nhuận, tiền lãi, hoa hồng ctv,
  hoa hồng nhân viên, ncc, nhà cung cấp, ghi chú nội bộ, lưu hành nội bộ, không nói với khách, không báo khách,
  cost price, unit cost, purchase price, wholesale price, profit margin, commission, supplier, internal note,
  internal use, do not tell]
# Keys in JSON such as {"name": "Pin", "value": "5000 mAh"}.
keys:
  name: [name, label, title, key, attribute, attribute_name, attributeName, display_name, k, ten, tên]
  value: [value, values, option, options, text, content, attribute_value, attributeValue, v, gia_tri, giá trị]
  prose: [description, short_description, desc, summary, mo_ta, content, text, html]
  shown: [visible, is_visible, public, show]
  hidden: [hidden, is_hidden, private, internal]
