import { strings } from "./language.js";

export const t = strings({
  vi: {
    loading: "Đang tải…",
    retry: "Thử lại",
    cancel: "Thôi",
    close: "Đóng",
    undo: "Hoàn tác",
    dismiss: "Ẩn",
    justNow: "vừa xong",
    pasteTooLong: (length: number, most: number) => `Chưa dán, vì sẽ dài ${length} ký tự mà ô này chỉ nhận ${most}.`,
    errors: {
      other: "Có lỗi xảy ra. Bạn thử lại nhé.",
      offline: "Không kết nối được với máy chủ.",
      forged: "Phiên làm việc đã thay đổi. Bạn tải lại trang nhé.",
      "bad-input": "Thông tin nhập vào chưa hợp lệ.",
      "not-found": "Không tìm thấy. Có thể dữ liệu đã bị xóa hoặc hết hạn lưu.",
      "owners-only": "Chỉ chủ shop mới làm được việc này.",
      "signed-out": "Bạn cần đăng nhập lại.",
      "too-many-tries": "Bạn đã thử quá nhiều lần. Hãy đợi 15 phút.",
    },
  },
  en: {
    loading: "Loading…",
    retry: "Try again",
    cancel: "Cancel",
    close: "Close",
    undo: "Undo",
    dismiss: "Dismiss",
    justNow: "just now",
    pasteTooLong: (length, most) => `Nothing was pasted: that makes ${length} characters, and this takes ${most}.`,
    errors: {
      other: "Something went wrong. Please try again.",
      offline: "The server cannot be reached.",
      forged: "Your session has changed. Please reload the page.",
      "bad-input": "What you entered is not valid.",
      "not-found": "Not found. It may have been erased, or have expired.",
      "owners-only": "Only an owner can do this.",
      "signed-out": "Please sign in again.",
      "too-many-tries": "Too many tries. Please wait 15 minutes.",
    },
  },
});
