# Makes of cars and vans, with their other spellings.
Abarth:
Acura:
Alfa Romeo: Alfa
Alpina:
Alpine:
Aston Martin:
Audi:
Austin:
Bentley:
BMW:
Bugatti:
Buick:
BYD:
Cadillac:
Caterham:
Chery:
Chevrolet: Chevy
Chrysler:
Citroën:
Cupra:
Dacia:
Daewoo:
Daihatsu:
Daimler:
Dodge:
DS: DS Automobiles
Ferrari:
Fiat:
Ford:
Genesis:
GMC:
Haval:
Holden:
Honda:
Hummer:
Hyundai:
Infiniti:
Isuzu:
Iveco:
Jaguar:
Jeep:
Kia:
Lada:
Lamborghini:
Lancia:
Land Rover: Landrover, Range Rover
LDV:
Lexus:
Lincoln:
Lotus:
Lynk & Co:
Mahindra:
Maserati:
Maybach:
Mazda:
McLaren:
Mercedes-Benz: Mercedes, Mercedes-AMG
Mercury:
MG:
MINI:
Mitsubishi:
Morgan:
Nissan: Datsun
Opel:
Peugeot:
Polestar:
Pontiac:
Porsche:
Proton:
RAM:
Renault:
Rolls-Royce:
Rover:
Saab:
SEAT:
Škoda:
smart:
SsangYong:
Subaru:
Suzuki:
Tata:
Tesla:
Toyota:
Triumph:
TVR:
Vauxhall:
Volkswagen: VW
Volvo:
