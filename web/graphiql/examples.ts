/** One for each tab of the editor. */
export const EXAMPLES = [
  `# Press the play button. Try a word as the query, or a filter such as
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
`,
  `# Who sells each product, for how much, and where that was read.
query Sellers {
  search(first: 3) {
    edges {
      node {
        name
        ... on Product {
          records {
            url
            company { name }
            price { amount currency }
            evidence { field method text }
          }
        }
      }
    }
  }
}
`,
  `query Competitors {
  search(type: COMPANY) {
    edges {
      node {
        name
        ... on Company {
          products { totalCount }
          competitors { name }
        }
      }
    }
  }
}
`,
  `query Crawls {
  crawls(first: 5) {
    nodes {
      url
      status
      stats { pagesFetched records }
      problems(first: 5) { url message }
    }
  }
}
`,
  `# If the server has a token, put it under Headers:
#   { "Authorization": "Bearer …" }
mutation StartCrawl {
  startCrawl(input: { url: "https://shop.example/" }) { id status }
}
`,
];
