namespace: operator.istio.io
description: Objects that Istio's installer made.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  component:
    description: Component that the object belongs to.
    type: string
    carriers: [label]
  managed:
    description: Whether the installer reconciles the object.
    type: string
    carriers: [label]
  version:
    description: Version of the installer.
    type: string
    carriers: [label]
---
namespace: galley.istio.io
description: Analysis by istioctl.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  analyze-suppress:
    description: Codes of the messages to leave out; * is all.
    type: list
    items: string
    examples: ['IST0103,IST0108']
    carriers: [annotation]
