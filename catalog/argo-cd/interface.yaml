namespace: link.argocd.argoproj.io
description: Links in Argo CD's web interface.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  '*':
    description: Address of a link shown on the object.
    type: string
    carriers: [annotation]
---
namespace: notice.argocd.argoproj.io
description: A notice shown on an Application.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  content:
    description: Text of the notice.
    type: string
    carriers: [annotation]
  severity:
    description: How the notice is styled.
    type: enum
    values: [info, warning, critical]
    ignoreCase: true
    carriers: [annotation]
  url:
    description: Address that the notice links to.
    type: string
    carriers: [annotation]
  permanent:
    description: The notice cannot be dismissed.
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    carriers: [annotation]
  icon:
    description: Font Awesome icon to show.
    type: string
    carriers: [annotation]
  scope:
    description: Where the notice is shown.
    type: enum
    values: [banner, icon, both]
    ignoreCase: true
    carriers: [annotation]
---
namespace: pref.argocd.argoproj.io
description: How an Application is first shown.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  default-view:
    description: View that opens first.
    type: string
    examples: [tree]
    carriers: [annotation]
  default-pod-sort:
    description: How the Pods view is grouped.
    type: string
    examples: [node]
    carriers: [annotation]
