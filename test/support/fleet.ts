import { node, pod } from './agent.js';

// Objects the size of a production cluster's. No two have the same metadata, which is the worst case.

export function fleetNode(n: number) {
  const name = `ip-10-0-${n >> 8}-${n & 255}.eu-west-1.compute.internal`;
  const features = Array.from({ length: 10 }, (_, at) => [`example.com/feature-${at}`, 'true']);
  return node(name, {
    'kubernetes.io/hostname': name,
    'kubernetes.io/arch': 'amd64',
    'kubernetes.io/os': 'linux',
    'node.kubernetes.io/instance-type': 'p4d.24xlarge',
    'topology.kubernetes.io/region': 'eu-west-1',
    'topology.kubernetes.io/zone': `eu-west-1${'abc'[n % 3]}`,
    'karpenter.sh/capacity-type': n % 2 ? 'spot' : 'on-demand',
    'nvidia.com/gpu.count': '8',
    'nvidia.com/gpu.memory': ['15360', '24576', '40960', '81920'][n % 4],
    'acme.io/scratch': `${100 + n}Gi`,
    ...Object.fromEntries(features),
  });
}

export function fleetPod(n: number) {
  const name = `checkout-service-${n}`;
  const extra = Array.from({ length: 14 }, (_, at) => [
    `example.com/tag-${at}`,
    `value-${at}-of-${n}`,
  ]);
  const env = Array.from({ length: 30 }, (_, at) => ({
    name: `SETTING_${at}`,
    value: `${name}-${at}`,
  }));
  const labels = {
    'app.kubernetes.io/name': 'checkout-service',
    'app.kubernetes.io/instance': name,
    'app.kubernetes.io/version': '1.10.2',
    'acme.io/replicas': String(1 + (n % 9)),
    'acme.io/team': 'payments',
    'pod-template-hash': n.toString(36).padStart(10, 'x'),
    ...Object.fromEntries(extra),
  };
  const spec = {
    nodeSelector: { 'kubernetes.io/os': 'linux' },
    containers: [{ name: 'app', image: 'checkout:1.10.2', env }],
  };
  const annotations = {
    'prometheus.io/port': '8080',
    'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({
      metadata: { name, labels },
      spec,
    }),
  };
  return pod(name, { labels, annotations }, spec);
}
