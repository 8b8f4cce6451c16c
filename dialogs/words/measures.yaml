# How customers give their measures, and how shops write size guides. Model-written.

# What is measured. A class named measureX adds the measure x, which is a length. The replies call it `size.measure.x`.
measureWeight: cân nặng, nặng, cân, số cân, số ký, trọng lượng, weight, weigh, weighs
measureHeight: chiều cao, cao, height, tall
measureAge: độ tuổi, tuổi, tháng tuổi, age, aged, ages
measureBust: vòng ngực, ngực, vòng 1, v1, bust, chest
measureWaist: vòng eo, eo, vòng bụng, bụng, vòng 2, v2, waist
measureHips: vòng mông, mông, vòng hông, vòng 3, v3, hips, hip
measureFoot: chiều dài bàn chân, chiều dài chân, dài bàn chân, dài chân, bàn chân dài, chân dài, bàn chân, chân,
  foot length, foot, feet
measureFinger: chu vi ngón tay, chu vi ngón, chu vi, vòng ngón tay, ngón tay, ni tay, finger, circumference
measureDiameter: đường kính, đường kính trong, diameter
measureWrist: vòng cổ tay, chu vi cổ tay, cổ tay, wrist
measureHead: vòng đầu, chu vi đầu, chu vi vòng đầu, head, head circumference
# These measure the goods, or nothing that chooses a size.
notBodyMeasure: dài, chiều dài, dài áo, dài quần, dài váy, dài tay, tay áo, rộng, ngang, ngang ngực, rộng ngực, vai, ống,
  đùi, bắp tay, bắp chân, cổ chân, gót, gót cao, đế cao, lưng cao, dày, tải trọng, length, width, sleeve, shoulder, inseam, heel

inKilograms: kg, kgs, ký, kí, cân, kilo, kilos, kilogram
inPounds: lb, lbs, pound, pounds
inCentimetres: cm, phân
inMillimetres: mm
inMetres: m, mét
inInches: inch, inches
inFeet: ft, feet, foot
inYears: tuổi, t, y, yo, yrs, year, years
inMonths: tháng, tháng tuổi, th, thg, mo, month, months
andAHalf: rưỡi, and a half

# Between a measure's name and its figure.
beforeFigure: là, khoảng, tầm, cỡ, chừng, độ, từ, được, đo, có, gần, hơn, em, mình, bé, chị, anh, tôi, e, c, mk, dài, is, are, of, about, around, from
# Between two people's figures that share a unit: "47 và 50 ký".
betweenPeople: và, với, and
rangeTo: đến, tới, to
upTo: dưới, đến, tới, tối đa, không quá, under, below, up to, max
atLeast: trên, over, above
orMore: trở lên, and up, or more

sizeLabel: size, sz, cỡ, kích cỡ, số, ni
# Between a measure and the size for it: "24cm đi 38".
wearsSize: đi, mang, mặc, đeo, chọn, lấy
sizeJoiner: và, hoặc, and, or
whatAmount: bao nhiêu, bao, nhiêu, mấy, how many, how much, how, what
oneSize: freesize, free size, fs, one size, onesize
# A sentence with one of these says whom the goods fit, though it names no size.
fitCue: vừa, mặc, phù hợp, dành cho, cho bé, cho trẻ, cho người, fit, fits, suitable
# A sentence with one of these describes whoever is in the photos.
modelCue: người mẫu, mẫu cao, mẫu mặc, mẫu nặng, mẫu ảnh, model
# A question with one of these is on that person. "Mẫu" alone is as often the goods.
modelAsked: người mẫu, bạn mẫu, chị mẫu, c mẫu, anh mẫu, bé mẫu, cô mẫu, mẫu ảnh, mẫu cao, mẫu đang mặc, mẫu mặc size, mẫu mặc sz,
  mẫu trong ảnh cao, mẫu trong hình cao, mẫu trong ảnh mặc, mẫu trong hình mặc, the model

# Whom a product or a chart is for. A product takes no chart that is for others.
wornByWomen: nữ, đầm, váy, bikini, croptop, bầu, women, woman, ladies, dress, dresses, skirt
wornByMen: nam, unisex, men, man
wornByChildren: trẻ em, em bé, cho bé, bé trai, bé gái, sơ sinh, tã, bỉm, kid, kids, children, toddler, nappies, diapers
wornByPets: chó, mèo, thú cưng, dog, cat, pet
# Goods that the chart for clothes says nothing of.
sizedApart: giày, dép, sandal, sneaker, boot, bốt, guốc, nhẫn, vòng tay, lắc, mũ, nón, găng, vớ, thắt lưng, vali, balo, túi,
  nệm, chăn, tã, bỉm, shoes, sneakers, ring, rings, hat, gloves, nappies, diapers
