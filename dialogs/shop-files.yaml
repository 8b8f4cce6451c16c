# What a shop's product and order files call things. Case, diacritics and punctuation do not count, and * stands for
# any text. Where a file has several of a column's names, the one listed first is read.
products:
  headers:
    sku: [sku, mã sku, mã hàng, mã hàng hóa, mã sản phẩm, mã sp, mã, product code, item code, variant sku, code]
    name: [name, tên sản phẩm, tên hàng, tên hàng hóa, tên sp, tên, sản phẩm, product name, product, title]
    category: [category, categories, danh mục, loại sản phẩm, nhóm hàng, nhóm sản phẩm, ngành hàng, loại, nhóm]
    color: [color, colour, màu, màu sắc]
    size: [size, kích thước, kích cỡ, cỡ]
    price: [price, giá bán, giá bán lẻ, giá lẻ, giá, đơn giá, giá niêm yết, regular price, selling price, unit price]
    sale_price: [sale price, giá khuyến mãi, giá khuyến mại, giá sale, giá km]
    stock: [stock, có thể bán, tồn kho, số lượng tồn kho, số lượng tồn, sl tồn, tồn, số lượng, sl, inventory, quantity, qty]
    in_stock: [in stock, còn hàng]
    description: [description, mô tả, mô tả sản phẩm, mô tả chi tiết]
    url: [url, link, link sản phẩm, đường dẫn, liên kết]
    visible: [visible, hiển thị, đang kinh doanh, đang bán, published, active, trạng thái, status]
    hidden: [hidden, ẩn, ngừng kinh doanh, ngừng bán]
    attributes: [attributes, thuộc tính]
    unit: [unit, đvt, đơn vị tính, đơn vị]
    option_name: ["thuộc tính #", "tên thuộc tính #", "attribute # name", "option # name"]
    option_value: ["giá trị thuộc tính #", "attribute # value(s)", "option # value"]
  # A file with every header in `has` is that platform's, and these names replace those above.
  platforms:
    Haravan:
      has: [mã phiên bản sản phẩm, giá]
      headers:
        sku: [mã phiên bản sản phẩm]
        id: [mã biến thể]
        group: [mã sản phẩm, url]
        counted: [theo dõi tồn kho, quản lý tồn kho]
    Sapo:
      has: [đường dẫn/alias]
      headers:
        id: [id phiên bản, id tùy chọn]
        group: [đường dẫn/alias]
        stock: [tồn kho, "*_tồn kho", số lượng]
        counted: [quản lý kho]
    KiotViet:
      has: [nhóm hàng(3 cấp)]
      headers:
        category: [nhóm hàng(3 cấp)]
    WooCommerce:
      has: [id, type, regular price]
      headers:
        id: [id]
        kind: [type]
        parent: [parent]
        listed: [visibility in catalog, visibility in catalogue]
        sale_from: [date sale price starts]
        sale_until: [date sale price ends]
orders:
  headers:
    code: [code, mã đơn hàng, mã đơn, mã đh, số đơn hàng, order code, order number, order id, order]
    created_at: [created at, ngày đặt hàng, ngày đặt, ngày tạo, ngày tạo đơn, ngày mua, order date, ngày, date]
    customer_name: [customer name, tên người nhận, người nhận, tên khách hàng, tên khách, khách hàng, họ tên, customer, name]
    phone: [phone, số điện thoại, sđt, điện thoại, sđt người nhận, sđt khách hàng, phone number, mobile]
    address: [address, địa chỉ nhận hàng, địa chỉ giao hàng, địa chỉ, shipping address]
    status: [status, trạng thái đơn hàng, trạng thái đơn, tình trạng đơn hàng, order status, trạng thái, tình trạng]
    payment_method: [payment method, phương thức thanh toán, hình thức thanh toán]
    payment_status: [payment status, trạng thái thanh toán, tình trạng thanh toán]
    carrier: [carrier, đơn vị vận chuyển, đvvc, hãng vận chuyển, nhà vận chuyển]
    tracking_code: [tracking code, mã vận đơn, tracking number, tracking]
    delivered_at: [delivered at, ngày giao thành công, ngày nhận hàng, ngày giao hàng, ngày giao, delivery date]
    sku: [sku, mã sku, mã hàng, mã sản phẩm, mã sp]
    product: [product, tên sản phẩm, tên hàng, sản phẩm, product name]
    quantity: [quantity, số lượng, sl, qty]
    total: [total, khách phải trả, tổng thanh toán, tổng cộng, tổng tiền, tổng giá trị đơn hàng, order total]
  platforms:
    Shopee:
      has: [mã đơn hàng, sku phân loại hàng]
      headers:
        sku: [sku phân loại hàng]
        product_sku: [sku sản phẩm]
        delivered_at: [thời gian giao hàng]
