import { describe, expect, it } from 'vitest';
import { attributeSpecs, listDomains } from '../../src/domains/domains.js';
import { UsageError } from '../../src/errors.js';
import { readSubject } from '../../src/extract/read-subject.js';
import { parsePage } from '../../src/page/parse-page.js';

async function read(name, lines, { language = 'en', domain = undefined as string | undefined, head = '' } = {}) {
  const items = lines.map((line) => `<li>${line}</li>`).join('');
  const html = `<html lang="${language}"><title>${name}</title>${head}<main><h1>${name}</h1><ul>${items}</ul></main>`;
  return (await readSubject(parsePage({ html, url: 'https://example.com/1' }), domain))!;
}

describe('a car', () => {
  it('is read from its name and its labelled values', async () => {
    const lines = [
      '£9,995',
      'Mileage: 45,000',
      'Registered: March 2015',
      'Gearbox: Semi-Auto',
      'Colour: Deep Blue',
      'Seats: 5',
    ];
    const { domain, product } = await read('VW Golf Plus 1.6 TDI 5dr Hatchback', lines, { language: 'en-GB' });
    expect(domain).toBe('used-cars');
    expect(product.attributes).toEqual({
      make: 'Volkswagen',
      model: 'Golf Plus',
      year: 2015,
      mileage: 45000,
      mileageUnit: 'mi',
      fuelType: 'diesel',
      transmission: 'automatic',
      bodyType: 'hatchback',
      colour: 'Deep Blue',
      doors: 5,
      engineSize: 1.6,
    });
    expect(product.specs?.map(({ key }) => key)).toEqual(['seats']);
    expect(product.evidence).toContainEqual(
      expect.objectContaining({ field: 'attributes.year', text: 'Registered: March 2015' }),
    );
  });

  it('is read from bare lines, but not from its equipment', async () => {
    const lines = ['2019', '45,000 miles', 'Petrol | Silver', 'Electric windows', 'Manual air conditioning'];
    expect((await read('Peugeot 2008', lines)).product.attributes).toEqual({
      make: 'Peugeot',
      model: '2008',
      year: 2019,
      mileage: 45000,
      mileageUnit: 'mi',
      fuelType: 'petrol',
      colour: 'Silver',
    });
  });

  it.each([
    ['de', ['Kilometerstand: 82.000 km', 'Erstzulassung: 03/2018', 'Kraftstoff: Benzin', 'Hubraum: 1.199 cm³']],
    ['fr', ['Kilométrage : 82 000 km', 'Année : 2018', 'Énergie : Essence', 'Cylindrée : 1199']],
    ['es', ['Kilómetros: 82.000', 'Año: 2018', 'Combustible: Gasolina', 'Cilindrada: 1.199 cc']],
    ['nl', ['Tellerstand: 82.000 km', 'Bouwjaar: 2018', 'Brandstof: Benzine', 'Motorinhoud: 1,2 liter']],
  ])('is read in %s', async (language, lines) => {
    const { product } = await read('Citroen C3', lines, { language });
    expect(product.attributes).toMatchObject({
      make: 'Citroën',
      mileage: 82000,
      mileageUnit: 'km',
      year: 2018,
      fuelType: 'petrol',
      engineSize: 1.2,
    });
  });

  it('is read from structured data', async () => {
    const car = {
      '@type': 'Car',
      name: 'Kia Rio',
      mileageFromOdometer: { value: 9000, unitCode: 'KMT' },
      fuelType: 'Hybrid',
    };
    const { product } = await read('Kia Rio', [], {
      head: `<script type="application/ld+json">${JSON.stringify(car)}</script>`,
    });
    expect(product.attributes).toMatchObject({ mileage: 9000, mileageUnit: 'km', fuelType: 'hybrid' });
  });
});

