# A made-up shop. Model-written and model-labelled.
lessons:
  Bọc sách:
    answer: Nhà sách bọc bìa plastic 3.000đ một cuốn, miễn phí cho đơn từ 300.000đ ạ.
    asked: [shop có bọc sách không, mình muốn bọc plastic cho mấy cuốn này, bao bìa tính bao nhiêu một quyển, co boc bia kinh ko, có bookcare không ạ,
      nhờ shop bao sách giùm trước khi gửi, sách mua có được bọc sẵn ko, bọc bìa có miễn phí không,
      có bọc bìa không, bọc sách nhiêu tiền]
    near: [cuốn này bìa cứng hay bìa mềm, sách bị rách bìa có đổi không, sách này bao nhiêu trang, có bán giấy bọc vở không,
      cuốn mình nhận bị quăn góc bìa thì có đổi được không, bộ này có bản bìa cứng kèm hộp không shop]
  Gói quà:
    answer: Bên em gói quà bằng giấy kraft và nơ, 15.000đ một gói, kèm thiệp viết tay nếu {you} cần ạ.
    overlaps: [order_note]
    asked: [shop có gói quà không, mình mua tặng bạn có gói giúp được không, phí gói quà bao nhiêu, co goi qua ko a, bọc giấy đẹp thắt nơ giùm mình được chứ,
      mua làm quà sinh nhật shop có hộp với thiệp không, có dịch vụ đóng hộp quà tặng hông, muốn gửi tặng thầy thì bên bạn gói lại cho lịch sự được ko, do you gift wrap,
      gói quà ko shop, có bọc quà không]
    near: [mua sách có quà tặng không, đóng gói có cẩn thận không, nên tặng sách gì cho bé 8 tuổi, gói hàng của mình tới đâu rồi,
      mình muốn mua sách tặng sếp thì nên chọn cuốn nào, đơn trên ba trăm nghìn có được tặng bookmark không]
  Tìm sách theo yêu cầu:
    answer: Sách chưa có trên kệ, kể cả sách ngoại văn, bên em nhận đặt giúp trong 2 đến 4 tuần. {You} gửi tên sách hoặc ISBN nhé.
    asked: [shop có nhận đặt sách không có sẵn không, mình cần một cuốn hiếm nhờ shop tìm giúp, có order sách nước ngoài không, nhan dat ho sach tren amazon ko, cuốn mình cần web không có thì shop nhập về được không,
      bên bạn có săn giùm sách đã ngừng in ko, đặt sách ngoại văn theo isbn mất bao lâu, nhờ kiếm hộ một đầu sách được chứ,
      nhận đặt sách hộ không, có order sách ko]
    near: [mình muốn đặt cuốn này, tìm giúp mình sách nấu ăn, có sách tiếng anh không, có ship ra nước ngoài không,
      mình cần tìm cuốn nào dạy con kỹ năng sống cho bé lớp một, mình đặt sách hôm thứ hai mà giờ chưa thấy giao]
  Sách có chữ ký:
    answer: Bản có chữ ký tác giả chỉ có trong đợt đặt trước và các buổi ký tặng, lịch đăng trên fanpage ạ.
    asked: [có bản có chữ ký tác giả không, làm sao mua được sách ký tặng, khi nào có buổi ký sách, sach co chu ky ko shop, mình muốn xin chữ kí của nhà văn,
      cuốn này còn bản tác giả ký không ạ, sắp tới có giao lưu ký tặng ko, bản ký tay có bán không,
      có bản ký không, sách ký tặng còn ko]
    near: [tác giả cuốn này là ai, sách chữ có to không, nhận hàng có cần ký không, có sách của tác giả này không,
      nhà văn này còn cuốn nào khác hay hay không shop, bản đặc biệt với bản thường thì giấy có khác nhau không]
  Thu mua sách cũ:
    answer: Nhà sách mua lại sách cũ còn nguyên vẹn với 20 đến 30% giá bìa, trả bằng phiếu mua hàng ạ.
    asked: [shop có mua lại sách cũ không, mình có thùng truyện đọc rồi muốn bán, đổi sách cũ lấy sách mới được không, co thu sach cu ko, thanh lý sách cho nhà sách được giá bao nhiêu,
      dọn nhà dư nhiều sách bên bạn có thu không, sách đọc xong bán lại cho shop được chứ, có nhận thu mua giáo trình đã dùng hông,
      có mua sách cũ ko, thu sách cũ không]
    near: [có bán sách cũ không, sách mua rồi có trả lại được không, sách mới về có gì, giao sách cũ quá vậy,
      mình mua nhầm tập hai giờ đổi lại tập một được không, cuốn này là bản in cũ hay bản mới tái bản vậy]
  Chiết khấu cho trường học:
    answer: Trường học và thư viện được chiết khấu 25% cho đơn từ 50 cuốn, có hợp đồng và hóa đơn ạ.
    overlaps: [bargain]
    asked: [trường mình mua cho thư viện có chiết khấu không, mua số lượng lớn cho học sinh có giá riêng không, giáo viên đặt sách cho cả lớp được giảm bao nhiêu, truong hoc mua co uu dai ko,
      bên mình cần 200 cuốn làm phần thưởng cuối năm cho trường, có chính sách cho thư viện không ạ, nhà trường đặt nhiều thì giá thế nào, mua cho tủ sách lớp học có được bớt ko,
      trường mua có giảm không, chiết khấu thư viện sao]
    near: [có sách cho học sinh lớp 5 không, giao tới trường được không, cuốn này có giảm giá không, có mã giảm giá không,
      con mình vào lớp sáu thì cần mua những cuốn bài tập nào, mua ba cuốn thì có được miễn phí vận chuyển không]
  Đọc tại chỗ:
    answer: Tầng 2 có góc đọc miễn phí với wifi và ổ cắm, mở tới 21h ạ.
    asked: [nhà sách có chỗ ngồi đọc không, mình tới đọc tại chỗ được không, có khu ngồi học bài không, co cho ngoi doc sach ko, ngồi lại đọc có mất phí không ạ,
      mang laptop tới làm việc được chứ, không mua mà ngồi xem sách có sao không, có không gian đọc cho khách hông,
      có chỗ đọc không, ngồi đọc được ko]
    near: [sách này đọc có hay không, bé 5 tuổi nên đọc gì, nhà sách ở chỗ nào, có bán đèn đọc sách không,
      mình mới tập đọc sách thì nên bắt đầu từ cuốn nào, mình đặt online rồi ghé nhà sách lấy có được không]
  Thẻ quà tặng:
    answer: Bên em có thẻ quà tặng mệnh giá 100.000đ, 200.000đ và 500.000đ, dùng trong 12 tháng ạ.
    asked: [shop có bán thẻ quà tặng không, mình muốn mua voucher để tặng bạn, gift card có những mệnh giá nào, co phieu qua tang ko, không biết bạn thích gì muốn tặng phiếu để tự chọn,
      có phiếu mua hàng làm quà cho nhân viên không, thẻ quà dùng được bao lâu ạ, mua giftcard ở đâu,
      có gift card không, bán phiếu quà tặng ko]
    near: [có voucher giảm giá không, có thẻ thành viên không, thanh toán bằng thẻ được không, mua nhiều có quà không,
      mình nhập mã giảm giá mà web cứ báo không hợp lệ, có bộ thẻ học tiếng anh nào cho bé ba tuổi không]
  Tuyển nhân viên:
    answer: Nhà sách đang tuyển nhân viên bán thời gian, 25.000đ một giờ, ca 4 tiếng. {You} gửi CV qua email hoặc nộp tại quầy nhé.
    asked: [nhà sách có tuyển nhân viên không, em muốn xin làm part time, bên mình còn cần người không ạ, co tuyen dung ko, sinh viên xin làm thêm ca tối được không,
      nộp cv ở đâu vậy shop, lương nhân viên bán hàng bao nhiêu một giờ, em đang tìm việc shop còn vị trí nào trống ko, cho em ứng tuyển với,
      có tuyển người không, còn tuyển ko ạ]
    near: [cho mình gặp nhân viên, có tuyển tập truyện ngắn không, có sách về phỏng vấn xin việc không, nhân viên làm việc tới mấy giờ,
      nhân viên hôm qua tư vấn cho mình cuốn gì mà quên mất tên, mình đi làm cả ngày thì giao buổi tối được không]
others: [cuốn này còn hàng không, có sách giáo khoa lớp 3 không, bộ này mấy tập, ship về Cần Thơ mấy ngày, sách thật hay sách lậu, có ebook không,
  shop có photo tài liệu không, giao thiếu một cuốn, bút máy giá bao nhiêu, khi nào có tập mới, có cho thuê truyện không]
