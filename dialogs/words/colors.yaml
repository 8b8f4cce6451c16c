# Colours: `colour: other names, English included`. No name stands twice. Plain "xanh" is its own colour because it
# may mean blue or green. Model-written.

đen: black, đen tuyền, đen nhám, đen bóng
trắng: white, trắng tinh, trắng trơn
trắng ngà: ivory, off white, trắng sữa
kem: cream, trắng kem
be: beige
nude: màu da
xám: ghi, grey, gray
xám đậm: ghi đậm, xám chì, xám than, xám lông chuột, dark grey, dark gray, charcoal, graphite
xám nhạt: ghi nhạt, ghi sáng, xám sáng, xám khói, light grey, light gray
muối tiêu: xám tiêu, heather grey
bạc: silver, ánh bạc
titan: titanium
đỏ: red, đỏ tươi, đỏ cờ
đỏ đô: đỏ rượu, đỏ mận, đỏ đậm, đỏ booc đô, burgundy, bordeaux, maroon, dark red
đỏ gạch: đỏ đất, brick red
đỏ cam: cam đỏ
hồng: pink, màu hường
hồng nhạt: hồng phấn, hồng pastel, hồng baby, light pink, baby pink
hồng đậm: hồng cánh sen, hồng sen, hot pink, fuchsia, magenta
hồng đất: hồng ruốc, hồng vỏ đỗ, dusty pink
cam: orange, da cam
cam đất: cam cháy, terracotta
cam đào: hồng đào, hồng cam, peach
san hô: cam san hô, coral
vàng: yellow, vàng tươi, vàng chanh
vàng nhạt: vàng pastel, light yellow
vàng nghệ: vàng mù tạt, mustard
vàng kim: gold, vàng gold, vàng đồng, golden
vàng hồng: rose gold
xanh: []
xanh dương: xanh biển, xanh nước biển, xanh lam, blue
xanh da trời: xanh trời, xanh dương nhạt, xanh baby, sky blue, light blue, baby blue
xanh navy: navy, xanh than, xanh đen, tím than, xanh tím than, xanh dương đậm, navy blue, dark blue
xanh coban: coban, cobalt, xanh bích, royal blue
xanh lá: xanh lá cây, xanh lục, green
xanh rêu: rêu, xanh lính, xanh bộ đội, xanh oliu, xanh olive, olive, moss green, army green
xanh mint: mint, xanh bạc hà
xanh ngọc: xanh ngọc bích, ngọc lam, turquoise, aqua, cyan
xanh cổ vịt: teal
xanh cốm: xanh bơ, xanh nõn chuối, xanh matcha, xanh lá mạ, lime, light green
tím: purple, violet
tím nhạt: tím pastel, tím hoa cà, tím khoai môn, lavender, lilac
nâu: brown
nâu đậm: nâu đen, nâu cà phê, nâu socola, dark brown
nâu nhạt: nâu tây, nâu sữa, light brown
nâu bò: vàng bò, camel
trong suốt: transparent
nhiều màu: đa sắc, cầu vồng, multicolor, multicolour
