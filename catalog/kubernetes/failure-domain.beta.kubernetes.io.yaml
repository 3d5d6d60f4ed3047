namespace: failure-domain.beta.kubernetes.io
description: Former names of the topology labels.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  region:
    description: Former name of the region label.
    renamedTo: topology.kubernetes.io/region
    stage: deprecated
    carriers: [label]
  zone:
    description: Former name of the zone label.
    renamedTo: topology.kubernetes.io/zone
    stage: deprecated
    carriers: [label]
