-- What release f23ae35 stored of four conversations and a lesson. The people are made up.
PRAGMA user_version = 1;
CREATE TABLE conversations (key TEXT PRIMARY KEY, version INTEGER NOT NULL, memory TEXT NOT NULL, updated_at REAL NOT NULL, address TEXT);
INSERT INTO conversations VALUES ('buying', 2, '{"turns":2,"lastTurnAt":1798900826034,"greeted":true,"language":"vi","addressForm":"neutral","claim":{"phone":"0935555817"},"verified":[],"contact":{"name":"Diệu"},"listed":[],"inView":{"product":"Áo polo nam cá sấu","color":"Trắng","size":"M"},"subject":"buy","question":{"intents":["buy"],"awaits":"address","turn":2,"about":"lấy 2 áo polo nam màu trắng size M"},"flow":{"action":"place_order","intent":"buy","draft":{"cart":[{"product":"Áo polo nam cá sấu","color":"Trắng","size":"M","quantity":2}],"code":"TD80233806"},"awaits":"address"},"unclearTurns":0,"visit":{"beganAt":1798900826026,"standing":"unresolved","wasAskedToRate":false},"recognised":[{"kind":"name","value":"Diệu"}]}', 1798900826034, NULL);
INSERT INTO conversations VALUES ('cancelling', 1, '{"turns":1,"greeted":true,"language":"vi","addressForm":"neutral","claim":{"code":"NM10257","phone":"0866555973"},"verified":["NM10257"],"contact":{},"listed":[],"unclearTurns":0,"flow":{"action":"cancel_order","intent":"cancel_order","draft":{"code":"NM10257"},"readBack":{"token":"6dbdc3b43dcb48a8","change":{"action":"cancel_order","code":"NM10257"},"at":1798900826040,"turn":1},"awaits":"yes"},"question":{"intents":["cancel_order"],"awaits":"yes","turn":1,"about":"hủy đơn NM10257 sđt 0866555973"},"subject":"cancel_order","visit":{"beganAt":1798900826040,"standing":"unresolved","wasAskedToRate":false},"lastTurnAt":1798900826040}', 1798900826040, NULL);
INSERT INTO conversations VALUES ('asking', 1, '{"turns":1,"greeted":true,"language":"vi","addressForm":"neutral","claim":{},"verified":[],"contact":{},"listed":[],"unclearTurns":0,"question":{"intents":["order_status"],"awaits":"proof","turn":1,"about":"đơn của mình tới đâu rồi"},"subject":"order_status","visit":{"beganAt":1798900826042,"standing":"unresolved","wasAskedToRate":false},"lastTurnAt":1798900826042}', 1798900826042, NULL);
INSERT INTO conversations VALUES ('looking', 1, '{"turns":1,"greeted":true,"language":"vi","addressForm":"neutral","claim":{},"verified":[],"contact":{},"listed":[],"unclearTurns":0,"inView":{"product":"Cà vạt lụa bản nhỏ"},"subject":"product_price","visit":{"beganAt":1798900826045,"standing":"answered","wasAskedToRate":false},"lastTurnAt":1798900826045}', 1798900826045, NULL);
CREATE INDEX conversations_by_age ON conversations (updated_at);
CREATE TABLE turns (
     conversation TEXT NOT NULL, number INTEGER NOT NULL, message_id TEXT NOT NULL, record TEXT NOT NULL, at REAL NOT NULL,
     UNIQUE (conversation, number), UNIQUE (conversation, message_id)
   );
