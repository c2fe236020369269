// All of these are stored as JSON, and handed between threads.
import type { PageKind } from '../../sieve/types.js';
import type { Answer } from '../llm/answer.js';

/** The fields that a ranker chooses, so that it can be in doubt about them. */
export const RANKED_FIELDS = ['name', 'description', 'price'] as const;
export const TAUGHT_FIELDS = [...RANKED_FIELDS, 'brand', 'sku', 'mpn'] as const;
export type RankedField = (typeof RANKED_FIELDS)[number];
export type TaughtField = (typeof TAUGHT_FIELDS)[number];

/** Where a value stands on the pages of one template. */
export interface Pointer {
  /** The looks of its box and of those around it, hashed. */
  place: number;
  /** Which of the lines or prices at that place. Left out: the first. */
  nth?: number;
  /** The hash of the label on the line above. It stands in for `nth`, since tables differ in their rows. */
  above?: number;
  /** The rest of its line. */
  before?: string;
  after?: string;
  /** A description that does not run on into the next line. */
  isOneLine?: boolean;
}

/** What one page's answer or correction teaches. */
export interface Rule {
  field: TaughtField;
  pointer: Pointer;
  /** The place from which the field was read unaided; 0 for none. */
  from: number;
  /** The value is the one that was read unaided. */
  isAsRead?: boolean;
  /** Of the value. */
  hash: number;
}

export interface Lessons {
  rules: Rule[];
  /** The labels of specifications that only the model found. */
  specLabels: string[];
}

export interface PageTemplate {
  /** A page belongs to the template if its name was read from one of these places. */
  namePlaces: number[];
  /** Where most of its pages have each field, with confidence. */
  places: Partial<Record<RankedField, number>>;
  /** The hashes of the lines that most of its pages share. */
  boilerplate: number[];
  /** What several answers of the model agree on. */
  answered?: Lessons;
  corrected?: Rule[];
}

/** What was read for one field, unaided. */
export interface Sighting {
  /** 0 where the page does not show it. */
  place: number;
  confidence: number;
  /** Of each of its lines. */
  hashes: number[];
  /** Something ties it to this very product, so it is content even if other pages share it. */
  isOwn?: boolean;
}

/** All that learning needs from a page. No template or answer has a say in it, so none can feed on itself. */
export interface Sketch extends Partial<Record<RankedField, Sighting>> {
  name: Sighting;
  language?: string;
  /** Of the text of the product's area. */
  digest: string;
  /** Lines that could be a name, and lines of running text: the place and hash of each. */
  titles: [place: number, hash: number][];
  prose: [place: number, hash: number][];
  pricePlaces: number[];
  /** It states measurements, and no specification was found. */
  lacksSpecs?: boolean;
}

export type Doubt = RankedField | 'specs';

/** How a page's reading departs from the unaided one. A page whose guide changes is read again. */
export interface Guide {
  pointers?: Partial<Record<TaughtField, Pointer>>;
  /** These were read from boilerplate, so the next best candidate is taken. */
  avoided?: RankedField[];
  /** The lines that leave its description. */
  boilerplate?: number[];
  specLabels?: string[];
  /** Names the model's answer for this page, and the fields in which that has a say. */
  answer?: { id: string; doubts: Doubt[] };
}

/** What is known of a page before it is read. */
export interface Teaching {
  templates: PageTemplate[];
  answer?: Answer & { id: string };
  /** What a person says that the page is, and shows. Null: it has no such value. */
  kind?: PageKind;
  corrected?: Partial<Record<TaughtField, string | number | null>>;
  wantsOutline?: boolean;
}
