import { LIMITS } from '../limits.js';

/** Whether JSON text nests past the limit. Asked before parsing, so that no parser recurses far. */
export function nestsTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < json.length; at++) {
    const char = json[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') depth--;
    else if ((char === '[' || char === '{') && ++depth > LIMITS.documentDepth) return true;
  }
  return false;
}
