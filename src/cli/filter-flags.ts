import { z } from 'zod';
import { UsageError } from '../errors.js';
import { problemsOf } from '../offers/offer.js';
import type { Filter } from '../search/types.js';

const COMPARISON = /^([^<>!=]+)(!=|<=|>=|=)(.+)$/s;
const BOUND = /^(-?\d+(?:\.\d+)?) ?([^\d\s.,].*)?$/;

/** `FilterInput` of the API. */
const ApiFilter = z.strictObject({
  key: z.string(),
  values: z.array(z.string()).nullish(),
  exclude: z.array(z.string()).nullish(),
  min: z.number().nullish(),
  max: z.number().nullish(),
  unit: z.string().nullish(),
});

function fromJson(text: string): Filter[] {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new UsageError(`The filter ${text} is not JSON, such as {"key": "price", "max": 100}.`);
  }
  const { data, error } = z.array(ApiFilter).safeParse([json].flat());
  if (error) throw new UsageError(`The filter ${text} is not valid: ${problemsOf(error, 'it')}.`);
  return data;
}

function fromComparison(text: string): Filter {
  const [, key, sign, value] = COMPARISON.exec(text)?.map((part) => part.trim()) ?? [];
  if (!key || !value) {
    throw new UsageError(`"${text}" is no filter. Write brand=Acme, brand!=Acme, 'price<=100' or 'weight>=500 g'.`);
  }
  if (sign === '=') return { key, values: [value] };
  if (sign === '!=') return { key, exclude: [value] };
  const [, number, unit] = BOUND.exec(value) ?? [];
  if (!number) throw new UsageError(`"${text}" needs a plain number, such as 1299.5, and then any unit.`);
  return { key, [sign === '>=' ? 'min' : 'max']: Number(number), unit };
}

/** All must hold, but of several `=` on one key, any one will do. */
export function filtersOf(flags: string[]): Filter[] {
  const isJson = (flag: string): boolean => /^\s*[[{]/.test(flag);
  const compared = flags.filter((flag) => !isJson(flag)).map(fromComparison);
  const choices = Map.groupBy(
    compared.filter(({ values }) => values),
    ({ key }) => key.toLowerCase(),
  );
  return [
    ...[...choices.values()].map((same) => ({ ...same[0]!, values: same.flatMap(({ values }) => values ?? []) })),
    ...compared.filter(({ values }) => !values),
    ...flags.filter(isJson).flatMap(fromJson),
  ];
}
