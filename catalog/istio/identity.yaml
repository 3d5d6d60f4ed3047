namespace: topology.istio.io
description: Where a workload is in the mesh.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  cluster:
    description: Cluster of the workload.
    type: string
    carriers: [label]
  network:
    description: Network whose Pods reach each other directly.
    type: string
    carriers: [label]
  subzone:
    description: Part of a zone.
    type: string
    carriers: [label]
  locality:
    description: Region, zone and subzone, with dots between.
    type: string
    carriers: [label]
  controlPlaneClusters:
    description: Clusters whose istiod may lead this one; * is any.
    type: list
    items: string
    carriers: [annotation]
---
namespace: service.istio.io
description: Names of a workload in telemetry.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  canonical-name:
    description: Service that the workload belongs to.
    type: string
    carriers: [label]
  canonical-revision:
    description: Revision of that service.
    type: string
    carriers: [label]
  workload-name:
    description: Name of the workload.
    type: string
    carriers: [label]
---
namespace: security.istio.io
description: Mutual TLS between workloads.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  tlsMode:
    description: istio if the workload takes mutual TLS.
    type: string
    examples: [istio, disabled]
    carriers: [label]
---
namespace: alpha.istio.io
description: Accounts of workloads outside the cluster.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  kubernetes-serviceaccounts:
    description: Kubernetes accounts that may run the Service on virtual machines.
    type: list
    items: string
    stage: deprecated
    note: Istio has deprecated this annotation.
    carriers: [annotation]
  canonical-serviceaccounts:
    description: Other accounts that may run the Service.
    type: list
    items: string
    stage: deprecated
    note: Istio has deprecated this annotation.
    carriers: [annotation]
