import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DOMAINS } from '../../src/domains/definitions.js';
import { attributeKey, attributeLabel } from '../../src/values/attribute-key.js';
import { convertUnit } from '../../src/values/quantity.js';
import { toSpec } from '../../src/values/spec.js';
import { UNIT_WORDS, unitNamed } from '../../src/values/units.js';

const attributes = DOMAINS.flatMap((domain) => domain.attributes);

describe('toSpec', () => {
  it.each([
    ['Gewicht', '1.500 g', 'de', { key: 'weight', number: 1.5, unit: 'kg' }],
    ['Gewicht', '1.500 g', undefined, { key: 'weight', number: 1.5, unit: 'kg' }],
    ['Net weight', '1.5 KG', 'en', { key: 'weight', number: 1.5, unit: 'kg' }],
    ['Poids (g)', '1 500', 'fr', { key: 'weight', number: 1.5, unit: 'kg' }],
    ['Gewicht in kg', 'ca. 1,5', 'de', { key: 'weight', number: 1.5, unit: 'kg' }],
    ['Length', '1.500"', undefined, { key: 'length', number: 38.1, unit: 'mm' }],
    ['Length', '1 1/2"', 'en', { key: 'length', number: 38.1, unit: 'mm' }],
    ['Width', '2¼ in', 'en', { key: 'width', number: 57.15, unit: 'mm' }],
    ['Height', '23 cm (9 in)', 'en', { key: 'height', number: 230, unit: 'mm' }],
    ['Largo', '10 a 20 cm', 'es', { key: 'length', number: 100, upTo: 200, unit: 'mm' }],
    ['Frequency range', '20Hz - 20KHz', 'en', { key: 'frequencyResponse', number: 20, upTo: 20000, unit: 'Hz' }],
    ['Betriebstemperatur', '-20 ... +60 °C', 'de', { key: 'operatingTemperature', number: -20, upTo: 60, unit: '°C' }],
    ['Operating temp', '32°F to 212°F', 'en', { key: 'operatingTemperature', number: 0, upTo: 100, unit: '°C' }],
    ['Voltage', 'AC 100-240V, 50/60Hz', 'en', { key: 'voltage', number: 100, upTo: 240, unit: 'V' }],
    ['Garantie', '2 Jahre', 'de', { key: 'warranty', number: 24, unit: 'month' }],
    ['Fördermenge', '3 m3/h', 'de', { key: 'flowRate', number: 50, unit: 'l/min' }],
    ['Capacity', '500 ml', 'en', { key: 'volume', number: 0.5, unit: 'l' }],
    ['Capacity', '2 t', 'en', { key: 'loadCapacity', number: 2000, unit: 'kg' }],
    ['Lumens', '800', 'en', { key: 'luminousFlux', number: 800, unit: 'lm' }],
    ['Nut width', '4.2 cm', 'en', { key: 'nutWidth', number: 42, unit: 'mm' }],
    ['Frets', '22', 'en', { key: 'frets', number: 22 }],
  ])('reads %s: %s', (label, text, language, expected) => {
    expect(toSpec(label, text, language)).toEqual({ label, text, ...expected });
  });

  it.each([
    ['Weight', '1.5'],
    ['Weight', '5 V'],
    ['Weight', '5 kg, 10 kg'],
    ['Memory', '512MB / 1GB'],
    ['Voltage', '110/230 V'],
    ['Footprint', '86 x 54 mm'],
    ['Height', `5' 6"`],
    ['Volume', '4 l per hour'],
    ['Network', '5G'],
    ['Design', '2 in 1'],
    ['Lining', '100% polyester'],
    ['Article no.', '595247'],
    ['Batch', '00412'],
  ])('gives %s: %s no number', (label, text) => {
    expect(toSpec(label, text).number).toBeUndefined();
  });

  it('keeps any text as it is, and gives only finite numbers in rising order', async () => {
    const text = fc.string({ unit: fc.constantFrom(...'0159.,-/ x"%'.split(''), 'kg', 'mm', '°F', ' to ') });
    await fc.assert(
      fc.property(fc.constantFrom('Weight', 'Length', 'Temperature', 'Thing'), text, (label, shown) => {
        const spec = toSpec(label, shown);
        expect(spec.text).toBe(shown);
        expect(Number.isFinite(spec.number ?? 0)).toBe(true);
        expect(spec.upTo ?? Infinity).toBeGreaterThanOrEqual(spec.number ?? 0);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('attributeKey', () => {
  it.each([
    ['COLOR', 'colour'],
    ['Цвет', 'colour'],
    ['Maße (B x H x T)', 'dimensions'],
    ['Schlafzimmer', 'bedrooms'],
    ['Hersteller', 'brand'],
    ['Art.-Nr.', 'sku'],
    ['EAN', 'gtin'],
    ['Body', 'body'],
    ['Vitamin A', 'vitaminA'],
    ['Height (with lid)', 'heightWithLid'],
    ['__proto__', 'proto'],
  ])('gives %s the key %s', (label, key) => {
    expect(attributeKey(label)).toBe(key);
  });

  it('maps a key to itself', async () => {
    for (const { key } of attributes) expect(attributeKey(key)).toBe(key);
    await fc.assert(
      fc.property(fc.string(), (label) => {
        expect(attributeKey(attributeKey(label))).toBe(attributeKey(label));
      }),
      { seed: 1 },
    );
  });

  it('has a readable label for known keys only', () => {
    expect(['fuelType', 'ipRating', 'constructor'].map(attributeLabel)).toEqual(['Fuel type', 'IP rating', undefined]);
  });
});

describe('convertUnit', () => {
  it('takes any spelling, and refuses what cannot be converted', () => {
    expect(convertUnit(2, 'lbs', 'g')).toBe(907.185);
    expect(convertUnit(100, 'PS', 'kW')).toBe(73.5499);
    expect(convertUnit(2, 'kg', 'mm')).toBeUndefined();
    expect(convertUnit(2, 'furlong', 'mm')).toBeUndefined();
  });

  it('converts every unit of the vocabulary to its standard unit and back', () => {
    for (const units of Object.values(UNIT_WORDS.measures).map(Object.keys)) {
      for (const unit of units)
        expect(convertUnit(convertUnit(50, unit, units[0])!, units[0], unit)).toBeCloseTo(50, 2);
    }
  });

  it('knows the unit of every attribute', () => {
    const units = attributes.flatMap(({ unit, units }) => (unit ? [unit, ...units] : []));
    expect(units.map((unit) => unitNamed(unit)?.symbol)).toEqual(units);
  });
});
