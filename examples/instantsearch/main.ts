import instantsearch from 'instantsearch.js';
import {
  configure,
  hierarchicalMenu,
  hits,
  pagination,
  rangeInput,
  refinementList,
  searchBox,
  sortBy,
} from 'instantsearch.js/es/widgets';
import { createSearchClient } from 'sluice-graph/instantsearch';

instantsearch({ indexName: 'products', searchClient: createSearchClient({ url: '/graphql' }) })
  .addWidgets([
    configure({ hitsPerPage: 5 }),
    searchBox({ container: '#search-box' }),
    hierarchicalMenu({ container: '#categories', attributes: ['category.lvl0', 'category.lvl1', 'category.lvl2'] }),
    refinementList({ container: '#brands', attribute: 'brand', searchable: true, limit: 3 }),
    refinementList({ container: '#companies', attribute: 'company' }),
    rangeInput({ container: '#price', attribute: 'price' }),
    sortBy({
      container: '#sort',
      items: [
        { label: 'Best match', value: 'products' },
        { label: 'Cheapest', value: 'products_price_asc' },
        { label: 'Dearest', value: 'products_price_desc' },
      ],
    }),
    hits({
      container: '#hits',
      templates: { item: (hit, { components }) => components.Highlight({ hit, attribute: 'name' }) },
    }),
    pagination({ container: '#pagination' }),
  ])
  .start();
