# The names under which shops describe goods: a column's header, a "name: value" line, a row of a table, a key in JSON.
# A name is told to customers if it is made only of the parts below, has a part from `attributes` or `named`, and has none
# from `internal`. A column may also be told for its cells: see `measurements` and `ambiguous`.
# Case, punctuation, spaces and missing diacritics do not count. Model-written.

# What is the shop's own business. One of these hides the whole name, unless it is only a piece of a longer part below,
# as "giá" is of "giá đỡ".
internal: >-
  đã cắt,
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
  ads, priority, sort, position,
  thu về, thực thu, phải thu, phải trả, số dư, dư nợ, tạm ứng, số tài khoản, dòng tiền, khấu hao, hải quan, tỷ giá,
  gia công ngoài, nhà thầu, thương lái, chành xe, nơi lấy, tiểu thương, sản lượng bán, đầu kỳ, cuối kỳ, trong kỳ, đã xuất,
  đã giao, đã đặt, đang về, hàng về, sắp về, đang giữ, giữ hàng, khách đặt, đặt thêm, cần đặt, thực tồn, thất thoát,
  phế phẩm, hàng hủy, hàng trả, cận date, điều chuyển, sổ sách, khối lượng còn lại, trọng lượng còn lại, chiều dài còn lại,
  số phiếu, số đơn, người giao, thủ kho, nhắc việc, dặn dò, expense, expenses, income, earnings, gmv, roas, aov, cpc, cpa,
  payable, receivable, paid, owed, owing, credit, debit, account no, account number, account balance, ledger, valuation,
  depreciation, royalty, kickback, incentive, freight, customs, tariff, import duty, exw, cif, ddp, exchange rate,
  payment terms, wholesaler, consignor, consignment, subcontractor, procurement, po number, case pack, inner pack,
  master carton, pallet, on hand, qoh, opening balance, closing balance, reserved, allocated, committed, backorder,
  backordered, ordered, incoming, inbound, outbound, in transit, received, shipped, dispatched, delivered, returned,
  restock, replenishment, stocktake, shrinkage, wastage, spoilage, write off, sell through, quota, impressions, location,
  shelf no, shelf number, rack no, rack number, depot, storeroom, erp, crm, ref, approved by, entered by, checked by,
  salesperson, customer name, follow up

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
  trọng lượng: t lượng, weight, item weight, tl sản phẩm, tr lượng
  khối lượng tịnh: net weight, net content, kl tịnh
  chiều dài: length
  chiều rộng: width
  chiều cao: height
  chiều sâu: depth
  độ dày: thickness
  đường kính: diameter, đ kính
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
  hướng dẫn sử dụng: how to use, usage, directions, instructions, hdsd, hd sử dụng, cách sd, hướng dẫn sd
  bảo quản: care, care instructions, storage instructions, preservation, hd bảo quản, hdbq
  lưu ý: caution, precautions
  cảnh báo: warning, warnings
  chứng nhận: certification, certifications, certificate
  quy cách: packaging, packing, pack size, package size, units per pack, pieces per pack
  đơn vị tính: unit, đvt
  đối tượng sử dụng: audience, target audience, target user
  phù hợp: suitable for, suitable, ideal for, recommended for
  tương thích: compatibility, compatible, compatible with
  giới tính: gender, sex
  độ tuổi: age, ages, age range, age group, recommended age
  chống nước: waterproof, water resistance, water resistant, ip rating
  tải trọng: load, load capacity, weight capacity, weight limit, user weight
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
  quay phim: video recording, quay video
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
  công suất: c suất, power, wattage, horsepower, power rating, rated power
  điện áp: voltage, input voltage, rated voltage, voltage rating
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
  quãng đường: mileage, driving range, q đường, qđ di chuyển, qđ đi được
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
  độ cứng: firmness, hardness, stiffness
  số chỗ ngồi: seats, seating capacity
  ngăn kéo: drawer, drawers
  không gian: room
  ánh sáng: light, lighting, sunlight
  tưới nước: watering
  # Sports and outdoors
  trình độ: player level, skill level, playing level, experience level, rider level, ability level
  môn thể thao: sport, sports
  lối chơi: playing style, play style
  điểm cân bằng: balance point, racket balance, racquet balance
  độ cứng thân: shaft flex, shaft stiffness
  độ dẻo: flex, flexibility
  sức căng: tension, string tension, stringing tension
  đường kính dây: string gauge, line diameter, wire diameter
  mật độ dây: string pattern, stringing pattern
  cỡ cán: grip size, grip circumference
  diện tích mặt vợt: racket head size, racquet head size
  trọng lượng vung: swing weight
  tốc độ cầu: shuttle speed, shuttlecock speed
  loại lông: feather type, feather
  độ xoáy: spin
  độ nảy: bounce, rebound, repulsion
  độ bám: traction
  góc mặt gậy: loft angle
  tay thuận: handedness, dexterity, hand orientation
  mặt sân: court type, court surface, playing surface
  địa hình: terrain
  mức kháng lực: resistance level, resistance levels
  độ dốc: incline
  vùng chạy: running area, running belt, running deck
  bánh đà: flywheel
  nhóm cơ: muscle group, muscle groups, target muscles
  sức chứa: sleeps, person capacity
  kích thước gấp gọn: folded size, packed size
  độ thoáng khí: breathability, ventilation
  giữ nhiệt: heat retention, thermal insulation
  độ nổi: buoyancy
  # Fishing
  độ cứng cần: rod power, rod action
  chiều dài thu gọn: closed length, collapsed length, retracted length
  số khúc: sections, rod sections
  tỉ số truyền: gear ratio
  lực hãm: drag, drag force
  vòng bi: bearing, bearings, ball bearings
  sức chứa cước: line capacity, spool capacity
  tải cước: line weight, line rating, line test, breaking strength, breaking strain
  tải mồi: lure weight, lure rating, casting weight
  loại mồi: lure type, bait type
  lưỡi câu: fishing hook
  độ lặn: diving depth
  loài cá: target species, target fish, fish species
  # Bikes, motorbikes and cars
  chiều cao người lái: rider height
  chiều cao yên: seat height, saddle height
  hành trình phuộc: fork travel, suspension travel
  số tốc độ: speeds, gear count, number of gears
  bộ đề: derailleur, derailleurs
  tay đề: shifter, shifters
  líp: cassette, freewheel
  đùi đĩa: crankset, crank, chainring
  cốt yên: seatpost
  nan hoa: spoke, spokes
  baga: rear rack, luggage rack
  chắn bùn: fender, fenders, mudguard, mudguards
  chiều dài cơ sở: wheelbase
  khoảng sáng gầm: ground clearance
  bình xăng: fuel tank
  mức tiêu hao nhiên liệu: fuel consumption, fuel economy
  tốc độ tối đa: top speed, tđ tối đa, tốc độ max, vận tốc max
  quãng đường mỗi lần sạc: range per charge, battery range
  tỉ số nén: compression ratio
  xi lanh: cylinder, cylinders
  ly hợp: clutch
  khởi động: starter, ignition
  dẫn động: drive type, drive system
  túi khí: airbag, airbags
  cốp: trunk
  đèn pha: headlight, headlights
  độ nhớt: viscosity
  dòng xe: fitment, vehicle model, car model
  gai lốp: tread, tread pattern
  chỉ số tải: load index, load rating
  chỉ số tốc độ: speed rating, speed index
  # Tools and garden
  tốc độ không tải: no load speed
  tốc độ đập: impact rate, blows per minute
  lực đập: impact energy, impact force
  khả năng khoan: drilling capacity
  độ sâu cắt: cutting depth, depth of cut
  bề rộng cắt: cutting width
  đường kính đĩa: disc diameter, disc size
  chiều dài lam: bar length, guide bar
  số răng: teeth, tooth count
  độ nhám: grit
  cỡ đầu khẩu: drive size
  độ mở ngàm: jaw opening, jaw capacity
  bước ren: thread pitch
  cỡ ren: thread size
  không chổi than: brushless
  phạm vi đo: measuring range, measurement range
  sai số: tolerance
  dòng hàn: welding current
  chu kỳ làm việc: duty cycle
  lực kéo: tensile strength, pulling force
  sức nâng: lifting capacity
  độ rung: vibration
  đầu phun: nozzle, nozzles
  tầm phun: spray distance, spray range
  tỉ lệ nảy mầm: germination, germination rate
  thời vụ gieo: sowing season, planting season, sowing time
  thời gian thu hoạch: days to harvest, days to maturity, harvest time
  khoảng cách trồng: plant spacing
  đất trồng: soil, potting mix
  phân bón: fertilizer, fertiliser
  mùa hoa: bloom time, flowering season
  tên khác: tên gọi khác, tên thường gọi, tên viết tắt, tên gọi tắt, other names, alias, aliases, also known as
  tên khoa học: scientific name, botanical name, latin name
  độ khó: difficulty
  # Audio, cameras and musical instruments
  củ loa: driver size, driver unit, driver type, speaker driver
  loa trầm: woofer, subwoofer
  loa treble: tweeter
  dải tần: frequency response, frequency range
  số kênh: audio channels, channel count, number of channels
  độ méo tiếng: distortion, thd
  tỉ lệ tín hiệu trên nhiễu: snr, signal to noise ratio
  hướng thu: polar pattern, pickup pattern
  tần số lấy mẫu: sample rate, sampling rate
  thời gian phát nhạc: playtime, playback time
  thời gian đàm thoại: talk time
  thời gian chờ: standby time
  độ trễ: latency
  ngàm: lens mount
  kính ngắm: viewfinder
  số điểm ảnh: megapixels, effective pixels, pixels
  tốc độ khung hình: frame rate, fps
  chụp liên tiếp: burst rate, continuous shooting
  dải ISO: iso range
  zoom quang: optical zoom
  zoom số: digital zoom
  cỡ kính lọc: filter thread
  khoảng lấy nét gần nhất: minimum focus distance, closest focus
  cân bằng trắng: white balance
  chế độ đo sáng: metering
  độ phóng đại: magnification
  tầm nhìn đêm: night vision
  thời gian bay: flight time
  số phím: number of keys, key count
  số dây: strings, string count
  số phím đàn: frets, fret count
  mặt phím: fretboard, fingerboard
  cần đàn: neck wood, neck material, neck profile
  mặt đàn: top wood, soundboard
  lưng và hông: back and sides
  chiều dài âm giai: scale length
  bề rộng lược đàn: nut width
  khóa đàn: tuners, tuning pegs, machine heads
  bộ thu âm: pickups
  phức điệu: polyphony
  âm sắc: timbre, voices, tones
  điệu đệm: rhythms, accompaniment styles
  cảm giác phím: key action, weighted keys, touch response
  quãng tám: octave, octaves
  # Computers and parts
  kiến trúc: architecture
  xung nhịp: clock, clock rate
  tốc độ đọc: read speed, sequential read
  tốc độ ghi: write speed, sequential write
  tốc độ truyền: transfer rate, data rate, transfer speed
  băng thông: bandwidth
  độ trễ CAS: cas latency
  tần số phản hồi: polling rate
  hành trình phím: key travel
  lực nhấn: actuation force
  bố cục: layout
  keycap: keycaps
  thay switch nóng: hot swap, hot swappable
  số nút: buttons, button count
  khay ổ cứng: drive bays
  ăng-ten: antenna, antennas
  độ cong: curvature
  mật độ điểm ảnh: pixel density, ppi
  tốc độ in: print speed
  in hai mặt: duplex, duplex printing
  số trang in: page yield
  hộp mực: cartridge, toner cartridge
  hiệu suất: efficiency
  # Home appliances, lighting, plumbing and paint
  khối lượng giặt: wash capacity, washing capacity, wash load, kl giặt
  khối lượng sấy: dry capacity, drying capacity, kl sấy
  tốc độ vắt: spin speed
  lượng nước tiêu thụ: water consumption
  số bộ bát đĩa: place settings
  máy nén: compressor
  ngăn đá: freezer
  rã đông: defrost
  vùng nấu: burners, cooking zones
  giữ ấm: keep warm
  tự ngắt: auto shut off, auto off
  khóa trẻ em: child lock
  hộp bụi: dustbin, dust cup
  thời gian hoạt động: runtime
  kích thước khoét: cutout, cutout size
  dùng được máy rửa bát: dishwasher safe
  dùng được lò vi sóng: microwave safe
  dùng được bếp từ: induction compatible, induction ready
  chống dính: non stick
  chịu nhiệt: heat resistance, heat resistant
  dòng điện: amperage, rated current
  phích cắm: plug
  số ổ cắm: power outlets
  quang thông: luminous flux, light output
  nhiệt độ màu: color temperature, colour temperature, cct
  chỉ số hoàn màu: cri, color rendering index, colour rendering index
  góc chiếu: beam angle
  tầm chiếu: beam distance, throw distance
  đui đèn: bulb base, lamp base, lamp holder
  bóng đèn: bulb, bulbs
  chao đèn: lampshade
  chỉnh độ sáng: dimmable, dimming
  nguồn sáng: light source
  tấm pin mặt trời: solar panel
  cột áp: pump head, max head, delivery head
  đường kính danh nghĩa: nominal diameter, nominal size
  độ dày thành: wall thickness
  đầu vào nước: water inlet, inlet size
  đầu ra nước: water outlet, outlet size
  kiểu xả: flush, flushing
  tâm thoát: rough in
  van nước: valve, valves
  vòi nước: spout, faucet
  độ bóng: sheen, gloss
  định mức phủ: spreading rate, spread rate, coverage rate
  thời gian khô: drying time, dry time, touch dry
  thời gian sơn lớp kế: recoat time
  thời gian đóng rắn: curing time, cure time
  số lớp sơn: coats
  tỉ lệ pha: mixing ratio, mix ratio, dilution, dilution ratio
  dung môi: solvent, thinner
  độ bám dính: adhesion
  chống nấm mốc: mold resistance, mould resistance, anti mold
  chống ăn mòn: corrosion resistance, rust resistance
  chống cháy: fire rating, fire resistance, flame retardant
  lớp phủ: coating
  # Furniture and bedding
  tay vịn: armrest, armrests
  lưng ghế: backrest
  tựa đầu: headrest
  đỡ thắt lưng: lumbar support
  góc ngả: recline, recline angle, reclining
  mặt bàn: tabletop, desk top material
  số tầng: shelves
  bản lề: hinge, hinges
  đầu giường: headboard
  giát giường: slats
  gấp gọn được: foldable, collapsible
  chỉnh độ cao: adjustable height, height adjustable, height adjustment
  mật độ sợi: thread count
  chất liệu ruột: filling, fill material, stuffing
  tỉ trọng: density
  lò xo: springs, coils, coil count
  kiểu dệt: weave
  định lượng: gsm, grammage, basis weight
  giặt máy được: machine washable
  độ cản sáng: blackout
  tư thế ngủ: sleep position, sleeping position
  # Shoes, bags, glasses and jewellery
  độ drop gót: độ drop, heel drop, heel to toe drop, heel toe drop
  độ dày đế: stack height
  đệm: cushioning, padding
  hỗ trợ vòm chân: arch support
  kiểu bàn chân: pronation, foot type, arch type
  chiều dài bàn chân: foot length
  mũi giày: toe box, toe shape, toe cap
  đinh giày: studs, cleats, spikes
  dây giày: laces, lacing
  chống trượt: slip resistance, non slip, anti slip
  dài ống trong: inseam
  rộng ống: leg opening
  rộng vai: shoulder width
  số ngăn: compartments
  ngăn laptop: laptop compartment, laptop sleeve, laptop size
  độ dài quai: strap drop, handle drop
  chất liệu tay cầm: handle material
  chiều dài tay cầm: handle length
  cỡ xách tay: cabin size, carry on
  khóa số: combination lock, tsa lock
  loại da thuộc: leather type, leather
  cầu kính: bridge width, nose bridge
  càng kính: temple, temples
  dáng mặt: face shape
  phân cực: polarized, polarised
  chống tia UV: uv protection, upf
  lọc ánh sáng xanh: blue light filter, blue light blocking
  đổi màu: photochromic
  chiết suất: refractive index, lens index
  độ cận: diopter, dioptre, sphere power
  bán kính cong: base curve
  độ ngậm nước: water content
  ni tay: ring size
  trọng lượng đá: carat weight
  đá chủ: center stone, centre stone
  đá tấm: side stones, accent stones
  kiểu ổ đá: stone setting, setting type
  mặt dây chuyền: pendant
  ngọc trai: pearl, pearls
  kim cương: diamond, diamonds
  khắc chữ: engraving
  trữ cót: power reserve
  vành đồng hồ: bezel
  không gây dị ứng: hypoallergenic
  # Toys, babies, books and stationery
  tỉ lệ mô hình: model scale, scale ratio
  nhân vật: character, characters
  kỹ năng: skills, skills developed
  thời gian chơi: playing time, game length
  tầm điều khiển: control range, control distance
  cân nặng của bé: baby weight, child weight
  đai an toàn: harness, safety belt
  mái che: canopy
  núm ti: nipple, teat
  chống đầy hơi: anti colic
  không BPA: bpa free
  tiệt trùng: sterilization, sterilisation, sterilizable
  an toàn: safety features
  số tập: volume number, volumes
  lần tái bản: reprint
  tên gốc: original title
  khổ sách: trim size
  lớp học: school grade, grade level
  môn học: school subject
  giải thưởng: awards
  số tờ: sheets, sheet count
  dòng kẻ: ruling
  ngòi: nib, tip size, point size
  mực viết: ink
  độ cứng chì: lead grade, lead hardness
  độ trắng: whiteness
  xóa được: erasable
  nạp lại được: refillable
  # Food and drink, tea and coffee, supplements and pet goods
  vùng trồng: growing region, terroir
  độ cao vùng trồng: altitude, elevation
  sơ chế: processing method
  ngày rang: roast date, roasted on
  cỡ xay: grind, grind size
  cách pha: brewing, brew method, brewing instructions
  thời gian hãm: steeping time, steep time, brew time
  độ chua: acidity
  độ đắng: bitterness, ibu
  độ ngọt: sweetness
  độ cay: spiciness, spice level, heat level
  độ đậm vị: flavor intensity, flavour intensity
  hậu vị: aftertaste
  nốt hương: flavor notes, flavour notes, cupping notes, aroma notes
  caffeine: cafein
  vụ thu hoạch: harvest, crop year
  giống nho: grape, grapes, varietal
  thời gian ủ: barrel aging, barrel ageing, maturation
  lên men: fermentation
  món ăn kèm: food pairing
  cách nấu: cooking instructions, preparation
  thời gian nấu: cooking time, cook time
  khối lượng ráo nước: drained weight
  tinh bột: carbohydrate, carbohydrates, carbs
  natri: sodium
  canxi: calcium
  vitamin: vitamins
  khoáng chất: minerals
  lợi khuẩn: probiotics, cfu
  chất bảo quản: preservative, preservatives
  phụ gia: additives
  chất tạo ngọt: sweetener, sweeteners
  không gluten: gluten free
  không đường: sugar free
  không ngũ cốc: grain free
  chế độ ăn: diet, dietary
  hàm lượng: potency, amount per serving
  số viên: capsules, tablets, softgels
  số lần dùng: servings per container
  tá dược: excipients
  nguồn đạm: protein source
  hướng dẫn cho ăn: feeding guide, feeding instructions
  cỡ hạt: kibble size, pellet size, granule size
  vòng cổ: neck girth, neck size, neck circumference
  vón cục: clumping
  khử mùi: odor control, odour control
  # More for any trade
  tiêu chuẩn: standards
  chu vi: circumference
  bán kính: radius
  # Short forms
  công suất tiêu thụ: cs tiêu thụ
  công suất tối đa: cs tối đa, cs max
  công suất định mức: cs định mức
  công suất làm lạnh: cs làm lạnh, cs lạnh
  công suất động cơ: cs động cơ, cs motor
  công suất loa: cs loa
  công suất hút: cs hút
  công suất sạc: cs sạc
  công suất đầu ra: cs đầu ra
  dung lượng pin: dl pin
  trọng lượng xe: tl xe
  trọng lượng vàng: tl vàng, gold weight
  đường kính mặt: đk mặt
  đường kính bánh: đk bánh
  thành phần chính: tp chính
  thời gian sử dụng: tg sd, thời gian sd
  # Skin care and make-up
  chứa cồn: có cồn, contains alcohol
  không cồn: không chứa cồn, alcohol free
  chứa hương liệu: có hương liệu, contains fragrance
  không hương liệu: fragrance free, unscented
  hương liệu: added fragrance
  chứa paraben: có paraben, paraben, parabens
  không paraben: paraben free
  chứa sulfate: có sulfate, sulfate
  không sulfate: sulfate free
  chứa silicone: có silicone, contains silicone
  không silicone: silicone free
  chứa dầu khoáng: dầu khoáng, mineral oil
  không chứa dầu: oil free
  dùng được cho bà bầu: bà bầu dùng được, mẹ bầu dùng được, bầu dùng được, pregnancy safe, safe in pregnancy
  an toàn cho bà bầu: an toàn cho mẹ bầu, an toàn thai kỳ
  phụ nữ mang thai: bà bầu, mẹ bầu, pregnancy
  phụ nữ cho con bú: cho con bú, breastfeeding
  hạn dùng sau mở nắp: pao, period after opening, hsd sau mở nắp, hsd sau khi mở nắp, hạn sau mở nắp, hạn sau khi mở nắp
  sau khi mở nắp: sau mở nắp, sau khi mở, after opening
  không gây bít tắc: non comedogenic
  kiểm nghiệm da liễu: dermatologically tested, dermatologist tested
  không thử trên động vật: cruelty free
  da nhạy cảm: sensitive skin
  da dầu: oily skin
  da mụn: acne prone skin
  kiềm dầu: oil control
  dưỡng ẩm: cấp ẩm, moisturizing, hydration
  nâng tông: tone up
  độ bám màu: color payoff
  độ giữ màu: giữ màu, wear time
  độ lâu trôi: lâu trôi, long wearing
  độ bền màu: bền màu, color fastness
  chất son: lipstick texture
  lớp nền: makeup finish
  tông da: skin tone, undertone
  màng lọc chống nắng: uv filters
  chỉ số PA: pa rating
  vùng da: application area
  bước dưỡng: routine step
  thời điểm dùng: thời điểm sử dụng, when to use
  tần suất sử dụng: tần suất dùng, frequency of use
  độ tạo bọt: tạo bọt, lather
  độ giữ nếp: giữ nếp, hold strength
  # Bicycles and e-bikes
  chiều cao phù hợp: suitable height
  quãng đường di chuyển: quãng đường đi được, travel range
  quãng đường trợ lực: assisted range
  mức trợ lực: assist levels, pedal assist
  khả năng leo dốc: leo dốc, climbing ability, gradeability
  vị trí động cơ: motor position
  vị trí pin: battery position
  tay ga: throttle
  bộ điều tốc: motor controller
  cổ phốt: pô tăng, handlebar stem
  chén cổ: headset bearings
  trục giữa: bottom bracket
  moay ơ: wheel hub
  chân chống: kickstand
  giỏ xe: front basket
  bánh phụ: training wheels
  khóa phuộc: fork lockout, lockout
  đi dây âm sườn: dây âm sườn, internal cable routing
  đèn hậu: tail light
  xi nhan: turn signals
  còi xe: horn
  chìa khóa thông minh: smart key
  cần bằng lái: license required
  lốp không săm: tubeless
  áp suất lốp: tire pressure
  # Sound
  thời gian nghe nhạc: listening time
  hộp sạc: charging case, dock sạc
  xuyên âm: transparency mode, ambient mode
  chống ồn chủ động: active noise cancelling
  lọc ồn cuộc gọi: enc
  kết nối đa điểm: đa điểm, multipoint
  ghép đôi: pairing, stereo pairing
  âm thanh vòm: surround sound
  âm thanh không gian: spatial audio
  kiểu đeo: wearing style
  đệm tai: ear pads
  nút tai: ear tips
  màng loa: diaphragm
  chất âm: sound signature
  chỉnh âm: equalizer
  cổng quang: optical input
  cổng AUX: aux, aux in
  ngõ vào: audio inputs
  ngõ ra: audio outputs
  mạch khuếch đại: amplifier class
  hát karaoke: karaoke
  vang số: echo effect
  cường độ âm thanh: spl, sound pressure level
  nguồn phantom: phantom power
  đường tiếng: crossover ways
  tần số cắt: crossover frequency
  # Large and small appliances
  ngăn đông mềm: đông mềm, soft freeze
  ngăn chuyển đổi: convertible compartment
  không đóng tuyết: no frost, frost free
  làm đá tự động: ice maker
  chuông báo cửa: door alarm
  đảo chiều cửa: reversible door
  giặt hơi nước: steam wash
  giặt nước nóng: hot wash
  giặt nhanh: quick wash
  vệ sinh lồng giặt: drum clean
  tự vệ sinh: tự làm sạch, self cleaning
  tự phân bổ nước giặt: auto dosing
  bơm nhiệt: heat pump
  sưởi ấm: heating
  hút ẩm: dehumidification
  tạo ẩm: humidification
  tạo ion: ion âm, ionizer
  đảo gió: air swing, oscillation
  hiệu suất năng lượng: cspf, eer
  số sao năng lượng: sao năng lượng, energy stars
  lưu lượng khí sạch: cadr
  màng lọc HEPA: hepa
  cấp lọc: filtration stages
  chu kỳ thay lõi: filter life
  bơm trợ lực: booster pump
  chống cặn: anti scale
  chống quá nhiệt: bảo vệ quá nhiệt, overheat protection
  kén nồi: cookware restrictions
  lau nhà: mopping
  tự đổ rác: auto empty
  vượt chướng ngại vật: obstacle crossing
  điều khiển qua app: app control, kết nối app
  sải cánh: blade span
  ống thoát khí: exhaust duct
  # Bags and luggage
  ngăn chống sốc: padded compartment
  ngăn để giày: shoe compartment
  ngăn bình nước: bottle pocket
  đựng vừa A4: vừa a4, fits a4
  vừa laptop: fits laptop
  đệm lưng: back padding
  đai ngực: sternum strap
  đai hông: hip belt
  đai gắn vali: luggage strap, trolley sleeve
  cần kéo: tay kéo, telescopic handle
  khóa kéo: dây kéo, zip type
  nới rộng: expansion zip
  áo trùm mưa: rain cover
  phản quang: reflective
  trượt nước: water repellent
  chống RFID: rfid blocking
  khe đựng thẻ: card pockets
  # Coffee, tea and food
  giống cà phê: coffee varietal
  tỉ lệ arabica: arabica
  tỉ lệ robusta: robusta
  phương pháp sơ chế: pp sơ chế
  phương pháp pha: pp pha, phương pháp pha chế
  phương pháp rang: roasting method
  dụng cụ pha: brewing equipment
  nhiệt độ pha: brewing temperature
  van một chiều: van 1 chiều, degassing valve
  túi lọc: tea bag
  ướp hương: scented with
  độ oxy hóa: oxidation level
  mùa hái: picking season
  tiêu chuẩn hái: plucking standard
  vòi đánh sữa: steam wand, milk frother
  nồi hơi: boiler
  tay pha: portafilter
  đĩa xay: burr, burrs
  chứa gluten: có gluten, contains gluten
  chứa lactose: có lactose, contains lactose
  không lactose: lactose free
  chứa caffeine: contains caffeine
  không biến đổi gen: non gmo
  phẩm màu: food coloring
  ăn chay được: ăn chay, vegetarian
  ăn liền: ready to eat
  # Tools
  chân pin: battery platform
  kèm pin: battery included, batteries included
  đảo chiều: reverse rotation
  chỉnh tốc độ: điều tốc, variable speed
  cấp trượt: clutch settings
  khoan gỗ: wood drilling
  khoan thép: khoan sắt, steel drilling
  khoan bê tông: concrete drilling
  khoan tường: masonry drilling
  chức năng búa: hammer function
  chuôi mũi: shank
  góc cắt: cutting angle, bevel angle
  hành trình lưỡi: stroke length
  lỗ cốt: arbor size
  khởi động mềm: soft start
  chống giật ngược: anti kickback
  lõi đồng: copper winding
  số tia laser: laser lines
  tự cân bằng: self leveling
  bình khí nén: air tank
  # Toys and babies
  phát nhạc: plays music
  phát sáng: light up
  dạ quang: luminous, glow in the dark
  chi tiết nhỏ: small parts
  cần người lớn giám sát: adult supervision
  khớp cử động: articulation
  sơn không độc hại: non toxic paint
  không độc hại: non toxic
  số nhân vật: minifigures
  số lá bài: playing cards count
  đẩy hai chiều: đẩy 2 chiều, reversible handle
  xoay 360 độ: xoay 360, swivel
  tư thế địu: carrying positions
  chuẩn ISOFIX: isofix
  vạch báo đầy: wetness indicator
  chống hăm: rash protection
  cổ bình: bottle neck
  cỡ phễu: flange size
  # Pets
  cân nặng thú cưng: pet weight
  cỡ giống: breed size
  độ tuổi thú cưng: pet age
  đạm thô: protein thô, crude protein
  béo thô: crude fat
  xơ thô: crude fiber
  tro thô: crude ash
  phốt pho: phosphorus
  taurine: taurin
  năng lượng trao đổi: metabolizable energy
  tiêu búi lông: búi lông, hairball control
  đã triệt sản: triệt sản, neutered
  xả được bồn cầu: xả bồn cầu, flushable
  lượng cho ăn: feeding amount
  vòng bụng: belly girth
  dài lưng: back length
  dây dắt: leash
  cỡ bể: aquarium size
  # Furniture
  chiều cao mặt ngồi: seating height
  mặt ngồi: đệm ngồi, seat cushion
  gác chân: kê chân, footrest
  ben hơi: piston, gas lift
  mâm ghế: tilt mechanism
  nâng hạ: lift mechanism
  nhớ vị trí: memory presets
  cốt gỗ: wood core
  vân gỗ: wood grain
  dán cạnh: edge banding
  chống cong vênh: warp resistance
  tay nắm: door handle
  hộc kéo: hộc tủ, pull out drawer
  lỗ luồn dây: cable grommet
  vỏ tháo giặt được: tháo giặt, removable cover
  tự lắp ráp: self assembly
  khoan tường khi lắp: drilling required
  dùng ngoài trời: ngoài trời, outdoor use
  gầm giường: under bed clearance
  # Supplements
  liều khuyến nghị: recommended dose
  thời điểm uống: when to take
  cách uống: how to take
  số viên mỗi ngày: capsules per day
  liệu trình: course length
  số ngày dùng: days of use
  đối tượng không nên dùng: không dùng cho, not suitable for
  vỏ nang: capsule shell
  số công bố: số đăng ký công bố, số đkcb
  chuẩn GMP: gmp
  độ hòa tan: solubility
  chủng lợi khuẩn: probiotic strains
  axit amin: amino acids
  BCAA: bcaas
  creatine: creatin
  magie: magnesium
  hàm lượng kẽm: zinc
  hàm lượng sắt: iron content
  hàm lượng EPA: epa
  số muỗng: scoops
  # Cameras
  điểm lấy nét: af points
  nhận diện khuôn mặt: face detection
  lấy nét mắt: eye af
  màn hình xoay lật: xoay lật, articulating screen
  chống rung thân máy: ibis
  lá khẩu: aperture blades
  thấu kính: lens elements
  hệ số crop: crop factor
  bù sáng: exposure compensation
  chân đèn: hot shoe
  chụp RAW: raw support
  quay chậm: slow motion
  loa che nắng: lens hood
  phát hiện chuyển động: motion detection
  theo dõi chuyển động: auto tracking
  có màu ban đêm: color night vision
  lưu trữ đám mây: cloud storage
  còi báo động: báo động, siren
  chuẩn nén: video compression
  tránh vật cản: obstacle avoidance
  kháng gió: wind resistance
  # Sports and outdoors
  độ dày lõi: core thickness
  chu vi cán: handle circumference
  căng sẵn: pre strung
  bao vợt: racket cover
  tấm carbon: carbon plate
  loại đinh: stud type
  đo nhịp tim: nhịp tim, heart rate
  đo oxy máu: spo2
  đếm bước: pedometer
  bài tập: workouts
  mức tạ: weight settings
  cột nước: hydrostatic head
  nhiệt độ thoải mái: comfort temperature
  cọc lều: tent pegs
  nhanh khô: quick dry
  thấm mồ hôi: moisture wicking
  chống đọng sương: chống sương mù, anti fog
  # Jewellery and watches
  hàm lượng vàng: gold content
  hàm lượng bạc: silver content
  giấy kiểm định: grading report
  số viên đá: stone count
  đá tự nhiên: natural stone
  cấp màu: color grade
  huỳnh quang: fluorescence
  độ đối xứng: symmetry
  chốt bông tai: earring back
  kiểu mắt xích: mắt xích, link style
  chỉnh size được: resizable
  không niken: nickel free
  chống xỉn màu: tarnish resistant
  cỡ cổ tay: chu vi cổ tay, wrist size
  cung hoàng đạo: zodiac
  hợp mệnh: mệnh hợp
  chân kính: jewel count
  lịch ngày: date window
  bấm giờ: chronograph
  tần số dao động: beat rate

