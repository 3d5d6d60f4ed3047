import type { ReactNode } from 'react';
import { isPublic, useSession } from '../api/session.js';
import { Frame } from './frame.js';
import { SignIn } from './sign-in.js';

/** Signing in happens in place, so the address is still the one that was asked for. */
export function App(): ReactNode {
  const { token, prompt } = useSession();
  if (!token && (prompt || !isPublic)) return <SignIn expired={prompt === 'expired'} />;
  // The key gives each token a cache of its own.
  return <Frame key={token} />;
}
