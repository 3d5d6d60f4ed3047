import { useEffect } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { focusSearch } from '../find/search-box.js';
import { paths } from '../lib/paths.js';

/** `/` goes to the search, from anywhere but a field. */
export function useSearchShortcut(): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
      if ((event.target as Element).matches('input, textarea, select')) return;
      event.preventDefault();
      if (!focusSearch()) navigate(paths.find());
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
