# Small numbers in words, as they stand before a noun: "two bedrooms". Words that also mean "a" are left out.
numbers:
  1: one
  2: two, zwei, deux, dos, twee
  3: three, drei, trois, tres, drie
  4: four, vier, quatre, cuatro
  5: five, fünf, cinq, cinco, vijf
  6: six, sechs, seis, zes
  7: seven, sieben, sept, siete, zeven
  8: eight, acht, huit, ocho
  9: nine, neun, nueve, negen
  10: ten, zehn, dix, diez, tien

# These may stand between a number and its noun: "three good sized bedrooms".
adjectives: double, dbl, large, spacious, generous, good, sized, size, well, proportioned, separate, modern, luxury, ensuite,
  en suite, full, große, grandes, belles, amplios, amplias, ruime
