import { strings } from "../../../kit/language.js";

const BRANDS = { web: "Website", zalo: "Zalo OA", messenger: "Messenger", teams: "Microsoft Teams" };

export const t = strings({
  vi: {
    channels: "Kênh nhắn tin",
    names: { ...BRANDS, alerts: "Báo khi có khách chờ", model: "Mô hình ngôn ngữ" },
    states: {
      off: "Chưa bật. Hãy nhập website của shop.",
      local: "Chưa xong. Hãy làm ba bước dưới đây.",
      quiet: "Đã bật, gần đây chưa có khách nhắn.",
      working: "Đang có khách nhắn.",
      failing: "Đang gặp lỗi. Xem thông báo ở đầu trang.",
    },
    needsKeys: "Chưa kết nối. Cần khóa bí mật, xem ở cuối trang.",
    sites: "Website của shop",
    sitesHint:
      "Chỉ những website này hiện được khung chat, có hay không có www. Nhiều website thì cách nhau bằng dấu phẩy. Lưu là có hiệu lực ngay.",
    save: "Lưu",
    setOnServer: (value: string, variable: string) => `${value} (đặt trên máy chủ bằng ${variable}, chỉ đổi được ở đó)`,
    botAddress: "Địa chỉ của bot",
    isItHere: "Nếu khách ở ngoài cũng mở được địa chỉ của trang này, hãy dùng nó.",
    needsAddress:
      "Bot cần một địa chỉ https:// mà khách ở ngoài mở được. Hãy nhờ người quản lý máy chủ tạo (docs/huong-dan.md), rồi mở lại trang này bằng địa chỉ đó.",
    use: "Dùng địa chỉ này",
    forget: "Bỏ địa chỉ",
    paste: "Dán đoạn mã này vào website",
    pasteHint: "Dán vào chỗ thêm mã HTML của giao diện, ngay trước </body>, để trang nào cũng có khung chat.",
    onlyHere: "Xong bước 2 rồi hãy chép. Đoạn mã hiện giờ chỉ dùng để thử, khách ở ngoài chưa mở được.",
    copy: "Chép",
    copied: "Đã chép",
    seeWidget: "Xem khung chat như khách thấy",
    secrets: "Khóa bí mật đặt trên máy chủ",
    secretsHint:
      "Trang này không bao giờ nhận hay hiện khóa bí mật. Muốn bật mục nào, người quản lý máy chủ ghi các giá trị của mục đó vào tệp .env trong thư mục chạy bot (mỗi dòng một TÊN=giá trị), rồi khởi động lại bot.",
    guide: (page: string) => `Hướng dẫn: ${page}`,
  },
  en: {
    channels: "Channels",
    names: { ...BRANDS, alerts: "Alerts", model: "Language model" },
    states: {
      off: "Off. Enter your site to turn it on.",
      local: "Not ready. Take the three steps below.",
      quiet: "On. No customer has written lately.",
      working: "Customers are writing.",
      failing: "It is failing. See the notice at the top of the page.",
    },
    needsKeys: "Not connected. It needs secret keys: see the end of this page.",
    sites: "Your site",
    sitesHint:
      "Only these sites can show the chat, with or without www. Put commas between several. Saving takes effect at once.",
    save: "Save",
    setOnServer: (value: string, variable: string) => `${value} (set on the server by ${variable}, and changed there)`,
    botAddress: "The bot's address",
    isItHere: "If customers can reach this page's address too, use it.",
    needsAddress:
      "The bot needs an https:// address that customers can reach. Ask whoever runs the server for one (docs/operations.md), then open this page by that address.",
    use: "Use this address",
    forget: "Remove",
    paste: "Paste this tag into your site",
    pasteHint: "Put it where your theme takes HTML, just before </body>, so that every page has the chat.",
    onlyHere: "Copy it after step 2. As it is now, it is only for trying, and customers cannot load it.",
    copy: "Copy",
    copied: "Copied",
    seeWidget: "See the chat as a customer does",
    secrets: "Secret keys, set on the server",
    secretsHint:
      "This page never takes or shows a secret key. To turn one of these on, whoever runs the server writes its values in the file .env in the folder where the bot is started (one NAME=value to a line), and restarts the bot.",
    guide: (page: string) => `Guide: ${page}`,
  },
});
