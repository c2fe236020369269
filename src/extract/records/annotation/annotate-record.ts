// Annotation of a record: every place in it that may hold a value of one of its domain's attributes.
import type { Annotation } from '../../../domains/annotate.js';
import { type AttributeReader, readersOf } from '../../../domains/attribute-reader.js';
import type { Domain } from '../../../domains/definitions.js';
import { coverage } from '../../../domains/read-attributes.js';
import type { Page } from '../../../page/model.js';
import { fold } from '../../../values/words.js';
import { lineAt } from '../../product/area/lines.js';
import type { Mention } from '../alignment/align.js';
import { elementsOf } from '../run.js';
import { type Field, isWithin, joinCells, type RecordText } from './fields.js';
import { cluesAbout, columnHeader, valueBeside } from './labelled-cells.js';

export interface Value extends Pick<Annotation, 'value' | 'unit'> {
  /** Its field holds nothing else. */
  fillsField?: boolean;
}

export type Mentions = Map<AttributeReader, Mention<Value>[]>;

/** By where a value stands: under a label, beside an icon, among other values, in the title, in a line or in prose. */
export const STRENGTH = { labelled: 1, clued: 0.9, listed: 0.75, title: 0.6, line: 0.45, prose: 0.2 };
const UNSEEN_FACTOR = 0.3;
const LEAST_COVERAGE = 0.6;
const MAX_CHARS = { label: 40, line: 70, value: 120, pairs: 240 };
const BETWEEN_PAIRS = /\s[|•·]\s|,\s(?=[^,]{1,30}:)|(?<=\d)\s(?=\p{L}[^:\d]{1,20}:)/u;

class RecordAnnotator {
  readonly mentions: Mentions;

  constructor(
    private readonly page: Page,
    private readonly record: RecordText,
    private readonly readers: AttributeReader[],
  ) {
    this.mentions = new Map(readers.map((reader) => [reader, []]));
  }

