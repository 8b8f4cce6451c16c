import { LONGEST_PAGE, MOST_PAGES, MOST_SITES, UPLOADS } from "../../../../../src/staff/setup/wire.js";
import { formatNumber } from "../../../kit/format.js";
import { strings } from "../../../kit/language.js";

export const megabytes = (kind: keyof typeof UPLOADS): string => `${UPLOADS[kind].mostBytes / 1_000_000} MB`;

export const errors = strings({
  vi: {
    "read-only":
      "Máy chủ không cho ghi vào thư mục của shop, nên ở đây chỉ xem và chat thử được. Muốn sửa, hãy nhờ người quản lý máy chủ cấp quyền ghi.",
    demo: "Đây là shop mẫu đi kèm phần mềm nên không sửa được. Hãy nhờ người quản lý máy chủ bỏ SHOP_DIR, hoặc trỏ nó đến thư mục của shop bạn.",
    "disk-full": "Ổ đĩa của máy chủ đã đầy nên chưa lưu được. Hãy báo người quản lý máy chủ.",
    "outside-folder": "Tệp này nằm ngoài thư mục của shop nên không thay được ở đây. Hãy báo người quản lý máy chủ.",
    "profile-unreadable":
      "Tệp shop.yaml đã được sửa tay theo cách mà trang này không sửa tiếp được. Hãy quay về một bản trong Lịch sử, hoặc nhờ người đã sửa tệp.",
    "store-in-use":
      "Máy chủ đang giữ các cuộc trò chuyện có thể là của một shop khác, nên không mở shop mới ở đây được. Hãy nhờ người quản lý máy chủ đặt lại SHOP_DIR, hoặc dùng nơi lưu dữ liệu mới (DATA_DIR, REDIS_URL).",
    "live-source": "Sản phẩm và đơn hàng đang được lấy từ hệ thống bán hàng, không phải từ tệp.",
    stale: "Bản nháp vừa thay đổi. Bạn xem lại rồi thử lần nữa nhé.",
    "has-problems": "Còn lỗi (màu đỏ) cần sửa thì mới áp dụng được.",
    "not-a-table":
      "Bot chỉ đọc tệp .xlsx và .csv. Hãy mở tệp bằng Excel hoặc Google Trang tính rồi lưu lại dạng .xlsx.",
    "not-a-page":
      "Bot chỉ đọc tệp Word (.docx), PDF, .txt, .md và .html. Hãy lưu lại dạng .docx, hoặc chép nội dung vào một trang mới.",
    "table-too-large": `Tệp lớn hơn ${megabytes("table")}. Hãy xuất ít dòng hơn, bỏ ảnh chèn trong tệp, hoặc nhờ người quản lý máy chủ chép tệp vào.`,
    "page-too-large": `Tệp lớn hơn ${megabytes("page")}. Hãy bỏ bớt ảnh, hoặc chép phần chữ vào một trang mới.`,
    "page-too-long": `Trang dài quá ${formatNumber(LONGEST_PAGE)} ký tự. Hãy tách thành nhiều trang.`,
    "too-many-pages": `Shop đã có ${MOST_PAGES} trang. Hãy xóa hoặc gộp bớt.`,
    "not-a-site": `Hãy nhập địa chỉ website, ví dụ example.com. Được nhập tối đa ${MOST_SITES} địa chỉ.`,
    "not-public": "Địa chỉ của bot phải là một địa chỉ https:// mà khách ở ngoài mở được.",
    "set-on-server": "Địa chỉ này được đặt trên máy chủ nên chỉ đổi được ở đó.",
  },
  en: {
    "read-only":
      "The server does not let the shop's folder be written to, so you can only look and try. To edit, ask whoever runs the server to allow it.",
    demo: "This is the demo shop that comes with the program, and it cannot be edited. Ask whoever runs the server to unset SHOP_DIR, or to point it at your shop's folder.",
    "disk-full": "The server's disk is full, so nothing was saved. Tell whoever runs the server.",
    "outside-folder":
      "This file is kept outside the shop's folder, so it cannot be replaced here. Tell whoever runs the server.",
    "profile-unreadable":
      "shop.yaml has been edited by hand in a way that this page cannot carry on from. Go back to a version under History, or ask whoever edited it.",
    "store-in-use":
      "The server holds conversations that may be another shop's, so a new shop cannot be opened here. Ask whoever runs it to set SHOP_DIR again, or to use a new store (DATA_DIR, REDIS_URL).",
    "live-source": "Products and orders come from your sales system, not from files.",
    stale: "The draft has just changed. Please look again, and retry.",
    "has-problems": "The problems in red must be mended first.",
    "not-a-table":
      "The bot reads only .xlsx and .csv files. Open the file in Excel or Google Sheets, and save it as .xlsx.",
    "not-a-page":
      "The bot reads only Word (.docx), PDF, .txt, .md and .html files. Save it as .docx, or copy its text into a new page.",
    "table-too-large": `The file is larger than ${megabytes("table")}. Export fewer rows, take out embedded pictures, or ask whoever runs the server to copy it in.`,
    "page-too-large": `The file is larger than ${megabytes("page")}. Take out its pictures, or copy its text into a new page.`,
    "page-too-long": `The page is longer than ${formatNumber(LONGEST_PAGE)} characters. Split it into several.`,
    "too-many-pages": `The shop has ${MOST_PAGES} pages already. Remove or merge some.`,
    "not-a-site": `Enter a site's address, such as example.com. You can enter up to ${MOST_SITES}.`,
    "not-public": "The bot's address must be an https:// one that customers can reach.",
    "set-on-server": "This address is set on the server, and is changed there.",
  },
});
