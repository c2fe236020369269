// The pages of a maker whose markup says little, so that a page read alone is misread or in doubt.
export const NAMES = ['Aqua', 'Borea', 'Cirrus', 'Delta', 'Echo', 'Fjord', 'Geyser', 'Harbour', 'Islet', 'Jetty'].map(
  (word, at) => `${word} ${at + 1}00`,
);
export const SLOGAN =
  'All our goods are made by hand in our own works, where three generations have learned the trade.';

export const storyOf = (name) =>
  `Lifts water from ponds and wells without a sound, and has done so since the day when the ${name.split(' ')[0]} valley flooded.`;

export function worksPage(body, title = 'Millbrook') {
  return `<!doctype html><html lang="en"><title>${title}</title><body><nav><a href="/">Home</a></nav>
    <main class="product">${body}<button>Add to cart</button></main></body></html>`;
}

/** The heading is the same on every page. The name stands in a plain box, below the series. */
export function murkyPage(name, { box = 'k', price = 20 } = {}) {
  return worksPage(`<h1>Water technology</h1><img src="/photo.jpg">
    <div class="s"><b>Series ${name.length}${name[0]}</b></div><div class="${box}">${name}</div>
    <p class="price">€${price}.00</p><div class="description"><p>${storyOf(name)}</p></div>
    <div class="${box}-facts">Sound ${name.length + 20} dB</div><div class="${box}-text">Runs on 230 V, with 4 m of cable.</div>`);
}

export function clearPage(name, { description = `<p>${storyOf(name)}</p>`, more = '' } = {}) {
  return worksPage(
    `<h1>${name}</h1><img src="/photo.jpg" alt="${name}"><p class="price">€20.00</p>${more}
    <div class="description">${description}</div>`,
    `${name} | Millbrook`,
  );
}
