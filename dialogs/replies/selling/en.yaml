# What the bot says to move a sale on. A shop rewords any of these in its own dialogs/replies/en.yaml.
label:
  take_offer: I'll take it
