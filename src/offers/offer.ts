import { z } from 'zod';
import { DOMAINS } from '../domains/definitions.js';
import { toCurrency } from '../values/currency.js';

/** Exports write `null` or an empty text for what they do not know. */
function optional<Schema extends z.ZodType>(schema: Schema): z.ZodOptional<z.ZodType<z.output<Schema> | undefined>> {
  const isBlank = (value: unknown): boolean => value == null || (typeof value === 'string' && value.trim() === '');
  return z.preprocess((value) => (isBlank(value) ? undefined : value), schema.optional()).optional();
}

/** Ids and codes are often stored as numbers. */
const Text = z
  .union([z.string(), z.number()], { error: ({ input }) => (input == null ? 'is missing' : 'must be a text') })
  .transform((value) => String(value).trim());

const NOT_A_PRICE = 'must be a number such as 12.5, and not below zero';
const PlainNumber = z
  .string()
  .trim()
  .regex(/^\d+(?:\.\d+)?$/, NOT_A_PRICE)
  .transform(Number);
const Price = z
  .union([z.number().nonnegative(NOT_A_PRICE), PlainNumber], NOT_A_PRICE)
  // Feeds write 0 for "on request".
  .transform((price) => price || undefined);

const Currency = Text.transform((currency) => toCurrency(currency) ?? currency);

const Value = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const Attributes = z.record(
  z.string(),
  z.union([Value, z.array(Value)], 'must be a text, a number or a list of them'),
  'must be an object of keys and values',
);

const Variant = z.object({
  name: optional(Text),
  sku: optional(Text),
  gtin: optional(Text),
  price: optional(Price),
  currency: optional(Currency),
  availability: optional(Text),
  attributes: optional(Attributes),
});

const DOMAIN_NAMES = DOMAINS.map(({ name }) => name);

/** One seller's offer of one product, as `match`, `dedupe` and `import` read it. Other fields are passed over. */
export const Offer = z.object(
  {
    id: optional(Text),
    /** The seller. */
    source: optional(Text),
    name: Text.refine((name) => name !== '', 'is empty'),
    description: optional(Text),
    brand: optional(Text),
    gtin: optional(Text),
    mpn: optional(Text),
    sku: optional(Text),
    category: optional(Text),
    price: optional(Price),
    currency: optional(Currency),
    availability: optional(Text),
    url: optional(Text),
    image: optional(Text),
    domain: optional(z.enum(DOMAIN_NAMES, `must be one of ${DOMAIN_NAMES.join(', ')}`)),
    attributes: optional(Attributes),
    // Other programs' files use these names for other things, which are passed over.
    regularPrice: optional(Price).catch(undefined),
    period: optional(Text).catch(undefined),
    variants: optional(z.array(Variant)).catch(undefined),
    mergedId: optional(Text),
    mergedFields: optional(Text),
  },
  { error: ({ input }) => (input == null ? 'is missing' : 'must be an object') },
);

export type OfferVariant = z.output<typeof Variant>;
export type Offer = z.output<typeof Offer>;

/** `left.name is missing; right.price must be a number`. `whole` names the value itself. */
export function problemsOf({ issues }: z.ZodError, whole: string): string {
  return issues.map(({ path, message }) => `${path.join('.') || whole} ${message}`).join('; ');
}
