import { createTransport } from '@graphiql/toolkit';
import { GraphiQL } from 'graphiql';
import { createClient } from 'graphql-ws';
import { createRoot } from 'react-dom/client';
import { EXAMPLES } from './examples.js';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';

const url = new URL('../graphql', location.href).href;
const transport = createTransport({ url, subscriptionClient: createClient({ url: url.replace(/^http/, 'ws') }) });

createRoot(document.getElementById('editor')!).render(
  <GraphiQL transport={transport} defaultTabs={EXAMPLES.map((query) => ({ query }))} />,
);
