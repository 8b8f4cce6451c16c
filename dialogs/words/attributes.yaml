# How people ask about what describes a product, and what shops call it. Model-written.
#
# A topic has:
#   headers: what the attribute is called in a shop's data, best first. Customers may use these too.
#   asks:    other ways to ask for it
#   signs:   words that show a sentence of a description to be about it, as its headers do
#   units:   a figure in one of these, in a name or a description, gives it
#   measures: a figure of one of these kinds gives it, but only straight after a header or a sign: "cao 1m2"
#   alone:   a figure in one of these that stands by itself in a list gives it: "khung nhôm, 14kg"
#   parts:   other topics that answer it together
topics:
  # Any trade
  brand: { headers: [thương hiệu, hãng, hãng sản xuất, hãng sx, nhãn hiệu, brand, manufacturer], asks: [hiệu gì, hãng nào, hãng gì] }
  otherNames: { headers: [tên khác, tên gọi khác, tên thường gọi, tên viết tắt] }
  origin:
    headers: xuất xứ, nơi sản xuất, sản xuất tại, nguồn gốc, nước sản xuất, origin, made in, country of origin
    asks: nước nào, sản xuất ở, sx ở, sản xuất, sx, hàng của nước, hàng trung quốc, hàng việt nam, hàng nhật, where is it made
    signs: nhập khẩu từ, nhập từ, sản xuất ở, sx, nội địa
  year:
    headers: năm sản xuất, năm ra mắt, thời điểm ra mắt, năm xuất bản, năm phát hành, year, release date
    asks: sản xuất năm, sx năm, đời nào, đời mấy, ra mắt năm, in năm, xuất bản năm, phát hành năm, ra năm, ra đời năm, model năm,
      sản xuất ngày, sản xuất tháng, sản xuất khi nào, sản xuất từ bao giờ, sx ngày, sx tháng, ngày sản xuất, nsx
  warranty:
    headers: thời gian bảo hành, bảo hành, warranty, tg bảo hành, thời hạn bảo hành, tg bh
    asks: bh, guarantee
    signs: bh
  promotion:
    headers: khuyến mãi, khuyến mại, quà tặng, ưu đãi, quà tặng kèm, tặng kèm, promotion
    asks: tặng gì, được tặng, có quà, quà gì, km, gift, offer
    signs: tặng
  box:
    headers: trong hộp, hộp gồm, bộ sản phẩm, phụ kiện đi kèm, phụ kiện kèm theo, phụ kiện trong hộp, kèm theo, đi kèm, box, in the box
    asks: phụ kiện, có hộp, có box, tặng kèm, kèm, gồm những gì, gồm gì, fullbox, accessories, included, come with
    signs: kèm, gồm
  condition: { headers: [tình trạng máy, độ mới, condition], asks: [mới hay cũ, cũ hay mới, like new, nguyên seal], parts: [looks] }
  looks: { headers: [ngoại hình, ngoại quan], asks: [còn mới không, còn đẹp không, cấn móp, móp méo] }
  holds:
    headers: đựng vừa, sức chứa, đựng vừa a4, vừa laptop
    asks: bỏ vừa, để vừa, nhét vừa, chứa vừa, bỏ lọt, bỏ được, đựng laptop được, nhét lọt, đựng lọt
  material:
    headers: chất liệu, chất liệu vải, chất vải, vật liệu, loại vải, vải, material, fabric
    asks: chất gì, làm bằng, bằng gì, nhựa gì, vải gì, may bằng, làm từ, gỗ gì, da gì, da thật, made of, chất liệu gì,
      da bò thật, gỗ thật, gỗ tự nhiên hay
    signs: làm bằng, làm từ, may bằng, cotton, lụa, linen, kaki, denim, voan, polyester, len, nỉ, satin, đũi, canvas, inox, thép,
      nhôm, gang, nhựa, gỗ, sứ, thủy tinh, da bò, da pu, da dê, da cừu, da lộn, cao su, silicone, sắt, gốm, carbon, abs, hợp kim
  dimensions:
    headers: kích thước, kích thước sản phẩm, kích cỡ, số đo, khổ sách, dimensions, kích thước tổng thể
    asks: to không, bao to, to cỡ nào, how big, dài rộng cao, dài rộng bao nhiêu, chiếm chỗ, cồng kềnh
    signs: kt, đường kính
  length: { headers: [chiều dài, độ dài, length], asks: [dài bao nhiêu, dài mấy, dài tới, dài đến, dài, how long is], signs: [dài], measures: [length], parts: [dimensions] }
  width: { headers: [chiều rộng, chiều ngang, bề ngang, bề rộng, width], asks: [rộng bao nhiêu, rộng mấy, ngang bao nhiêu, ngang mấy, how wide], signs: [rộng, ngang], measures: [length], parts: [dimensions] }
  height: { headers: [chiều cao, độ cao, height], asks: [cao bao nhiêu, cao mấy, how tall], signs: [cao], measures: [length], parts: [dimensions] }
  depth: { headers: [chiều sâu, độ sâu, bề sâu, depth], asks: [sâu bao nhiêu, sâu mấy, how deep], signs: [sâu], measures: [length], parts: [dimensions] }
  inside: { headers: [lọt lòng, kích thước lọt lòng, kích thước bên trong, kích thước lòng], asks: [lọt lòng bao nhiêu, lòng trong] }
  thickness: { headers: [độ dày, thickness], asks: [dày, mỏng, how thick], signs: [dày], measures: [length], parts: [dimensions] }
  weight:
    headers: trọng lượng, khối lượng, khối lượng tịnh, cân nặng sản phẩm, nặng, weight, net weight, trọng lượng xe,
      trọng lượng máy, kl tịnh
    asks: cân nặng, nhẹ, mấy gam, bao nhiêu gam, heavy, weigh, lighter, lightest, nặng mấy ký, nặng mấy kg, nặng mấy cân,
      nặng bao nhiêu ký, nặng cỡ nào, nhẹ ký, xách có nặng
    signs: nhẹ
    measures: mass
    alone: kg, g
  volume:
    headers: dung tích, thể tích, dung tích sử dụng, capacity, volume
    asks: lít, ml, chứa được, đựng được, litres, liters
    units: ml
  design: { headers: [kiểu dáng, thiết kế, phom dáng, form, dáng, style, fit], asks: [phom, ôm hay rộng] }
  waterproof:
    headers: chống nước, kháng nước, chuẩn kháng nước, chống thấm, water resistance, waterproof, chuẩn chống nước,
      chỉ số chống nước, trượt nước
    asks: vô nước, vào nước, thấm nước, đi mưa, ngâm nước, đi bơi, rửa tay, dính mưa, water resistant, dính nước, chịu nước,
      rớt nước, lội nước, ướt mưa, mắc mưa
    signs: ipx4, ipx5, ipx6, ipx7, ipx8, ip54, ip65, ip66, ip67, ip68, atm, 3atm, 5atm, 10atm, 20atm
  features: { headers: [tính năng, tính năng nổi bật, tiện ích, chức năng, chức năng khác, features] }
  use: { headers: [công dụng, tác dụng, benefits], asks: [dùng để làm gì, để làm gì, trị gì] }
  directions:
    headers: hướng dẫn sử dụng, cách dùng, cách sử dụng, liều dùng, directions, how to use, hd sử dụng, cách sd, cách uống
    asks: dùng sao, dùng thế nào, dùng như thế nào, xài sao, uống sao, pha sao, ngày uống mấy viên, uống ngày mấy lần,
      bôi ngày mấy lần, thoa thế nào
  care:
    headers: bảo quản, hướng dẫn bảo quản, hướng dẫn giặt, care
    asks: giặt máy, vô máy giặt, vào máy giặt, bỏ máy giặt, giặt tay, giặt sao, giặt được, washable
    signs: giặt máy, giặt tay, ngăn mát, ngăn đá, nơi khô ráo
  audience:
    headers: độ tuổi, lứa tuổi, độ tuổi sử dụng, đối tượng, đối tượng sử dụng, age
    asks: mấy tuổi, bao nhiêu tuổi, bé mấy tháng, trẻ mấy tháng, chó mấy tháng, mèo mấy tháng, mấy tháng tuổi, từ mấy tháng, dành cho ai
    signs: tuổi
  people: { headers: [số người, số người dùng, số người ăn, khẩu phần], asks: [mấy người, bao nhiêu người, how many people], parts: [players] }
  load:
    headers: tải trọng, tải trọng tối đa, chịu lực, chịu tải, max load, tải trọng cho phép, khả năng chịu tải
    asks: chịu được, chịu nổi, chở được, chở nổi, tải được, treo được, chở nặng, chở tối đa, chở đôi, tải nặng, chịu tối đa, tải tối đa,
      chịu nặng, chịu bao nhiêu, tải bao nhiêu
    signs: tải, chịu, chở
    measures: mass
  heat: { headers: [chịu nhiệt, nhiệt độ tối đa], asks: [chịu được nhiệt, chịu được nóng] }
  lifetime:
    headers: thời gian sử dụng, thời gian hoạt động, tuổi thọ, hiệu lực, thời gian tác dụng, tg sử dụng, tg hoạt động,
      thời gian chơi, thời gian chạy, thời gian bay, thời gian chiếu sáng
    asks: dùng được bao lâu, xài được bao lâu, chạy được bao lâu, dùng bao lâu, xài bao lâu, xài được mấy năm, dùng được mấy năm,
      chơi được bao lâu, bay được bao lâu, sáng được bao lâu, trụ được bao lâu
    signs: dùng, xài, chạy, hoạt động, hiệu quả, thay
    measures: time
  compatibility:
    headers: tương thích, tương thích với, compatibility
    asks: vừa với, gắn vừa, lắp vừa, gắn được, lắp được, dùng chung, dùng được cho, xài được cho, compatible
    signs: dùng cho, dành cho, dùng chung, dùng với, vừa với, gắn vừa, lắp vừa, gắn được, lắp được, lắp cho
  standard: { headers: [tiêu chuẩn, chứng nhận, kiểm định], asks: [đạt chuẩn, chuẩn gì], signs: [chuẩn] }
  pack: { headers: [quy cách, đơn vị tính, quy cách đóng gói, đóng gói, số miếng], asks: [mấy miếng, mấy viên, bao nhiêu miếng, bao nhiêu viên] }

  # Phones, computers and electronics
  battery:
    headers: dung lượng pin, pin, thông tin pin, thời lượng pin, battery, battery capacity, battery life, dl pin,
      dung lượng ắc quy
    asks: mah, bin, pin trâu, pin khỏe, pin bền, hao pin, tụt pin, nhanh hết pin, mau hết pin
    units: mah, wh
  batteryWear: { headers: [tình trạng pin, độ chai pin, số chu kỳ sạc], asks: [chai pin, pin chai, pin có chai, pin có bị chai] }
  batteryType: { headers: [loại pin, công nghệ pin, battery type] }
  batteryRemoval:
    headers: tháo rời pin, pin rời, pin tháo rời
    asks: tháo pin, pin liền, pin tháo được, tháo bình, tháo ắc quy
  chargingTime:
    headers: thời gian sạc, charging time, tg sạc, thời gian sạc đầy, tg sạc đầy
    asks: sạc đầy, sạc bao lâu, sạc mất, sạc mấy tiếng, sạc mấy giờ, sạc lâu không, sạc trong bao lâu, sạc bao nhiêu tiếng,
      bao lâu đầy pin
    signs: sạc, sạc đầy
    measures: time
  fastCharging: { headers: [sạc nhanh, công suất sạc, hỗ trợ sạc tối đa, sạc tối đa, fast charging], asks: [sạc bao nhiêu w, sạc mấy w] }
  wirelessCharging: { headers: [sạc không dây, wireless charging] }
  chargingPort: { headers: [cổng sạc, chân sạc, charging port], asks: [type c, đầu sạc, lỗ sạc, chuôi sạc] }
  ports: { headers: [cổng kết nối, cổng giao tiếp, kết nối, ports, connectivity], asks: [cổng] }
  jack: { headers: [jack tai nghe, cổng tai nghe, jack, headphone jack], asks: [cắm tai nghe, khe cắm tai nghe, lỗ tai nghe, chân tai nghe, giắc] }
  ram: { headers: [ram, bộ nhớ ram, dung lượng ram] }
  mostRam: { headers: [ram tối đa, hỗ trợ ram tối đa, nâng cấp ram, max ram], asks: [nâng ram, up ram, lên ram, thêm ram, gắn thêm ram, lắp thêm ram] }
  storage:
    headers: bộ nhớ trong, rom, ổ cứng, dung lượng lưu trữ, lưu trữ, ssd, bộ nhớ, dung lượng, storage
    asks: ổ hdd
    units: gb
  memory: { asks: [gb, mấy g, bao nhiêu g, memory], parts: [storage, ram] }
  freeStorage: { headers: [bộ nhớ còn lại, bộ nhớ khả dụng] }
  contacts: { headers: [danh bạ, dung lượng danh bạ] }
  memoryCard: { headers: [thẻ nhớ ngoài, thẻ nhớ tối đa, dung lượng thẻ nhớ tối đa, hỗ trợ thẻ nhớ, thẻ nhớ, khe thẻ nhớ, memory card] }
  cpu: { headers: [chip, chipset, cpu, vi xử lý, bộ xử lý, bộ vi xử lý, chip xử lý, công nghệ cpu, processor], asks: [chíp, core mấy] }
  cpuSpeed: { headers: [tốc độ cpu, xung nhịp], asks: [ghz] }
  cores: { headers: [số nhân, cores], asks: [mấy nhân] }
  gpu: { headers: [card đồ họa, card màn hình, chip đồ họa, gpu, vga, đồ họa, graphics], asks: [card] }
  performance: { asks: [cấu hình, hiệu năng, chơi game, chiến game, game, gaming, liên quân, pubg, free fire, gta, genshin, valorant, liên minh, performance], parts: [cpu, ram, gpu] }
  specs: { asks: [thông số, nổi bật, có gì hay, specs, specifications], parts: [cpu, ram, screen, battery, power, volume, material, features] }
  screen:
    headers: kích thước màn hình, màn hình, kích cỡ màn hình, screen size, screen, display
    asks: màn, inch
    units: in
    parts: panel
  panel: { headers: [công nghệ màn hình, tấm nền, loại màn hình, panel], asks: [amoled, oled, lcd, ips] }
  glass: { headers: [mặt kính, mặt kính màn hình, kính bảo vệ] }
  screenColors: { headers: [màu màn hình, độ phủ màu] }
  resolution: { headers: [độ phân giải, độ phân giải màn hình, chuẩn màn hình, resolution], asks: [full hd] }
  brightness: { headers: [độ sáng, độ sáng màn hình, độ sáng tối đa, quang thông, brightness], asks: [sáng bao nhiêu, sáng cỡ nào, có sáng không] }
  refreshRate: { headers: [tần số quét, refresh rate], asks: [hz], units: [hz] }
  rearCamera: { headers: [camera sau, độ phân giải camera sau, độ phân giải cam sau, camera chính, rear camera], asks: [cam sau, cam chính] }
  frontCamera:
    headers: camera trước, độ phân giải camera trước, độ phân giải cam trước, webcam, front camera
    asks: cam trước, selfie, tự sướng
  camera: { headers: [camera, số điểm ảnh, điểm ảnh], asks: [chụp hình, chụp ảnh, mấy chấm, cam đẹp, cam nét, mp], units: [mp], parts: [rearCamera, frontCamera] }
  video: { headers: [quay phim, quay video, video recording], asks: [quay 4k, quay được, quay clip] }
  system: { headers: [hệ điều hành, os, operating system], asks: [android, ios, windows, win, hđh] }
  sim: { headers: [số sim, khe cắm sim, khe sim, số khe sim, loại sim, sim], asks: [esim] }
  torch: { headers: [đèn pin, flashlight] }
  nfc: { headers: [nfc] }
  wifi: { headers: [wifi, wi-fi] }
  bluetooth: { headers: [bluetooth] }
  fingerprint: { headers: [vân tay, cảm biến vân tay, bảo mật vân tay, fingerprint] }
  backlight: { headers: [đèn bàn phím, đèn nền bàn phím, backlit keyboard], asks: [led phím, đèn phím, bàn phím có đèn] }

  # Appliances
  power:
    headers: công suất, power, wattage, cs tối đa, cs định mức, công suất định mức, công suất tối đa
    asks: watt, oát, mấy w, bao nhiêu w, bao nhiêu watt, mấy watt
    units: w
  consumption:
    headers: điện năng tiêu thụ, tiêu thụ điện, công suất tiêu thụ, mức tiêu thụ điện, nhãn năng lượng, energy use, cs tiêu thụ,
      điện tiêu thụ
    asks: tốn điện, hao điện, ăn điện, tiết kiệm điện, ngốn điện, mấy số điện, mấy ký điện
    signs: tiết kiệm điện
    parts: power
  voltage: { headers: [điện áp, nguồn điện, voltage], asks: [mấy vôn, điện 220, điện 110] }
  noise:
    headers: độ ồn, noise, mức ồn, độ ồn tối đa
    asks: ồn, êm, kêu to, noisy, quiet, tiếng ồn, chạy êm, kêu lớn
    signs: êm
  laundryLoad:
    headers: khối lượng giặt, khối lượng sấy, kl giặt, kl sấy
    asks: giặt được mấy, giặt được bao nhiêu, giặt mấy ký, giặt mấy kg
  cooling:
    headers: công suất làm lạnh, cs làm lạnh, cs lạnh, công suất lạnh
    asks: btu, mấy ngựa, bao nhiêu ngựa, mấy hp
    units: btu
  area:
    headers: diện tích, diện tích sử dụng, phạm vi làm lạnh, diện tích phòng, diện tích phù hợp
    asks: mét vuông, m2, phòng bao nhiêu, phòng mấy mét, phòng rộng bao nhiêu
    signs: phòng
  modes: { headers: [chế độ, chế độ nấu, chương trình, số tốc độ, modes], signs: [tốc độ] }

  # Clothes, cosmetics and food
  stretch: { headers: [co giãn, độ co giãn, stretch], asks: [giãn, co dãn, stretchy], signs: [giãn] }
  fading:
    headers: độ bền màu
    asks: phai màu, ra màu, xuống màu, bay màu, bạc màu, lem màu, xỉn màu
    signs: phai, ra màu, xuống màu, bay màu, bạc màu, lem màu, xỉn, bền màu
  lining: { headers: [lớp lót, lót, lining], asks: [mấy lớp] }
  pattern: { headers: [họa tiết, hoa văn, pattern] }
  heel: { headers: [chiều cao gót, chiều cao đế, độ cao gót, heel], asks: [gót, đế cao, mấy phân], signs: [gót] }
  ingredients:
    headers: thành phần, thành phần chính, nguyên liệu, ingredients, bảng thành phần, hoạt chất
    asks: chứa gì, chiết xuất từ, có chất gì
    signs: chiết xuất
  skin:
    headers: loại da, loại da phù hợp, skin type
    asks: da nào, da gì dùng, da dầu, da khô, da nhạy cảm, da mụn, da hỗn hợp, da dầu mụn, hợp da gì
    signs: da dầu, da khô, da nhạy cảm
  sunProtection: { headers: [chỉ số chống nắng, spf] }
  scent: { headers: [mùi hương, hương, nhóm hương, mùi, scent], asks: [thơm, smell] }
  longevity:
    headers: độ lưu hương, lưu hương, độ bám, thời gian lưu hương, tg lưu hương
    asks: giữ mùi, lâu trôi, thơm được bao lâu, nhanh bay mùi, mau bay mùi
    parts: colorWear, fading
  flavour: { headers: [hương vị, vị, flavour, flavor], asks: [taste] }
  expiry: { headers: [hạn sử dụng, hạn dùng, hsd, expiry, shelf life], asks: [date, hết hạn, còn hạn, để được bao lâu] }
  nutrition: { headers: [dinh dưỡng, năng lượng, calo, nutrition], asks: [calories, kcal] }

  # Books and vehicles
  author: { headers: [tác giả, author], asks: [ai viết, của ai, who wrote] }
  translator: { headers: [dịch giả, người dịch, translator], asks: [ai dịch] }
  publisher: { headers: [nhà xuất bản, nxb, nhà phát hành, công ty phát hành, publisher] }
  pages: { headers: [số trang, pages], asks: [mấy trang, bao nhiêu trang, nhiều trang, ít trang] }
  type: { headers: [cỡ chữ, phông chữ, font, font size], asks: [chữ to, chữ nhỏ, chữ có to, chữ có nhỏ] }
  cover: { headers: [loại bìa, hình thức bìa, bìa, cover], asks: [bìa cứng, bìa mềm, hardcover, paperback] }
  language: { headers: [ngôn ngữ, language], asks: [tiếng việt, tiếng anh] }
  genre: { headers: [thể loại, genre] }
  frame: { headers: [khung, khung xe, chất liệu khung, khung sườn, frame], asks: [sườn] }
  wheels:
    headers: cỡ bánh, kích thước bánh, bánh xe, vành, lốp, wheel size, size bánh, đường kính bánh
    asks: bánh mấy inch, bánh bao nhiêu inch
  brakes:
    headers: phanh, hệ thống phanh, brakes, loại phanh, kiểu phanh
    asks: thắng, phanh đĩa hay, thắng đĩa hay, phanh dầu hay
  gears: { headers: [bộ truyền động, bộ đề, gears], asks: [líp] }
  range:
    headers: quãng đường, quãng đường di chuyển, range, quãng đường đi được, quãng đường tối đa, quãng đường mỗi lần sạc,
      qđ di chuyển
    asks: đi được bao xa, bao nhiêu km, mấy km, mấy cây số, bao xa, xa hơn, xa nhất, cây số, chạy được bao xa, đi được mấy cây,
      chạy được mấy cây, một lần sạc đi được
  topSpeed:
    headers: tốc độ tối đa, vận tốc, top speed, vận tốc tối đa, tốc độ max, tđ tối đa
    asks: chạy max, chạy nhanh nhất, chạy nhanh hơn, max tốc, tốc độ cao nhất, chạy tối đa
  motor:
    headers: động cơ, motor, engine, công suất động cơ, cs động cơ, loại động cơ
    asks: mô tơ, động cơ mấy w, động cơ bao nhiêu w

  # Sport
  balance: { headers: [điểm cân bằng, balance point], asks: [nặng đầu, nhẹ đầu] }
  stiffness: { headers: [độ cứng thân, độ cứng, độ dẻo, flex], asks: [cứng hay dẻo, dẻo hay cứng, cứng hay mềm, mềm hay cứng] }
  tension: { headers: [sức căng, sức căng tối đa, mức căng, lực căng], asks: [căng tối đa, căng được] }
  drop: { headers: [độ drop gót, độ drop, drop], asks: [độ chênh gót] }

  # Skin care and supplements
  colorWear:
    headers: độ bám màu, độ giữ màu, độ lâu trôi, thời gian giữ màu
    asks: bám màu, giữ màu, nhanh trôi, mau trôi, ăn uống có trôi
    parts: longevity, fading
  alcohol: { headers: [chứa cồn, không chứa cồn], asks: [có chứa cồn, cồn khô, alcohol free], parts: [ingredients] }
  pregnancy:
    headers: dùng được cho bà bầu, an toàn cho bà bầu, bà bầu dùng được, phụ nữ mang thai
    asks: bầu dùng được, bầu xài được, bầu uống được, mang thai dùng được
  afterOpening:
    headers: hạn dùng sau mở nắp, sau khi mở nắp, hsd sau mở nắp, sau mở nắp
    asks: mở nắp dùng được bao lâu, mở nắp để được bao lâu, khui ra để được bao lâu, khui ra, khui rồi, mở nắp rồi
  texture: { headers: [kết cấu, chất son, chất kem], asks: [bết dính, nhờn rít, thấm nhanh] }
  coverage: { headers: [độ che phủ], asks: [che phủ] }
  sideEffects: { headers: [tác dụng phụ, side effects], asks: [phản ứng phụ] }
  whenToTake:
    headers: thời điểm uống, thời điểm dùng, thời điểm sử dụng
    asks: uống lúc nào, uống trước hay sau ăn, uống sáng hay tối
    parts: directions

  # Bicycles
  riderHeight: { headers: [chiều cao phù hợp, chiều cao người lái], asks: [cao bao nhiêu đi được, cao bao nhiêu thì đi được] }
  seatHeight: { headers: [chiều cao yên, độ cao yên], asks: [yên cao bao nhiêu, yên có cao] }
  suspension: { headers: [giảm xóc, phuộc trước, phuộc sau], asks: [phuộc nhún, giảm sóc, phuộc gì] }
  climbing: { headers: [khả năng leo dốc], asks: [leo dốc, leo đèo] }

  # Sound
  playtime:
    headers: thời gian nghe nhạc, thời gian phát nhạc, tg nghe nhạc, thời gian nghe, tg nghe, tg phát
    asks: nghe được mấy tiếng, nghe được bao lâu, hát được mấy tiếng, nghe liên tục, pin được mấy tiếng
    parts: battery, lifetime
  noiseCancelling: { headers: [chống ồn, chống ồn chủ động], asks: [khử ồn, khử tiếng ồn, lọc tiếng ồn] }
  transparency: { headers: [xuyên âm, chế độ xuyên âm], asks: [nghe xung quanh] }
  latency: { headers: [độ trễ, độ trễ âm thanh], asks: [trễ tiếng, delay tiếng, lệch tiếng] }
  multipoint: { headers: [kết nối đa điểm], asks: [kết nối 2 thiết bị, kết nối hai thiết bị, kết nối 2 máy] }
  wirelessReach:
    headers: khoảng cách kết nối, phạm vi kết nối, tầm điều khiển
    asks: kết nối bao xa, kết nối được bao xa, điều khiển được bao xa, xa bao nhiêu, xa mấy mét, xa được bao nhiêu, tầm xa
    parts: range
  driver: { headers: [củ loa, kích thước driver, màng loa], asks: [bass mấy tấc, driver mấy mm] }
  impedance: { headers: [trở kháng], asks: [mấy ohm, bao nhiêu ohm] }

  # Large appliances and tools
  spinSpeed: { headers: [tốc độ vắt, tốc độ quay vắt], asks: [vắt mấy vòng, vắt bao nhiêu vòng] }
  refrigerant: { headers: [môi chất lạnh, loại gas], asks: [gas gì, ga gì, gas loại nào, ga loại nào] }
  suction: { headers: [lực hút, công suất hút, cs hút], asks: [hút mạnh, hút khỏe] }
  iceMaker: { headers: [làm đá tự động], asks: [tự làm đá, đá rơi tự động] }
  waterUse: { headers: [lượng nước tiêu thụ], asks: [tốn nước, hao nước] }
  torque: { headers: [lực siết, mô men xoắn, lực siết tối đa, lực vặn], asks: [siết mạnh, siết khỏe, bao nhiêu nm] }
  chuck: { headers: [đầu kẹp, đầu cặp], asks: [kẹp mũi mấy ly, kẹp được mũi] }
  drilling: { headers: [khả năng khoan, khoan bê tông], asks: [khoan được bê tông, khoan được tường] }

  # Coffee and tea
  roast: { headers: [mức rang, độ rang, mức độ rang], asks: [rang đậm hay, rang vừa hay, rang nhạt hay] }
  roastDate: { headers: [ngày rang], asks: [rang ngày nào, rang khi nào, rang lâu chưa] }
  grind: { headers: [cỡ xay, độ mịn], asks: [xay mịn hay, xay thô hay] }
  bitterness: { headers: [độ đắng], asks: [đắng nhiều không, đắng gắt], parts: [flavour] }
  acidity: { headers: [độ chua], asks: [chua nhiều không, chua gắt], parts: [flavour] }
  growingRegion: { headers: [vùng trồng, vùng nguyên liệu], asks: [trồng ở đâu, trồng vùng nào], parts: [origin] }

  # Bags, furniture, toys and pets
  compartments: { headers: [số ngăn], asks: [mấy ngăn, bao nhiêu ngăn] }
  recline: { headers: [góc ngả, độ ngả lưng], asks: [ngả được bao nhiêu độ, ngả mấy độ] }
  pieceCount: { headers: [số mảnh, số chi tiết, số mảnh ghép], asks: [mấy mảnh ghép, bao nhiêu mảnh, bao nhiêu chi tiết] }
  players: { headers: [số người chơi], asks: [mấy người chơi, chơi được mấy người], parts: [people] }
  feeding: { headers: [hướng dẫn cho ăn, lượng cho ăn], asks: [cho ăn mấy bữa, ngày cho ăn bao nhiêu], parts: [directions] }

  # Cameras and jewellery
  aperture: { headers: [khẩu độ, khẩu độ tối đa], asks: [mở khẩu] }
  focalLength: { headers: [tiêu cự, dải tiêu cự] }
  stabilization: { headers: [chống rung, chống rung thân máy], asks: [quay có rung] }
  shutterCount: { headers: [số shot], asks: [bao nhiêu shot, mấy shot] }
  nightVision: { headers: [tầm nhìn đêm, có màu ban đêm], asks: [quay ban đêm, nhìn ban đêm] }
  purity:
    headers: tuổi vàng, hàm lượng vàng, tuổi bạc, hàm lượng bạc
    asks: vàng mấy tuổi, vàng mấy k, vàng bao nhiêu k
    parts: material
  gemstone: { headers: [đá chủ, loại đá quý], asks: [đính đá gì, gắn đá gì] }

