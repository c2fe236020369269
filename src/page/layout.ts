import type { Layout } from './model.js';

/** The browser writes each element's layout into this attribute, so that a rendered page is plain HTML too. */
export const LAYOUT_ATTRIBUTE = 'data-sluice-layout';

/** Runs in the page. All is measured before anything is written, since each write would lay the page out again. */
export const NOTE_LAYOUT = `(() => {
  // Some pages hide their whole body until an event that never comes here.
  if (!document.body?.checkVisibility({ visibilityProperty: true })) return;
  const elements = [...document.querySelectorAll('body *')];
  const layouts = elements.map((element) => {
    const { width, height } = element.getBoundingClientRect();
    const { fontSize, textDecorationLine, display, visibility } = getComputedStyle(element);
    const isHidden = display === 'none' || visibility !== 'visible';
    return [width, height, parseFloat(fontSize), textDecorationLine.includes('line-through'), isHidden].map(Math.round);
  });
  elements.forEach((element, i) => element.setAttribute('${LAYOUT_ATTRIBUTE}', layouts[i].join(' ')));
})()`;

export function layoutOf(attributes: Record<string, string>): Layout | undefined {
  const noted = attributes[LAYOUT_ATTRIBUTE];
  if (noted === undefined) return undefined;
  const [width = 0, height = 0, fontSize = 0, isStruck, isHidden] = noted.split(' ', 5).map(Number);
  return { width, height, fontSize, isStruck: isStruck === 1, isHidden: isHidden === 1 };
}
