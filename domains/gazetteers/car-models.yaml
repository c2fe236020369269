# Car models of more than one word. Any other model is the word after the make.
1 Series, 2 Series, 3 Series, 4 Series, 5 Series, 6 Series, 7 Series, 8 Series, Série 1, Série 2, Série 3, Série 4, Série 5,
Série 7, 1 Serie, 2 Serie, 3 Serie, 4 Serie, 5 Serie, 7 Serie,
A-Class, B-Class, C-Class, E-Class, G-Class, M-Class, R-Class, S-Class, V-Class, X-Class, A-Klasse, B-Klasse, C-Klasse,
E-Klasse, G-Klasse, S-Klasse, V-Klasse, Classe A, Classe B, Classe C, Classe E, Classe G, Classe S, Classe V, Clase A,
Clase B, Clase C, Clase E, Clase S, Clase V, AMG GT,
Range Rover, Range Rover Sport, Range Rover Evoque, Range Rover Velar, Discovery Sport,
C-Max, Grand C-Max, S-Max, B-Max, Transit Connect, Transit Custom, Transit Courier, Tourneo Connect, Tourneo Custom,
Bronco Sport, Mustang Mach-E, Grand Cherokee, Grand Voyager, Grand Caravan, PT Cruiser, Grand Scenic, Grand Vitara, Grand Picasso,
Grand C4 Picasso, C3 Picasso, C4 Picasso, Xsara Picasso, C3 Aircross, C5 Aircross, C4 Cactus, Grande Punto,
Santa Fe, Ioniq 5, Ioniq 6, Land Cruiser, Yaris Cross, Corolla Cross, Corolla Verso, Eclipse Cross, Space Star,
Model 3, Model S, Model X, Model Y, ID.3, ID.4, ID.5, ID.7, ID. Buzz, Golf Plus, Zafira Tourer, Crossland X, Grandland X,
Mokka X, X-Trail, X-Type, S-Type, F-Type, E-Type, F-Pace, E-Pace, I-Pace, Continental GT, Flying Spur, Silver Shadow,
V8 Vantage, V12 Vantage, DS 3, DS 4, DS 7
