namespace: storageclass.kubernetes.io
description: Settings of a StorageClass.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  is-default-class:
    description: Claims that name no class get this one.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    examples: ['true']
    carriers: [annotation]
---
namespace: storageclass.beta.kubernetes.io
description: Former settings of a StorageClass.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  is-default-class:
    description: Former name of the default class mark.
    renamedTo: storageclass.kubernetes.io/is-default-class
    stage: deprecated
    carriers: [annotation]
---
namespace: pv.kubernetes.io
description: What the volume controller records.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  bind-completed:
    description: The claim has been through its first binding.
    type: flag
    carriers: [annotation]
  bound-by-controller:
    description: The controller made the binding, not a person.
    type: flag
    carriers: [annotation]
  provisioned-by:
    description: Plugin or driver that created the volume.
    type: string
    carriers: [annotation]
  migrated-to:
    description: CSI driver that has taken over from an in-tree plugin.
    type: string
    carriers: [annotation]
---
namespace: volume.kubernetes.io
description: Dynamic provisioning of a claim.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  storage-provisioner:
    description: Provisioner that should create the volume.
    type: string
    carriers: [annotation]
  selected-node:
    description: Node that the scheduler chose for the claim's first Pod.
    type: string
    carriers: [annotation]
---
namespace: volume.beta.kubernetes.io
description: Former annotations of volumes and claims.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  storage-provisioner:
    description: Former name of the provisioner annotation.
    renamedTo: volume.kubernetes.io/storage-provisioner
    stage: deprecated
    carriers: [annotation]
  storage-class:
    description: StorageClass of a volume or claim.
    type: string
    stage: deprecated
    note: Set spec.storageClassName.
    carriers: [annotation]
  mount-options:
    description: Options with which the volume is mounted.
    type: list
    items: string
    stage: deprecated
    note: Set spec.mountOptions.
    carriers: [annotation]
---
namespace: volumes.kubernetes.io
description: Attaching of volumes.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  controller-managed-attach-detach:
    description: The controller manager attaches this Node's volumes, not the kubelet.
    type: flag
    carriers: [annotation]
    kinds: [Node]
---
namespace: snapshot.storage.kubernetes.io
description: Volume snapshots.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  allow-volume-mode-change:
    description: Lets a snapshot be restored in another volume mode.
    type: boolean
    carriers: [annotation]
---
namespace: storage.alpha.kubernetes.io
description: Migration to CSI drivers.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  migrated-plugins:
    description: In-tree plugins that CSI drivers replace on the Node.
    type: list
    items: string
    carriers: [annotation]
    kinds: [CSINode]
