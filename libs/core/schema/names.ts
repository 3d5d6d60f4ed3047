import type { Carrier } from './document.js';

export const GLOBAL = 'global';
export const TRIGGER_SUFFIX = '.triggers.keda.sh';

const DNS_SUBDOMAIN = /^[a-z\d](?:[-a-z\d]*[a-z\d])?(?:\.[a-z\d](?:[-a-z\d]*[a-z\d])?)*$/;
const LABEL_VALUE = /^(?:[A-Za-z\d](?:[-\w.]{0,61}[A-Za-z\d])?)?$/;

export const isNamespaceName = (name: string): boolean =>
  name.length <= 253 && DNS_SUBDOMAIN.test(name);

/** Kubernetes' `IsValidLabelValue`. */
export const isLabelValue = (text: string): boolean => LABEL_VALUE.test(text);

/** Kubernetes' `IsQualifiedName`. */
export function isLabelKey(key: string): boolean {
  const [prefix, name] = splitKey(key);
  return name !== '' && isLabelValue(name) && (prefix === undefined || isNamespaceName(prefix));
}

export function splitKey(key: string): [prefix: string | undefined, name: string] {
  const slash = key.indexOf('/');
  return slash < 0 ? [undefined, key] : [key.slice(0, slash), key.slice(slash + 1)];
}

export const isPrefixed = (key: string): boolean => key.includes('/');
export const isPattern = (name: string): boolean => name.includes('*');

/** Whether a namespace is a key prefix, and not a team, `global` or a trigger type. */
export const isPrefix = (namespace: string): boolean =>
  namespace.includes('.') && !namespace.endsWith(TRIGGER_SUFFIX);

/** An entry's name as readers write it. */
export function keyName(namespace: string, entry: string): string {
  return isPrefix(namespace) && !isPrefixed(entry) ? `${namespace}/${entry}` : entry;
}

/** kube-state-metrics' spelling of a key, without its `label_` or `annotation_`. */
export function snakeCase(key: string): string {
  return key
    .replace(/\W/gu, '_')
    .replace(/([a-z\d])(?=[A-Z])/g, '$1_')
    .toLowerCase();
}

export function prometheusName(key: string, carrier?: Carrier): string {
  return `${carrier === 'annotation' ? 'annotation' : 'label'}_${snakeCase(key)}`;
}