# Units that can be compared: `unit: {another: how many of the unit it is}`. A customer's "8g" may be either of two.
scales:
  g: { kg: 1000, mg: 0.001 }
  gb: { tb: 1024, mb: 0.001, g: 1, t: 1024 }
  ml: { l: 1000 }
  mm: { cm: 10, m: 1000 }
  w: { kw: 1000 }
  thang: { nam: 12 }
  mp: { cham: 1 }
  mah: {}
  wh: {}
  in: {}
  hz: {}
  btu: {}
  km: {}

# Kinds of measure. A question in one unit, such as "mấy ký", is answered by a figure in any unit of its kind.
measures:
  mass: kg, g, mg, ký, kí, cân, gam, gram, gr, lạng, tấn
  volume: l, lít, ml, cc, oz
  length: mm, cm, m, mét, phân, tấc, ly, in, inch, inchs, inh
  distance: km, cây
  time: giây, phút, tiếng, giờ, h, ngày, tuần, tháng, năm, t, hours, days, months, years
  share: "%"
  power: w, kw, oát, watt, hp, ngựa
  voltage: v, vôn, volt
  current: a, ah, mah, ampe, wh, whrs
  temperature: độ
  loudness: db, decibel
  light: lm, lumen, lumens, nit, nits, lux
  energy: calo, cal, kcal
  frequency: hz, ghz, mhz
  memory: gb, tb, mb, g
  pixels: mp, chấm
  turns: vòng, rpm
  teeth: răng, t
  pieces: miếng, viên, gói, túi, tờ, que, vỉ, quả, trái

