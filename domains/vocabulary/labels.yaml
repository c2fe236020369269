# Words that a label may start or end with, and mean the same.
fillers: product, item, unit, net, total, overall, approx, approximate, ca, available, main, rated, nominal