INSERT INTO turns VALUES ('buying', 1, 'buying-0', '{"messageId":"buying-0","at":1798900826026,"said":"lấy 2 áo polo nam màu trắng size M","reply":{"text":"Em là trợ lý tự động của Tiệm Nắng Mai ạ.\n\nDạ em ghi lại:\n• 2 × Áo polo nam cá sấu (Trắng, M): 558.000đ\nTiền hàng: 558.000đ, chưa gồm phí ship.\nAnh/chị cho em xin tên người nhận, số điện thoại và địa chỉ nhận hàng nhé.","choices":[],"cards":[]},"trace":{"turnId":"151ab9fd","agents":["catalog"],"intents":["buy"],"routedBy":"classifier","confidence":1,"llmCalls":0,"tokens":0,"cost":0,"tasks":[{"intent":"buy","agent":"catalog","result":"completed","ms":6.5}],"actions":[],"outcome":"asked","level":"full","ms":13}}', 1798900826026);
INSERT INTO turns VALUES ('buying', 2, 'buying-1', '{"messageId":"buying-1","at":1798900826034,"said":"tên Diệu, sđt 0935555817","reply":{"text":"Dạ em ghi lại:\n• 2 × Áo polo nam cá sấu (Trắng, M): 558.000đ\nTiền hàng: 558.000đ, chưa gồm phí ship.\nAnh/chị cho em xin địa chỉ nhận hàng nhé.","choices":[],"cards":[]},"trace":{"turnId":"21f7f53b","agents":["catalog"],"intents":["buy"],"routedBy":"context","confidence":1,"llmCalls":0,"tokens":0,"cost":0,"tasks":[{"intent":"buy","agent":"catalog","result":"completed","ms":0.6}],"actions":[],"outcome":"asked","level":"full","ms":6}}', 1798900826034);
INSERT INTO turns VALUES ('cancelling', 1, 'cancelling-0', '{"messageId":"cancelling-0","at":1798900826040,"said":"hủy đơn NM10257 sđt 0866555973","reply":{"text":"Em là trợ lý tự động của Tiệm Nắng Mai ạ.\n\nDạ đơn NM10257, tổng 354.000đ, gồm:\n• 1 × Bộ pijama lụa nữ (Hồng, L)\nAnh/chị xác nhận hủy đơn NM10257 chứ ạ?","choices":[{"label":"Đồng ý","payload":"yes:6dbdc3b43dcb48a8"},{"label":"Không","payload":"no:6dbdc3b43dcb48a8"}],"cards":[]},"trace":{"turnId":"4a355d85","agents":["shipping"],"intents":["cancel_order"],"routedBy":"keyword","confidence":1,"llmCalls":0,"tokens":0,"cost":0,"tasks":[{"intent":"cancel_order","agent":"shipping","result":"completed","ms":1.6}],"actions":[],"outcome":"asked","level":"full","ms":3}}', 1798900826040);
INSERT INTO turns VALUES ('asking', 1, 'asking-0', '{"messageId":"asking-0","at":1798900826042,"said":"đơn của mình tới đâu rồi","reply":{"text":"Em là trợ lý tự động của Tiệm Nắng Mai ạ.\n\nDạ anh/chị cho em xin mã đơn và số điện thoại đặt hàng để em kiểm tra nhé.","choices":[],"cards":[]},"trace":{"turnId":"8cfeeb5e","agents":["shipping"],"intents":["order_status"],"routedBy":"keyword","confidence":1,"llmCalls":0,"tokens":0,"cost":0,"tasks":[{"intent":"order_status","agent":"shipping","result":"completed","ms":0.2}],"actions":[],"outcome":"asked","level":"full","ms":1}}', 1798900826042);
INSERT INTO turns VALUES ('looking', 1, 'looking-0', '{"messageId":"looking-0","at":1798900826045,"said":"cà vạt lụa giá bao nhiêu","reply":{"text":"Em là trợ lý tự động của Tiệm Nắng Mai ạ.\n\nDạ Cà vạt lụa bản nhỏ giá 159.000đ, đang còn hàng ạ.","choices":[],"cards":[{"kind":"product","title":"Cà vạt lụa bản nhỏ","facts":[{"name":"Giá","value":"159.000đ"},{"name":"Tình trạng","value":"Còn hàng"}],"link":{"label":"Xem sản phẩm","url":"https://example.com/nang-mai/ca-vat-lua-ban-nho"}}]},"trace":{"turnId":"04057b56","agents":["catalog"],"intents":["product_price"],"routedBy":"keyword","confidence":1,"llmCalls":0,"tokens":0,"cost":0,"tasks":[{"intent":"product_price","agent":"catalog","result":"completed","ms":1.8}],"actions":[],"outcome":"answered","level":"full","ms":3}}', 1798900826045);
CREATE INDEX turns_by_age ON turns (at);
CREATE TABLE merged_messages (
     conversation TEXT NOT NULL, message_id TEXT NOT NULL, number INTEGER NOT NULL, PRIMARY KEY (conversation, message_id),
     FOREIGN KEY (conversation, number) REFERENCES turns (conversation, number) ON DELETE CASCADE
   ) WITHOUT ROWID;