# What a shop sells when its names are only brand and model: `kind: words of its headers and names`.
kinds:
  điện thoại: sim, camera trước, cam trước, danh bạ, iphone, galaxy, redmi, oppo, vivo, realme, nokia
  laptop: bàn phím, webcam, ổ cứng, ssd, card đồ họa, card màn hình, vga, macbook, thinkpad, ideapad, vivobook, inspiron, aspire, pavilion
  tivi: loại tivi, tổng công suất loa, điều khiển giọng nói, bravia, qled
  tủ lạnh: ngăn đá, ngăn lạnh, kiểu tủ, lấy nước ngoài
  máy giặt: khối lượng giặt, lồng giặt, tốc độ vắt
  điều hòa: công suất làm lạnh, loại gas, dàn lạnh
  máy ảnh: ngàm, iso, màn trập, kính ngắm
  đồng hồ: đường kính mặt, chất liệu dây, bộ máy, casio, seiko
  sách: tác giả, nhà xuất bản, số trang, dịch giả, author, publisher
  xe đạp: khung, phanh, bộ đề, líp, bộ truyền động
  nước hoa: nhóm hương, lưu hương, edp, edt

# `wider name: the kinds that it takes in`. A product whose name begins with one of the kinds is found by the wider name too.
wider:
  áo khoác: áo blazer, blazer, áo cardigan, cardigan, áo bomber, bomber, áo gió, áo phao, áo vest, áo măng tô, áo dạ, áo chống nắng
  áo vest: áo blazer, blazer
  giày: sneaker, boot, bốt, sandal, xăng đan, guốc
  trang sức: nhẫn, dây chuyền, bông tai, khuyên, lắc, vòng tay, vòng cổ, chuỗi
  vòng tay: lắc tay
  thức ăn: pate, súp thưởng, bánh thưởng
  xe đạp: xe địa hình, xe đua, xe touring, xe gấp, xe trẻ em, xe mini
  đồ ngủ: pijama, váy ngủ, đầm ngủ
  đồ bơi: bikini, quần bơi, áo bơi
  máy tính: laptop, macbook
  mỹ phẩm: son, serum, toner, kem dưỡng, kem nền, phấn, mặt nạ

