import { Stored, useStored } from '../lib/stored.js';

/** Why the sign-in form is shown, when a token is not simply missing. */
export type Prompt = 'asked' | 'expired';

export const isPublic = document.documentElement.hasAttribute('data-public-read');

const tabToken = new Stored('sessionStorage', 'tab-token');
const keptToken = new Stored('localStorage', 'token');
const prompt = new Stored('sessionStorage', 'prompt');

export const currentToken = (): string | undefined => tabToken.get() ?? keptToken.get();

export function useSession(): { token?: string; prompt?: string } {
  const [ofTab, kept] = [useStored(tabToken), useStored(keptToken)];
  return { token: ofTab ?? kept, prompt: useStored(prompt) };
}

export function signIn(token: string, keep: boolean): void {
  (keep ? keptToken : tabToken).set(token);
  prompt.set(undefined);
}

export function signOut(then?: Prompt): void {
  prompt.set(then);
  tabToken.set(undefined);
  keptToken.set(undefined);
}
