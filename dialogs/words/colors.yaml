# Colours: `colour: its English name, other names`. No name stands twice. Plain "xanh" is its own colour because it
# may mean blue or green. Model-written.

đen: black, đen tuyền, đen nhám, đen bóng
trắng: white, trắng tinh, trắng trơn
trắng ngà: ivory, off white, trắng sữa
kem: cream, trắng kem
be: beige
nude: nude, màu da
xám: grey, ghi, gray
xám đậm: dark grey, ghi đậm, xám chì, xám than, xám lông chuột, dark gray, charcoal, graphite
xám nhạt: light grey, ghi nhạt, ghi sáng, xám sáng, xám khói, light gray
muối tiêu: heather grey, xám tiêu
bạc: silver, ánh bạc
titan: titanium
đỏ: red, đỏ tươi, đỏ cờ
đỏ đô: burgundy, đỏ rượu, đỏ mận, đỏ đậm, đỏ booc đô, bordeaux, maroon, dark red
đỏ gạch: đỏ đất, brick red
đỏ cam: orange red, cam đỏ
hồng: pink, màu hường
hồng nhạt: light pink, hồng phấn, hồng pastel, hồng baby, baby pink
hồng đậm: hot pink, hồng cánh sen, hồng sen, fuchsia, magenta
hồng đất: dusty pink, hồng ruốc, hồng vỏ đỗ
cam: orange, da cam
cam đất: terracotta, cam cháy
cam đào: peach, hồng đào, hồng cam
san hô: coral, cam san hô
vàng: yellow, vàng tươi, vàng chanh
vàng nhạt: light yellow, vàng pastel
vàng nghệ: mustard, vàng mù tạt
vàng kim: gold, vàng gold, vàng đồng, golden
vàng hồng: rose gold
xanh: blue or green
xanh dương: blue, xanh biển, xanh nước biển, xanh lam
xanh da trời: sky blue, xanh trời, xanh dương nhạt, xanh baby, light blue, baby blue
xanh navy: navy, xanh than, xanh đen, tím than, xanh tím than, xanh dương đậm, navy blue, dark blue
xanh coban: cobalt, coban, xanh bích, royal blue
xanh lá: green, xanh lá cây, xanh lục
xanh rêu: moss green, rêu, xanh lính, xanh bộ đội, xanh oliu, xanh olive, olive, army green
xanh mint: mint, xanh bạc hà
xanh ngọc: turquoise, xanh ngọc bích, ngọc lam, aqua, cyan
xanh cổ vịt: teal
xanh cốm: light green, xanh bơ, xanh nõn chuối, xanh matcha, xanh lá mạ, lime
tím: purple, violet
tím nhạt: lavender, tím pastel, tím hoa cà, tím khoai môn, lilac
nâu: brown
nâu đậm: dark brown, nâu đen, nâu cà phê, nâu socola
nâu nhạt: light brown, nâu tây, nâu sữa
nâu bò: camel, vàng bò
trong suốt: transparent
nhiều màu: multicolour, đa sắc, cầu vồng, multicolor