# More of the same, which have no other name.
named: >-
  tìm kiếm giọng nói, tìm kiếm bằng giọng nói, điểm SCA, điểm cupping,
  nhãn hiệu, vị trí lắp đặt, vị trí đặt, hãng sản xuất, nơi sản xuất, nước sản xuất, sản xuất tại, quốc gia, nguồn gốc,
  vật liệu, chất vải, vải, màu, kích cỡ, cỡ, khối lượng, cân nặng, thể tích, độ dài, độ rộng, độ cao, độ sâu, chiều ngang,
  bề rộng, đóng gói, bao bì, khuyến mại, ưu đãi, tặng kèm, đổi trả, bộ sản phẩm, đặc điểm, đặc tính, ưu điểm, điểm nổi bật,
  tiện ích, ứng dụng, tác dụng, cách dùng, cách sử dụng, hướng dẫn, kiểm định, cấu tạo, ra mắt, ngày ra mắt, thế hệ,
  dòng máy, đời máy, đối tượng, dành cho, lứa tuổi, tháng tuổi, nhu cầu, phân loại, hoa văn, kháng nước, kháng bụi,
  chống bụi, chống sốc, chống thấm, chống giật, chịu lực, RAM, GPU, SSD, HDD, chipset, vi xử lý, bộ xử lý, chip xử lý,
  đồ họa, card màn hình, socket, bus, lưu trữ, danh bạ, SIM, eSIM, NFC, GPS, GPRS, EDGE, 2G, 3G, 4G, 5G, LTE, Bluetooth,
  USB, HDMI, LAN, Thunderbolt, HDR, ISO, DPI, zoom, webcam, Face ID, Touch ID, hồng ngoại, định vị, băng tần,
  cổng giao tiếp, cổng sạc, khe cắm, khe đọc thẻ, chụp ảnh, xem phim, nghe nhạc, ghi âm, chơi game, FM radio, radio,
  đèn pin, đèn, đàm thoại, mở khóa, trợ lý ảo, hình ảnh, tivi, máy ảnh, mực in, khổ giấy, bộ nguồn, theo dõi sức khỏe,
  Inverter, tiết kiệm điện, tiêu thụ điện, dây điện, dây nguồn, gas, dàn lạnh, dàn nóng, ống đồng, ngăn đông, ngăn mát,
  ngăn lạnh, ngăn rau, lấy nước ngoài, làm đá, làm nóng, làm mát, kháng khuẩn, lọc bụi, lõi lọc, lọc, giặt, sấy, vắt, nấu,
  nướng, hút, xay, lồng giặt, máy giặt, tủ lạnh, máy lạnh, kiểu tủ, số cửa, lòng nồi, mặt bếp, cánh quạt, mức gió,
  bình chứa, bảng điều khiển, chương trình giặt, phạm vi, lực siết, mũi khoan, khoan, vòng tua, ắc quy, vận tốc, sườn, xích,
  dáng, phom, kiểu cổ, kiểu tay, dài áo, dài quần, dài váy, dài tay, ống quần, cạp, số đo, co giãn, quai, gọng, tròng,
  loại máy, loại dây, vàng, bạc, carat, mệnh, phong thủy, SPF, pH, nhóm hương, lưu hương, chiết xuất, làn da, mùi,
  nguyên liệu, gia vị, chế biến, độ cồn, độ đạm, giá trị dinh dưỡng, hạn dùng, liều lượng, số miếng, số gói, vật nuôi, ISBN,
  người dịch, công ty phát hành, nhà phát hành, ngày phát hành, năm phát hành, tái bản, bìa, bộ sách, tủ sách, loại giấy,
  chân bàn, chân ghế, giá đỡ, sơn, chăm sóc, VRAM, PCIe, NPU, TDP, hãng CPU, hãng card, card rời, card onboard, USB-A,
  USB-C, Type-C, nguồn năng lượng, nguồn cấp, dung tích thực, số tháng bảo hành, số năm bảo hành, số người sử dụng,
  số lượng miếng, số lượng viên, khoảng cách, tầm xa, hình thức bìa, cấp độ, đùm, căm, tay lái, tay thắng, mùi vị,
  vùng sản xuất, lumens, lux, độ đàn hồi, độ mịn, chứng chỉ, mức căng, độ căng, lực căng, độ trợ lực, độ kiểm soát,
  độ ổn định, độ êm, độ đầm, độ hoàn trả, điểm ngọt, loại sân, cự ly, kháng lực, thảm chạy, độ nghiêng, số lóng, số đốt,
  tải cá, tải tĩnh, bạc đạn, đường kính ngọn, đường kính gốc, phân bổ lực, size lưỡi, phân khối, đời xe, hãng xe, mâm xe,
  giảm chấn, khí thải, trợ lực, tầm hoạt động, mô-men, lực kẹp, lực nén, lực ép, áp lực, chổi than, que hàn, dải đo,
  độ chia, cấp bền, mác thép, thời vụ, mật độ, NPK, thời gian cách ly, loa bass, đáp tuyến, dải động, codec, DAC,
  số đường tiếng, cường độ, góc quay, góc xoay, đàm thoại hai chiều, dáng đàn, ngựa đàn, ty chỉnh cần, đa âm, số tiếng,
  số điệu, RGB, LED, VESA, TBW, NVMe, SATA, DisplayPort, số pha, tiết diện, cách điện, cách âm, cách nhiệt, cấp bảo vệ,
  lỗ khoét, độ rọi, quang hiệu, đuôi đèn, đẩy cao, hút sâu, họng hút, họng xả, lượng nước xả, kiểu ren, độ phủ, gốc sơn,
  thi công, chống rỉ, chống gỉ, chống ẩm, chống mối mọt, chống xước, chống trầy, chống lóa, chống gió, chống nhăn,
  chống tràn, chống trộm, chịu tải, chịu nước, ray trượt, ngả lưng, lọt lòng, phủ bì, độ lún, độ mềm, độ thoáng, thoáng khí,
  cổ giày, form giày, độ loạn, độ viễn, ve mũi, váng phủ, nước kim cương, tuổi bạc, xi mạ, số chi tiết, tốc độ dòng chảy,
  số khối, chủ biên, người minh họa, số ô ly, độ đậm, tâm xả, độ chênh gót, độ chát, thể chất, màu nước, số lần pha,
  tỉ lệ phối trộn, độ rang, OCOP, halal, HACCP, DHA, omega, collagen, cholesterol, thận trọng, tương tác thuốc, đường dùng,
  giống chó, giống mèo, độ bụi, hãng SX, nơi SX, nước SX, năm SX, ngoại hình, ngoại quan, độ mới, số shot, số lần sạc,
  chu kỳ sạc, số km đã đi, odo, điểm ảnh, điểm ảnh hiệu dụng, khe thẻ, khe thẻ nhớ, phi filter, phi kính lọc, phi ống,
  hiệu lực, máy rửa bát, máy rửa chén, lò vi sóng, bếp từ, lò nướng, đựng vừa, đựng được, chứa được, mặc vừa, vừa cân

