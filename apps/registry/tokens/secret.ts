import { randomBytes } from 'node:crypto';
import { TOKEN_PREFIX } from '../platform/access/authenticator.js';

export const newSecret = (): string => TOKEN_PREFIX + randomBytes(32).toString('base64url');