# `figure: how it is said`
spoken:
  500g: nửa ký, nửa kí, nửa cân, nửa kg, nửa kilo
  1.5kg: ký rưỡi, kí rưỡi, cân rưỡi, một ký rưỡi, một cân rưỡi, 1 ký rưỡi
  1kg: một ký, một kí, một cân, một kg
  100g: một lạng, 1 lạng
  200g: hai lạng, 2 lạng
  300g: ba lạng, 3 lạng
  500ml: nửa lít
  1.5l: lít rưỡi, một lít rưỡi, 1 lít rưỡi
  1m2: mét hai, mét 2, một mét hai
  1m4: mét tư, mét bốn, mét 4, một mét tư
  1m5: mét rưỡi, một mét rưỡi
  1m6: mét sáu, mét 6, một mét sáu
  1m8: mét tám, mét 8, một mét tám

# `phrase: other words for it`. A question in one of them is answered by a description in another.
alike:
  chống nước: kháng nước, chống thấm, thấm nước, vô nước, vào nước, đi mưa, trời mưa, ngoài mưa, dính mưa, mưa, dột, thấm, waterproof
  bơi: đi bơi, bơi lội, lặn, đi biển, tắm biển, kháng nước, chống nước
  chống trầy: chống xước, trầy, xước, trầy xước
  chống trượt: chống trơn, trơn, trượt, trơn trượt
  chống gỉ: không gỉ, gỉ, rỉ, gỉ sét, rỉ sét, han gỉ
  chống ẩm: ẩm mốc, mốc, chống mốc
  chống mối mọt: mối mọt, mọt, chống mọt
  chống dính: không dính
  chống ồn: khử ồn, cách âm, anc
  chống nắng: chống uv, tia uv
  chống sốc: chống va đập, va đập
  ngoài trời: sân vườn, ban công, outdoor
  tự ngắt: tự tắt, tự động ngắt, tự động tắt, ngắt điện
  tự vệ sinh: tự rửa, tự làm sạch
  vệ sinh: rửa, lau chùi, chùi rửa, làm sạch
  hẹn giờ: đặt giờ, cài giờ, timer
  điều khiển: remote, điều khiển từ xa, rì mốt
  ứng dụng: app
  cảm ứng: chạm, bấm điện thoại, lướt điện thoại, touch
  camera: cam, ghi hình
  giữ nhiệt: giữ nóng, giữ ấm, ủ ấm
  giữ lạnh: giữ đá, giữ mát
  tháo: tháo rời, tháo ra, lột, gỡ, tách rời
  gấp: gấp gọn, gập, xếp gọn, xếp lại, gấp lại
  ngả: ngã lưng, ngả lưng, ngửa
  gác chân: kê chân, để chân
  tựa đầu: gối đầu, kê đầu
  ngăn kéo: hộc, hộc kéo
  bánh xe: bánh lăn
  lắp: gắn, ráp, lắp ráp
  chỉnh: điều chỉnh, tăng giảm, tùy chỉnh
  pin sạc: tích điện, sạc pin
  cắm điện: dùng điện, ghim điện
  năng lượng mặt trời: solar, sạc bằng ánh sáng
  dạ quang: phát sáng, phát quang
  tiết kiệm điện: tốn điện, hao điện, inverter
  ô tô: xe hơi, oto, ôtô
  xe tay ga: xe ga, scooter
  không ruột: không săm, tubeless
  máy bay: hàng không
  bếp gas: bếp ga
  lò vi sóng: vi sóng, lò viba
  lò nướng: bỏ lò, đút lò
  tủ lạnh: ngăn mát, ngăn đá, ngăn đông
  bảo quản: cất, ngăn mát, ngăn đá, nơi khô ráo
  mở nắp: khui, mở ra, bóc, mở gói, mở hộp
  mang thai: bầu, bà bầu, mẹ bầu, có thai, có bầu, thai kỳ
  cho con bú: mẹ bỉm, sau sinh
  trẻ em: em bé, trẻ nhỏ, con nít, trẻ con
  sơ sinh: mới sinh, mới đẻ
  người già: người lớn tuổi, người cao tuổi, ông bà
  tặng: biếu, quà, làm quà, quà tặng
  đi làm: công sở, văn phòng
  đi học: học sinh, sinh viên, đến trường
  dự tiệc: đi tiệc, đám cưới, ăn cưới, tiệc
  du lịch: đi chơi, dã ngoại, picnic, phượt
  thể thao: tập gym, gym, tập luyện
  mùa hè: trời nóng, mùa nóng, đi nắng
  mùa đông: trời lạnh, mùa lạnh, chịu lạnh, giữ ấm
  thoáng: thoáng khí, thoáng mát, bí, hầm
  co giãn: giãn, co dãn, đàn hồi
  nhăn: nhàu
  xù lông: xù, đổ lông
  phai màu: ra màu, bay màu, bạc màu, lem màu, xỉn màu
  xuyên thấu: lộ, thấy bên trong
  che bụng: che khuyết điểm, giấu bụng, giấu dáng
  túi: ngăn túi
  lót: lớp lót, quần trong
  da nhạy cảm: kích ứng, dễ kích ứng, dị ứng, lành tính, dịu nhẹ
  da dầu: da nhờn, kiềm dầu, đổ dầu, bóng dầu
  da khô: cấp ẩm, dưỡng ẩm, bong tróc
  mụn: trị mụn, ngừa mụn, giảm mụn
  thâm: trị thâm, mờ thâm, vết thâm
  nám: trị nám, tàn nhang, mờ nám
  lão hóa: nếp nhăn, chống lão hóa
  trắng da: sáng da, nâng tông, lên tông, bật tông
  lỗ chân lông: se khít
  cồn: alcohol
  hương liệu: mùi thơm, fragrance
  lưu hương: giữ mùi, thơm lâu, bám mùi
  gàu: trị gàu, sạch gàu
  rụng tóc: mọc tóc, gãy rụng
  dễ ngủ: mất ngủ, khó ngủ, ngủ ngon, an thần
  caffeine: cafein, cafêin
  giảm cân: ăn kiêng, eat clean, giữ dáng
  đường: kiêng ngọt, tiểu đường
  chất bảo quản: phụ gia, phẩm màu, hóa chất
  tẩm: trộn, pha trộn, độn
  ăn chay: thuần chay, vegan
  hữu cơ: organic
  đạm: protein
  béo: chất béo, fat
  ngũ cốc: grain
  chó con: cún con, puppy
  mèo con: kitten
  biếng ăn: kén ăn, lười ăn, chán ăn
  tiêu hóa: táo bón, đường ruột
  sỏi: sỏi thận, tiết niệu
  bọ chét: ve, rận, ghẻ
  khử mùi: giảm mùi, hôi, mùi hôi
  xả: đổ, dội
  bồn cầu: toilet
  bấm lỗ: xỏ lỗ, xỏ khuyên
  máy cơ: automatic, lên cót, đồng hồ cơ
  máy pin: quartz, chạy pin
  thép: kim loại, inox
  thủy tinh: kính
  máy nén: lốc, block
  micro: mic
  tiếng anh: english, anh ngữ
  tiếng việt: vietnamese, việt ngữ
  cổng quang: dây quang, optical
  bàn phím số: phím số, numpad
  giọng nói: ra lệnh, voice
  ắc quy: bình điện, acquy
  cặp: một đôi, 1 đôi
  khui: tách vỏ, mở vỏ
  dán màn hình: cường lực, miếng dán
  im lặng: silent, yên tĩnh, không ồn
  chơi game: gaming, chiến game
  đồ họa: thiết kế, dựng phim, render
  nâng cấp: gắn thêm, lắp thêm, khe trống

