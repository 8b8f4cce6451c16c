# The 34 provinces since 2025-07-01 and what people call places in them. Model-written.
#   formerly: provinces absorbed in 2025
#   names:    short and English names, cities, towns, former districts and islands; they count anywhere
#   afterCue: names that without diacritics could be ordinary words or a person's name; they count only after a word
#             like "ở/về/đi" or in an address
# The gazetteer has every official name. A name here also settles which province is meant where several have it.
# No name stands twice. Names shared by several provinces are left out unless one is overwhelmingly meant.

Hà Nội:
  names: HN, Hanoi, HNội, Ba Đình, Hoàn Kiếm, Tây Hồ, Long Biên, Cầu Giấy, Hà Đông, Nam Từ Liêm, Bắc Từ Liêm, Từ Liêm,
    Sóc Sơn, Thạch Thất, Chương Mỹ, Đan Phượng, Phú Xuyên, Quốc Oai, Thanh Oai, Ứng Hòa, Hòa Lạc
  afterCue: Đống Đa, Nội Bài, Hai Bà Trưng, Hoàng Mai, Thanh Xuân, Ba Vì, Đông Anh, Gia Lâm, Thanh Trì, Hoài Đức,
    Mê Linh, Sơn Tây, Thường Tín, Mỹ Đức, Phúc Thọ, Mỹ Đình, Linh Đàm, Hà Tây, Thủ Đô
Hồ Chí Minh:
  formerly: Bình Dương, Bà Rịa Vũng Tàu
  names: Sài Gòn, SG, HCM, TPHCM, HCMC, Saigon, SGN, Hochiminh, Ho Chi Minh City, Gò Vấp, Thủ Đức, Bình Thạnh,
    Phú Nhuận, Tân Bình, Bình Tân, Bình Chánh, Hóc Môn, Phú Mỹ Hưng, Tân Sơn Nhất, Quận 1, Quận 2, Quận 3, Quận 4,
    Quận 5, Quận 6, Quận 7, Quận 8, Quận 9, Quận 10, Quận 11, Quận 12, Q1, Q2, Q3, Q4, Q5, Q6, Q7, Q8, Q9, Q10, Q11,
    Q12, Vũng Tàu, Vungtau, Bà Rịa, BRVT, Xuyên Mộc, Thủ Dầu Một, Bến Cát, Dầu Tiếng, Bàu Bàng, Lái Thiêu
  afterCue: Dĩ An, Chợ Lớn, Côn Đảo, Nhà Bè, Tân Phú, Củ Chi, Cần Giờ, Thảo Điền, Thuận An, Tân Uyên, Phú Giáo, Phú Mỹ,
    Long Hải, Đất Đỏ, Châu Đức, Hồ Tràm, BD
Hải Phòng:
  formerly: Hải Dương
  names: Haiphong, HPhòng, Thủy Nguyên, Kiến Thụy, Bạch Long Vĩ, Kinh Môn, Cẩm Giàng, Ninh Giang
  afterCue: Cát Bà, Nam Sách, Thanh Miện, HP, Hồng Bàng, Ngô Quyền, Lê Chân, Hải An, Kiến An, Đồ Sơn, Dương Kinh,
    An Dương, Vĩnh Bảo, Tiên Lãng, Cát Hải, Chí Linh, Gia Lộc, Tứ Kỳ, Bình Giang, Kim Thành
Đà Nẵng:
  formerly: Quảng Nam
  names: Danang, ĐNẵng, Hải Châu, Thanh Khê, Ngũ Hành Sơn, Liên Chiểu, Duy Xuyên, Núi Thành, Cù Lao Chàm, Hoàng Sa,
    Hoian
  afterCue: Sơn Trà, Cẩm Lệ, Tam Kỳ, ĐN, Hội An, Hòa Vang, Điện Bàn, Đại Lộc, Thăng Bình, Quế Sơn, Tiên Phước, Bà Nà,
    Chu Lai
Cần Thơ:
  formerly: Sóc Trăng, Hậu Giang
  names: Cantho, Ninh Kiều, Ô Môn, Phụng Hiệp, Cù Lao Dung, Soctrang
  afterCue: Bình Thủy, Thốt Nốt, Mỹ Xuyên, Kế Sách, Cái Răng, Cờ Đỏ, Thới Lai, Vị Thanh, Ngã Bảy, Long Mỹ, Vị Thủy,
    Vĩnh Châu, Ngã Năm, Trần Đề
Huế:
  names: Thừa Thiên Huế, Thừa Thiên, TT Huế, Hue City, Quảng Điền, Phú Vang, Phú Bài, Vỹ Dạ
  afterCue: A Lưới, Thuận Hóa, Phú Xuân, Hương Thủy, Hương Trà, Phú Lộc, Lăng Cô, Nam Đông
Tuyên Quang:
  formerly: Hà Giang
  names: Tuyenquang, Hagiang, Chiêm Hóa, Mèo Vạc, Hoàng Su Phì, Vị Xuyên, Xín Mần
  afterCue: Đồng Văn, Sơn Dương, Hàm Yên, Na Hang, Yên Sơn, Bắc Quang, Quản Bạ, Yên Minh
