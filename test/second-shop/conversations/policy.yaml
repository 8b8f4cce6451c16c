policy-window:
  - say: hàng chưa khui thì hạn đổi trả là bao lâu ạ
    agents: [support]
    has: [14 ngày]
    outcome: answered
policy-return-fee:
  - say: k can dung nua, gui tra lai thi minh co mat tien ship ko
    has: ["26.000"]
    outcome: answered
policy-warranty:
  - say: may rua mat co bao hanh k shop
    agents: [support]
    has: [12 tháng]
    outcome: answered
policy-irritation:
  - say: lỡ xài bị kích ứng thì shop có nhận lại không
    agents: [support]
    has: [70%]
    outcome: answered
policy-inspect:
  - say: lúc nhận e được kiểm hàng chứ ạ
    has: [mở thùng]
    outcome: answered
policy-samples:
  - say: Mua hàng có được tặng sample dùng thử không shop?
    has: [2 gói]
    outcome: answered
policy-password:
  - say: tai khoan bi khoa, k vao dc nua
    agents: [support]
    has: [example.com/khoi-phuc]
policy-skin-check:
  - say: tới cửa hàng soi da có tốn tiền ko
    agents: [support]
    has: [miễn phí]
    outcome: answered
policy-no-answer-course:
  - say: bên mình có mở lớp dạy makeup cá nhân ko ạ
    has: [nhân viên]
  - say: dạ thôi. hàng bên mình date còn xa ko
    has: [15 tháng]
    outcome: answered
policy-no-answer-franchise:
  - say: minh muon mo dai ly nhuong quyen thi dieu kien sao
    has: [nhân viên]
  - say: de sau vay. may hu dem di bao hanh thi cho may ngay
    agents: [support]
    has: [8 ngày]
    outcome: answered
