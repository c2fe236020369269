import { each, type Frame, framed, type Pages, slugOf } from '../site.js';

const frame: Frame = {
  name: 'Ring Road Motors',
  language: 'en-GB',
  description: 'Ring Road Motors sells inspected used cars in Leeds.',
  menu: { '/': 'Home', '/used-cars': 'Used cars', '/finance': 'Finance' },
  footer: '© Ring Road Motors Ltd, Leeds, United Kingdom',
};

const CARS = [
  {
    name: 'Ford Focus 1.0 Titanium 5dr',
    year: 2019,
    miles: '38,200',
    fuel: 'Petrol',
    gears: 'Manual',
    price: '£10,495',
  },
  {
    name: 'Toyota Yaris 1.5 Icon 5dr',
    year: 2021,
    miles: '21,750',
    fuel: 'Hybrid',
    gears: 'Automatic',
    price: '£14,250',
  },
  {
    name: 'Volkswagen Golf 2.0 TDI Match 5dr',
    year: 2018,
    miles: '64,900',
    fuel: 'Diesel',
    gears: 'Manual',
    price: '£11,800',
  },
].map((car, index) => ({ ...car, path: `/used-cars/${slugOf(car.name)}-${88_310 + index}` }));

function carPage({ name, year, miles, fuel, gears, price }: (typeof CARS)[number]): string {
  return framed(
    frame,
    `${year} ${name}`,
    `<div class="vehicle-details">
       <h1>${year} ${name}</h1>
       <p class="price">${price}</p>
       <div class="gallery">${each([1, 2, 3], (photo) => `<img src="/images/${photo}.svg" alt="${name}" width="260">`)}</div>
       <h2>Vehicle summary</h2>
       <table>
         <tr><td>Year</td><td>${year}</td></tr>
         <tr><td>Mileage</td><td>${miles} miles</td></tr>
         <tr><td>Fuel type</td><td>${fuel}</td></tr>
         <tr><td>Transmission</td><td>${gears}</td></tr>
         <tr><td>Body type</td><td>Hatchback</td></tr>
       </table>
       <h2>Description</h2>
       <p>One owner from new, with a full service history, two keys and twelve months of MOT. Part exchange is welcome.</p>
       <a href="/finance">Book a test drive</a> <a href="/used-cars">Back to results</a>
     </div>`,
  );
}

export const carDealer: Pages = {
  '/': framed(
    frame,
    'Used cars in Leeds',
    '<h1>Used cars in Leeds</h1><p>Every car passes our own workshop before it is sold. <a href="/used-cars">See what is in stock</a>.</p>',
  ),
  '/finance': framed(
    frame,
    'Finance',
    '<h1>Finance</h1><p>Spread the cost over two to five years. We work with several lenders, and a quote does not affect your credit score.</p>',
  ),
  '/used-cars': framed(
    frame,
    'Used cars',
    `<h1>Used cars</h1><p>${CARS.length} cars found</p>${each(
      CARS,
      ({ name, year, miles, price, path }) =>
        `<div class="vehicle"><a href="${path}"><img src="/images/1.svg" alt="" width="120"><h2>${name}</h2></a><p>${year}, ${miles} miles</p><p>${price}</p></div>`,
    )}`,
  ),
  ...Object.fromEntries(CARS.map((car) => [car.path, carPage(car)])),
};
