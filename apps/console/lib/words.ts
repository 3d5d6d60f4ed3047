/** `1,200 keys` */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Core's messages are phrases, made to follow a file name and line. */
export function sentence(phrase: string): string {
  const opened = /^[a-z]+ /.test(phrase)
    ? phrase.charAt(0).toUpperCase() + phrase.slice(1)
    : phrase;
  return /[.?!]$/.test(opened) ? opened : `${opened}.`;
}

/** Whether one of the texts holds what was typed in a filter. */
export function holds(filter: string, ...texts: (string | null)[]): boolean {
  const wanted = filter.trim().toLowerCase();
  return texts.some((text) => text?.toLowerCase().includes(wanted));
}
