// The console's page imports this, so it may import nothing of Node's.
import type { Problem, ProblemKind } from "../domain/health.js";
import type { Language } from "../domain/message.js";

type Wording = [what: string, remedy: string];

/** `{}` stands for the problem's subject. */
const WORDS: Record<ProblemKind, Record<Language, Wording>> = {
  "store-down": {
    vi: [
      "Không dùng được kho dữ liệu. Khách chỉ nhận được lời nhắn gọi hotline.",
      "Hãy nhờ người quản lý máy chủ kiểm tra Redis hoặc ổ đĩa chứa DATA_DIR.",
    ],
    en: [
      "The store cannot be used. Customers are only given the hotline.",
      "Have whoever runs the server check Redis, or the disk that holds DATA_DIR.",
    ],
  },
  "store-full": {
    vi: [
      "Kho dữ liệu đã đầy. Khách chỉ nhận được lời nhắn gọi hotline.",
      "Hãy dọn ổ đĩa của máy chủ, hoặc tăng maxmemory của Redis. Bot sẽ tự chạy lại.",
    ],
    en: [
      "The store is full. Customers are only given the hotline.",
      "Free some of the server's disk, or raise Redis's maxmemory. The bot resumes by itself.",
    ],
  },
  "rows-left-out": {
    vi: [
      "Một số dòng của {} có lỗi nên bị bỏ qua. Bot không trả lời và không làm gì với các dòng đó.",
      "Hãy sửa các dòng này rồi lưu lại.",
    ],
    en: [
      "Some rows of {} have faults and are left out. The bot neither tells nor acts on them.",
      "Mend those rows and save the file.",
    ],
  },
  "file-broken": {
    vi: [
      "Không đọc được bản mới của {}. Bot đang trả lời theo dữ liệu cũ.",
      'Hãy sửa hoặc xuất lại tệp. Trang Cửa hàng hoặc lệnh "tongdai check" chỉ ra chỗ sai.',
    ],
    en: [
      "The new version of {} cannot be used. The bot answers from older data.",
      'Mend the file or export it again. The Shop page or "tongdai check" shows what is wrong.',
    ],
  },
  "shop-failing": {
    vi: [
      "Hệ thống bán hàng hoặc hãng vận chuyển không trả lời. Thông tin đơn và tồn kho có thể cũ hoặc thiếu.",
      'Hãy chạy "tongdai doctor" để kiểm tra kết nối và khóa truy cập.',
    ],
    en: [
      "The shop's system or a carrier does not answer. Orders and stock may be old or missing.",
      'Run "tongdai doctor" to check the connection and the keys.',
    ],
  },
  "channel-refusing": {
    vi: [
      "Kênh {} từ chối tin nhắn của shop. Khách không nhận được trả lời.",
      "Hãy kiểm tra token, quyền và hạn mức của kênh. Những khách bị ảnh hưởng có trong hộp thư.",
    ],
    en: [
      "The {} channel refuses the shop's messages. Customers get no replies.",
      "Check the channel's token, rights and quota. The customers concerned are in the inbox.",
    ],
  },
  "channel-failing": {
    vi: [
      "Không gửi được tin nhắn qua kênh {}.",
      "Bot đang tự gửi lại. Nếu kéo dài, hãy kiểm tra mạng của máy chủ và gọi cho khách trong hộp thư.",
    ],
    en: [
      "Replies are not getting through on the {} channel.",
      "The bot keeps trying. If it lasts, check the server's network and call the customers in the inbox.",
    ],
  },
  "channel-signature": {
    vi: [
      "Tin nhắn từ kênh {} bị bỏ vì sai chữ ký. Có thể bot không nhận được tin của khách.",
      "Hãy kiểm tra khóa bí mật của kênh, và trả lời khách trong hộp thư riêng của kênh đó.",
    ],
    en: [
      "Messages from the {} channel were dropped for a wrong signature. Customers may not be heard.",
      "Check the channel's secret key, and answer customers from the channel's own inbox.",
    ],
  },
  "provider-refusing": {
    vi: [
      "Nhà cung cấp mô hình {} từ chối yêu cầu hoặc trả lời không dùng được.",
      'Hãy chạy "tongdai doctor", rồi kiểm tra tên mô hình và tài khoản.',
    ],
    en: [
      "The model provider {} refuses requests, or gives answers that cannot be used.",
      'Run "tongdai doctor", and check the name of the model and the account.',
    ],
  },
  "provider-failing": {
    vi: [
      "Không gọi được nhà cung cấp mô hình {}. Bot vẫn trả lời các câu thường gặp.",
      'Nếu kéo dài, hãy chạy "tongdai doctor" để kiểm tra khóa và số dư.',
    ],
    en: [
      "The model provider {} is failing. The bot still answers everyday questions.",
      'If it lasts, run "tongdai doctor" to check the key and the balance.',
    ],
  },
  "budget-spent": {
    vi: [
      "Đã hết ngân sách mô hình của hôm nay. Bot vẫn trả lời các câu thường gặp.",
      "Hãy chờ sang ngày mai, hoặc tăng MODEL_DAILY_TOKENS hay MODEL_DAILY_USD.",
    ],
    en: [
      "Today's model budget is spent. The bot still answers everyday questions.",
      "Wait for tomorrow, or raise MODEL_DAILY_TOKENS or MODEL_DAILY_USD.",
    ],
  },
  "tool-failing": {
    vi: ["Công cụ {} không trả lời.", 'Hãy kiểm tra máy chủ của công cụ này, hoặc chạy "tongdai doctor".'],
    en: ["The tool {} does not answer.", 'Check the server behind it, or run "tongdai doctor".'],
  },
  "specialist-failing": {
    vi: ["Bộ phận {} của bot đang lỗi hoặc quá chậm.", "Nếu kéo dài, hãy nhờ người quản lý máy chủ xem nhật ký."],
    en: ["The {} specialist is failing or too slow.", "If it lasts, have whoever runs the server read the log."],
  },
  overloaded: {
    vi: ["Bot đang quá tải. Một số khách được hẹn nhắn lại sau.", "Nếu thường xảy ra, hãy chạy thêm một máy chủ."],
    en: ["The bot is overloaded. Some customers are asked to write later.", "If it is frequent, add an instance."],
  },
  "lessons-unlearnt": {
    vi: ["Bot chưa học xong những gì shop đã dạy.", "Nếu quá vài phút, hãy nhờ người quản lý máy chủ xem nhật ký."],
    en: ["The bot has yet to learn what it was taught.", "If it takes more than a few minutes, read the server's log."],
  },
  "alerts-failing": {
    vi: ["Không gửi được cảnh báo cho shop.", 'Hãy kiểm tra ALERT_WEBHOOK_URL bằng "tongdai doctor --alert".'],
    en: ["Alerts are not getting through.", 'Check ALERT_WEBHOOK_URL with "tongdai doctor --alert".'],
  },
};

/** The shop's files as its owner knows them. Any other subject is a name already. */
const FILES: Record<string, Record<Language, string>> = {
  products: { vi: "tệp sản phẩm", en: "the product file" },
  orders: { vi: "tệp đơn hàng", en: "the order file" },
  policies: { vi: "các trang chính sách", en: "the policy pages" },
};

/** What is wrong and what to do about it, as the console and the alerts say it. */
export function wordProblem({ kind, subject = "" }: Problem, language: Language): Wording {
  const [what, remedy] = WORDS[kind][language];
  const isOfFile = kind === "file-broken" || kind === "rows-left-out";
  const name = (isOfFile && FILES[subject]?.[language]) || subject;
  return [what.replace("{}", () => name), remedy];
}
