# Chat spellings: `standard word or phrase: one-token spellings`. Spellings match exactly as typed, so accented and
# unaccented forms are both listed where both are safe. Each appears once. Sizes (s, m, l, xl), place abbreviations,
# stretched letters and Telex are handled elsewhere. Shorthand with two common readings (tt, bh, tk, dt, đh, đk, sd,
# kcn, rep) is left out on purpose. Model-written.

# Forms of address
em: e, iem
anh: a
chị: c, cj, chj, chụy, chuỵ
bạn: b, pạn, bợn
mình: mk, mik, mjk, mìh, mih, mh, mjh, mjnh, mìk
tôi: tôy, tôj, toj
mọi người: mn, mng
anh chị: achi, achị
anh em: ae
người: ng, ngừi, ngừoi, nguòi
người ta: ngta
người yêu: ny, ngiu, ngyeu
vợ: vk
vợ chồng: vck
shop: sốp, sop, shốp, shóp, shjop, shoop, shp, sóp, sh, skop, shol, sho
admin: ad, adm
nhân viên: nv, nvien, nviên
nhân viên tư vấn: nvtv
tư vấn viên: tvv
chăm sóc khách hàng: cskh
khách hàng: khhang, khachhang
khách: khak, khák
quản lý: qly, qlý, qli, qlí
cộng tác viên: ctv
shipper: shiper, sipper, shjpper

# Yes, no and particles
không: ko, k, kg, hông, hok, khum, kh, khg, k0, kô, khôg, khog, hổng, hơm, kog, hk, hog, hôg, kko, khôq, khoq
được: dc, đc, đx, dx, đượt, đuoc, đuợc, đươc, đựơc, đuọc
được không: dck, đck, dcko, đcko
phải không: phk, pko, fko
phải: fải, fai, pải, phãi
đúng: đúg, đúq, dug
chưa: chx
rồi: r, rùi, rui, ròi, gòi, gồi, rồy, roài, ròy
vâng: vg, vâg, vag, vâq
dạ: dạk, zạ
ừ: uh, ừa, ừm, uhm, uk, ukm, ừh, ùm
ok: uki, ukie, ukii, oke, oki, okie, okay, okey, okê, ôkê, okela, okla, oce, ôk, okiela
ạ: ạh, ak, ạk, aj
à: ah, àh, àk
ơi: oy, ơy, ưi, ơj, oj
nhé: nhá, nhóe, nhoé, nhen, nghen, nhék, nké
nha: nhá, nhak, nhaz, nka, nhoa
nhỉ: nhể
nè: nèk, nek
hả: hã, hảk
thôi: thui, thoy, hoy, thôy
luôn: lun
đi: ik, đy, đj
nữa: nx, nựa
mà: mừ, màk, muk
chứ: chứk

# Questions
gì: j, ji, jì, zì, gj
làm gì: lj, lmj
cái gì: cgi, cgì
vậy: v, z, zi, vậi, zậy, zay, dzậy, dzay, zị, zạy, zj, vz
sao: saoz
tại sao: tsao
làm sao: lsao, lms
không sao: ksao, kosao
như thế nào: ntn, nthenao, ntnao, ntnào
thế nào: tnao, tnào, thnao, thnào
thế: thếk
nào: nèo, nàk
bao nhiêu: bn, bnhiu, bnh, bnhieu, bnhiêu, baonhieu, baonhiu, bnhju, bnhêu
nhiêu: nhiu, nhju, nkju, nhiêy
bao nhiêu tiền: bnt, bntien
bao giờ: bgio, bgiờ
bao lâu: blau, blâu
khi nào: knao, knào, khnao
đâu: đou, đâo, đêu
ở đâu: odau, ởđâu

# Small words
với: vs, zới, vứi, dới, vớj, voj
và: zà
về: zề, dìa, dzìa, dzề
vào: zô, dzô, zào
vẫn: zẫn
vừa: zừa, vưà
cũng: cx, cũg, cug, cũq, cgx
nhưng: nhg, nhưg, nhug, nhưq
nhưng mà: nma, nhma, nmà, nhmà, nhm
đang: đg, đag, dag, đaq
trong: trg, trog, troq
trước: trc, trk, trướt, trứơc
này: nầy, nàj
đó: đók
đấy: đếy
kia: kja
của: cuả, kủa
có: cóa, coá, kó, cók
còn: kòn
cái: kái
là: làk
thì: thỳ, thj, thìk
hoặc: hoặt, hoăc
quá: wá, wa, qá, quớ
nhiều: nhìu, nhiù, nhìêu, nhèo
ít: íc
một chút: 1chut, 1chút
tất cả: tcả, tatca
bình thường: bth, bthg, bthuong, bthường
ví dụ: vd, vdu, vdụ
vấn đề: vđ, vđề, vde
trường hợp: trh, trhop, trhợp
khoảng: khoảg, khoag, khoãng
thật: thặc
chính xác: cxac, cxác
hình như: hnhu, hnhư

