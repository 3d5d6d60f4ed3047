namespace: serving.knative.dev
description: Knative services, routes and revisions.
upstream: Knative Serving v1.23.0
unknownKeys: allow
keys:
  service:
    description: Service that the object belongs to.
    type: string
    carriers: [label]
  serviceUID:
    description: UID of that Service.
    type: string
    carriers: [label]
  configuration:
    description: Configuration that the object belongs to.
    type: string
    carriers: [label]
  configurationUID:
    description: UID of that Configuration.
    type: string
    carriers: [label]
  configurationGeneration:
    description: Generation of the Configuration that made the revision.
    type: integer
    carriers: [label]
  revision:
    description: Revision that the object belongs to.
    type: string
    carriers: [label]
  revisionUID:
    description: UID of that Revision.
    type: string
    carriers: [label]
  route:
    description: Route that the object belongs to.
    type: string
    carriers: [label]
  routeNamespace:
    description: Namespace of that Route.
    type: string
    carriers: [label]
  routingState:
    description: Whether a Route sends traffic to the revision.
    type: enum
    values: [pending, active, reserve]
    carriers: [label]
  domainMappingUID:
    description: UID of the DomainMapping that the object belongs to.
    type: string
    carriers: [label]
  domainMappingNamespace:
    description: Namespace of that DomainMapping.
    type: string
    carriers: [label]
  deployment-hash:
    description: Hash by which a change to the revision's Deployment is noticed.
    type: string
    carriers: [label]
  rollout-duration:
    description: Time over which traffic moves to a new revision.
    type: duration
    min: 0s
    aliases: [rolloutDuration]
    examples: [380s]
    carriers: [annotation]
  progress-deadline:
    description: How long a revision may take to be ready.
    type: duration
    min: 0s
    carriers: [annotation]
  no-gc:
    description: The revision is never garbage collected.
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    carriers: [annotation]
  routes:
    description: Routes that refer to the object.
    type: list
    items: string
    carriers: [annotation]
  routingStateModified:
    description: When the routing state last changed.
    type: timestamp
    carriers: [annotation]
  lastPinned:
    description: When a Route last referred to the revision.
    type: string
    carriers: [annotation]
  creator:
    description: User who created the object.
    type: string
    carriers: [annotation]
  lastModifier:
    description: User who last changed it.
    type: string
    carriers: [annotation]