CREATE TABLE phones (
     conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE, phone TEXT NOT NULL, PRIMARY KEY (conversation, phone)
   ) WITHOUT ROWID;
INSERT INTO phones VALUES ('cancelling', '0866555973');
INSERT INTO phones VALUES ('buying', '0935555817');
CREATE INDEX conversations_by_phone ON phones (phone);
CREATE TABLE queue_items (
     position INTEGER PRIMARY KEY, queue TEXT NOT NULL, conversation TEXT NOT NULL, id TEXT NOT NULL, item TEXT NOT NULL,
     UNIQUE (queue, conversation, id)
   );
CREATE TABLE queues (queue TEXT NOT NULL, conversation TEXT NOT NULL, due_at REAL NOT NULL, PRIMARY KEY (queue, conversation)) WITHOUT ROWID;
CREATE INDEX queues_by_due ON queues (queue, due_at);
CREATE TABLE tickets (id TEXT PRIMARY KEY, urgent INTEGER NOT NULL, opened_at REAL NOT NULL, closed_at REAL, ticket TEXT NOT NULL);
CREATE INDEX open_tickets ON tickets (urgent DESC, opened_at) WHERE closed_at IS NULL;
CREATE INDEX closed_tickets ON tickets (closed_at) WHERE closed_at IS NOT NULL;
CREATE TABLE ticket_subjects (subject TEXT NOT NULL, ticket_id TEXT NOT NULL, PRIMARY KEY (subject, ticket_id)) WITHOUT ROWID;
CREATE INDEX subjects_of_ticket ON ticket_subjects (ticket_id);
CREATE TABLE counters (key TEXT PRIMARY KEY, total REAL NOT NULL, expires_at REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX counters_by_expiry ON counters (expires_at);
CREATE TABLE "values" (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at REAL);
CREATE INDEX values_by_expiry ON "values" (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE misses (id TEXT PRIMARY KEY, at REAL NOT NULL, miss TEXT NOT NULL);
CREATE INDEX misses_by_age ON misses (at);
CREATE TABLE lessons (id TEXT PRIMARY KEY, at REAL NOT NULL, lesson TEXT NOT NULL);
INSERT INTO lessons VALUES ('lesson-1', 1798900826045, '{"id":"lesson-1","at":1798900826045,"by":"Lan","intent":"taught_rental","examples":[{"text":"shop có cho thuê áo dài chụp kỷ yếu không","conversations":[]}],"answer":{"title":"Cho thuê áo dài","vi":"Dạ shop cho thuê áo dài 90.000đ một ngày ạ."}}');
CREATE TABLE statistics (period TEXT PRIMARY KEY, tally TEXT NOT NULL, expires_at REAL NOT NULL);
CREATE TABLE feeds (
     feed TEXT NOT NULL, position INTEGER NOT NULL, id TEXT NOT NULL, entry TEXT NOT NULL, added_at REAL NOT NULL,
     UNIQUE (feed, position), UNIQUE (feed, id)
   );
CREATE INDEX feeds_by_age ON feeds (added_at) WHERE position = 1;
