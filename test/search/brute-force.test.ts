import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countsOf, product, searchOver } from './catalogue.js';

const colours = fc.subarray(['Red', 'Green', 'Blue']);
const companyId = fc.constantFrom('company_a', 'company_b');
const item = fc.record({
  name: fc.constantFrom(...'ABCDEFGH'.split('')),
  colours,
  // No offer takes the product out of search.
  offers: fc.array(fc.record({ companyId, price: fc.nat(9), currency: fc.constant('EUR') }), { maxLength: 3 }),
});
const question = fc.record({ colours, companyId, max: fc.nat(9) });

test('hits and counts agree with a brute-force answer, through inserts, updates and removals', () => {
  const property = fc.property(fc.array(item, { maxLength: 20 }), question, (changes, asked) => {
    const { catalogue, names, facet } = searchOver([]);
    for (const { name, offers, colours: own } of changes) {
      const specs = own.map((colour) => ['Colour', colour]);
      catalogue.apply({ products: [product(name, { offers, specs })], companies: [], removedIds: [] });
    }
    const items = [...new Map(changes.map((change) => [change.name, change])).values()];
    const hasColour = (candidate, wanted) =>
      wanted.length === 0 || wanted.some((colour) => candidate.colours.includes(colour));
    const hasOffer = ({ offers }, seller) =>
      offers.some((offer) => offer.companyId === seller && offer.price <= asked.max);
    const matching = (wanted, seller) =>
      items.filter((candidate) => hasColour(candidate, wanted) && hasOffer(candidate, seller));
    const filters = [
      { key: 'colour', values: asked.colours },
      { key: 'company', values: [asked.companyId] },
      { key: 'price', max: asked.max },
    ];

    expect(names({ filters })).toEqual(
      matching(asked.colours, asked.companyId)
        .map(({ name }) => name)
        .toSorted(),
    );
    const [byColour, bySeller] = ['colour', 'company'].map((key) => countsOf(facet(key, { filters })));
    for (const colour of ['Red', 'Green', 'Blue'])
      expect(byColour[colour] ?? 0).toBe(matching([colour], asked.companyId).length);
    for (const seller of 'ab')
      expect(bySeller[`Shop ${seller}`] ?? 0).toBe(matching(asked.colours, `company_${seller}`).length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
