const defaultQuery = `# Press the play button. Try a word as the query, or a filter such as
#   filters: [{ key: "price", max: 200 }]
query Products {
  search(query: "", first: 10) {
    totalCount
    edges {
      node {
        name
        ... on Product {
          price { amount currency }
          companies { name }
          attributes { label value }
        }
      }
    }
    facets {
      label
      values { label count }
    }
  }
}
`;

const subscriptionUrl = new URL('graphql', location.href).href.replace(/^http/, 'ws');
const editor = React.createElement(GraphiQL, {
  fetcher: GraphiQL.createFetcher({ url: 'graphql', subscriptionUrl }),
  defaultQuery,
});
ReactDOM.createRoot(document.getElementById('editor')).render(editor);
