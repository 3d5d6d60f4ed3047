import {
  keepPreviousData,
  QueryClient,
  useInfiniteQuery,
  useQuery,
  type UseInfiniteQueryResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { request } from './graphql.js';

/** A query for pages names its connection `page`, takes `$after`, and selects `PAGE_INFO`. */
interface Page<T> {
  readonly page: {
    readonly nodes: T[];
    readonly totalCount?: number;
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
}

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }';

const cursorAfter = ({ page: { pageInfo } }: Page<unknown>): string | null =>
  pageInfo.hasNextPage ? pageInfo.endCursor : null;

/** Nothing is retried here: following the registry asks again once it is back. */
export function createQueryClient(): QueryClient {
  const options = { retry: false, networkMode: 'always' } as const;
  return new QueryClient({ defaultOptions: { queries: options, mutations: options } });
}

/** With `steady`, the last answer stays while the one for new variables is on its way. */
export function useGraphql<T>(
  query: string,
  variables?: object,
  { steady = false, enabled = true } = {},
): UseQueryResult<T> {
  return useQuery<T>({
    queryKey: [query, variables],
    queryFn: ({ signal }) => request<T>(query, variables, { signal }),
    placeholderData: steady ? keepPreviousData : undefined,
    gcTime: steady ? 0 : undefined,
    enabled,
  });
}

/** The first page of a connection, and more on demand. */
export function usePages<T>(
  query: string,
  variables: object,
): UseInfiniteQueryResult<{ nodes: T[]; total?: number }> {
  return useInfiniteQuery({
    queryKey: [query, variables],
    queryFn: ({ pageParam: after, signal }) =>
      request<Page<T>>(query, { ...variables, after }, { signal }),
    initialPageParam: null as string | null,
    getNextPageParam: cursorAfter,
    placeholderData: keepPreviousData,
    select: ({ pages }) => ({
      nodes: pages.flatMap(({ page }) => page.nodes),
      total: pages[0]?.page.totalCount,
    }),
  });
}

/** All of a connection, to be sorted and filtered here. */
export function useAll<T>(query: string, variables = {}, pollMs?: number): UseQueryResult<T[]> {
  return useQuery({
    queryKey: [query, variables],
    refetchInterval: pollMs,
    queryFn: async ({ signal }) => {
      const nodes: T[] = [];
      let after: string | null = null;
      do {
        const answer: Page<T> = await request(query, { ...variables, after }, { signal });
        nodes.push(...answer.page.nodes);
        after = cursorAfter(answer);
      } while (after);
      return nodes;
    },
  });
}
