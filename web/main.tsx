import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import { App } from './app.js';
import { Notices } from './ui/notices.js';
import { TokenDialog } from './ui/token-dialog.js';
import './styles/index.css';

// The server is often this very machine, so being offline is no reason to wait.
const defaults = { retry: false, networkMode: 'always' } as const;
const client = new QueryClient({ defaultOptions: { queries: defaults, mutations: defaults } });

createRoot(document.getElementById('explorer')!).render(
  <QueryClientProvider client={client}>
    {/* The URL holds the text of the search box, which a transition would let lag behind the keys. */}
    <HashRouter useTransitions={false}>
      <Notices>
        <App />
        <TokenDialog />
      </Notices>
    </HashRouter>
  </QueryClientProvider>,
);
