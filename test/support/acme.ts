/** A namespace with one of each thing that the read routes have to show. */
export const ACME = {
  namespace: 'acme.io',
  keys: {
    replicas: 'integer',
    'gpu.memory': { type: 'integer', unit: 'MiB', min: '1', description: 'Memory of one GPU.' },
    load: { type: 'integer', scale: 'centi' },
    demands: { type: 'list', items: 'string' },
    weights: { type: 'map', items: 'integer' },
    password: { type: 'integer', sensitive: true },
    'gpu-mem': { renamedTo: 'gpu.memory', stage: 'deprecated' },
  },
};
