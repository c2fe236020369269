import {
  type InfiniteData,
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useNotify } from '../ui/notices.js';
import { type Operation, request } from './request.js';

type Options<Result> = Pick<UseQueryOptions<Result>, 'enabled' | 'refetchInterval'>;

export function queryFor<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): UseQueryOptions<Result> {
  return {
    queryKey: [operation.toString(), variables],
    queryFn: ({ signal }) => request(operation, variables, signal),
  };
}

/** The last answer stays on show while the next one loads. */
export function useAnswer<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  options: Options<NoInfer<Result>> = {},
): UseQueryResult<Result> {
  return useQuery({ ...queryFor(operation, variables), placeholderData: keepPreviousData, ...options });
}

interface Paged<Item> {
  page: { nodes: Item[]; pageInfo: { hasNextPage: boolean; endCursor: string | null } };
}

/** The items of a connection, as far as it has been loaded. */
export function usePages<Item>(
  operation: Operation<Paged<Item>, { after?: string | null }>,
  refetchInterval: number | false = false,
): UseInfiniteQueryResult<Item[]> {
  return useInfiniteQuery({
    queryKey: [operation.toString()],
    queryFn: ({ pageParam, signal }) => request(operation, { after: pageParam }, signal),
    initialPageParam: null as string | null,
    getNextPageParam: ({ page: { pageInfo } }) => (pageInfo.hasNextPage ? pageInfo.endCursor : null),
    select: ({ pages }: InfiniteData<Paged<Item>>) => pages.flatMap(({ page }) => page.nodes),
    refetchInterval,
  });
}

/** Makes a change, loads everything on show again, and says how it went. A form shows its own errors. */
export function useChange<Result, Input = void>(
  change: (input: Input) => Promise<Result>,
  success: string | ((result: Result) => string),
  { showsErrors = false } = {},
): UseMutationResult<Result, Error, Input> {
  const [client, notify] = [useQueryClient(), useNotify()];
  return useMutation({
    mutationFn: change,
    onSuccess: (result) => notify(typeof success === 'string' ? success : success(result)),
    onError: ({ message }) => showsErrors || notify(message, 'bad'),
    onSettled: () => void client.invalidateQueries(),
  });
}