# These count only as a whole name, since they mean other things among other words.
alone:
  hãng: make, company
  kiểu máy: typename
  trong hộp: box, includes, included
  kèm theo: ""
  đi kèm: ""
  gồm: bao gồm, gồm có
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
  độ dày: gauge
  cán: grip
  kích thước đầu: head size
  ngàm: mount
  cầu kính: bridge
  lưỡi câu: hook, hook size

# Parts that say nothing by themselves. In Vietnamese, aspects come before an attribute and qualifiers after it.
aspects:
  loại: type, types, kind
  kiểu: ""
  dạng: ""
  số: number of, number, count, num, no of
  số lượng: ""
  chuẩn: standard
  chỉ số: ""
  thời gian: time, duration, period, tg, t gian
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
  định mức: rated, nominal
  gấp gọn: folded
  điều chỉnh được: adjustable
  liên tục: continuous, rms
  cực đại: peak
# Qualifiers with no other name.
joiners: >-
  và, của, cho, theo, với, khi, có, không, bằng, từ, qua, để, được, các, kèm, đi kèm, kèm theo, gồm, bao gồm, sử dụng, dùng, người,
  còn lại, khả dụng, nổi bật, chi tiết, đầy đủ, thông minh, tự động, nhanh, đầy, di động, nâng cấp, chính hãng,
  tiêu thụ, hiệu quả, không tải, lớn nhất, nhỏ nhất, trên, dưới, giữa, trái, phải, ngang, dọc, đứng, gấp, mở, xếp, từ xa,
  bé, mẹ, trẻ em, người lớn, nam, nữ, người mẫu, quay, đọc, ghi, cắt, mài, bọc, phủ, xử lý, chơi, nghe, gọi, nhận, xuất, chiếu, đo,
  rửa, ép, đun, pha, thu, phát, nóng, lạnh, ướt, treo tường, công bố, tham khảo, TCVN, kỹ thuật, chủ đạo, thông dụng, sẵn, thêm,
  mỗi, lần, khi mua, mua kèm, tối ưu, cùng lúc, đồng thời, onboard, DxRxC, LxWxH, CxRxS, RxSxC, RxCxS, DxRxS, CxDxR, NxSxC, WxDxH, HxWxD, giọng nói, điện thoại, sản xuất, phát hành, tổng thể, hiển thị

