namespace: acme.cert-manager.io
description: Solving of ACME HTTP-01 challenges.
upstream: cert-manager v1.21.1
unknownKeys: allow
keys:
  http01-edit-in-place:
    description: Adds the challenge's path to this Ingress in place of making another.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  http01-ingress-class:
    description: Class annotation of the solver's Ingress.
    type: string
    carriers: [annotation]
  http01-ingress-ingressclassname:
    description: ingressClassName of the solver's Ingress.
    type: string
    carriers: [annotation]
  http01-override-ingress-name:
    description: Ingress that a Certificate's challenges are added to.
    type: string
    carriers: [annotation]
  http01-override-ingress-class:
    description: Class annotation of the solver's Ingress for one Certificate.
    type: string
    carriers: [annotation]
  http01-override-ingress-ingressclassname:
    description: ingressClassName of the solver's Ingress for one Certificate.
    type: string
    carriers: [annotation]
  http01-parentrefname:
    description: Name of the parent of the solver's HTTPRoute.
    type: string
    carriers: [annotation]
  http01-parentrefkind:
    description: Kind of that parent.
    type: string
    carriers: [annotation]
  http01-parentrefnamespace:
    description: Namespace of that parent.
    type: string
    carriers: [annotation]
  http01-parentreffallback:
    description: Attaches the solver to a ListenerSet's Gateway.
    type: boolean
    carriers: [annotation]
  http01-solver:
    description: The object belongs to a challenge solver.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  http-domain:
    description: Hash of the domain being validated.
    type: string
    carriers: [label]
  http-token:
    description: Hash of the challenge's token.
    type: string
    carriers: [label]
