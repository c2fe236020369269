import { each, type Frame, framed, type Pages, slugOf } from '../site.js';
import { BRAND, PUMPS, type Pump } from './pumps.js';

// A maker's site as most are: plain markup, no structured data and no prices.

const frame: Frame = {
  name: BRAND,
  language: 'en-GB',
  description: 'Brightwater is a manufacturer of pumps for ponds, gardens and cellars.',
  menu: { '/': 'Home', '/range': 'Our range', '/about': 'About us' },
  footer: '© Brightwater Ltd. Designed and made in Sheffield, United Kingdom.',
};

const pathOf = ({ model }: Pump): string => `/range/${slugOf(model)}`;

function pumpPage(pump: Pump): string {
  const name = `${pump.model} ${pump.kind}`;
  return framed(
    frame,
    name,
    `<p class="breadcrumb"><a href="/">Home</a> › <a href="/range">Pumps</a> › ${name}</p>
     <h1>${name}</h1>
     <img src="/images/${pump.model}.svg" alt="${name}" width="400" height="300">
     <p>${pump.description}</p>
     <h2>Features</h2>
     <ul><li>Thermal cut-out</li><li>Ten metres of cable</li><li>Five years of warranty</li></ul>
     <h2>Technical data</h2>
     <table>
       <tr><th>Brand</th><td>${BRAND}</td></tr>
       <tr><th>EAN</th><td>${pump.gtin}</td></tr>
       <tr><th>Power</th><td>${pump.watts} W</td></tr>
       <tr><th>Flow rate</th><td>${pump.litresPerHour} l/h</td></tr>
       <tr><th>Net weight</th><td>${pump.kilograms} kg</td></tr>
       <tr><th>Material</th><td>${pump.material}</td></tr>
     </table>
     <p><a href="/downloads/${pump.model}.pdf">Download the data sheet</a> or <a href="/about">request a quote</a>.</p>`,
  );
}

export const manufacturer: Pages = {
  '/': framed(
    frame,
    'Pumps that last',
    `<h1>Pumps that last</h1>
     <p>We design and manufacture water pumps in our own factory, and have done for forty years.</p>
     <p><a href="/range">See our range</a></p>`,
  ),
  '/about': framed(
    frame,
    'About us',
    `<h1>About us</h1>
     <p>Brightwater began as a repair workshop. Today our team of sixty builds every pump by hand, and tests it in water.</p>`,
  ),
  '/range': framed(
    frame,
    'Our range',
    `<h1>Our range</h1>
     <ul>${each(
       PUMPS,
       (pump) =>
         `<li><a href="${pathOf(pump)}"><img src="/images/${pump.model}.svg" alt="" width="120"><h2>${pump.model} ${pump.kind}</h2></a></li>`,
     )}</ul>`,
  ),
  ...Object.fromEntries(PUMPS.map((pump) => [pathOf(pump), pumpPage(pump)])),
};