  /** `Mileage` before `45,000`, `Mileage: 45,000`, or a column under `Mileage`. */
  noteLabelled(): void {
    for (const [at, cell] of this.record.cells.entries()) {
      if (this.#isLabel(cell)) {
        const value = valueBeside(this.record, at);
        if (value && !this.#isLabel(value)) this.#noteUnder(cell.text, value.text.replace(/^:\s?/, ''), value);
      } else if (cell.text.length <= MAX_CHARS.pairs) {
        this.#noteUnder(columnHeader(this.page, cell), cell.text, cell);
        for (const pair of cell.text.split(BETWEEN_PAIRS)) {
          const [, label, text = ''] = /^([^:]+):\s?(.+)$/.exec(pair) ?? /^(\D+) (\d.*)$/.exec(pair) ?? [];
          this.#noteUnder(label, text, cell);
        }
      }
    }
  }

  /** A number beside the picture of a bed, or a text in a box called `address`. */
  noteClued(): void {
    for (const field of this.record.fields.filter(({ text }) => text.length <= MAX_CHARS.value)) {
      const clues = cluesAbout(this.page, field);
      const named = this.readers.filter((reader) => reader.isShownBy(clues));
      // A box called `beds-baths` does not say which of its numbers is which.
      if (named.length > 1 && /^[\d\s.,]+$/.test(field.text)) continue;
      for (const reader of named) {
        this.#note(reader, reader.readLabelled('', field.text, this.page.language), field, STRENGTH.clued);
      }
    }
  }

  /** A ribbon such as `Sold` is often a picture. */
  noteRibbons(): void {
    const [first] = this.record.cells;
    for (const element of elementsOf(this.page, this.record.run)) {
      const { tag, attributes, textStart: start, hidden } = element;
      const text = tag === 'img' && !hidden && attributes.alt;
      if (!first || !text || text.length > MAX_CHARS.label) continue;
      for (const reader of this.readers.filter(({ attribute }) => attribute.type === 'choice')) {
        const value = reader.findAll(text).find((mention) => coverage(text, [mention]) === 1);
        const field = { ...first, text, element, start, end: start, wrappers: [], slot: 0 };
        this.#note(reader, value, field, STRENGTH.line);
      }
    }
  }

  /** The values that the domain's gazetteers and patterns know with no label. */
  noteUnlabelled(title: Field | undefined): void {
    for (const cells of Map.groupBy(this.record.cells, ({ start }) => lineAt(this.page, start)).values()) {
      const { text, offsets } = joinCells(cells);
      const found = this.#findIn(text, cells.at(-1) as Field);
      const byCell = Map.groupBy(found, ({ mention }) => offsets.findLastIndex((offset) => offset <= mention.start));
      for (const [at, inside] of byCell) {
        const [cell, offset = 0] = [cells[at] as Field, offsets[at]];
        const spans = inside.map(({ mention }) => ({
          start: mention.start - offset,
          end: Math.min(cell.text.length, mention.end - offset),
        }));
        const isListed = cell.text.length <= MAX_CHARS.value && coverage(cell.text, spans) >= LEAST_COVERAGE;
        const isInTitle = !!title && isWithin(cell, title);
        const place = isListed ? 'listed' : isInTitle ? 'title' : cell.text.length <= MAX_CHARS.line ? 'line' : 'prose';
        // Prose says first what it is about. Elsewhere the domain's order holds: a `hatch convertible` is a convertible.
        if (place === 'prose') inside.sort((a, b) => a.mention.start - b.mention.start);
        for (const { reader, mention } of inside) {
          this.#note(reader, isInTitle ? mention : reader.asShown(mention, text), cell, STRENGTH[place]);
        }
      }
    }
  }

  /** A word such as `Garage` or `Gas` means a value only where it stands alone, and one attribute knows it. */
  noteVague(): void {
    for (const cell of this.record.cells.filter(({ text }) => text.length <= MAX_CHARS.label)) {
      const known = this.readers.flatMap((reader) => (reader.isVague(cell.text) ? [reader] : []));
      if (known[0] && !known[1]) this.#note(known[0], known[0].readLabelled('', cell.text), cell, STRENGTH.prose / 2);
    }
  }

  #findIn(text: string, lastCell: Field): { reader: AttributeReader; mention: Annotation }[] {
    const found: { reader: AttributeReader; mention: Annotation }[] = [];
    for (const reader of this.readers) {
      const { follows } = reader.attribute;
      // Titles that a program has put together name the make twice.
      const leaders = found.filter((other) => other.reader.attribute.key === follows).map(({ mention }) => mention);
      const isRepeated = ({ start, end }: Annotation): boolean =>
        fold(text.slice(end + 1)).startsWith(fold(text.slice(start, end)));
      const leader = leaders.find((mention) => !isRepeated(mention));
      const mentions = follows
        ? ((leader && reader.findAfter(text, leader)) ?? [])
        : reader.findAll(text, this.page.language);
      for (const mention of [mentions].flat()) found.push({ reader, mention });
      if (leader?.start === 0 && leader.end === text.length && !this.mentions.get(reader)?.length)
        this.#noteInNextCell(reader, lastCell);
    }
    return found;
  }

  #noteInNextCell(reader: AttributeReader, cell: Field): void {
    const next = this.record.cells[this.record.cells.indexOf(cell) + 1];
    if (next && !this.#isLabel(next)) this.#note(reader, reader.findAt(next.text, 0), next, STRENGTH.listed);
  }

  #isLabel({ text }: Field): boolean {
    if (text.length > MAX_CHARS.label) return false;
    return text.endsWith(':') || (!/\d/.test(text) && this.readers.some((reader) => reader.answersTo(text)));
  }

  #noteUnder(label: string | undefined, text: string, field: Field): void {
    if (!label || label.length > MAX_CHARS.label) return;
    for (const reader of this.readers.filter((candidate) => candidate.answersTo(label))) {
      this.#note(reader, reader.readLabelled(label, text, this.page.language), field, STRENGTH.labelled);
    }
  }

  #note(reader: AttributeReader, mention: Annotation | undefined, field: Field, strength: number): void {
    if (!mention) return;
    const { value, unit, start, end } = mention;
    this.mentions.get(reader)?.push({
      value: { value, unit, fillsField: end - start >= LEAST_COVERAGE * field.text.length },
      field,
      strength: field.isUnseen ? strength * UNSEEN_FACTOR : strength,
    });
  }
}

export function annotateRecord(page: Page, record: RecordText, domain: Domain, title?: Field): Mentions {
  const annotator = new RecordAnnotator(page, record, readersOf(domain));
  annotator.noteLabelled();
  annotator.noteClued();
  annotator.noteUnlabelled(title);
  annotator.noteRibbons();
  annotator.noteVague();
  return annotator.mentions;
}
