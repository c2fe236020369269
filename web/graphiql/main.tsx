import { EXAMPLES } from './examples.js';

const url = new URL('../graphql', location.href).href;
const editor = React.createElement(GraphiQL, {
  fetcher: GraphiQL.createFetcher({ url, subscriptionUrl: url.replace(/^http/, 'ws') }),
  defaultTabs: EXAMPLES.map((query) => ({ query })),
});
ReactDOM.createRoot(document.getElementById('editor')).render(editor);
