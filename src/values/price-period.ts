import type { PricePeriod } from '../extract/types.js';
import { matchAt } from './phrase-patterns.js';

const PER = String.raw`(?:\/|per|a|an|each|every|pro|im|je|par|al|por|au|la|za|na|om)\s?`;

function periodPattern(nouns: string, standalone: string): RegExp {
  return new RegExp(String.raw`[\s(*,.–-]{0,4}(?:${PER}(?:${nouns})|${standalone})(?![\p{L}\d²])`, 'iuy');
}

const PERIODS: [PricePeriod, RegExp][] = [
  [
    'MONTH',
    periodPattern(
      'calendar month|month|mth|mnth|mon|mo|monat|mois|mes|mese|mês|maand|mnd|md|mån|månad|måned|kk|mc|mies|miesiąc|měsíc|мес|月',
      String.raw`p\.?c\.?m|p\.?m|p\/m|monthly|monatlich|mtl|(?:kalt|warm)miete|mensuel|mensual(?:es)?|mensili?e?|miesięcznie|(?:cc|hc)\s?\/\s?mois`,
    ),
  ],
  [
    'WEEK',
    periodPattern(
      'week|wk|woche|semaine|semana|settimana|vecka|uge|uke',
      String.raw`p?p?p\.?w|p\/w|weekly|wöchentlich`,
    ),
  ],
  [
    'YEAR',
    periodPattern(
      'year|yr|annum|jahr|an|année|año|anno|ano|jaar|år|rok|год|年',
      String.raw`p\.?a|pax|yearly|annually|jährlich`,
    ),
  ],
  ['DAY', periodPattern('day|night|tag|nacht|jour|nuit|día|noche|giorno|notte|dia|dag|dzień', 'daily|täglich')],
];

/** The period that the text names right at `position`, as in `£950 pcm` or `49 €/Monat`. */
export function periodAt(text: string, position: number): PricePeriod | undefined {
  return PERIODS.find(([, pattern]) => matchAt(pattern, text, position))?.[0];
}