Lào Cai:
  formerly: Yên Bái
  names: Laocai, Yenbai, Sa Pa, Sapa, Bát Xát, Mường Khương, Si Ma Cai, Mù Cang Chải, Nghĩa Lộ, Trạm Tấu
  afterCue: Bắc Hà, Bảo Thắng, Văn Bàn, Lục Yên, Văn Chấn, Trấn Yên
Thái Nguyên:
  formerly: Bắc Kạn
  names: Thainguyen, Bắc Cạn, Backan, Phổ Yên, Võ Nhai, Đồng Hỷ, Na Rì, Pác Nặm
  afterCue: Sông Công, Đại Từ, Phú Bình, Định Hóa, Phú Lương, Ba Bể, Chợ Đồn
Phú Thọ:
  formerly: Vĩnh Phúc, Hòa Bình
  names: Phutho, Vinhphuc, Việt Trì, Vĩnh Yên, Phúc Yên, Bình Xuyên, Lập Thạch, Cẩm Khê, Đoan Hùng
  afterCue: Tam Đảo, Lâm Thao, Vĩnh Tường, Yên Lạc, Mai Châu, Lương Sơn, Kim Bôi, Hạ Hòa
Bắc Ninh:
  formerly: Bắc Giang
  names: Bacninh, Bacgiang, Quế Võ, Yên Phong, Việt Yên, Lục Ngạn, Lạng Giang
  afterCue: Từ Sơn, Thuận Thành, Tiên Du, Gia Bình, Lương Tài, Hiệp Hòa, Lục Nam, Yên Dũng, Yên Thế
Hưng Yên:
  formerly: Thái Bình
  names: Hungyen, Thaibinh, Khoái Châu, Phố Nối, Ecopark, Quỳnh Phụ, Kiến Xương, Thái Thụy
  afterCue: Mỹ Hào, Văn Giang, Văn Lâm, Yên Mỹ, Ân Thi, Tiền Hải, Đông Hưng, Hưng Hà, Vũ Thư
Ninh Bình:
  formerly: Hà Nam, Nam Định
  names: Ninhbinh, Namdinh, Phủ Lý, Tam Điệp, Phát Diệm, Trực Ninh
  afterCue: Giao Thủy, Gia Viễn, Hoa Lư, Kim Sơn, Nho Quan, Duy Tiên, Kim Bảng, Lý Nhân, Hải Hậu, Ý Yên, Xuân Trường
Quảng Trị:
  formerly: Quảng Bình
  names: Quangtri, Quangbinh, Đồng Hới, Khe Sanh, Gio Linh, Bố Trạch, Quảng Trạch
  afterCue: Đông Hà, Ba Đồn, Lao Bảo, Vĩnh Linh, Lệ Thủy, Phong Nha, Hướng Hóa, Cam Lộ, Cồn Cỏ
Quảng Ngãi:
  formerly: Kon Tum
  names: Quangngai, Kontum, Sa Huỳnh, Đức Phổ, Trà Bồng, Đắk Hà, Đắk Tô
  afterCue: Dung Quất, Lý Sơn, Măng Đen, Bình Sơn, Mộ Đức, Tư Nghĩa, Sơn Tịnh, Ngọc Hồi, Ba Tơ
Gia Lai:
  formerly: Bình Định
  names: Gialai, Binhdinh, Pleiku, Plei Ku, Quy Nhơn, Qui Nhơn, Quynhon, Ayun Pa, Chư Prông, Hoài Nhơn, Tuy Phước
  afterCue: Chư Sê, An Khê, An Nhơn, Phù Cát, Bồng Sơn, Tam Quan
Khánh Hòa:
  formerly: Ninh Thuận
  names: Khanhhoa, Nha Trang, Nhatrang, Cam Ranh, Ninh Hòa, Diên Khánh, Phan Rang, Tháp Chàm, Ninh Phước
  afterCue: Cam Lâm, Vạn Ninh, Ninh Hải, Trường Sa, Khánh Vĩnh, Cà Ná
Lâm Đồng:
  formerly: Đắk Nông, Bình Thuận
  names: Lamdong, Đà Lạt, Dalat, Bảo Lộc, Phan Thiết, Phanthiet, Mũi Né, Daknong, Đắc Nông, Đắk Mil, Cư Jút, Hàm Thuận,
    Phan Rí
  afterCue: Lagi, La Gi, Đức Trọng, Di Linh, Đơn Dương, Lâm Hà, Gia Nghĩa, Phú Quý, Tuy Phong, Tánh Linh
Đắk Lắk:
  formerly: Phú Yên
  names: Daklak, Đắc Lắc, Daclac, Đắk Lắc, Phuyen, Buôn Ma Thuột, Buôn Mê Thuột, Ban Mê Thuột, BMT, Tuy Hòa, Ea Kar,
    Krông Pắc, Krông Năng, Krông Ana
  afterCue: Buôn Hồ, Buôn Đôn, Buôn Mê, Sông Cầu, Tuy An, Sông Hinh
