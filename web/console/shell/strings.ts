import { PASSWORD_LENGTH } from "../../../src/staff/wire.js";
import { strings } from "../kit/language.js";

export const t = strings({
  vi: {
    otherLanguage: "English",
    signIn: "Đăng nhập",
    signInHint: "Dành cho nhân viên của shop.",
    signOut: "Đăng xuất",
    name: "Tên đăng nhập",
    password: "Mật khẩu",
    passwordHint: `Ít nhất ${PASSWORD_LENGTH.least} ký tự.`,
    lost: "Quên mật khẩu? Nhờ chủ shop gửi đường dẫn mới, hoặc chạy lệnh này trên máy chủ:",
    welcome: "Chào mừng bạn",
    firstHint: "Tạo tài khoản chủ shop để bắt đầu.",
    joinHint: "Chọn mật khẩu cho tài khoản của bạn.",
    join: "Lưu và bắt đầu",
    details: "Chi tiết",
    offline: "Mất kết nối. Đang kết nối lại…",
    roles: { owner: "Chủ shop", staff: "Nhân viên" },
    errors: {
      "wrong-password": "Tên hoặc mật khẩu chưa đúng.",
      "dead-link": "Đường dẫn này đã được dùng hoặc đã hết hạn.",
      "bad-input": "Tên chỉ gồm chữ, số, dấu cách và . _ @ -",
    },
  },
  en: {
    otherLanguage: "Tiếng Việt",
    signIn: "Sign in",
    signInHint: "For the shop's staff.",
    signOut: "Sign out",
    name: "Name",
    password: "Password",
    passwordHint: `At least ${PASSWORD_LENGTH.least} characters.`,
    lost: "Lost your password? Ask an owner for a new link, or run this on the server:",
    welcome: "Welcome",
    firstHint: "Make the owner's account to begin.",
    joinHint: "Choose a password for your account.",
    join: "Save and begin",
    details: "Details",
    offline: "Connection lost. Reconnecting…",
    roles: { owner: "Owner", staff: "Staff" },
    errors: {
      "wrong-password": "The name or the password is wrong.",
      "dead-link": "This link has been used, or has expired.",
      "bad-input": "A name has only letters, digits, spaces and . _ @ -",
    },
  },
});
