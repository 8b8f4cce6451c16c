export const CANCEL = "hủy giúp mình đơn NM10257, sđt 0866555973";
export const STATUS = "đơn NM10257 sđt 0866555973 tới đâu rồi";
export const CONTACT = "tên Hồ Gia Hân, 0935555444, 9 đường Dừa Cạn, phường Phú Xuân, Huế";
export const message = (id, text, rest = {}) => ({ id, text, conversation: "c", customer: "c", ...rest });