describe('a home', () => {
  it.each([
    [
      'en',
      '3 bedroom semi-detached house for sale',
      ['12 Mill Road, Witney, OX28 6AB', '2 bathrooms', '1 reception room', '1,076 sq ft'],
      {
        location: '12 Mill Road, Witney, OX28 6AB',
        postcode: 'OX28 6AB',
        bedrooms: 3,
        bathrooms: 2,
        receptions: 1,
        floorArea: 100,
        propertyType: 'semi-detached',
        legalStatus: 'for-sale',
        offerType: 'for sale',
      },
    ],
    [
      'de',
      'Helle 2,5-Zimmer-Wohnung zur Miete',
      ['Mühlweg 4, 35390 Gießen', 'Wohnfläche: ca. 64,5 m²'],
      {
        location: 'Mühlweg 4, 35390 Gießen',
        postcode: '35390',
        rooms: 2.5,
        floorArea: 64.5,
        propertyType: 'flat',
        legalStatus: 'to-let',
        offerType: 'to rent',
      },
    ],
    [
      'fr',
      'Maison 5 pièces à vendre',
      ['3 chambres', 'Surface : 120 m²'],
      { rooms: 5, bedrooms: 3, floorArea: 120, propertyType: 'house', legalStatus: 'for-sale', offerType: 'for sale' },
    ],
    [
      'es',
      'Piso en venta en Ruzafa, Valencia',
      ['2 dormitorios', '1 baño', '80 m2'],
      {
        location: 'Ruzafa, Valencia',
        bedrooms: 2,
        bathrooms: 1,
        floorArea: 80,
        propertyType: 'flat',
        legalStatus: 'for-sale',
        offerType: 'for sale',
      },
    ],
    [
      'nl',
      'Appartement te huur',
      ['Aantal kamers: 3', 'Woonoppervlakte: 70 m²'],
      { rooms: 3, floorArea: 70, propertyType: 'flat', legalStatus: 'to-let', offerType: 'to rent' },
    ],
  ])('is read in %s', async (language, name, lines, attributes) => {
    const { domain, product } = await read(name, lines, { language });
    expect([domain, product.attributes]).toEqual(['real-estate', attributes]);
  });
});

describe('the domain', () => {
  it.each([
    ['1967 Ford Mustang 4.7 Coupe', ['Scale: 1:18', 'Doors: 2']],
    ['Ford Focus 2012 1.6 diesel manual gearbox', ['Mileage: 80,000 miles', '<button>Add to basket</button>']],
    ['Touring tyre', ['Brand: Acme', 'Mileage: 50,000 miles']],
    ['Honda generator', ['Fuel: Petrol', 'Engine size: 0.7 l']],
    ['Wooden dolls house with 3 bedrooms', ['Rooms: 6']],
  ])('of %s is products', async (name, lines) => {
    const { domain, product } = await read(name, lines);
    expect([domain, product.attributes]).toEqual(['products', undefined]);
  });

  it('can be given', async () => {
    expect(await read('Ford Focus', [], { domain: 'used-cars' })).toMatchObject({
      product: { attributes: { make: 'Ford' } },
    });
    expect(await read('Ford Focus', ['Mileage: 9 km'], { domain: 'products' })).toMatchObject({ domain: 'products' });
  });

  it('must be a known one', async () => {
    await expect(read('Yawl', [], { domain: 'boats' })).rejects.toEqual(
      new UsageError('Unknown domain "boats". The domains are products, real-estate, used-cars.'),
    );
    expect(listDomains().find(({ name }) => name === 'real-estate')?.attributeKeys).toContain('floorArea');
  });

  it('gives its attributes to facets in one unit', () => {
    const numbers = (values) => attributeSpecs('used-cars', values).map(({ number, unit }) => [number, unit]);
    expect(numbers({ mileage: 1000, mileageUnit: 'mi' })).toEqual([[1609.34, 'km']]);
    expect(numbers({ mileage: 1000, mileageUnit: 'km', doors: 5 })).toEqual([
      [1000, 'km'],
      [5, undefined],
    ]);
    expect(numbers({ mileage: 1000 })).toEqual([[undefined, undefined]]);
  });
});

it('stores no contact details', async () => {
  const head =
    '<meta name="description" content="A quiet pump for the garden. Call Firstname Lastname on 020 7946 0123.">';
  const lines = [
    'Weight: 5 kg',
    'Contact: Firstname Lastname',
    'Warranty: ask service@example.com',
    'Contact material: Silver',
  ];
  const { product } = await read('Garden pump', lines, { head });
  expect(product.specs?.map(({ key }) => key)).toEqual(['weight', 'contactMaterial']);
  expect(JSON.stringify(product)).not.toMatch(/Lastname|7946|service@/);
});

it('no contact detail is kept in a brand, a category or a variant', async () => {
  const offer = (name) => ({ '@type': 'Offer', name, sku: name.slice(0, 3), price: 5, priceCurrency: 'EUR' });
  const data = {
    '@type': 'Product',
    name: 'Jam pan',
    brand: 'sales@shop.example',
    category: 'Pans > sales@shop.example',
    offers: [offer('Small'), offer('Large, from sales@shop.example')],
  };
  const html = `<script type="application/ld+json">${JSON.stringify(data)}</script><h1>Jam pan</h1><p class="price">€5.00</p>`;
  const { product } = await readSubject(parsePage({ html, url: 'https://shop.example/products/jam-pan' }));
  expect(product.variants).toHaveLength(2);
  expect(JSON.stringify(product)).not.toContain('sales@');
});
