# What a shop's product and order files call things. Case, diacritics and punctuation do not count, and * stands for
# any text. Where a file has several of a column's names, the one listed first is read.
products:
  headers:
    sku: [sku, mã sku, mã hàng, mã hàng hóa, mã sản phẩm, mã sp, mã, product code, item code, variant sku, code]
    name: [name, tên sản phẩm, tên hàng, tên hàng hóa, tên sp, tên, sản phẩm, product name, product, title,
      product title, item name, tên mặt hàng, tên sách, tựa sách, tiêu đề, tên món, tên máy, model name, model]
    category: [category, categories, danh mục, loại sản phẩm, nhóm hàng, nhóm sản phẩm, ngành hàng, loại, nhóm, category name,
      product category, product type, tên danh mục, danh mục sản phẩm, chuyên mục, loại hàng, sub category, main category,
      category path, group path, group, breadcrumb, breadcrumbs]
    color: [color, colour, màu, màu sắc]
    size: [size, kích thước, kích cỡ, cỡ]
    # A list price comes last, since beside any other it is the old one.
    price: [price, giá bán, giá bán lẻ, giá lẻ, giá, đơn giá, selling price, unit price,
      giá hiện tại, giá mới, giá sản phẩm, giá sp, giá tiền, current price, final price, new price, product price, retail price,
      price vnd, giá vnd, giá bán vnd, price new, price current, giá bán lẻ vnd, đơn giá bán, đơn giá vnd,
      giá bán đã * vat, giá bán lẻ đã * vat, giá bán gồm vat, giá bán bao gồm vat, giá bán có vat, giá bán vat, giá bán sau thuế,
      giá bán đã * thuế, giá đã * vat, giá gồm vat, giá có vat, giá sau thuế, đơn giá đã * vat, đơn giá có vat, đơn giá sau thuế,
      price incl * vat, price incl * tax, price with vat, price after tax,
      giá bán hiện tại, giá đang bán, giá bán mới, giá bán thực tế, giá bán ra, giá bán chung, giá bán khách lẻ, giá khách lẻ,
      giá bán web, giá bán website, giá web, giá website, giá bán online, giá bán tại cửa hàng, giá cửa hàng, giá shop,
      sell price, sales price, web price, giá niêm yết, regular price, list price, original price]
    sale_price: [sale price, giá khuyến mãi, giá khuyến mại, giá sale, giá km, giá ưu đãi, giá đã giảm, giá sau giảm,
      special price, discounted price, promo price, promotion price, price sale]
    old_price: [old price, giá cũ, giá so sánh, compare at price, giá trước giảm, giá trước km, giá trước khuyến mãi, giá trước sale, giá chưa giảm, original price, list price,
      giá niêm yết, giá bìa, giá gốc, giá thị trường, regular price, market price, price old, price original, price before discount, msrp]
    stock: [stock, có thể bán, tồn kho, số lượng tồn kho, số lượng tồn, sl tồn, tồn, số lượng, sl, inventory, quantity, qty,
      stock quantity, stock qty, inventory quantity, số lượng còn, còn lại, hiện có]
    availability: [availability, stock status, inventory status, tình trạng hàng, tình trạng kho, tình trạng tồn kho,
      trạng thái kho, trạng thái hàng, available, is available, tình trạng]
    in_stock: [in stock, còn hàng]
    summary: [short description, short desc, summary, mô tả ngắn, tóm tắt, trích dẫn]
    description: [description, body, mô tả, mô tả sản phẩm, mô tả chi tiết, product description, long description, description html,
      desc, giới thiệu, giới thiệu sản phẩm, nội dung, chi tiết sản phẩm, bài viết,
      mô tả / thông số, thông số / mô tả]
    specs: [specs, spec, specification, specifications, specs json, technical specifications, tech specs, product specs,
      properties, details, product details, thông số, thông số kỹ thuật, tskt, thông số sản phẩm, thông số chi tiết, cấu hình,
      cấu hình chi tiết, thông tin sản phẩm, thông tin chi tiết, chi tiết]
    pictures: [pictures, picture, image, images, img, imgs, photo, photos, thumbnail, thumb, gallery, main image, product image,
      product images, "image #", image url, image urls, image link, image src, img url, img link, img src, url img, url image,
      link img, link image, thumbnail url, photo url, ảnh, "ảnh #", hình, "hình #", hình ảnh, "hình ảnh #", "hình ảnh (url*",
      ảnh sản phẩm, hình sản phẩm, hình ảnh sản phẩm, ảnh đại diện, ảnh bìa, ảnh phiên bản, ảnh biến thể, link ảnh, link hình,
      link hình ảnh, url ảnh, url hình, url hình ảnh]
    tags: [tags, tag, thẻ, từ khóa, keywords]
    codes: [codes, mã live, mã livestream, mã chốt, mã chốt đơn, mã ngắn, mã gọi tắt, mã mẫu, số live, live code, short code]
    url: [url, link, link sản phẩm, đường dẫn, liên kết, product url, product link, url sản phẩm, link sp, url product,
      link product, permalink, href]
    visible: [visible, hiển thị, đang kinh doanh, đang bán, published, active, trạng thái, status]
    hidden: [hidden, ẩn, ngừng kinh doanh, ngừng bán]
    attributes: [attributes, thuộc tính]
    unit: [unit, đvt, đơn vị tính, đơn vị]
    option_name: ["thuộc tính #", "tên thuộc tính #", "attribute # name", "option # name"]
    option_value: ["giá trị thuộc tính #", "attribute # value(s)", "option # value"]
    option_shown: ["attribute # visible"]
  # Where no header above fits, a column is taken if it is the only one that is named like this.
  guesses:
    name: [tên*, "*name", "*title"]
  # A file with every header in `has` is that platform's, and these names replace those above. `unread` columns look like
  # attributes, but are the platform's own.
  platforms:
    Haravan:
      has: [mã phiên bản sản phẩm, giá]
      headers:
        sku: [mã phiên bản sản phẩm]
        id: [mã biến thể]
        group: [mã sản phẩm, url]
        counted: [theo dõi tồn kho, quản lý tồn kho]
      unread: [khối lượng, "đơn vị *"]
    Sapo:
      has: [đường dẫn/alias]
      headers:
        id: [id phiên bản, id tùy chọn]
        group: [đường dẫn/alias]
        stock: [tồn kho, "*_tồn kho", số lượng]
        counted: [quản lý kho]
      unread: [khối lượng, cân nặng, "đơn vị *"]
    Shopify:
      has: [handle, variant price]
      headers:
        sku: [variant sku]
        group: [handle]
        category: [type, product category]
        description: [body (html)]
        price: [variant price]
        old_price: [variant compare at price]
        stock: [variant inventory qty]
        counted: [variant inventory tracker]
        pictures: [variant image, image src]
        listed: [status]
        visible: [published]
      unread: [variant *, gift card, included *]
    Shopify 2025:
      has: [url handle, price]
      headers:
        group: [url handle]
        category: [type, product category]
        counted: [inventory tracker]
        pictures: [variant image url, product image url]
        listed: [status]
        visible: [published on online store]
      unread: [weight *, gift card, included *]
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
        backorders: ["backorders allowed?"]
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
# Headers of notes, which some shops use for a description.
notes: [ghi chú, chú thích, note, notes]
# A column of web addresses is read under any header, unless the header has an internal word other than these `names`,
# or it or a cell has one of `elsewhere`, which lead to a supplier or to the shop's own tools.
links:
  names: [link, url, slug, handle]
  elsewhere: ["1688.", " 1688", taobao, tmall, alibaba, aliexpress, pinduoduo, yangkeduo, thitruongsi, drive.google,
    docs.google, admin, kiotviet.vn]
