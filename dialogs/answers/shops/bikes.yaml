# A made-up bicycle shop. Model-written and model-labelled.
lessons:
  Đạp thử xe:
    answer: "{You} được đạp thử 15 phút quanh công viên cạnh cửa hàng, chỉ cần gửi lại căn cước. Shop có sẵn mũ bảo hiểm ạ."
    asked: [có cho chạy thử xe ko, mình muốn đạp thử trước khi mua, di thu xe co can giay to gi k, "Anh qua cửa hàng test xe một vòng được không em", đạp thử có mất phí ko ạ,
      shop cho lai thu hong, được đi thử bao lâu v, cho bé đạp thử rồi mới lấy dc k]
    near: [mũ bảo hiểm bn tiền, trả góp có cần căn cước ko, xe này chạy được bao nhiêu km, gần shop có công viên nào k, áo đạp xe có cho mặc thử không]
  Cho thuê xe đạp:
    answer: Shop cho thuê xe đạp 100.000đ một ngày, kèm khóa và đèn, đặt cọc 1 triệu ạ.
    asked: [shop có cho thuê xe đạp ko, thuê xe 1 ngày bn, minh muon muon 2 chiec dap cuoi tuan, "Nhóm mình cần thuê 5 xe đi dã ngoại, giá sao ạ", thuê xe có phải cọc k,
      co dich vu thue xe dap theo gio ko, mướn xe đạp đi vòng hồ dc hông, giá thuê xe địa hình thế nào]
    near: [có cho mượn bơm ko, shop có cho thuê kho không, khóa với đèn bán bn, đặt xe có cần cọc k, cho mình mượn áo mưa được không]
  Cứu hộ dọc đường:
    answer: Trong 10km shop cho thợ tới vá lốp, nối xích tận nơi, phí 80.000đ. {You} gọi hotline và gửi định vị nhé.
    asked: [xe hư giữa đường shop có tới sửa ko, có cứu hộ xe đạp k, bi thung lop doc duong goi ai, "Mình đang đứt xích ngoài đường, bên bạn cho thợ ra được không", phí cứu hộ bn ạ,
      co va xe luu dong ko shop, đang đi bị bể bánh có ai tới giúp hông, cứu hộ có đi xa không]
    near: [lốp 700c giá bao nhiêu, hotline số mấy, có bán định vị gắn xe ko, xe này đi đường núi dc k, gửi mình định vị cửa hàng]
  Hội đạp xe sáng Chủ nhật:
    answer: Hội đạp xe của shop xuất phát 5h30 sáng Chủ nhật, đi 30km rồi uống cà phê. Ai cũng tham gia được, không mất phí ạ.
    asked: [shop có hội đạp xe ko, mình muốn tham gia clb đạp xe, nhom dap xe di may gio v, "Mới tập thì có theo nhóm đạp cuối tuần được không ạ", vào hội đạp xe có tốn phí k,
      co group dap xe chung hong shop, cho e xin vô nhóm đạp sáng chủ nhật, câu lạc bộ đạp xe sinh hoạt ở đâu]
    near: [sáng chủ nhật có mở cửa ko, mua theo nhóm có giảm k, shop có bán cà phê không, xe nào đạp đi làm hợp, shop có tham gia hội chợ ko]
  Sơn lại khung xe:
    answer: Shop nhận sơn lại khung theo màu {you} chọn, từ 900.000đ, xong trong 7 ngày. Khung carbon thì em chưa nhận ạ.
    asked: [có nhận sơn lại xe ko, sơn khung xe bn tiền, muon doi mau son xe dap, "Xe mình tróc sơn nhiều, shop sơn mới lại được không", sơn lại mất mấy ngày ạ,
      shop co son khung theo yeu cau k, đem xe cũ qua sơn màu khác dc hông, khung nhôm có sơn lại được ko]
    near: [xe này khung nhôm hay carbon, có màu khác ko, có giao về sơn la k, xe mới nhận đã trầy sơn, có nhận hàn khung không]
  Đóng thùng mang xe lên máy bay:
    answer: Shop tháo xe và đóng thùng đúng cỡ hành lý ký gửi, 200.000đ một xe, có chèn xốp ạ.
    asked: [shop có đóng thùng xe đi máy bay ko, mình muốn mang xe đạp lên máy bay nhờ đóng gói, dong thung xe dap bn, "Tuần sau anh bay ra Hà Nội, bên em đóng thùng xe giúp được không", có nhận tháo xe đóng thùng ký gửi k,
      dem xe di may bay shop dong goi gium dc ko, phí đóng thùng đi bay sao ạ, cần đóng thùng xe để gửi hành lý]
    near: [có nhận ký gửi bán xe cũ ko, có bán thùng chở hàng gắn sau xe k, shop gần sân bay không, thùng giao tới bị rách, baga chở được mấy ký hành lý]
  Dạy bé tập xe:
    answer: Shop có thầy dạy bé tập xe hai bánh vào chiều thứ Bảy, 150.000đ một buổi. Thường 3 buổi là bé tự đi được ạ.
    asked: [có dạy bé đi xe đạp ko, con mình chưa biết đạp xe shop có lớp k, lop tap xe cho tre em hoc phi bn, "Bé 6 tuổi nhà chị muốn học đi xe hai bánh", có thầy kèm bé tập xe hông,
      day tap xe dap may buoi thi biet di, đăng ký cho con học đạp xe sao ạ, shop có nhận dạy trẻ tập xe không]
    near: [xe cho bé 6 tuổi giá bao nhiêu, có bán bánh phụ ko, có dạy sửa xe k, có xe đạp tập thể dục tại nhà không, có ghế chở bé ko]
others: [xe touring tầm 7 triệu có ko, cao 1m6 di size nao, ship ve vinh bn, xe giao tới có ráp sẵn k, bảo hành khung mấy năm, có bán xe máy điện không, shop có rửa xe ko,
  có thu xe cũ đổi xe mới hông, cho gửi nhờ xe qua đêm dc k, thắng đĩa với thắng cơ khác gì, shop có nhà tắm ko, minh muon huy don, có bình nước tặng kèm k,
  có tài trợ giải phong trào không, tiệm có wifi ko, yên xe ngồi đau quá, có bán ván trượt không, quẹt thẻ dc ko,
  "Anh muốn mua xe để sáng đạp tập thể dục, em gợi ý vài mẫu nhé", lo xe bi tray luc giao thi shop tinh sao a,
  Bên mình có cho thuê lều đi cắm trại không ạ, nhóm mình muốn đặt may áo đồng phục thì shop có làm không,
  cho e hoi shop co nhan giu xe theo thang ko, "Mình muốn học nghề sửa xe, cửa hàng có nhận người không",
  xe mình mua tuần trước đạp nghe tiếng kêu lạ lắm, shop co dich vu cho hang thue trong noi thanh k a,
  đi đường mưa nhiều thì xích có mau rỉ không vậy, "Tôi ở Cần Thơ, gửi xe về đó thì phí hết bao nhiêu"]
