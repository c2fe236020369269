import { extract } from '../../../src/index.js';

export const GOODS = [
  ['Copper kettle', 34.5],
  ['Enamel mug', 7.95],
  ['Oak chopping board', 22],
  ['Linen tea towel', 9.5],
  ['Cast iron skillet', 41],
  ['Bread knife', 18.25],
  ['Pepper mill', 26],
] as const;

export const slug = (name) => name.toLowerCase().replace(/\W+/g, '-');
export const pounds = (amount) => `£${amount.toFixed(2)}`;

export const card = (name, price, { tag = 'li', more = '', attributes = 'class="card"' } = {}) =>
  `<${tag} ${attributes}><a href="/goods/${slug(name)}"><img src="/photos/${slug(name)}.jpg" alt=""></a>
    <h3><a href="/goods/${slug(name)}">${name}</a></h3>
    <p class="price">${typeof price === 'number' ? pounds(price) : price}</p>${more}<button>Add to basket</button></${tag}>`;

export const cards = (goods: readonly any[] = GOODS, options = {}) =>
  goods.map(([name, price]) => card(name, price, options)).join('');

export const frame = (content, { title = 'Kitchen', language = 'en-GB', head = '' } = {}) =>
  `<!doctype html><html lang="${language}"><head><title>${title}</title>${head}</head><body>
    <header><a href="/">Home</a><nav><a href="/about">About</a><a href="/contact">Contact</a></nav></header>
    <main><h1>${title}</h1>${content}</main><footer>Free delivery over £50</footer></body></html>`;

export const read = (content, { url = 'https://shop.example/kitchen', ...options }: any = {}) =>
  extract({ html: frame(content, options), url, domain: options.domain, templates: options.templates });

export const namesAndPrices = ({ records = [] }: any) => records.map(({ name, price }) => [name, price]);