# Verbs and feelings
gửi: gởi, gữi, gưỉ, gỡi
giúp: giùm, dùm, dum, gium, zúp, júp, zùm, jup, dúp
biết: bít, bik, bjt, bjk, bík, biét
không biết: kbiet, kbiết, kbit, kbít, kobit, kbt
không có: kco, kcó, koco
không được: kdc, kđc, kodc, kođc
không phải: kp, kphai, kphải, kfai
muốn: mún, muón
làm: lm, lèm
lấy: lếy, lấi
hiểu: hỉu
hỏi: hỏj, hõi
nói: nój, noj
nói chuyện: nch, nchuyen, nchuyện
gọi: gọj
gọi điện: gđien, gđiện
đợi: đợj, đợy
thích: thik, thík, thjk, thix, thíc
yêu: iêu
thấy: thếy, thấi
đẹp: đẹk
dễ thương: dthuong, dthương
xinh: xynh, xjnh, xih
xịn: xjn
bực: pực
cảm ơn: cmon, camon, cámơn, cảmơn, cmơn, tks, thks, thx, tnx, thanx, thankiu, thenkiu, camun, thankyou, thanhkiu
xin lỗi: xloi, xlỗi, xinloi, sr, sry, sozi, sory, sori
xin chào: xinchao, xchao, xchào
chào: chàu
hello: helo, hêlô, hellu, helu, hélo
alo: alô, alu, àlô
bye: baibai, paipai, byebye
please: pls, plz, plis
trả lời: tl, trl, tloi, tlời, trloi
nhắn tin: nt, ntin, ib, ibx, inb, inbx, ibox
tin nhắn: tnhan, tnhắn
bình luận: cmt, cmmt
liên hệ: lh, lhe, lhệ
liên lạc: llac, llạc
tư vấn: tvan, tvấn, tuvan
hỗ trợ: htro, htrợ, hotro
hướng dẫn: hdan, hdẫn
hướng dẫn sử dụng: hdsd
sử dụng: sdung, sdụng
kiểm tra: kt, ktra, ktr, kiemtra
check: chek, chẹc, chéc, chk
xác nhận: xn, xnhan, xnhận, cfm
thông báo: tbao, tbáo
thông tin: ttin, thongtin, in4, infor
yêu cầu: yc, ycau, ycầu
giải quyết: gq, gquyet, gquyết
xử lý: xly, xlý, xlí, xli
khiếu nại: knai, knại
phản hồi: phanhoi
đánh giá: đgiá, dgia, đgia
review: rv, riviu, rìviu
feedback: fback, feeback, fedback
đăng ký: đky, dky, đki, dki, đký, đkí
đăng nhập: đnhập, dnhap, đnhap
mật khẩu: mkhau, mkhẩu, pw, pwd
cập nhật: capnhat

# Time
hôm nay: hnay, homnay, hômnay
hôm qua: hqua, homqua, hwa
hôm kia: hkia
hôm trước: htrc, htruoc, htrước
hôm sau: hsau
ngày mai: ngmai, ngaymai
ngày: ngy, ngaỳ
bây giờ: bâygiờ, baygio, bjo, bjờ
giờ: zờ, jờ, giừ
thời gian: tgian, thgian, thoigian
chủ nhật: chunhat, cnhật
sinh nhật: snhat, snhật
giờ hành chính: ghc
hiện tại: htai, htại
chiều: chìu, chiù
tuần: tùân