# Pieces of goods. One is told only with an attribute, or with a word from `sorts`: "Chất liệu vỏ" and "Loại vỏ".
things:
  vỏ: case, casing, shell, housing
  thân: body
  nắp: lid
  cửa: door, doors
  chân: leg, legs
  ghế: seat, chair
  dây: cord, cable, wire, chain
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
  gói: pack, sachet, pouch
  vợt: racket, racquet, paddle
  trục: shaft, axle, spindle
  bóng: ball
  cần câu: rod
  máy câu: reel
  lều: tent
  ống: hose, pipe, tube
  bơm: pump
  chậu: pot, planter
  khay: tray
  lõi: core
  gối: pillow
  chăn: blanket, duvet
  giường: bed
  bút: pen, pencil
  trà: tea
  cà phê: coffee
  hạt: bean, beans, seed, seeds
  sữa: milk
  rượu: wine
  dầu: oil
  tã: diaper, diapers
  chó: dog
  tóc: hair
  vải lưới: mesh
  mút: foam
namedThings: >-
  bộ, mặt, mặt lưng, viền, kính, tủ, nồi, chảo, lò, bếp, ngăn, ruột, cối, lót, tay cầm, cánh, đầu, đầu cặp, bánh,
  áo, quần, váy, đầm, dép, balo, vali, nút, cổ, tay, vai, lưng, da, sofa, thảm, chai, lon, thùng,
  miếng, viên, bột, nho, bỉm, son, kem, điện, nhiệt, gió, khí, ảnh, phòng, sàn, phím, chuột,
  switch, card, thắng, cán, cốt, lồng, màng, sợi, nhẫn, mực, mèo, cá, hình, vùng,
  cước, gậy, phao, khoen, đàn, đĩa, ren, vít, keo, rèm, hoa, lông, mũ, găng, xe đẩy, đồ chơi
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
  mp: MP, px: px, nits: nits, db: dB, rpm: vòng/phút, v/p: vòng/phút, vòng/phút: vòng/phút, nm: Nm, m2: m², kcal: kcal, tháng: tháng, month: tháng, months: tháng,
  years: năm, ngày: ngày, days: ngày, giờ: giờ, hours: giờ, phút: phút, minutes: phút }
