import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { SluiceError } from '../../src/errors.js';
import { askForToken, storedToken } from './token.js';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

interface Answer<Result> {
  data: Result;
  errors?: { message: string; extensions?: { code?: string } }[];
}

/** Throws the API's first error. Where the token is missing or wrong, it asks for one and tries again. */
export async function request<Result, Variables>(
  operation: Operation<Result, Variables> | string,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  const token = storedToken();
  const { data, errors } = await fetch('graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
    body: JSON.stringify({ query: operation.toString(), variables }),
    signal,
  })
    .then((response) => response.json() as Promise<Answer<Result>>)
    .catch((cause: unknown) => {
      throw new SluiceError('UNREACHABLE', 'Sluice is not answering. Check that it is running.', { cause });
    });
  const [error] = errors ?? [];
  if (!error) return data;
  const code = error.extensions?.code ?? 'INTERNAL_SERVER_ERROR';
  if (code !== 'UNAUTHENTICATED') throw new SluiceError(code, error.message);
  if (await askForToken()) return request(operation, variables, signal);
  throw new SluiceError(code, 'That change needs the token.');
}