# A column of codes such as "T3" holds short codes if its header has one of these words, and no other known part.
codeWords: [mã, ms, code, ký hiệu, kí hiệu, live, livestream, chốt, tắt, alias]
# A header of only these words, one of them a head, is the stock's. So is a column of stock words that has one of the signs.
stockColumn:
  heads: [tồn, còn, sl, số lượng, stock, qty, quantity, inventory, available, availability, remaining, hand]
  others: [kho, hàng, hết, hiện, tại, có, lại, trong, thực, tế, cuối, kỳ, tổng, sẵn, tình, trạng, thái, hay, không, "on", in,
    current, total, left, units, status, level, count, balance, product, item, is]
  signs: [còn, hết, còn hàng, hết hàng, tạm hết, in stock, out of stock, sold out]
# How a row that sums the others begins.
totals: [tổng, tổng cộng, tổng số, cộng, total, totals, grand total, sum]
# The words in cells. A value's own name counts as well.
values:
  flag:
    "yes": [y, x, "1", "true", có, rồi, đúng, còn, còn hàng, có sẵn, sẵn hàng, in stock, instock]
    "no": [n, "0", "false", không, chưa, sai, hết, hết hàng, tạm hết, out of stock, outofstock, sold out, backorder]
  stock:
    available: ["yes", y, x, "true", có, còn, còn hàng, có hàng, có sẵn, sẵn, sẵn hàng, hàng có sẵn, sẵn có, còn nhiều, còn ít, sắp hết,
      sắp hết hàng, đang bán, đang kinh doanh, không giới hạn, in stock, "*schema.org/InStock", low stock, limited, limited stock,
      "*schema.org/LimitedAvailability", unlimited, on sale]
    sold_out: ["no", n, "false", không, chưa, hết, hết hàng, đã hết, đã bán hết, cháy hàng, tạm hết, tạm hết hàng, hết hàng tạm thời,
      không có hàng, chưa có hàng, sắp về, sắp về hàng, hàng sắp về, sắp có hàng, đang về, hàng đang về, sắp ra mắt, đặt trước,
      hàng đặt trước, liên hệ, ngừng kinh doanh, ngưng kinh doanh, ngừng bán, ngưng bán, ngừng sản xuất, out of stock, unavailable,
      not available, discontinued, backorder, on backorder, pre order, coming soon, upcoming, "*schema.org/OutOfStock",
      "*schema.org/SoldOut", "*schema.org/Discontinued", "*schema.org/PreOrder", "*schema.org/BackOrder"]
  visible:
    shown: ["yes", y, x, "1", "true", có, hiện, hiển thị, đang bán, đang kinh doanh, đang giao dịch, còn hàng, hết hàng,
      active, published, visible, catalog, search]
    hidden: ["no", n, "0", "-1", "2", "false", không, ẩn, đã ẩn, nháp, ngừng bán, ngưng bán, ngừng kinh doanh,
      ngừng giao dịch, draft, private, archived, inactive, unlisted]
  option:
    color: [colour, màu, màu sắc]
    size: [kích thước, kích cỡ, cỡ]
  status:
    pending: [mới, đơn mới, chờ xác nhận, chưa xác nhận, chờ xử lý, chờ duyệt, chờ thanh toán, new, on hold]
    confirmed: [đã xác nhận, đã duyệt, đang xử lý, đang chuẩn bị hàng, đang đóng gói, đã đóng gói, chờ lấy hàng, processing]
    shipping: [đang giao, đang giao hàng, đang vận chuyển, đã gửi hàng, đã giao cho đvvc, shipped, in transit]
    sent: [completed, wc completed]
    delivered: [đã giao, đã giao hàng, giao thành công, giao hàng thành công, đã nhận hàng, đã nhận được hàng, hoàn thành,
      đã hoàn thành, hoàn tất, người mua xác nhận đã nhận được hàng*]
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
# How `tongdai init` puts the meanings of a word to the owner.
readings:
  stock: { available: còn hàng, sold_out: hết hàng }
  visible: { shown: đang bán, hidden: ẩn với khách }
  status: { pending: chờ xác nhận, confirmed: đã xác nhận nhưng chưa gửi, shipping: đang giao, delivered: đã giao,
    sent: đã gửi nhưng không biết đã tới chưa, cancelled: đã hủy, returned: đã trả hàng, unknown: không rõ }
  payment_status: { unpaid: chưa thanh toán, paid: đã thanh toán, refund_pending: chờ hoàn tiền, refunded: đã hoàn tiền,
    unknown: không rõ }
