# A made-up shop. Pages, questions and labels are model-written. docs/architecture.md has the format.
pages:
  tro-giup: |
    # Trung tâm trợ giúp Chợ Nhà Mình

    ## Đặt hàng

    ### Đơn tối thiểu
    Giá trị đơn hàng tối thiểu là 120.000đ. Bia, sữa thùng giới hạn 5 thùng mỗi khách một ngày.

    ### Hàng cân ký
    Thịt, cá, rau củ có thể chênh lệch 10% khối lượng; số tiền được tính theo cân thực tế. Nhân viên làm sạch cá, xay thịt miễn phí nếu bạn ghi chú.

    ### Hết hàng
    Khi một món hết hàng, nhân viên gọi điện đề nghị sản phẩm thay thế. Nếu bạn không nghe máy, món đó được bỏ khỏi đơn và hoàn tiền.

    ### Hủy và sửa đơn
    Bạn có thể hủy đơn hoặc thêm bớt món trên ứng dụng cho đến khi cửa hàng bắt đầu soạn hàng.

    ## Giao hàng

    ### Phí giao hàng
    Phí giao là 14.000đ trong 3km đầu, thêm 4.000đ mỗi km sau. Đơn từ 330.000đ được miễn phí giao hàng.

    ### Khung giờ
    Chúng tôi giao từ 6h30 đến 21h mỗi ngày, bạn chọn khung 2 tiếng. Giao trễ khung giờ được tặng mã giảm giá 25.000đ.

    ### Chung cư và văn phòng
    Nhân viên giao tận cửa căn hộ nếu tòa nhà cho phép. Hàng tươi sống không được gửi tại lễ tân.

    ### Rượu bia
    Người nhận rượu bia phải đủ 18 tuổi và xuất trình giấy tờ khi được yêu cầu.

    ## Thanh toán

    Bạn trả bằng tiền mặt, thẻ ngân hàng, ví MoMo hoặc phiếu quà tặng Got It, Urbox. Phiếu quà tặng không được thối tiền thừa.

    Hóa đơn VAT được xuất bằng cách quét mã trên phiếu tính tiền trong 120 phút sau khi mua.

    ## Đổi trả và hoàn tiền

    Hàng tươi sống bị dập, ôi hoặc không đạt chất lượng được 1 đổi 1 trong 24 giờ. Hàng khô, hóa mỹ phẩm được đổi trả trong 7 ngày. Đồ gia dụng được đổi trả trong 14 ngày.

    Nếu bạn không ưng hoặc đổi ý, vui lòng tự mang hàng tới cửa hàng; chúng tôi chỉ đến thu hồi hàng lỗi.

    Các mặt hàng sau không được đổi trả.

    - Thẻ cào điện thoại
    - Đồ ăn nấu sẵn
    - Hàng xả cuối ngày, hàng mua trả góp

    Tiền hoàn về ví sau 1 ngày, về thẻ sau 7-10 ngày.

    ## Bảo hành

    Đồ điện gia dụng do hãng bảo hành theo phiếu kèm trong hộp. Cửa hàng nhận gửi giúp tới hãng, không thu phí.

    ## Thành viên

    Mỗi hóa đơn được tích 1% vào số điện thoại. Điểm dùng được từ 10.000 điểm và bị xóa sau 12 tháng không mua hàng. Quên đọc số điện thoại, bạn có thể cộng bù trong 3 ngày.

    ## Tài khoản

    ### Không nhận được mã OTP
    Bạn chờ 60 giây rồi chọn Nhận cuộc gọi.

    ### Quên mật khẩu
    Vào example.com/lay-lai và làm theo hướng dẫn.

    ## Nguồn gốc hàng hóa

    Rau đạt chuẩn VietGAP, thịt có dấu kiểm dịch. Hóa mỹ phẩm là hàng chính hãng; nếu phát hiện hàng giả chúng tôi đền gấp đôi.

    ## Gói quà

    Giỏ quà được gói miễn phí tại quầy dịch vụ.
