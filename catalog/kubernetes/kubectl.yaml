namespace: kubectl.kubernetes.io
description: Annotations that kubectl reads or writes.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  last-applied-configuration:
    type: string
    sensitive: true
    description: The object as it was last applied; for a Secret this includes its data.
    carriers: [annotation]
  restartedAt:
    type: string
    description: Changed by kubectl rollout restart to roll the Pods; any new text has that effect.
    examples: [2026-03-14T09:30:00Z]
    carriers: [annotation]
  default-container:
    type: string
    description: Container that logs and exec use when none is named.
    carriers: [annotation]
  default-logs-container:
    type: string
    stage: deprecated
    note: kubectl ignores it since 1.25, so set kubectl.kubernetes.io/default-container.
    description: Container that kubectl logs once used when none was named.
    carriers: [annotation]
---
namespace: applyset.kubernetes.io
description: Sets of objects that kubectl applies and prunes together.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  id:
    type: string
    description: Identifier that makes an object the parent of a set.
    carriers: [label]
  part-of:
    type: string
    description: Identifier of the set that the object belongs to.
    carriers: [label]
  is-parent-type:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Lets a custom resource type be the parent of a set.
    carriers: [label]
  tooling:
    type: string
    description: Name and version of the tool that manages the set.
    examples: [kubectl/v1.36.0]
    carriers: [annotation]
  additional-namespaces:
    type: list
    items: string
    trim: false
    description: Namespaces with members, apart from the parent's.
    carriers: [annotation]
  contains-group-kinds:
    type: list
    items: string
    trim: false
    description: Kinds that the members have.
    carriers: [annotation]
  contains-group-resources:
    type: list
    items: string
    trim: false
    stage: deprecated
    note: kubectl now writes contains-group-kinds, which lists kinds.
    description: Resources that the members have.
    carriers: [annotation]
---
namespace: config.kubernetes.io
description: Annotations for Kustomize and other tools that work on files.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  local-config:
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    description: The object is for local tools and is left out of their output.
    carriers: [annotation]
