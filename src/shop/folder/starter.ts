// What a new shop's folder begins with, whether `tongdai init` or the console makes it.

export const PROFILE_HEADING = '# Sửa xong hãy chạy "tongdai check". Các mục được giải thích trong docs/shop.md.\n';

/** The byte-order mark makes Excel open and save the file as UTF-8. */
export const EMPTY_PRODUCTS = "\ufeffMã hàng,Tên sản phẩm,Danh mục,Màu,Size,Giá bán,Tồn kho,Mô tả,Link\n";
