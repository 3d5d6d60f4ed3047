namespace: alb.ingress.kubernetes.io
description: The Application Load Balancer of an Ingress.
upstream: AWS Load Balancer Controller v3.5.0
unknownKeys: allow
keys:
  # The load balancer
  scheme:
    description: Whether the load balancer is reachable from the internet.
    type: enum
    values: [internal, internet-facing]
    examples: [internet-facing]
    carriers: [annotation]
    kinds: [Ingress]
  load-balancer-name:
    description: Name of the load balancer.
    type: string
    maxLength: 32
    carriers: [annotation]
    kinds: [Ingress]
  group.name:
    description: Ingresses of one group share a load balancer.
    type: string
    maxLength: 63
    carriers: [annotation]
    kinds: [Ingress]
  group.order:
    description: Rules of a group are tried in rising order.
    type: integer
    min: -1000
    max: 1000
    examples: ['10']
    carriers: [annotation]
    kinds: [Ingress]
  ip-address-type:
    description: IP versions that clients may use.
    type: enum
    values: [ipv4, dualstack, dualstack-without-public-ipv4]
    carriers: [annotation]
    kinds: [Ingress]
  subnets:
    description: Subnets of the load balancer, by ID or name.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  customer-owned-ipv4-pool:
    description: Address pool on an Outpost.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  ipam-ipv4-pool-id:
    description: IPAM pool for the public addresses.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  load-balancer-attributes:
    description: Attributes of the load balancer.
    type: map
    items: string
    escape: backslash
    examples: [idle_timeout.timeout_seconds=120]
    carriers: [annotation]
    kinds: [Ingress]
  minimum-load-balancer-capacity:
    description: Capacity reserved for the load balancer.
    type: map
    items: integer
    examples: [CapacityUnits=1000]
    carriers: [annotation]
    kinds: [Ingress]
  # Listeners and access
  listen-ports:
    description: Protocols and ports of the listeners.
    type: json
    examples: ['[{"HTTP": 80}, {"HTTPS": 443}]']
    carriers: [annotation]
    kinds: [Ingress]
  listener-attributes.*:
    description: Attributes of the listener in the key, such as HTTP-80.
    type: map
    items: string
    escape: backslash
    carriers: [annotation]
    kinds: [Ingress]
  ssl-redirect:
    description: HTTPS port that HTTP requests are redirected to.
    type: integer
    min: 1
    max: 65535
    examples: ['443']
    carriers: [annotation]
    kinds: [Ingress]
  ssl-policy:
    description: TLS security policy of the listeners.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  certificate-arn:
    description: Certificates of the listeners; the first is the default.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  create-acm-cert:
    description: Requests a certificate for the Ingress's hosts.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  acm-pca-arn:
    description: Private authority that issues that certificate.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  mutual-authentication:
    description: Mutual TLS settings for each port.
    type: json
    carriers: [annotation]
    kinds: [Ingress]
  jwt-validation:
    description: How the tokens of requests are validated.
    type: json
    carriers: [annotation]
    kinds: [Ingress]
  inbound-cidrs:
    description: Clients that may connect.
    type: list
    items: { type: string, format: cidr }
    examples: ['10.0.0.0/16, 192.0.2.0/24']
    carriers: [annotation]
    kinds: [Ingress]
  security-groups:
    description: Security groups of the load balancer, by ID or name.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  security-group-prefix-lists:
    description: Managed prefix lists of clients that may connect.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  manage-backend-security-group-rules:
    description: Opens the targets' security groups to the load balancer.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  wafv2-acl-arn:
    description: WAFv2 web ACL, by ARN.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  wafv2-acl-name:
    description: WAFv2 web ACL, by name.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  waf-acl-id:
    description: WAF Classic web ACL.
    type: string
    aliases: [web-acl-id]
    carriers: [annotation]
    kinds: [Ingress]
  shield-advanced-protection:
    description: Protects the load balancer with Shield Advanced.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  # Rules
  actions.*:
    description: Action that rules can use as the backend named in the key.
    type: json
    carriers: [annotation]
    kinds: [Ingress]
  conditions.*:
    description: More conditions for the rules with that backend.
    type: json
    carriers: [annotation]
    kinds: [Ingress]
  transforms.*:
    description: Rewrites for the rules with that backend.
    type: json
    carriers: [annotation]
    kinds: [Ingress]
  use-regex-path-match:
    description: Reads ImplementationSpecific paths as regular expressions.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  # A Network Load Balancer in front
  enable-frontend-nlb:
    description: Puts a Network Load Balancer in front.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-scheme:
    description: Whether it is reachable from the internet.
    type: enum
    values: [internal, internet-facing]
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-subnets:
    description: Its subnets.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-security-groups:
    description: Its security groups.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-eip-allocations:
    description: Its Elastic IP addresses, one for each subnet.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-listener-port-mapping:
    description: Listener that each of its ports leads to.
    type: map
    items: integer
    examples: [80=443]
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-attributes:
    description: Its attributes.
    type: map
    items: string
    escape: backslash
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-tags:
    description: Its AWS tags.
    type: map
    items: string
    escape: backslash
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-port:
    description: Port of its health check, or traffic-port.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-protocol:
    description: Protocol of its health check.
    type: enum
    values: [HTTP, HTTPS]
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-path:
    description: Path of its health check.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-interval-seconds:
    description: Time between its health checks.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-timeout-seconds:
    description: How long one of them may take.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-healthy-threshold-count:
    description: Passed checks after which it sends traffic.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-unhealthy-threshold-count:
    description: Failed checks after which it stops.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-success-codes:
    description: Status codes that pass its check.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  # Target groups, which a backend's Service can also set
  tags:
    description: AWS tags of what the controller creates.
    type: map
    items: string
    escape: backslash
    examples: ['Environment=dev,Team=web']
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-type:
    description: Whether traffic goes to NodePorts or straight to Pods.
    type: enum
    values: [instance, ip]
    examples: [ip]
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-node-labels:
    description: Labels of the Nodes that are instance targets.
    type: map
    items: string
    escape: backslash
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-group-attributes:
    description: Attributes of the target groups.
    type: map
    items: string
    escape: backslash
    examples: [deregistration_delay.timeout_seconds=30]
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-control-port.*:
    description: Port of the target control agent for the Service and port in the key.
    type: integer
    min: 1
    max: 65535
    carriers: [annotation]
    kinds: [Ingress, Service]
  multi-cluster-target-group:
    description: Leaves other clusters' targets in the target groups.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress, Service]
  backend-protocol:
    description: Protocol spoken to the targets.
    type: enum
    values: [HTTP, HTTPS]
    carriers: [annotation]
    kinds: [Ingress, Service]
  backend-protocol-version:
    description: Version of that protocol.
    type: enum
    values: [HTTP1, HTTP2, GRPC]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-port:
    description: "Port of the health check: a number, a port's name or traffic-port."
    type: string
    examples: [traffic-port]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-protocol:
    description: Protocol of the health check.
    type: enum
    values: [HTTP, HTTPS]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-path:
    description: Path of the health check.
    type: string
    examples: [/healthz]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-interval-seconds:
    description: Time between health checks.
    type: integer
    unit: s
    examples: ['15']
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-timeout-seconds:
    description: How long a health check may take.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthy-threshold-count:
    description: Passed checks after which a target is healthy.
    type: integer
    carriers: [annotation]
    kinds: [Ingress, Service]
  unhealthy-threshold-count:
    description: Failed checks after which a target is unhealthy.
    type: integer
    carriers: [annotation]
    kinds: [Ingress, Service]
  success-codes:
    description: Status codes that pass the check.
    type: string
    examples: ['200,302', 200-399]
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-type:
    description: How users are authenticated.
    type: enum
    values: [none, oidc, cognito]
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-idp-cognito:
    description: Cognito user pool that authenticates them.
    type: json
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-idp-oidc:
    description: OpenID Connect provider that authenticates them.
    type: json
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-on-unauthenticated-request:
    description: What happens to a request with no session.
    type: enum
    values: [authenticate, allow, deny]
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-scope:
    description: Scopes asked of the provider, with spaces between.
    type: string
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-session-cookie:
    description: Name of the session cookie.
    type: string
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-session-timeout:
    description: Lifetime of a session.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress, Service]