Đồng Nai:
  formerly: Bình Phước
  names: Dongnai, Biên Hòa, Bienhoa, Long Khánh, Nhơn Trạch, Trảng Bom, Đồng Xoài, Bù Đăng, Bù Đốp, Lộc Ninh
  afterCue: Long Thành, Xuân Lộc, Định Quán, Vĩnh Cửu, Dầu Giây, Chơn Thành, Bình Long, Cẩm Mỹ
Tây Ninh:
  formerly: Long An
  names: Tayninh, Bến Lức, Cần Giuộc, Thủ Thừa
  afterCue: Trảng Bàng, Gò Dầu, Mộc Hóa, Tân An, Đức Hòa, Cần Đước, Hòa Thành, Kiến Tường, Mộc Bài, Tân Biên, Bến Cầu
Vĩnh Long:
  formerly: Bến Tre, Trà Vinh
  names: Vinhlong, Bentre, Travinh, Vũng Liêm, Giồng Trôm, Chợ Lách
  afterCue: Mỏ Cày, Trà Ôn, Ba Tri, Bình Đại, Long Hồ, Mang Thít, Càng Long, Cầu Kè, Tiểu Cần, Trà Cú
Đồng Tháp:
  formerly: Tiền Giang
  names: Dongthap, Tiengiang, Mỹ Tho, Sa Đéc, Sadec, Hồng Ngự, Gò Công, Tháp Mười
  afterCue: Lai Vung, Cao Lãnh, Cai Lậy, Cái Bè, Chợ Gạo, Lấp Vò
Cà Mau:
  formerly: Bạc Liêu
  names: Camau, Baclieu, Sông Đốc, Gành Hào, U Minh Hạ
  afterCue: Năm Căn, Đầm Dơi, Cái Nước, Giá Rai, Thới Bình, Đất Mũi, Trần Văn Thời, Ngọc Hiển
An Giang:
  formerly: Kiên Giang
  names: Angiang, Kiengiang, Long Xuyên, Châu Đốc, Rạch Giá, Phú Quốc, Phuquoc, Tịnh Biên, Thoại Sơn, Giồng Riềng,
    Kiên Lương
  afterCue: Hà Tiên, Tri Tôn, Hòn Đất, Nam Du, Gò Quao, PQ
Cao Bằng:
  names: Caobang, Trùng Khánh, Bản Giốc, Pác Bó, Trà Lĩnh
  afterCue: Bảo Lạc, Hà Quảng, Nguyên Bình, Quảng Uyên, Thạch An
Điện Biên:
  names: Dienbien, Mường Nhé, Mường Chà, Mường Ảng, Mường Lay, Nậm Pồ
  afterCue: Điện Biên Phủ, Tuần Giáo, Tủa Chùa
Lai Châu:
  names: Laichau, Mường Tè, Sìn Hồ, Nậm Nhùn
  afterCue: Than Uyên, Phong Thổ, Tam Đường
Sơn La:
  names: Sonla, Mộc Châu, Mocchau, Quỳnh Nhai, Sốp Cộp, Tà Xùa
  afterCue: Mai Sơn, Thuận Châu, Yên Châu, Mường La, Sông Mã, Vân Hồ
Lạng Sơn:
  names: Langson, Hữu Lũng, Tràng Định, Thất Khê
  afterCue: Đồng Đăng, Cao Lộc, Lộc Bình, Chi Lăng, Mẫu Sơn, Văn Lãng
Quảng Ninh:
  names: Quangninh, Hạ Long, Halong, Cẩm Phả, Uông Bí, Quảng Yên, Mạo Khê, Hòn Gai, Bình Liêu
  afterCue: Móng Cái, Bãi Cháy, Đông Triều, Vân Đồn, Cô Tô, Tiên Yên, Tuần Châu
Thanh Hóa:
  names: Thanhhoa, Sầm Sơn, Bỉm Sơn, Nghi Sơn, Hoằng Hóa, Quảng Xương, Nông Cống, Ngọc Lặc, Thiệu Hóa
  afterCue: Tĩnh Gia, Thọ Xuân, Hậu Lộc, Nga Sơn, Triệu Sơn, Yên Định
Nghệ An:
  names: Nghean, TP Vinh, Thành Phố Vinh, Vinh City, Diễn Châu, Quỳnh Lưu, Nghi Lộc, Quỳ Hợp
  afterCue: Cửa Lò, Vinh, Đô Lương, Nam Đàn, Yên Thành, Thanh Chương, Hưng Nguyên, Con Cuông, Nghĩa Đàn
Hà Tĩnh:
  names: Hatinh, Cẩm Xuyên, Hương Khê, Nghi Xuân, Vũng Áng
  afterCue: Kỳ Anh, Hồng Lĩnh, Can Lộc, Thạch Hà, Đức Thọ, Hương Sơn, Thiên Cầm
