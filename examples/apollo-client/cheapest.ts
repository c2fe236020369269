import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { CheapestDocument } from './generated.js';

export function clientFor(uri: string): ApolloClient {
  const cache = new InMemoryCache({ possibleTypes: { Entity: ['Product', 'Company'] } });
  return new ApolloClient({ link: new HttpLink({ uri }), cache });
}

/** The variables and the answer are typed by the document: a wrong name does not compile. */
export async function cheapest(client: ApolloClient, words: string, most?: number): Promise<string[]> {
  const { data } = await client.query({ query: CheapestDocument, variables: { words, most } });
  return (data?.search.edges ?? []).map(({ node }) =>
    node.__typename === 'Product' && node.price
      ? `${node.name}: ${node.price.amount} ${node.price.currency}`
      : node.name,
  );
}
