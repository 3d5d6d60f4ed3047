namespace: alb.ingress.kubernetes.io
description: The Application Load Balancer of an Ingress.
upstream: AWS Load Balancer Controller v3.5.0
unknownKeys: allow
keys:
  # The load balancer
  scheme:
    type: enum
    values: [internal, internet-facing]
    description: Whether the load balancer is reachable from the internet.
    examples: [internet-facing]
    carriers: [annotation]
    kinds: [Ingress]
  load-balancer-name:
    type: string
    maxLength: 32
    description: Name of the load balancer.
    carriers: [annotation]
    kinds: [Ingress]
  group.name:
    type: string
    maxLength: 63
    description: Ingresses of one group share a load balancer.
    carriers: [annotation]
    kinds: [Ingress]
  group.order:
    type: integer
    min: -1000
    max: 1000
    description: Rules of a group are tried in rising order.
    examples: ['10']
    carriers: [annotation]
    kinds: [Ingress]
  ip-address-type:
    type: enum
    values: [ipv4, dualstack, dualstack-without-public-ipv4]
    description: IP versions that clients may use.
    carriers: [annotation]
    kinds: [Ingress]
  subnets:
    type: list
    items: string
    description: Subnets of the load balancer, by ID or name.
    carriers: [annotation]
    kinds: [Ingress]
  customer-owned-ipv4-pool:
    type: string
    description: Address pool on an Outpost.
    carriers: [annotation]
    kinds: [Ingress]
  ipam-ipv4-pool-id:
    type: string
    description: IPAM pool for the public addresses.
    carriers: [annotation]
    kinds: [Ingress]
  load-balancer-attributes:
    type: map
    items: string
    escape: backslash
    description: Attributes of the load balancer.
    examples: [idle_timeout.timeout_seconds=120]
    carriers: [annotation]
    kinds: [Ingress]
  minimum-load-balancer-capacity:
    type: map
    items: integer
    description: Capacity reserved for the load balancer.
    examples: [CapacityUnits=1000]
    carriers: [annotation]
    kinds: [Ingress]
  # Listeners and access
  listen-ports:
    type: json
    description: Protocols and ports of the listeners.
    examples: ['[{"HTTP": 80}, {"HTTPS": 443}]']
    carriers: [annotation]
    kinds: [Ingress]
  listener-attributes.*:
    type: map
    items: string
    escape: backslash
    description: Attributes of the listener in the key, such as HTTP-80.
    carriers: [annotation]
    kinds: [Ingress]
  ssl-redirect:
    type: integer
    min: 1
    max: 65535
    description: HTTPS port that HTTP requests are redirected to.
    examples: ['443']
    carriers: [annotation]
    kinds: [Ingress]
  ssl-policy:
    type: string
    description: TLS security policy of the listeners.
    carriers: [annotation]
    kinds: [Ingress]
  certificate-arn:
    type: list
    items: string
    description: Certificates of the listeners; the first is the default.
    carriers: [annotation]
    kinds: [Ingress]
  create-acm-cert:
    type: boolean
    description: Requests a certificate for the Ingress's hosts.
    carriers: [annotation]
    kinds: [Ingress]
  acm-pca-arn:
    type: string
    description: Private authority that issues that certificate.
    carriers: [annotation]
    kinds: [Ingress]
  mutual-authentication:
    type: json
    description: Mutual TLS settings for each port.
    carriers: [annotation]
    kinds: [Ingress]
  jwt-validation:
    type: json
    description: How the tokens of requests are validated.
    carriers: [annotation]
    kinds: [Ingress]
  inbound-cidrs:
    type: list
    items: { type: string, format: cidr }
    description: Clients that may connect.
    examples: ['10.0.0.0/16, 192.0.2.0/24']
    carriers: [annotation]
    kinds: [Ingress]
  security-groups:
    type: list
    items: string
    description: Security groups of the load balancer, by ID or name.
    carriers: [annotation]
    kinds: [Ingress]
  security-group-prefix-lists:
    type: list
    items: string
    description: Managed prefix lists of clients that may connect.
    carriers: [annotation]
    kinds: [Ingress]
  manage-backend-security-group-rules:
    type: boolean
    description: Opens the targets' security groups to the load balancer.
    carriers: [annotation]
    kinds: [Ingress]
  wafv2-acl-arn:
    type: string
    description: WAFv2 web ACL, by ARN.
    carriers: [annotation]
    kinds: [Ingress]
  wafv2-acl-name:
    type: string
    description: WAFv2 web ACL, by name.
    carriers: [annotation]
    kinds: [Ingress]
  waf-acl-id:
    type: string
    aliases: [web-acl-id]
    description: WAF Classic web ACL.
    carriers: [annotation]
    kinds: [Ingress]
  shield-advanced-protection:
    type: boolean
    description: Protects the load balancer with Shield Advanced.
    carriers: [annotation]
    kinds: [Ingress]
  # Rules
  actions.*:
    type: json
    description: Action that rules can use as the backend named in the key.
    carriers: [annotation]
    kinds: [Ingress]
  conditions.*:
    type: json
    description: More conditions for the rules with that backend.
    carriers: [annotation]
    kinds: [Ingress]
  transforms.*:
    type: json
    description: Rewrites for the rules with that backend.
    carriers: [annotation]
    kinds: [Ingress]
  use-regex-path-match:
    type: boolean
    description: Reads ImplementationSpecific paths as regular expressions.
    carriers: [annotation]
    kinds: [Ingress]
  # A Network Load Balancer in front
  enable-frontend-nlb:
    type: boolean
    description: Puts a Network Load Balancer in front.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-scheme:
    type: enum
    values: [internal, internet-facing]
    description: Whether it is reachable from the internet.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-subnets:
    type: list
    items: string
    description: Its subnets.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-security-groups:
    type: list
    items: string
    description: Its security groups.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-eip-allocations:
    type: list
    items: string
    description: Its Elastic IP addresses, one for each subnet.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-listener-port-mapping:
    type: map
    items: integer
    description: Listener that each of its ports leads to.
    examples: [80=443]
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-attributes:
    type: map
    items: string
    escape: backslash
    description: Its attributes.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-tags:
    type: map
    items: string
    escape: backslash
    description: Its AWS tags.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-port:
    type: string
    description: Port of its health check, or traffic-port.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-protocol:
    type: enum
    values: [HTTP, HTTPS]
    description: Protocol of its health check.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-path:
    type: string
    description: Path of its health check.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-interval-seconds:
    type: integer
    unit: s
    description: Time between its health checks.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-timeout-seconds:
    type: integer
    unit: s
    description: How long one of them may take.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-healthy-threshold-count:
    type: integer
    description: Passed checks after which it sends traffic.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-unhealthy-threshold-count:
    type: integer
    description: Failed checks after which it stops.
    carriers: [annotation]
    kinds: [Ingress]
  frontend-nlb-healthcheck-success-codes:
    type: string
    description: Status codes that pass its check.
    carriers: [annotation]
    kinds: [Ingress]
  # Target groups, which a backend's Service can also set
  tags:
    type: map
    items: string
    escape: backslash
    description: AWS tags of what the controller creates.
    examples: ['Environment=dev,Team=web']
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-type:
    type: enum
    values: [instance, ip]
    description: Whether traffic goes to NodePorts or straight to Pods.
    examples: [ip]
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-node-labels:
    type: map
    items: string
    escape: backslash
    description: Labels of the Nodes that are instance targets.
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-group-attributes:
    type: map
    items: string
    escape: backslash
    description: Attributes of the target groups.
    examples: [deregistration_delay.timeout_seconds=30]
    carriers: [annotation]
    kinds: [Ingress, Service]
  target-control-port.*:
    type: integer
    min: 1
    max: 65535
    description: Port of the target control agent for the Service and port in the key.
    carriers: [annotation]
    kinds: [Ingress, Service]
  multi-cluster-target-group:
    type: boolean
    description: Leaves other clusters' targets in the target groups.
    carriers: [annotation]
    kinds: [Ingress, Service]
  backend-protocol:
    type: enum
    values: [HTTP, HTTPS]
    description: Protocol spoken to the targets.
    carriers: [annotation]
    kinds: [Ingress, Service]
  backend-protocol-version:
    type: enum
    values: [HTTP1, HTTP2, GRPC]
    description: Version of that protocol.
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-port:
    type: string
    description: "Port of the health check: a number, a port's name or traffic-port."
    examples: [traffic-port]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-protocol:
    type: enum
    values: [HTTP, HTTPS]
    description: Protocol of the health check.
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-path:
    type: string
    description: Path of the health check.
    examples: [/healthz]
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-interval-seconds:
    type: integer
    unit: s
    description: Time between health checks.
    examples: ['15']
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthcheck-timeout-seconds:
    type: integer
    unit: s
    description: How long a health check may take.
    carriers: [annotation]
    kinds: [Ingress, Service]
  healthy-threshold-count:
    type: integer
    description: Passed checks after which a target is healthy.
    carriers: [annotation]
    kinds: [Ingress, Service]
  unhealthy-threshold-count:
    type: integer
    description: Failed checks after which a target is unhealthy.
    carriers: [annotation]
    kinds: [Ingress, Service]
  success-codes:
    type: string
    description: Status codes that pass the check.
    examples: ['200,302', 200-399]
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-type:
    type: enum
    values: [none, oidc, cognito]
    description: How users are authenticated.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-idp-cognito:
    type: json
    description: Cognito user pool that authenticates them.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-idp-oidc:
    type: json
    description: OpenID Connect provider that authenticates them.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-on-unauthenticated-request:
    type: enum
    values: [authenticate, allow, deny]
    description: What happens to a request with no session.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-scope:
    type: string
    description: Scopes asked of the provider, with spaces between.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-session-cookie:
    type: string
    description: Name of the session cookie.
    carriers: [annotation]
    kinds: [Ingress, Service]
  auth-session-timeout:
    type: integer
    unit: s
    description: Lifetime of a session.
    carriers: [annotation]
    kinds: [Ingress, Service]