cues:
  # Words that stand for any goods
  anyGoods: máy, hàng, đồ, bộ, sản phẩm, mặt hàng, mẫu, món, cái, chiếc, con, loại, kiểu, dòng, bản, phiên bản, em, đôi,
    cuốn, quyển, chai, hộp, hãng, hiệu, item, product, model, one, thing
  pointer: này, nay, ni, đó, kia, ấy, nãy, như hình, như ảnh, trong hình, ở trên, ở dưới, bên trên, phía trên, phía dưới,
    this, that, these, it
  filler: màu, tone, size, cỡ, số, mã, sắc, của, mới, xinh, đẹp, tốt, xịn, ngon, hot, chính hãng, zin, nhỉ, vs, color, colour
  code: mã, ms, mã số, mã sản phẩm, mã live, mẫu, mẫu số, code
  size: size, cỡ, số
  sizeChart: bảng size, bảng cỡ, bảng số đo, bảng kích cỡ, size theo, từng size, size chart
  # How goods are packed. The second kind may also be a thing to carry them in: "túi laptop"
  pack: gói, bịch, chai, lon, hũ, lọ, tuýp, vỉ, lốc, cuộn, xấp, bó, pack, bottle
  packUnit: g, gr, ml, l, lít
  packOrCase: túi, bao, thùng, bình, bag
  # What goods are for comes after these, unless it is one of the people whom anything may be bought for
  for: cho, for
  of: của
  person: mẹ, má, ba, bố, cha, vợ, chồng, ông, bà, cô, chú, bác, dì, cháu, người yêu, sếp, ny, xin, ad, mk, gửi, giùm, dùm
  # A name after these is of what is asked for, and after those of what the customer already has
  offering: có, bán, giá, mua, sell, have
  trading: bán, mua, đặt, kinh doanh, sell, buy
  owning: đi, chạy, nuôi, nhà, đang, own
  and: và, với, vs, hay, hoặc, so, lẫn, and, or
  # Goods that come in pieces, and what leads from any goods to a piece of them or to what they were shown with
  outfit: set, sét, bộ, combo
  pieceLink: có, có kèm, đi với, đi chung với, mặc với, mặc chung với, đeo với, đeo chung với, phối với, phối, bằng, bản, trong, bên trong
  # The goods last spoken of, by how many they are
  both: cả hai, cả 2, hai cái, 2 cái, hai con, 2 con, hai loại, 2 loại, hai mẫu, 2 mẫu, hai máy, 2 máy, hai món, 2 món, both, the two
  # Right after that, this points back at them
  above: trên, vừa rồi, vừa hỏi, above
  fit: mặc vừa, mang vừa, đi vừa, vừa không, vừa em, vừa chị, vừa anh, vừa mình, vừa người, mặc được, fit
  # A catalog's prices are for new goods, unless a name says otherwise
  used: máy cũ, hàng cũ, bản cũ, loại cũ, đồ cũ, xe cũ, like new, likenew, 2nd, second hand, secondhand, đã qua sử dụng, hàng lướt, refurbished
  brandNew: máy mới, hàng mới, mới 100, mới tinh, mới nguyên, nguyên seal, brand new
  # After a name, this too asks for goods that are not used
  new: mới, new
  usedInName: cũ, like new, likenew, 2nd, second hand, secondhand, đã qua sử dụng, lướt, refurbished
  sizeName: xxs, xs, s, m, l, xl, xxl, xxxl, 2xl, 3xl, 4xl, 5xl, freesize, free size
  color: màu, color, colour
  # A shop's name for a colour that may be any of its shades
  looseColor: xanh
  # These say who goods are for only in a name or a category: "nam" is also in "Việt Nam"
  titleOnly: nam, nữ, men, women
  # These make another model of a model
  tier: pro, max, plus, ultra, lite, mini, air, neo, fe, 5g
  # These do too, but people leave them out of a model's name
  edition: 4g, 5g, wifi
  "yes": có, có hỗ trợ, hỗ trợ, yes, true
  "no": không, không có, không hỗ trợ, no, none, false, 0
  atMost: dưới, không quá, tối đa, ít hơn, nhỏ hơn, nhẹ hơn, đổ lại, trở lại, trở xuống, under, below, up to, or less
  atLeast: trên, hơn, từ, ít nhất, tối thiểu, lớn hơn, trở lên, đổ lên, over, above, at least, or more
  about: tầm, khoảng, chừng, around, about
  through: đến, tới, to
  superlative: nhất, most, biggest, largest, smallest, lightest, cheapest, dearest, best, longest
  comparative: hơn, than
  more: to, lớn, trâu, khủng, cao, nhiều, nặng, mạnh, khỏe, lâu, rộng, dày, bigger, biggest, larger, largest, longest
  less: nhỏ, nhẹ, bé, ít, thấp, mỏng, gọn, smaller, smallest, lighter, lightest
  # With no attribute named, these go by the size that the goods' data gives
  bulk: to, lớn, nhỏ, bé, bigger, biggest, larger, largest, smaller, smallest
  cheap: rẻ, giá mềm, mềm nhất, giá thấp, giá thấp nhất, ít tiền, cheap, cheaper, cheapest
  dear: đắt, mắc, xịn nhất, cao cấp, giá cao, nhiều tiền, expensive, dearest
  price: giá, tiền, tổng, thiệt hại, price, cost
  stock: còn hàng, còn không, còn bán, hết hàng, có sẵn, có hàng, in stock, available
  which: nào, which, any
  details: thông tin, chi tiết, mô tả, giới thiệu, thế nào, ra sao, nội dung, nói về, kể về, viết về, details, describe, tell me, more
  another: khác, tương tự, another, other, else
  howMany: bao nhiêu, nhiêu, mấy, how many
  left: còn
  gone: hết
  howLong: bao lâu, lâu không, how long
  # Between what is measured and its figure: "tải tối đa 6kg"
  beforeFigure: được, khoảng, tầm, tối đa, lên đến, lên tới, đến, tới, từ, sau, trong, liên tục, hơn, trên, chỉ, là, lực, tải
  # These ask how to do something, or whether one must, which no specification answers
  howTo: có cần, cần phải, có bắt buộc, nhất thiết, làm sao để, làm thế nào để, cách nào, cách bật, cách tắt, cách chỉnh, cách cài,
    bật sao, tắt sao, chỉnh sao, cài sao, có sao không, có hại, có ảnh hưởng, do i need to, how do i
  # A header may begin with one of these, which a question leaves out
  countOf: số
  sortOf: loại, kiểu, dạng
  what: gì, what
  gift: tặng, quà, gift, gifts
  open: gì, nào, sao, đâu, hay, what, which, how
  # These close a question that wants a yes or a no
  whether: không, chứ, chưa, hả
  # These say that the goods have what follows
  having: có, kèm, tặng, hỗ trợ, tích hợp
  has: có
  # After the goods and a "có", these ask what the shop offers and not what the goods have
  offered: hàng, sẵn, còn, bán, hết, về, nữa, nhiều, đủ, màu, size, sz, cỡ, số, bản, loại, mẫu, kiểu, giá, giảm, sale, khuyến mãi, bớt, rẻ, đắt, mắc,
    ship, giao, freeship, ở, tại, bên, trên, trong, chi nhánh, cửa hàng, shop, ảnh, hình, video, clip, mới, cũ, thể, phải, đúng, trả góp, đặt, mua,
    liền, ngay, bigsize, big size, freesize, free size
  # These ask what goods come with, which the whole list answers whatever item is named
  contents: kèm, đi kèm, kèm theo, tặng kèm, trong hộp
  # Customers ask for an option by the first, where a shop may have called it by the second or by another of the first
  choice: mùi, vị, hương, hương vị, mùi hương, họa tiết, hoa văn, scent, flavour, flavor
  anyOption: phân loại, phân loại hàng, loại, phiên bản, tùy chọn, mẫu, kiểu, option, variant
  # These say nothing without the next word: "chống trầy" is not "chống nước"
  binding: chống, kháng, tự, khử, ngừa, siêu
  notYet: chưa
  # These ask how good an attribute is, which its value answers as well as the shop can
  quality: bắt, rời, onboard, mượt, nét, sắc nét, rõ, yếu, nhanh, chậm, mát, mềm, mịn, chất, chất lượng, chuẩn, hiện đại, thật, chính, phụ, dung lượng, loại, đời, thế hệ,
    chụp, hình, ảnh, quay, nghe, sạc, chơi, hỗ trợ, trang bị, tích hợp, tối đa, tổng, gốc, cụ thể, chính xác, tầm, tầm cỡ, thông số
  # What goods are used with comes after these
  using: dùng, xài, sử dụng, gắn, lắp, bỏ, cắm, đựng, chứa, rửa, phối, kết hợp, kết nối, tương thích, chung
  # These show that a message asks what goods cost or whether they are there, how they are delivered, or about the shop
  goodsAsked: bao nhiêu, nhiêu, còn, hết, bán, mua, đặt, lấy, màu, size, cỡ, tư vấn, thông tin, xem, tìm, cần, kiếm, nào, mẫu, loại, inbox, ib, về, ảnh, hình
  deliveryAsked: ship, giao, gửi, nhận, vận chuyển, phí, cước, tới, đến, về, đặt, hàng, freeship
  shopAsked: ở, shop, cửa hàng, tiệm, quán, địa chỉ, ở đâu, chỗ nào, mấy giờ, mở, nghỉ, ghé, qua, số, zalo, liên hệ, gọi
  # What a figure counts, where goods are made for so many
  counted: người, tuổi, chỗ, đôi, tầng, lớp, ngăn, cánh, cửa
  # What else is asked for by the number
  countable: lần, lượt, lỗ, vít, mũi, trang, chương, tập, bài, món, công thức, ly, cốc, tách, bình, bát, chén, bữa, mẻ, cổng, khe, ổ, chấu,
    nhân, luồng, sim, kênh, cấp, mức, nấc, chế độ, chương trình, tốc độ, mảnh, chi tiết, nút, phím, tia, bóng, lõi, đầu, thiết bị, x,
    fps, cữ, muỗng, giọt, caffeine, cafein, đạm, protein, canxi, cồn, nếp, múi, sợi, nan, gân, cọc
  percent: phần trăm, percent
  # One of these may stand between the "mấy" and what it counts
  classifier: cái, con, cục, chiếc, viên, sợi, cây, bộ
  # A count that is written in words
  countWord: một, hai, ba, bốn, đôi, kép, đơn, single, dual, triple
  # Pieces of goods that have a size, a weight or a maker of their own. A shell or a motor stands for the whole, and is left out
  piece: pin, ắc quy, sạc, củ sạc, cục sạc, adapter, dây, dây điện, dây nguồn, dây sạc, dây đeo, cáp, remote, loa, sub, loa sub, mic, micro,
    camera, cam trước, cam sau, webcam, ống kính, bàn phím, ram, thẻ nhớ, card, quạt, đèn, bánh, bánh xe, lốp, yên, ghi đông, phuộc, giỏ,
    tay kéo, tay cầm, tay vịn, tay áo, quai, cán, chân đế, chân bàn, chân ghế, đế, gót, nắp, khay, lưỡi, vòi, ống, lõi lọc, màng lọc,
    ngăn, ngăn đá, ngăn đông, ngăn mát, ngăn kéo, hộc, cửa tủ, dàn nóng, cục nóng, dàn lạnh, máy nén, bình nước, hộp bụi, khóa, tựa lưng,
    mái che, mặt ngồi, chỗ ngồi, gầm, lót, thùng carton, vỏ hộp
  # Work that a shop does on a piece, or on one of the `serviced`, or its sale apart. No specification says whether it does
  servicing: thay, thay thế, thay mới, sửa, sửa chữa, ép, dán, nạp, bơm, độ lại, bọc lại, đóng lại, phục hồi, có bán, bán riêng, bán lẻ, mua thêm
  serviced: màn, màn hình, kính, mặt kính, vỏ, main, động cơ, mô tơ, motor, gas, ga, ổ cứng, ssd, chân sạc, cổng sạc, phanh, thắng, khung,
    xích, công tắc, nệm, da, cước
  # What can be added to, and the words that ask how far
  enlargeable: ram, ổ cứng, ssd, rom, bộ nhớ trong
  utmost: tối đa, max, nâng, nâng cấp, lên được, mở rộng
  # With one of these, a "do" after "bao nhiêu" is degrees
  gauging: lên, nóng, lạnh, nhiệt, ngả, xoay, góc, chịu, cồn, cận
  or: hay, hay là, or
  # A figure after these is the most that goods will take
  bearing: tải, tải trọng, chịu, chịu tải, chịu lực, chịu được
  # What anyone does with goods. These count for an answer that has them, and not against one that lacks them
  light: ngồi, nằm, uống, ăn, chạy, mang, đựng, chứa, xỏ, bôi, thoa, nấu, chơi, đủ, nổi, kèm, gồm, tặng, sẵn, hẳn, dễ, ghê, thích, ưng,
    cỡ nào, bạn gái, bạn trai, người yêu, chồng, con gái, con trai, gái, trai, thằng, cu, đứa, nuôi, rinh, hốt, ráng, lun, nhìu, ak, ạk
  # Everyday words that, straight after a kind of goods, say what it is made of
  clothLikeTalk: [da, dạ]
  # Said around any question
  chatter: đánh giá, cho hỏi, làm ơn, quan tâm, hiện tại, bây giờ, hôm nay, cửa hàng, chi nhánh, khu vực, ạh, ad, nhen, nghen, hông, hong,
    inbox, ib, cmt, comment, bình luận, online, liên hệ, tham khảo, phân vân, so sánh, khác nhau, nhau, chênh, lựa, kiếm, cảm ơn, cám ơn, trả lời, phản hồi,
    ở mô, rứa, ri, hỉ, nớ, hén, hen, nhở, zậy, dzậy, dợ
  # Talk that says nothing of which goods
  idle: nên, tư vấn, gợi ý, giới thiệu, tham khảo, phù hợp, hợp, vừa, sử dụng, xài, mặc, ổn, bền, recommend, suggest, good
