# What the bot says to move a sale on. A shop rewords any of these in its own dialogs/replies/vi.yaml.
label:
  take_offer: Lấy mẫu này