questions:
  none:
    mua ít ít có giao ko, tối thiểu bao nhiêu: 120.000
    <cá> có làm sẵn giúp không em: làm sạch cá
    đặt 1 ký mà giao có 9 lạng là sao: cân thực tế
    món mình đặt hết hàng thì tính sao: sản phẩm thay thế
    cuối tuần mình đi thăm nhà bạn gái, muốn lấy giỏ trái cây thì có gói quà giúp không: gói miễn phí
    rau có sạch không, nguồn gốc ở đâu: VietGAP
    mình muốn đưa nông sản nhà trồng vào bán thì liên hệ ai:
    siêu thị có khu vui chơi trẻ em không:
    hôm qua mình để quên cái ví ở quầy:
    <thịt bò> này nấu món gì ngon:
    có thu tiền điện nước không:
    cửa hàng có cho mượn xe đẩy về nhà không:
    nhân viên tính tiền sai cho tôi 2 lần rồi:
    túi nilon có tính tiền không:
    có bán hàng cận date giá rẻ không:
  fee:
    tiền ship bn: 14.000
    nhà mình cách 5 cây số thì ship hết nhiêu: 4.000
    đơn mấy trăm thì khỏi tốn ship: 330.000
    trời mưa có phụ thu phí giao không:
  time:
    sáng sớm mấy giờ bắt đầu giao: 6h30
    giao trễ thì có đền gì ko: 25.000
    đơn của chị đang tới đâu rồi em:
  coverage:
    có mang lên tận phòng chung cư không: tận cửa
    mình chưa về kịp, gửi <thịt> ở lễ tân được không: lễ tân
    có giao về quê ở bến tre không:
  cancel:
    lỡ bấm đặt 2 lần, hủy bớt 1 đơn được không: soạn hàng
  pay:
    thanh toán sao vậy: tiền mặt
    cty phát phiếu urbox xài được không: Urbox
    mua thiếu cuối tháng trả được không:
    nãy quẹt thẻ bị trừ tiền hai lần:
  invoice:
    lấy hóa đơn đỏ kiểu gì: quét mã
    gộp hóa đơn cả tháng xuất một lần được không:
  returns:
    <trái cây> giao tới bị dập hết thì sao: 24 giờ
    <đồ gia dụng> mua về không ưng thì bao nhiêu ngày được trả: 14 ngày
    không thích nữa thì trong vòng mấy ngày được trả lại: 7 ngày
    <thẻ cào> mua nhầm mạng đổi được không: Thẻ cào
    đổi trả thế nào: 24 giờ
    ăn vào bị đau bụng thì siêu thị có chịu tiền viện phí không:
    vỏ bình nước có trả lại lấy cọc được không:
  refund:
    hoàn tiền về thẻ lâu không: 7-10
    sao tới giờ tôi chưa được hoàn tiền, ai chịu trách nhiệm:
  warranty:
    <nồi cơm> hư thì bảo hành sao: do hãng bảo hành
    <chảo> chống dính bảo hành mấy tháng:
  member:
    tích điểm như nào: 1%
    hôm qua quên đọc sđt có cộng điểm lại được không: cộng bù
    mình đang có bao nhiêu điểm:
    có thẻ vip không:
  account:
    mãi ko thấy otp gửi về: 60 giây
    quen mk k vao dc app: lay-lai
    không đăng nhập được vì quên pass: lay-lai
    đổi số điện thoại tài khoản sao:
  genuine:
    <dầu gội> có phải hàng giả không, dạo này sợ mua nhầm đồ nhái ghê: đền gấp đôi
  instalments:
    có trả góp không:
    mua <nồi chiên> trả góp được không, em 18 tuổi:
  voucher:
    có mã giảm giá không:
    hôm nay có khuyến mãi gì:
  deposit:
    đặt heo quay có cần cọc không:
  inspect:
    có được lựa lại rau lúc nhận không:
