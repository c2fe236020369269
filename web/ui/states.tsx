import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Failure({ error, children }: { error: Error | null; children?: ReactNode }): ReactNode {
  return (
    error && (
      <div className="failure" role="alert">
        <p>{error.message}</p>
        {children}
      </div>
    )
  );
}

export const Loading = (): ReactNode => <p className="loading">Loading…</p>;

interface LoadedProps<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  children: (data: Data) => ReactNode;
}

/** What was loaded stays on show beneath a later failure. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      <Failure error={query.error}>
        <button onClick={() => void query.refetch()}>Try again</button>
      </Failure>
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}

export function NextPage({ of: query }: { of: UseInfiniteQueryResult }): ReactNode {
  return query.hasNextPage && <button onClick={() => void query.fetchNextPage()}>Show older ones</button>;
}
