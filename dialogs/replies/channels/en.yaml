photos:
  here: Here is {name}.
  more: Here are more photos of {name}.
  general: I have no photos of {name} itself, so these are of the product in general.
  noMore: The photos above are all that I have of {name}.
  page: "Its page: {url}"
label:
  product_photos: More photos

widget:
  open: Chat with {shop}
  subtitle: Automated assistant
  close: Minimise
  call: Call {hotline}
  clear: Start a new chat
  confirmClear: Start a new chat? These messages can then no longer be read on this device.
  messages: Messages
  unread: new messages
  you: You
  staff: Staff
  typing: Typing
  placeholder: Write a message…
  send: Send
  sending: Sending…
  waiting: Will be sent when you are online
  retry: Try again
  remove: Remove
  failed:
    tooManyPhotos: Not sent, as that is more photos than we take in a day. Please describe it, or call {hotline}.
    tooFast: Not sent, as there were too many messages. Please wait a minute.
    badPhoto: This photo could not be sent. Please choose it again.
    refused: Not sent.
    old: Not sent, as it was written over a day ago.
  choices: Quick replies
  moreCards: Show more products
  attach: Send a photo
  photo: Photo that you sent
  photoGone: This photo is no longer kept
  photoFailed: The photo could not be loaded
  enlarge: Enlarge
  closePhoto: Close the photo
  badPhoto: That photo could not be read. Please choose a JPG or PNG.
  copy: Copy
  saveQr: Save the QR code
  offline: Reconnecting. Your messages will be sent when you are back online.
  unavailable: Chat is unavailable for now. Please call {hotline}.

demo:
  kicker: Demo page
  madeUp: This is the demo shop. Its products, orders, phone numbers and bank account are made up.
  real: The assistant answers from the shop's data. Orders placed, cancelled or changed here are real requests.
  tryTitle: Tap to ask
  shelfTitle: Or open a product, and ask “is this in stock?”
  askTitle: Ask about this product without naming it
  relatedTitle: Of the same kind
  ask:
    price: { topic: How much?, text: "How much is this?" }
    stock: { topic: In stock?, text: "Is this in stock?" }
    photos: { topic: Photos, text: Show me photos }
    colorPhotos: { topic: "Photos in {color}", text: "Show me photos in {color}" }
    buy: { topic: Buy, text: I will take this one }
  installTitle: Put it on your site
  install: Add your site's address to WEB_CHAT_ORIGINS, then paste this line into its pages.
  try:
    browse: { topic: Find products, text: "Show me your {category}" }
    price: { topic: Ask a price, text: "How much is {product}?" }
    delivery: { topic: Delivery fee, text: "How much is shipping to {province}?" }
    order: { topic: Track an order, text: "Where is order {code}? My phone is {phone}" }
    anyOrder: { topic: Track an order, text: "Where is my order?" }
    cancel: { topic: Cancel an order, text: "Cancel order {code}, my phone is {phone}" }
    transfer: { topic: Bank transfer, text: "What is your bank account?" }
    returns: { topic: Returns, text: "how many days do i have to return" }
    staff: { topic: Reach a person, text: Let me talk to a person }