# Orders and delivery
sản phẩm: sp, spham, sphẩm, sanpham
mã sản phẩm: msp, masp
đơn hàng: đhang, dhang, đhàng, donhang
mã đơn hàng: mđh, mdh
mã vận đơn: mvđ, mvd
đặt hàng: dathang
order: oder, odr, orđer, ordr, ođơ
hàng: hàg, hag, hàq
hết hàng: hethang
còn hàng: conhang
số lượng: sl, slg, sluong, slượng
số lượng lớn: sll
hủy: huỹ, hũy
cancel: cancle, cancell, canxo, canceo
đổi: đỗi, đổj
đổi trả: doitra
giao hàng: ghang, ghàng, giaohang
giao: zao, jao
ship: shíp, shjp, sihp
freeship: fs, frship, fship, freship, freesip, freeshjp
miễn phí: mphi, mphí, mienphi
miễn phí vận chuyển: mpvc
vận chuyển: vchuyen, vchuyển, vanchuyen
đơn vị vận chuyển: đvvc, dvvc
chuyển phát nhanh: cpn
hỏa tốc: hoatoc, htoc, htốc
bưu điện: bđiện, buudien
địa chỉ: đchi, dchi, đchỉ, dchỉ, diachi, địachỉ
số điện thoại: sđt, sdt, sodt, sốđt, sđth, sdth
điện thoại: đt, đth, dthoai, đthoai, đthoại, dienthoai
thành phố: tp, tpho, tphố
thị xã: txa, txã
khu đô thị: kđt, kdt
ký túc xá: ktx
chung cư: ccư, ccu
bệnh viện: bv, bvien, bviện
văn phòng: vp, vphong, vphòng
công ty: cty, cti, congty
cửa hàng: cuahang, cửahàng
chi nhánh: cnhanh, cnhánh
việt nam: vn, vnam, vietnam

# Money
chuyển khoản: ck, ckhoan, ckhoản, chuyenkhoan, chkhoan
thanh toán: ttoan, ttoán, thanhtoan
số tài khoản: stk, sotk
tài khoản: tkhoan, tkhoản, acc, taikhoan
ngân hàng: nghang, nghàng, nganhang
tiền mặt: tmat, tmặt, tienmat
tiền: xiền, tìên
cod: côd
giá: zá, já, gja, ja
giảm giá: ggia, ggiá, giamgia
mã giảm giá: mgg
khuyến mãi: kmai, kmãi, kmại, khuyenmai
chương trình khuyến mãi: ctkm
chương trình: ctrinh, ctrình, chtrinh
ưu đãi: uudai, ưđ
voucher: vocher, vouncher, vochour, vourcher, vouchẻ, vcher, vaucher
trả góp: tragop, tgop, tgóp
hoàn tiền: hoantien, htien, htiền
hóa đơn: hđon, hdon, hđơn, hoadon
mã số thuế: mst
giá trị gia tăng: gtgt
giao dịch: gdich, gdịch
căn cước công dân: cccd
chứng minh nhân dân: cmnd
nghìn: ngìn, nghàn
triệu: trịu

# Products
size: sz, sze, siz, saiz, zize, szie, sjze, xize, sie, zie, sez, seze, sizze, zei, siez, saze, sỉze, side, site, sise
panasonic: pana
free size: freesize, fsize, fsz, freesz
kích thước: kthuoc, kthước, kichthuoc
cân nặng: cnang, cnặng
chiều cao: ccao
màu: mầu, maù, mào
mẫu: mâũ
trắng: trắg, trắq
hình: hìh, hjnh
video: vid, vdeo, vidéo
link: ljnk
chất lượng: clg, cluong, clượng, chatluong
chất liệu: clieu, cliệu, chatlieu
chính hãng: chinhhang, chhang, chhãng
bảo hành: bhanh, bhành, baohanh
trung tâm bảo hành: ttbh
hạn sử dụng: hsd
ngày sản xuất: nsx
sản xuất: sx, sxuat, sxuất
xuất xứ: xuatxu
việt nam xuất khẩu: vnxk
chính sách: csach, csách, chinhsach
điều kiện: đkien, dkien, đkiện
dịch vụ: dv, dvu, dvụ
phụ kiện: pkien, pkiện, phukien
bộ sưu tập: bst
thực phẩm chức năng: tpcn
sữa rửa mặt: srm
kem chống nắng: kcnang
tẩy tế bào chết: ttbc
nồi chiên không dầu: nckd
sạc dự phòng: sdp
máy tính bảng: mtb
sách giáo khoa: sgk
văn phòng phẩm: vpp
học sinh: hsinh
sinh viên: sv, svien, sviên
facebook: fb, fbook, phây
zalo: zl, zalô, dalo
instagram: ig, insta
shopee: shoppe, shoppee, sopi, shopi
lazada: lzd
tiktok: tictok, tiktoc, tóptóp
website: wed, wep, webside
email: gmai, emai, imeo
