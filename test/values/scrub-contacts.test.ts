import { describe, expect, it } from 'vitest';
import { contactScrubber } from '../../src/values/scrub-contacts.js';

describe('contactScrubber', () => {
  it.each([
    ['Write to first.last@example.com.', 'Write to [removed].'],
    ['Write to first (at) example (dot) com', 'Write to [removed]'],
    ['Questions? +44 (0)20 7946 0123', 'Questions? [removed]'],
    ['Tel. 030/23125-123, Fax: 23125 124', 'Tel. [removed], Fax: [removed]'],
    ['Phone: 02079460123', 'Phone: [removed]'],
    ['Viewings on 020 7946 0123 or (202) 555-0123.', 'Viewings on [removed] or [removed].'],
    ['020 7946 0123 / 07700 900123', '[removed]'],
    ['Anytown, FL 34238 (202) 555-0123 (202) 555-0124', 'Anytown, FL 34238 [removed] [removed]'],
    ['Contact person: Firstname Lastname', 'Contact person: [removed]'],
    ['Try me, Firstname, on 07700 900123', 'Try me, [removed], on [removed]'],
    ['Infos au 01 99 00 12 34', 'Infos au [removed]'],
    ['Contact: Firstname Lastname', 'Contact: [removed]'],
    ['Please call Mr Lastname about delivery.', 'Please call Mr [removed] about delivery.'],
    ['Contact Firstname Lastname for details.', 'Contact [removed] for details.'],
    ['Call Firstname on 07700 900123.', 'Call [removed] on [removed].'],
    ['Ihr Ansprechpartner ist Herr Dr. Vorname von Nachname.', 'Ihr Ansprechpartner ist Herr Dr. [removed].'],
    ['Firstname Lastname, Sales Manager\nTel: 020 7946 0123', '[removed], Sales Manager\nTel: [removed]'],
    ['Firstname Lastname (first@example.com)', '[removed] ([removed])'],
    ['Firstname Lastname can be reached at first@example.com', '[removed] can be reached at [removed]'],
    [
      'Questions go to our sales manager Firstname Lastname, 020 7946 0123',
      'Questions go to our sales manager [removed], [removed]',
    ],
    ['Model X-200, 120 x 60 cm, call 020 7946 0123', 'Model X-200, 120 x 60 cm, call [removed]'],
  ])('scrubs %s', (text, scrubbed) => {
    expect(contactScrubber()(text)).toBe(scrubbed);
  });

  it.each([
    'EAN 4006381333931, UPC 036000291452, ISBN 0-306-40615-2',
    'Part no. 0601 234 567 replaces 212-555-0123',
    'Phone holder 4006381333931',
    '1200 x 600 x 450 mm, -20 +60 °C, 100-240 V, 1 000 000 cycles',
    'pH 6.5 - 10.125',
    'GSM: 850/900/1800, cell 18650 3.7 V, contact life 1 000 000 cycles',
    'Valid from 01.02.2024 10:30',
    'KT-0123-456-789B',
    'Boots by Dr. Martens and a Mr. Coffee machine',
    'Contact: Gold plated',
    'Contact Grill XL2 with timer',
    'Call of Duty for two players',
    'A Third Person Action Game',
    '90 dB@1kHz, see logo@2x.png',
  ])('leaves %s alone', (text) => {
    expect(contactScrubber()(text)).toBe(text);
  });

  it('spares the product’s own brand and number', () => {
    const scrub = contactScrubber(['Firstname Lastname', '0601 234 567']);
    expect(scrub('Drill 0601 234 567. Contact Firstname Lastname at shop@example.com')).toBe(
      'Drill 0601 234 567. Contact Firstname Lastname at [removed]',
    );
  });
});
