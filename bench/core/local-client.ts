import { type Evaluator, fromSnapshot, type NamespaceDocument } from 'labeltype/client';

/** The built client, as users import it. */
export function clientOf(...namespaces: NamespaceDocument[]): Evaluator {
  return fromSnapshot({ revision: 1, namespaces });
}

/** As if it had come over the network: its strings are flat, and new to V8. */
export const parsed = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;
