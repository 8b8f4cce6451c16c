# What code says beside a language model's words. A shop rewords any of these in its own dialogs/replies/en.yaml.
model:
  offer: Shall I put {quantity} × {name} in your order?
  photo:
    matches: "Your photo looks like these of ours:"
    match: "Your photo looks like this one of ours:"
    whichOf: Is it one of them?
    isIt: Is that the one?
    damage: I'm sorry about that. I've passed the photo to our staff, who will answer here.
    receipt: I've passed the photo to our staff to check against the account. They'll tell you when the money is in, so please don't pay again.
    note: "Máy đọc ảnh, chưa ai kiểm tra: {description}"
