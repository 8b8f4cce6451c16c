# The specialists. An intent in intents.yaml names the one that handles it.

payment:
  role: Payment specialist
  goal: Answer on ways to pay, transfers, whether an order is paid, refunds, invoices and vouchers.
  priority: 3
  concurrency: 64
  timeoutMs: 6000

shipping:
  role: Shipping specialist
  goal: Answer on order status, tracking, delivery time and fee, changes of address and cancelling.
  priority: 2
  concurrency: 64
  timeoutMs: 6000

catalog:
  role: Product specialist
  goal: Help customers find, compare and buy products, with the right price, stock, size and colour.
  priority: 1
  concurrency: 64
  timeoutMs: 6000

support:
  role: Customer care specialist
  goal: Handle returns, exchanges, warranty, complaints, accounts and shop information, and call staff.
  priority: 2
  concurrency: 64
  timeoutMs: 6000