# Words that add nothing to a name.
fillers: product, item, sản phẩm, sp, spec, specs, attr, attribute, pa, has, is, list, of, the, and, value, text

# A column under a name that is on no list is told if nearly all its cells are measurements in one of these `units`.
measurements:
  # A single letter counts only in the case written here. Left out are K (thousand), A (a shelf) and every span of time.
  units: >-
    µm, micron, nm, mm, cm, dm, m, km, mét, inch, inches, in, ft, feet, ", mm2, cm2, m2, mm², cm², m², mcg, µg, mg, g, gr, gam, gram, grams,
    kg, lạng, tấn, oz, lb, lbs, ct, gsm, g/m2, g/m², kg/m3, kg/m³, N, kN, kgf, Nm, N.m, Pa, kPa, MPa, bar, psi, W, mW, kW, HP, VA, kVA,
    BTU, V, v, mV, kV, VAC, VDC, mA, Ω, ohm, ml, cl, l, L, lít, liter, liters, litre, litres, cc, m3, m³, mAh, Ah, Wh, kWh, KB, MB, GB, TB,
    Hz, kHz, MHz, GHz, rpm, vòng/phút, km/h, m/s, mph, Mbps, Gbps, MB/s, l/min, l/h, lít/phút, lít/giờ, m3/h, m³/h, °C, °F, ℃, độ C,
    dB, lm, lumen, lux
  # "5m" is also five million, so with no space it shows a length only under a name with a known part.
  unsure: m
  # Stock is counted in these too, so under a name with no known part, such as a branch's, they show nothing.
  ofStock: kg, tấn, lạng, l, lít, mét, m2, m3
  leads: khoảng, tối đa, tối thiểu, từ, đến, dưới, trên, about, approx, up to, max, min, from, to
  # Goods that are sold by weight or length are counted in such units too. A name with one of these may be a count.
  unless: >-
    số lượng, sl, lượng hàng, sản lượng, tổng, còn, dư, thừa, thiếu, hao, hụt, xuất, đặt, giao, nhận, hủy, trả, giữ, hiện có, có sẵn,
    khả dụng, thực tế, đã, chênh lệch,
    chỗ để, nơi để, đơn hàng, account, demand, tiêu thụ, định mức, ngày, tuần, tháng, quý, năm, kỳ, hôm, chi nhánh, cn, cửa hàng, khách, dãy, qty, quantity,
    amount, total, balance, remaining, remain, left, available, avail, used, usage, consumed, waste, loss, lost, scrap, produced, opening,
    closing, hold, day, daily, week, weekly, month, monthly, quarter, year, yearly, annual, ytd, mtd, branch, store, shop, outlet, customer,
    shelf, rack, loc, carton, misc

