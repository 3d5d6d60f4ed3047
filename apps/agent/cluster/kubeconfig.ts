import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { KubeConfig } from '@kubernetes/client-node';

const SERVICE_ACCOUNT_TOKEN = '/var/run/secrets/kubernetes.io/serviceaccount/token';

/**
 * The usual kubeconfig or service account. With neither there is no cluster: left to itself, the
 * library would try localhost:8080.
 */
export async function loadKubeConfig(): Promise<KubeConfig | undefined> {
  const configured =
    process.env.KUBECONFIG ||
    existsSync(join(homedir(), '.kube', 'config')) ||
    (process.env.KUBERNETES_SERVICE_HOST && existsSync(SERVICE_ACCOUNT_TOKEN));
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
