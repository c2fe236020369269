# Each measure lists its units and their other spellings. The first unit is the measure's standard one.
# Three capitals are the UN/CEFACT code that structured data uses.
# A single letter matches in the case given here; longer spellings match in any case.
measures:
  length:
    mm: millimeter, millimeters, millimetre, millimetres, мм, MMT
    nm: nanometer, nanometers, nanometre, nanometres
    µm: μm, um, micron, microns, мкм
    cm: cms, centimeter, centimeters, centimetre, centimetres, см, CMT
    m: meter, meters, metre, metres, mètre, mètres, metro, metros, metri, mtr, mtrs, м
    km: kms, kilometer, kilometers, kilometre, kilometres, kilomètres, kilómetros, км, KMT
    in: inch, inches, ", ”, ″, “, '', Zoll, pouce, pouces, pulgadas, pollici, polegadas, cali, inç, INH
    ft: foot, feet, ', ’, ′, FOT
    yd: yds, yard, yards
    mi: mile, miles, mls, Meilen, millas, mijl, SMI
  mass:
    kg: kgs, kilo, kilos, kilogram, kilograms, Kilogramm, кг, KGM
    mg: мг
    g: gr, gm, gms, gram, grams, Gramm, grammes, gramos, grammi, г, гр, GRM
    t: ton, tons, tonne, tonnes, Tonnen, toneladas
    oz: ounce, ounces, ONZ
    lb: lbs, pound, pounds, LBR
  volume:
    l: L, lt, ltr, ltrs, liter, liters, litre, litres, litro, litros, litri, л
    ml: milliliter, milliliters, millilitre, millilitres, мл, MLT
    cl:
    cm³: cc, ccm, CMQ
    m³: cbm
    fl oz: fl. oz, fl.oz, floz, fluid ounces
    qt: quart, quarts
    gal: gallon, gallons
    ft³: cu ft, cu. ft, cubic feet
  area:
    m²: qm, sqm, sq m, sq. m, sq.m, square metres, square meters, Quadratmeter, м², MTK
    mm²:
    cm²:
    ft²: sqft, sq ft, sq. ft, sq.ft, square feet, FTK
    ha: hectare, hectares, Hektar
    acre: acres
  time:
    h: hr, hrs, hour, hours, Std, Stunde, Stunden, heure, heures, hora, horas, uur, ore, saat, ч
    ms:
    s: sec, secs, second, seconds, Sekunden, secondes, segundos
    min: mins, minute, minutes, Minuten, minutos, minuti, dakika, мин
    day: days, Tag, Tage, jour, jours, días, dagen, giorni, dni, gün
    week: weeks, Wochen, semaines, semanas, weken
    month: months, Monat, Monate, mois, meses, maanden, mesi, miesięcy, miesiące, ay, мес, месяцев
    year: years, yr, yrs, Jahr, Jahre, an, ans, año, años, jaar, anni, anos, lata, yıl, år, год, года, лет
  temperature:
    °C: ºC, ˚C, ℃, ° C, oC, °С, deg C, degrees C, Celsius
    °F: ºF, ˚F, ℉, ° F, deg F, degrees F, Fahrenheit
  colour temperature:
    K: kelvin, °K
  power:
    W: w, watt, watts, Wp, Вт, WTT
    mW:
    kW: kilowatt, kilowatts, кВт, KWT
    MW:
    hp: bhp, horsepower
    PS: cv, ch, pk
  energy:
    Wh:
    kWh:
    J: joule, joules
    kJ:
  voltage:
    V: v, volt, volts, VDC, VAC, В, VLT
    mV:
    kV:
  current:
    A: amp, amps, ampere, amperes, А
    mA: мА
    µA: μA, uA
  charge:
    mAh: мАч
    Ah:
  resistance:
    Ω: ohm, ohms, Ом
    kΩ: kohm, kohms
  frequency:
    Hz: hertz, Гц
    kHz: кГц
    MHz: МГц
    GHz: ГГц
  pressure:
    bar: bars, бар
    mbar:
    Pa:
    hPa:
    kPa:
    MPa: N/mm², МПа
    GPa:
    psi:
  force:
    N: newton, newtons
    kN:
    lbf:
  torque:
    Nm: N·m, N.m, N-m
    lb-ft: ft-lb, ft-lbs, ft.lbs
  data:
    GB: Go, ГБ
    kB:
    MB: Mo, МБ
    TB: ТБ
  flow:
    l/min: lpm, л/мин
    l/s:
    l/h: lph
    m³/h: m³/hr
    gal/min: gpm
    ft³/min: cfm
  speed:
    km/h: kph, kmh, km/u, км/ч
    m/s:
    mph:
  rotation:
    rpm: U/min, 1/min, /min, min-1, min⁻¹, r/min, tr/min, giri/min, об/мин
  density:
    kg/m³: g/l
    g/cm³: g/ml, gr/ml, kg/l, kg/lt, gr/cm³, g/cc, kg/dm³
  area density:
    g/m²: gsm, gr/m²
    kg/m²:
  luminous flux:
    lm: lumen, lumens, лм
  sound level:
    dB: dBA, dB(A), дБ
  angle:
    °: º, deg, degree, degrees, Grad
  share:
    "%": percent
  pixels:
    MP: megapixel, megapixels

# The units that the `convert` package lacks, each as a multiple of its measure's standard unit.
factors:
  month: 730 # The package has 30 days, which would make a year more than 12 months.
  PS: 735.49875
  mV: 0.001
  kV: 1000
  mA: 0.001
  µA: 0.000001
  Ah: 1000
  kΩ: 1000
  lb-ft: 1.3558179
  l/s: 60
  l/h: 0.016666667
  m³/h: 16.666667
  gal/min: 3.7854118
  ft³/min: 28.316847
  m/s: 3.6
  mph: 1.609344
  g/cm³: 1000
  kg/m²: 1000

# Words that may stand before a quantity without changing its number.
qualifiers: approx, approximately, about, around, appr, ca, circa, c, env, environ, aprox, ongeveer, etwa, max, maximum,
  min, minimum, up to, upto, bis, bis zu, jusqu'à, hasta, tot, fino a, до, from, von, de, van, da, от, DC, AC

# Words between the two ends of a range.
ranges: to, bis, à, a, tot, hasta, до
