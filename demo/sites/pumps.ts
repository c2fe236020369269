/** An invented range of pumps, which a maker and two shops describe in their own ways. */
export interface Pump {
  model: string;
  kind: string;
  kindInGerman: string;
  gtin: string;
  watts: number;
  litresPerHour: number;
  kilograms: number;
  material: string;
  description: string;
}

export const BRAND = 'Brightwater';

export const PUMPS: Pump[] = [
  {
    model: 'BW-2500',
    kind: 'Pond Pump',
    kindInGerman: 'Teichpumpe',
    gtin: '5061043710016',
    watts: 35,
    litresPerHour: 2500,
    kilograms: 1.5,
    material: 'Plastic',
    description: 'A quiet pump for ponds of up to 5,000 litres. Its wide inlet cage lets leaves pass without clogging.',
  },
  {
    model: 'BW-6000',
    kind: 'Pond Pump',
    kindInGerman: 'Teichpumpe',
    gtin: '5061043710023',
    watts: 80,
    litresPerHour: 6000,
    kilograms: 2.8,
    material: 'Plastic',
    description:
      'Feeds a filter and a waterfall at once. The ceramic shaft is made to run day and night, all year round.',
  },
  {
    model: 'DR-400S',
    kind: 'Drainage Pump',
    kindInGerman: 'Tauchpumpe',
    gtin: '5061043710030',
    watts: 400,
    litresPerHour: 9000,
    kilograms: 4.6,
    material: 'Stainless steel',
    description:
      'Empties a flooded cellar down to the last few millimetres. A float switch starts and stops it by itself.',
  },
  {
    model: 'GP-900X',
    kind: 'Garden Pump',
    kindInGerman: 'Gartenpumpe',
    gtin: '5061043710047',
    watts: 900,
    litresPerHour: 3600,
    kilograms: 7.2,
    material: 'Stainless steel',
    description: 'Draws rainwater from a butt or a shallow well, with enough pressure for three sprinklers at a time.',
  },
];
