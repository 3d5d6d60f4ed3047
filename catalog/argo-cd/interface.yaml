namespace: link.argocd.argoproj.io
description: Links in Argo CD's web interface.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  '*':
    type: string
    description: Address of a link shown on the object.
    carriers: [annotation]
---
namespace: notice.argocd.argoproj.io
description: A notice shown on an Application.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  content:
    type: string
    description: Text of the notice.
    carriers: [annotation]
  severity:
    type: enum
    values: [info, warning, critical]
    ignoreCase: true
    description: How the notice is styled.
    carriers: [annotation]
  url:
    type: string
    description: Address that the notice links to.
    carriers: [annotation]
  permanent:
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    description: The notice cannot be dismissed.
    carriers: [annotation]
  icon:
    type: string
    description: Font Awesome icon to show.
    carriers: [annotation]
  scope:
    type: enum
    values: [banner, icon, both]
    ignoreCase: true
    description: Where the notice is shown.
    carriers: [annotation]
---
namespace: pref.argocd.argoproj.io
description: How an Application is first shown.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  default-view:
    type: string
    description: View that opens first.
    examples: [tree]
    carriers: [annotation]
  default-pod-sort:
    type: string
    description: How the Pods view is grouped.
    examples: [node]
    carriers: [annotation]
