# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md describes the format.
pages:
  doi_tra: |
    **QUY ĐỊNH ĐỔI TRẢ**

    | Tình trạng | 12 ngày đầu | Sau đó |
    |---|---|---|
    | Lỗi của nhà sản xuất | Đổi máy mới, không mất phí | Gửi hãng sửa |
    | Không lỗi, chưa khui thùng | Nhận lại, trừ 4% | Không nhận |
    | Không lỗi, đã đổ mực | Nhận lại, trừ 25% | Không nhận |

    **Điều kiện**
    Máy còn đủ thùng, xốp và dây cáp. Thiếu thùng trừ thêm 150.000đ.

    **Không áp dụng**
    Hộp mực đã rút niêm phong, giấy in đã xé ram.

    **Hoàn tiền**
    Chuyển khoản trong 4 ngày làm việc kể từ khi kho nhận máy.
  bao_hanh: |
    CHÍNH SÁCH BẢO HÀNH

    1. Quy định chung
    1.1. Máy in được bảo hành 18 tháng hoặc 30.000 trang, tùy điều kiện nào đến trước. Công ty tra bảo hành theo số serial nên Quý khách không cần giữ phiếu.
    1.2. Đầu phun được bảo hành 6 tháng.

    2. Từ chối bảo hành
    - Dùng mực trôi nổi làm nghẹt đầu phun.
    - Kẹt ghim, kẹp giấy làm rách bao lụa.
    - Sét đánh, cắm sai điện áp, gián chuột làm tổ.

    3. Khách ở tỉnh
    Quý khách gửi máy về công ty và trả cước chiều đi, công ty trả cước chiều về. Vui lòng tháo hộp mực trước khi đóng thùng.

    Xem thêm: Tải driver | Tra serial
  hoi-dap: |
    ## Giải đáp

    Hỏi: Mua máy có được cài đặt không?
    Đáp: Kỹ thuật tới lắp và cài driver miễn phí trong nội thành Biên Hòa. Khách ở xa được hướng dẫn qua UltraViewer.

    Hỏi: Có nạp mực tận nơi không?
    Đáp: Có, 90.000đ một lần cho máy laser trắng đen, có mặt trong 2 giờ.

    Hỏi: Trường học có ưu đãi không?
    Đáp: Giáo viên và nhà trường được giảm 4% khi có thẻ hoặc giấy giới thiệu.

    Hỏi: Có cho thuê máy photocopy không?
    Đáp: Công ty không cho thuê máy.

    Hỏi: Công ty mua có được nợ không?
    Đáp: Doanh nghiệp ký hợp đồng được công nợ 20 ngày từ đơn thứ hai.

    Bài viết này có hữu ích không? Có / Không
  van-chuyen: |
    Chính sách vận chuyển

    Đơn từ 1.500.000đ được miễn phí vận chuyển. Đơn nhỏ hơn có phí 27.000đ. Quý khách được mở thùng đồng kiểm model và phụ kiện, tuy nhiên không được cắm điện in thử trước khi thanh toán. Bưu tá giao tối đa 2 lần rồi chuyển hoàn. Giá đã gồm VAT, hóa đơn điện tử được gửi qua email sau 1 ngày.
questions:
  returns:
    đổ mực in vài tờ rồi thấy ko ưng, trả lại thì bị trừ nhiêu: 25%
    sep doi y, may con nguyen thung tra lai dc ko: 4%
    xài 1 tuần thì máy hư không kéo giấy nữa có được đổi máy mới ko: Đổi máy mới
    lỡ vứt cái thùng đi rồi thì trả có sao không: 150.000
    <hộp mực> mua lộn mã, rút seal rồi đổi được ko: niêm phong
    trả hàng có người tới lấy không:
    máy trả góp có đổi được không:
    quà tặng kèm có phải trả lại không:
  refund:
    trả máy xong mấy hôm thì tiền về: 4 ngày
    hoàn bằng tiền mặt được không:
  warranty:
    bơm mực ngoài chợ cho rẻ mà nghẹt thì có bh ko: trôi nổi
    nhân viên quên gỡ cái ghim bấm làm rách bao lụa, có được bảo hành: Kẹt ghim
    hôm qua mưa to sét đánh cháy main có bh k: Sét đánh
    dọn văn phòng mất tiêu phiếu bảo hành rồi có sao ko: không cần giữ phiếu
    đầu phun bh mấy tháng: 6 tháng
    <máy in> bảo hành bao lâu: 18 tháng
    <máy hủy giấy> bảo hành mấy năm:
    có bảo hành tận nơi không:
    có bán gói gia hạn bảo hành ko:
  repair:
    mình ở tận gia lai, gửi máy xuống bảo hành thì ship ai chịu: chiều đi
    sửa mất mấy ngày:
  inspect:
    lúc nhận cho in thử vài tờ rồi mới trả tiền được ko: không được cắm điện
  coverage:
    đi vắng shipper gọi ko được thì có giao lại không: 2 lần
    có khiêng lên lầu 4 không:
    gửi bằng hãng nào:
  fee:
    mua bao nhiêu thì khỏi tốn ship: 1.500.000
  invoice:
    kế toán bên mình hỏi giá này có vat chưa: gồm VAT
    xuất hóa đơn lùi ngày được không:
  voucher:
    cô dạy tiểu học mua về in giáo án, giáo viên có được bớt không: 4%
    sinh viên có giảm không:
  instalments:
    có góp không:
  none:
    cô không rành máy tính, mua về có ai qua lắp giùm ko, có tính công ko: miễn phí
    máy văn phòng mình hết mực, gọi qua nạp mực thì bao nhiêu: 90.000
    can thue 1 may photo 3 thang lam cong trinh: không cho thuê
    bên mình là cty lấy đều hàng tháng, cho công nợ được không: 20 ngày
    máy này in được bao nhiêu trang một phút:
    máy này có in hai mặt không:
    có thu máy in cũ không:
    có nhận in tài liệu không:
    nạp mực có bảo hành không:
    có sửa máy chấm công ko:
    thay trống hết bao nhiêu:
