import { navigate, useSearch } from 'wouter/use-browser-location';

/** State that lives in the URL's query, so that a view can be shared as it is. */
export function useParam(name: string): [string, (value: string) => void] {
  const set = (value: string): void => {
    const url = new URL(location.href);
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
    navigate(url, { replace: true });
  };
  return [new URLSearchParams(useSearch()).get(name) ?? '', set];
}