# Columns that hold what the shop paid. They are never read, even when shop.yaml asks for them.
costs: [giá vốn*, giá nhập*, cost*, "*giá vốn", "*giá nhập"]
# How a row that sums the others begins.
totals: [tổng, tổng cộng, tổng số, cộng, total, totals, grand total, sum]
# The words in cells. A value's own name counts as well.
values:
  flag:
    "yes": [y, x, "1", "true", có, rồi, đúng, còn, còn hàng, có sẵn, sẵn hàng, in stock, instock]
    "no": [n, "0", "false", không, chưa, sai, hết, hết hàng, tạm hết, out of stock, outofstock, sold out, backorder]
  visible:
    shown: ["yes", y, x, "1", "true", có, hiện, hiển thị, đang bán, đang kinh doanh, đang giao dịch, còn hàng, hết hàng,
      active, published, visible, catalog, search]
    hidden: ["no", n, "0", "-1", "2", "false", không, ẩn, đã ẩn, nháp, ngừng bán, ngưng bán, ngừng kinh doanh,
      ngừng giao dịch, draft, private, archived, inactive]
  option:
    color: [colour, màu, màu sắc]
    size: [kích thước, kích cỡ, cỡ]
  status:
    pending: [mới, đơn mới, chờ xác nhận, chưa xác nhận, chờ xử lý, chờ duyệt, chờ thanh toán, new, on hold]
    confirmed: [đã xác nhận, đã duyệt, đang xử lý, đang chuẩn bị hàng, đang đóng gói, đã đóng gói, chờ lấy hàng, processing]
    shipping: [đang giao, đang giao hàng, đang vận chuyển, đã gửi hàng, đã giao cho đvvc, shipped, in transit]
    delivered: [đã giao, đã giao hàng, giao thành công, giao hàng thành công, đã nhận hàng, đã nhận được hàng, hoàn thành,
      đã hoàn thành, hoàn tất, người mua xác nhận đã nhận được hàng*, completed]
    cancelled: [đã hủy, hủy, hủy đơn, đơn hủy, khách hủy, canceled]
    returned: [đã trả hàng, trả hàng, đã hoàn hàng, hoàn hàng, đã hoàn trả, hoàn trả, đã chuyển hoàn]
    unknown: [không rõ]
  payment_status:
    unpaid: [chưa thanh toán, chờ thanh toán, chưa trả, chưa thu tiền, pending]
    paid: [đã thanh toán, đã thu tiền, đã chuyển khoản]
    refund_pending: [chờ hoàn tiền, đang hoàn tiền]
    refunded: [đã hoàn tiền]
    unknown: [không rõ, thanh toán một phần, đã cọc, đã đặt cọc, partially paid]
  payment_method:
    cod: [thanh toán khi nhận hàng*, thanh toán khi giao hàng*, thu hộ*, ship cod, tiền mặt, cash on delivery, cash]
    bank_transfer: [chuyển khoản*, ck, banking, transfer]
    card: [thẻ, thẻ tín dụng*, thẻ atm, visa, credit card]
    momo: [ví momo]
    zalopay: [ví zalopay]
