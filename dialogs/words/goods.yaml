# Things sold online, for noticing that a message names a product, whether or not this shop stocks it. Model-written.
#   goods:         nouns; they count with or without diacritics
#   brands:        brands, product lines and their shorthand
#   accentedGoods: nouns that without diacritics are common other words; they count only when typed with diacritics

goods:
  # Clothes
  - áo, áo thun, áo phông, áo sơ mi, sơ mi, áo khoác, áo len, áo nỉ, áo gió, áo phao, áo dài, áo vest, áo polo,
    áo ba lỗ, áo hai dây, áo lót, áo ngực, áo chống nắng, áo mưa, áo bà ba, áo giữ nhiệt, áo kiểu, quần jean, quần bò,
    quần tây, quần âu, quần short, quần đùi, quần kaki, quần lót, quần dài, quần ống rộng, quần áo, quần bơi, chân váy,
    váy cưới, váy ngủ, váy liền, đầm dự tiệc, đầm maxi, đầm bầu, đồ ngủ, đồ bơi, đồ lót, đồ tập, đồng phục, vest,
    blazer, cardigan, croptop, legging, jogger, jumpsuit, bikini, pijama, khăn choàng, khăn quàng, găng tay, bao tay,
    cà vạt, thắt lưng, dây nịt, mũ lưỡi trai, nón kết, mũ len, nón lá, khẩu trang, tất chân, quần tất
  # Shoes, bags and jewellery
  - giày thể thao, giày cao gót, giày da, giày tây, giày lười, giày búp bê, giày chạy bộ, giày đá bóng, giày vải,
    dép lê, dép tổ ong, dép xỏ ngón, dép quai hậu, sandal, xăng đan, guốc, giày bốt, lót giày, xi đánh giày, túi xách,
    túi đeo chéo, túi tote, túi vải, túi du lịch, túi chống sốc, ba lô, balo, va li, vali, cặp sách, ví cầm tay,
    bóp da, móc khóa, đồng hồ, dây đồng hồ, kính râm, kính mát, kính cận, mắt kính, gọng kính, kính áp tròng,
    trang sức, dây chuyền, vòng cổ, vòng tay, lắc tay, lắc chân, bông tai, khuyên tai, hoa tai, nhẫn bạc, nhẫn vàng,
    ngọc trai, kim cương, kẹp tóc, băng đô, dây buộc tóc, tóc giả
  # Phones, computers and electronics
  - điện thoại, máy tính bảng, máy tính, máy tính xách tay, laptop, máy đọc sách, đồng hồ thông minh, tai nghe, loa,
    loa bluetooth, loa kéo, micro, củ sạc, cáp sạc, dây sạc, bộ sạc, sạc dự phòng, pin dự phòng, pin tiểu, ốp lưng,
    kính cường lực, miếng dán màn hình, giá đỡ điện thoại, gậy chụp ảnh, thẻ nhớ, usb, ổ cứng, ssd, ram, cpu,
    card đồ họa, card màn hình, bo mạch chủ, mainboard, nguồn máy tính, tản nhiệt, màn hình, bàn phím, chuột,
    lót chuột, webcam, máy in, mực in, máy scan, máy chiếu, bộ phát wifi, router, dây mạng, cáp hdmi, máy ảnh,
    ống kính, máy quay, chân máy, flycam, camera, tivi, ti vi, amply, dàn karaoke, máy chơi game, tay cầm chơi game,
    bút cảm ứng, bộ đàm, máy ghi âm, máy chấm công
  # Appliances
  - tủ lạnh, tủ mát, máy giặt, máy sấy, máy lạnh, điều hòa, máy rửa bát, máy rửa chén, máy hút bụi, robot hút bụi,
    máy hút mùi, máy hút ẩm, máy lọc nước, máy lọc không khí, máy tạo ẩm, máy nước nóng, bình nóng lạnh, cây nước,
    máy sưởi, quạt, quạt điện, quạt trần, quạt điều hòa, bàn ủi, bàn là hơi nước, nồi cơm điện, nồi cơm, nồi chiên,
    nồi chiên không dầu, nồi áp suất, nồi nấu chậm, nồi lẩu, lò vi sóng, lò nướng, bếp từ, bếp ga, bếp gas, bếp điện,
    bếp hồng ngoại, bếp nướng, ấm siêu tốc, ấm đun nước, bình đun, máy xay, máy xay sinh tố, máy xay thịt, máy ép,
    máy ép chậm, máy vắt cam, máy làm sữa hạt, máy pha cà phê, máy đánh trứng, máy nướng bánh mì, máy hút chân không,
    máy khâu, máy sấy tóc, máy uốn tóc, máy duỗi tóc, máy cạo râu, tông đơ, máy massage, ổ cắm, công tắc, bóng đèn,
    đèn led, đèn ngủ, đèn pin, đèn học, đèn chùm, đèn năng lượng mặt trời, vợt muỗi, khóa cửa, két sắt
  # Kitchen and household
  - bộ nồi, nồi inox, nồi đất, nồi hấp, xoong, chảo chống dính, chảo gang, chảo inox, dao bếp, thớt, bát đĩa, chén dĩa,
    bát sứ, đôi đũa, muỗng, nĩa, cốc sứ, ly thủy tinh, ly giữ nhiệt, bình giữ nhiệt, bình nước, bình thủy, phích nước,
    ấm trà, ấm chén, hộp cơm, hộp đựng thực phẩm, màng bọc thực phẩm, giấy bạc, khuôn bánh, tạp dề, ống hút,
    phin cà phê, cây lau nhà, chổi quét nhà, thùng rác, túi rác, móc áo, giàn phơi, nước giặt, bột giặt, nước xả,
    nước rửa chén, nước rửa bát, nước lau sàn, giấy vệ sinh, khăn giấy, khăn tắm, khăn mặt, nến thơm, tinh dầu,
    sáp thơm, vòi sen, bồn cầu, chậu rửa, ô dù
  # Furniture and decoration
  - bàn ăn, bàn trang điểm, ghế sofa, sofa, ghế xoay, ghế văn phòng, ghế gaming, ghế công thái học, ghế massage,
    giường, giường tầng, tủ quần áo, tủ giày, tủ bếp, tủ nhựa, kệ sách, giá sách, kệ tivi, kệ gỗ, nệm, đệm cao su,
    đệm lò xo, chăn ga, chăn bông, ga giường, drap, vỏ gối, ruột gối, gối ôm, màn chụp, rèm, rèm cửa, thảm trải sàn,
    thảm chùi chân, chiếu trúc, gương, võng xếp, tranh treo tường, khung ảnh, giấy dán tường, bình hoa, hoa tươi,
    cây cảnh, chậu cây, sen đá, hạt giống, phân bón
  # Cosmetics and health
  - mỹ phẩm, son môi, son dưỡng, son kem, son lì, thỏi son, kem chống nắng, kem dưỡng, kem dưỡng ẩm, kem nền, kem lót,
    kem mắt, kem trị mụn, kem body, che khuyết điểm, phấn phủ, phấn nước, phấn mắt, mascara, kẻ mắt, chì kẻ mày,
    cọ trang điểm, bông tẩy trang, nước tẩy trang, dầu tẩy trang, sữa rửa mặt, nước hoa hồng, toner, serum, tinh chất,
    mặt nạ, xịt khoáng, tẩy tế bào chết, miếng dán mụn, retinol, cushion, nước hoa, lăn khử mùi, sữa tắm,
    sữa dưỡng thể, xà phòng, xà bông, dầu gội, dầu xả, kem ủ tóc, thuốc nhuộm tóc, sáp vuốt tóc, sơn móng tay,
    kem đánh răng, bàn chải, nước súc miệng, máy tăm nước, dao cạo, băng vệ sinh, dung dịch vệ sinh, nước rửa tay,
    bao cao su, thực phẩm chức năng, vitamin, collagen, canxi, omega 3, men vi sinh, dầu gió, nhiệt kế,
    máy đo huyết áp, máy đo đường huyết, cân điện tử, xe lăn, nước muối sinh lý
  # Baby and toys
  - bỉm, tã dán, tã quần, tã giấy, sữa bột, sữa công thức, bình sữa, núm ti, máy hút sữa, máy hâm sữa, máy tiệt trùng,
    túi trữ sữa, khăn ướt, khăn sữa, bột ăn dặm, bánh ăn dặm, ghế ăn dặm, yếm, xe đẩy, xe tập đi, xe chòi chân,
    nôi em bé, cũi gỗ, địu em bé, chậu tắm, phấn rôm, kem hăm, đồ sơ sinh, đồ chơi, búp bê, gấu bông, thú bông,
    thú nhồi bông, xếp hình, mô hình, xe điều khiển, đất nặn, slime, rubik, cầu trượt, xích đu, bể bơi phao, súng nước,
    bóng bay, lồng đèn
  # Food
  - gạo lứt, gạo nếp, gạo thơm, bột mì, yến mạch, ngũ cốc, granola, mì tôm, mì gói, miến dong, bánh tráng, nước mắm,
    nước tương, xì dầu, dầu ăn, dầu ô liu, dầu hào, tương ớt, tương cà, hạt nêm, bột ngọt, mì chính, hạt tiêu, mắm tôm,
    mật ong, đường phèn, thịt bò, thịt heo, thịt lợn, thịt gà, thịt, hải sản, cá hồi, cá ngừ, tôm khô, tôm hùm,
    mực khô, khô bò, khô gà, chà bông, xúc xích, lạp xưởng, giò lụa, chả lụa, nem chua, pate, trứng gà, đậu phụ,
    đậu hũ, kim chi, rong biển, rau củ, trái cây, hoa quả, sầu riêng, xoài, dâu tây, dưa hấu, măng cụt, cherry,
    khoai lang, khoai tây, cà chua, hạt điều, hạnh nhân, óc chó, mắc ca, hạt chia, hạt sen, đậu phộng, nho khô,
    mít sấy, bánh kẹo, bánh quy, bánh kem, bánh sinh nhật, bánh trung thu, bánh chưng, bánh tét, bánh pía,
    bánh bông lan, kẹo dẻo, socola, sô cô la, bim bim, phô mai, sữa tươi, sữa chua, sữa đặc, sữa hạt, yến sào,
    nhân sâm, hồng sâm, đông trùng hạ thảo, đồ ăn vặt
  # Dishes and drinks
  - phở bò, phở gà, bún bò, bún chả, bún đậu, bún riêu, hủ tiếu, mì quảng, mì cay, bánh mì, bánh bao, bánh cuốn,
    bánh xèo, bánh canh, bánh flan, cơm gà, cơm rang, cơm chiên, cháo gà, xôi xéo, gỏi cuốn, chả giò, nem rán, gà rán,
    chân gà, vịt quay, lẩu thái, há cảo, pizza, hamburger, sushi, kimbap, tokbokki, salad, cà phê, cafe, bạc xỉu,
    trà sữa, trà chanh, trà xanh, trà ô long, trà túi lọc, matcha, ca cao, latte, trân châu, sinh tố, nước ép,
    nước ngọt, nước suối, nước khoáng, nước yến, nước mía, nước tăng lực, rượu, rượu vang, bia lon, thùng bia
  # Books, stationery and instruments
  - sách giáo khoa, sách tham khảo, sách thiếu nhi, cuốn sách, quyển sách, truyện tranh, tiểu thuyết, từ điển, tạp chí,
    manga, sổ tay, vở ô ly, tập vở, bút bi, bút chì, bút máy, bút mực, bút lông, bút dạ, bút màu, bút xóa, hộp bút,
    cục tẩy, thước kẻ, compa, gọt bút chì, giấy in, giấy a4, giấy note, bìa hồ sơ, băng dính, băng keo, keo dán,
    dập ghim, phong bì, thiệp, bao lì xì, lịch để bàn, màu nước, bảng vẽ, máy tính cầm tay, sticker, guitar, ukulele,
    piano, đàn organ, violin, sáo trúc
  # Sport, pets, vehicles and tools
  - vợt, vợt cầu lông, vợt tennis, vợt pickleball, vợt bóng bàn, quả cầu lông, quả bóng, bóng rổ, bóng chuyền,
    gậy golf, thảm yoga, dây nhảy, dây kháng lực, xà đơn, máy chạy bộ, xe đạp, xe đạp điện, ván trượt, giày patin,
    kính bơi, phao bơi, lều cắm trại, túi ngủ, cần câu cá, mồi câu, whey, thức ăn cho chó, thức ăn cho mèo,
    hạt cho mèo, cát vệ sinh, cát mèo, súp thưởng, chuồng chó, rọ mõm, lồng chim, mũ bảo hiểm, nón bảo hiểm, dầu nhớt,
    nhớt, lốp xe, vỏ xe, săm xe, ruột xe, ắc quy, bugi, má phanh, bố thắng, nhông sên dĩa, phuộc, giảm xóc,
    gương chiếu hậu, yên xe, đèn pha, lọc gió, gạt mưa, bạt phủ xe, bơm lốp, camera hành trình, phụ tùng, máy khoan,
    máy cắt, máy bơm, máy rửa xe, máy phát điện, tua vít, mỏ lết, ốc vít, thước dây, thang nhôm, dây điện
  # English
  - shirt, t-shirt, tshirt, blouse, dress, skirt, pants, trousers, jeans, jean, shorts, jacket, coat, hoodie, sweater,
    socks, underwear, bra, swimsuit, scarf, gloves, belt, shoes, sneakers, sneaker, boots, sandals, slippers, heels,
    bag, handbag, backpack, wallet, suitcase, smartwatch, sunglasses, glasses, necklace, bracelet, earrings,
    smartphone, tablet, computer, headphones, earbuds, speaker, charger, cable, power bank, keyboard, mouse, monitor,
    printer, television, fridge, refrigerator, washing machine, air conditioner, air fryer, rice cooker, microwave,
    oven, blender, kettle, vacuum cleaner, hair dryer, frying pan, knife, bottle, mug, desk, chair, mattress, pillow,
    blanket, towel, lamp, lipstick, sunscreen, cleanser, moisturizer, shampoo, perfume, diapers, stroller, toys, doll,
    coffee, cake, snack, books, notebook, pencil, bicycle, helmet, racket

brands:
  # Phones, computers and electronics
  - apple, iphone, ip, ipad, macbook, imac, airpods, airpod, apple watch, samsung, ss, galaxy, z flip, z fold, xiaomi,
    redmi, poco, oppo, reno, vivo, realme, huawei, honor, nokia, oneplus, tecno, infinix, pixel, sony, lg, tcl,
    hisense, asus, vivobook, zenbook, rog, acer, dell, inspiron, lenovo, thinkpad, ideapad, hp pavilion, msi, gigabyte,
    intel, amd, ryzen, nvidia, rtx, logitech, razer, corsair, akko, keychron, dareu, kingston, sandisk, seagate,
    tp-link, tplink, anker, baseus, ugreen, hoco, belkin, jbl, bose, marshall, sennheiser, soundpeats, canon, nikon,
    fujifilm, fuji, gopro, dji, epson, ezviz, imou, hikvision, garmin, amazfit, kindle, playstation, ps5, nintendo, xbox
  # Home
  - panasonic, toshiba, sharp, hitachi, daikin, mitsubishi, electrolux, aqua, casper, midea, philips, bosch, tefal,
    sunhouse, kangaroo, karofi, lock&lock, locknlock, lock n lock, elmich, bluestone, cuckoo, zojirushi, supor, comet,
    senko, ariston, dyson, ecovacs, roborock, dreame, deerma, hafele, rinnai, rạng đông, điện quang, minh long,
    duy tân, inochi, tupperware, ikea, everon, kymdan, liên á, inax, toto, makita, dewalt, omo, ariel, downy, comfort,
    sunlight
  # Fashion
  - nike, adidas, puma, converse, vans, new balance, asics, reebok, fila, skechers, crocs, mlb, jordan, air force,
    bitis, biti's, ananas, uniqlo, zara, h&m, muji, levis, levi's, lacoste, gucci, chanel, dior, louis vuitton, lv,
    hermes, prada, charles & keith, pedro, vascara, juno, canifa, yody, coolmate, ivy moda, việt tiến, aristino, casio,
    g-shock, seiko, citizen, orient, tissot, rolex, daniel wellington, pnj, doji, pandora, swarovski, rayban, samsonite
  # Beauty and health
  - l'oreal, loreal, maybelline, la roche posay, laroche, vichy, bioderma, cerave, cetaphil, eucerin, svr, avene,
    innisfree, laneige, sulwhasoo, ohui, the face shop, cosrx, some by mi, skin1004, klairs, torriden, the ordinary,
    paula's choice, obagi, kiehl's, estee lauder, lancome, shiseido, sk-ii, anessa, senka, hada labo, biore, sunplay,
    skin aqua, cocoon, thorakao, nivea, vaseline, dove, olay, garnier, 3ce, romand, black rouge, merzy, ysl, pantene,
    sunsilk, tresemme, lifebuoy, romano, colgate, sensodyne, oral-b, gillette, diana, kotex, durex, blackmores, dhc,
    kirkland, omron
  # Baby, toys and stationery
  - bobby, huggies, pampers, merries, moony, pigeon, avent, comotomo, hegen, medela, chicco, combi, fatzbaby, aptamil,
    similac, enfamil, friso, meiji, morinaga, pediasure, ensure, colosbaby, lego, barbie, hot wheels, bandai, gundam,
    labubu, thiên long, deli, campus, pentel, stabilo, faber castell, double a
  # Food and drink
  - vinamilk, th true milk, nutifood, nestle, milo, nescafe, trung nguyên, g7, highlands, phúc long, lipton, coca,
    coca cola, pepsi, red bull, lavie, aquafina, heineken, tiger, hảo hảo, omachi, acecook, chinsu, nam ngư, maggi,
    knorr, ajinomoto, vissan, orion, chocopie, oreo, oishi, st25
  # Sport, pets and vehicles
  - yonex, lining, li-ning, victor, wilson, joola, kamito, decathlon, naturehike, shimano, royal canin, whiskas,
    pedigree, me-o, smartheart, catsrang, honda, yamaha, suzuki, piaggio, vespa, vinfast, toyota, hyundai, air blade,
    exciter, michelin, bridgestone, castrol, motul

accentedGoods:
  - quần, váy, đầm, giày, dép, mũ, nón, vớ, túi, ví, bóp, nhẫn, kính, khăn, dù, ủng, vải, lụa, sạc, cáp, ốp, bàn,
    bàn là, ghế, tủ, kệ, đèn, đệm, chăn, mền, gối, mùng, thảm, chiếu, võng, nến, nồi, chảo, bếp, lò, bát, chén, đĩa,
    dĩa, đũa, thìa, cốc, rổ, chậu, chổi, lược, phấn, tã, nôi, cũi, địu, sữa, gạo, mì, phở, bún, miến, cơm, cháo, xôi,
    lẩu, chè, trà, bánh, kẹo, mứt, cá, tôm, mực, ghẹ, ốc, gà, vịt, trứng, nấm, táo, chuối, ổi, mít, muối, mắm, sách,
    truyện, vở, bút, đàn, tạ, lều, lốp, búa, kìm, thuốc, bàn trà, máy may, bao da, máy hàn, cờ lê, bộ dao, đồ bộ,
    ô mai, hồ cá, bể cá, sa tế, mì ý, mi giả, ti giả, tạ tay, đôi giày, bó hoa, ghế ăn, chả cá, cơm tấm, dầu cá,
    trà đào, cặp da, ví da, má hồng, lọ hoa, bưởi, bàn học, bàn làm việc, bàn ghế, bàn thờ, dây dắt, cọ vẽ, giỏ quà,
    tủ đông, cờ vua, cờ tướng, máy mài, táo đỏ, nhẫn cưới
