import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { KubeConfig } from '@kubernetes/client-node';

const SERVICE_ACCOUNT_TOKEN = '/var/run/secrets/kubernetes.io/serviceaccount/token';

/**
 * The usual kubeconfig or service account. With neither there is no cluster: left to itself, the
 * library would try localhost:8080.
 */
export async function loadKubeConfig(): Promise<KubeConfig | undefined> {
  const { KUBECONFIG, KUBERNETES_SERVICE_HOST } = process.env;
  // As for kubectl, a missing or empty file names no cluster.
  const configured = KUBECONFIG
    ? KUBECONFIG.split(delimiter).some(hasContent)
    : hasContent(join(homedir(), '.kube', 'config')) ||
      (KUBERNETES_SERVICE_HOST && existsSync(SERVICE_ACCOUNT_TOKEN));
  if (!configured) return undefined;

  const { KubeConfig } = await import('@kubernetes/client-node');
  const config = new KubeConfig();
  try {
    config.loadFromDefault();
  } catch (cause) {
    // A YAML error goes on to quote the file, which holds credentials.
    const [reason] = (cause as Error).message.split('\n');
    throw new Error(`KUBECONFIG cannot be read: ${reason}`, { cause });
  }
  return config.getCurrentCluster() ? config : undefined;
}

function hasContent(file: string): boolean {
  return existsSync(file) && statSync(file).size > 0;
}
