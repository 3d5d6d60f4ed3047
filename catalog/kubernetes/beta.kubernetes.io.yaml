namespace: beta.kubernetes.io
description: Former names of Node labels.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  arch:
    description: Former name of the processor architecture label.
    renamedTo: kubernetes.io/arch
    stage: deprecated
    carriers: [label]
  os:
    description: Former name of the operating system label.
    renamedTo: kubernetes.io/os
    stage: deprecated
    carriers: [label]
  instance-type:
    description: Former name of the instance type label.
    renamedTo: node.kubernetes.io/instance-type
    stage: deprecated
    carriers: [label]