# Headers that mean one thing to customers and another in a shop's books: "Balance" is a racket's or an account's.
# A column under one of the `headers` is told if nearly all its cells are made of figures and these `words`.
ambiguous:
  điểm cân bằng:
    headers: balance, cân bằng, độ cân bằng
    words: mm, cm, pts, hl, hh, head, heavy, light, even, balance, balanced, slightly, nặng đầu, nhẹ đầu, cân bằng, hơi
  quy cách:
    headers: pack, packs, pack of, gói, hộp
    words: >-
      cái, chiếc, quả, trái, đôi, cặp, viên, miếng, tờ, cây, cuộn, sợi, gói, túi, vỉ, hộp, ống, chai, lon, lọ, hũ, bộ, lốc, set, pc, pcs,
      piece, pieces, pair, pairs, pack, box, tube, bag, bottle, can, cans, of, single, twin, g, kg, ml, l
  độ drop gót: { headers: "drop, offset", words: mm }
  phạm vi: { headers: "range, reach", words: "mm, cm, km, mét, ft, miles" }
  hành trình: { headers: "travel, stroke", words: "mm, cm, inch" }
  trình độ:
    headers: level, player
    words: beginner, intermediate, advanced, expert, pro, professional, all levels, mới chơi, cơ bản, trung bình, nâng cao, chuyên nghiệp
  độ cứng cần: { headers: action, words: "extra, ultra, fast, moderate, medium, slow, light, heavy" }
  sơ chế: { headers: "process, processing", words: "washed, natural, honey, anaerobic, semi, fully, wet, dry, ướt, khô, mật ong" }
  độ khuếch đại: { headers: gain, words: "dB, dBi" }

# Rows of one product that differ in several attributes are told apart by the first of these that they differ in.
choices: [phiên bản, phân loại, màu cỡ, màu size, size màu, dung lượng, bộ nhớ trong, bộ nhớ, ổ cứng, SSD, RAM, dung lượng RAM, dung lượng lưu trữ,
  dung tích, thể tích,
  hương vị, vị, mùi hương, tông màu, loại bìa, quy cách, kích thước, khối lượng tịnh, khối lượng, trọng lượng, công suất, CPU]
# Several values in one cell of these, parted by a bar or a slash, are for the customer to choose from.
flavours: [hương vị, vị, mùi, mùi hương]
# These list things: "không" under one means that nothing was written down, and goods are not chosen by one.
lists: [trong hộp, bộ sản phẩm, khuyến mãi, thông tin khác]

# A whole value that says whether the goods have what its name says.
flags: [có, không, "yes", "no"]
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
