namespace: service.beta.kubernetes.io
description: The load balancer of a Service on AWS; other clouds share this prefix.
upstream: AWS Load Balancer Controller v3.5.0, cloud-provider-aws v1.36.1
unknownKeys: allow
keys:
  load-balancer-source-ranges:
    type: list
    items: { type: string, format: cidr }
    description: Clients that may connect.
    examples: [10.0.0.0/8]
    carriers: [annotation]
  aws-load-balancer-type:
    type: string
    description: external hands the Service to the controller; nlb asks the cloud provider for a Network Load Balancer.
    examples: [external, nlb]
    carriers: [annotation]
  aws-load-balancer-nlb-target-type:
    type: enum
    values: [instance, ip]
    description: Whether traffic goes to NodePorts or straight to Pods.
    examples: [ip]
    carriers: [annotation]
  aws-load-balancer-name:
    type: string
    maxLength: 32
    description: Name of the load balancer.
    carriers: [annotation]
  aws-load-balancer-scheme:
    type: enum
    values: [internal, internet-facing]
    description: Whether the load balancer is reachable from the internet.
    examples: [internet-facing]
    carriers: [annotation]
  aws-load-balancer-internal:
    type: union
    anyOf: [{ type: enum, values: [0.0.0.0/0] }, boolean]
    description: Keeps the load balancer off the internet; 0.0.0.0/0 is an old spelling of true.
    examples: ['true']
    carriers: [annotation]
  aws-load-balancer-ip-address-type:
    type: enum
    values: [ipv4, dualstack]
    description: IP versions that clients may use.
    carriers: [annotation]
  aws-load-balancer-subnets:
    type: list
    items: string
    description: Subnets of the load balancer, by ID or name.
    carriers: [annotation]
  aws-load-balancer-eip-allocations:
    type: list
    items: string
    description: Elastic IP addresses, one for each subnet.
    carriers: [annotation]
  aws-load-balancer-private-ipv4-addresses:
    type: list
    items: { type: string, format: ip }
    description: Private addresses, one for each subnet.
    carriers: [annotation]
  aws-load-balancer-ipv6-addresses:
    type: list
    items: { type: string, format: ip }
    description: IPv6 addresses, one for each subnet.
    carriers: [annotation]
  aws-load-balancer-enable-prefix-for-ipv6-source-nat:
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    description: Uses an IPv6 prefix for source NAT, which UDP needs.
    carriers: [annotation]
  aws-load-balancer-source-nat-ipv6-prefixes:
    type: list
    items: string
    description: Those prefixes, one for each subnet.
    carriers: [annotation]
  aws-load-balancer-attributes:
    type: map
    items: string
    escape: backslash
    description: Attributes of the load balancer.
    examples: [load_balancing.cross_zone.enabled=true]
    carriers: [annotation]
  aws-load-balancer-additional-resource-tags:
    type: union
    anyOf: [{ type: map, items: string, escape: backslash }, { type: list, items: string }]
    description: AWS tags of what is created; the cloud provider also takes a key with no value.
    examples: ['Environment=dev,Team=web']
    carriers: [annotation]
  aws-load-balancer-minimum-load-balancer-capacity:
    type: map
    items: integer
    description: Capacity reserved for the load balancer.
    carriers: [annotation]
  aws-load-balancer-cross-zone-load-balancing-enabled:
    type: boolean
    description: Spreads traffic over the targets of all zones.
    carriers: [annotation]
  aws-load-balancer-access-log-enabled:
    type: boolean
    description: Writes access logs to S3.
    carriers: [annotation]
  aws-load-balancer-access-log-s3-bucket-name:
    type: string
    description: Bucket for the access logs.
    carriers: [annotation]
  aws-load-balancer-access-log-s3-bucket-prefix:
    type: string
    description: Prefix of the access logs in that bucket.
    carriers: [annotation]
  aws-load-balancer-access-log-emit-interval:
    type: integer
    unit: min
    description: How often a Classic Load Balancer writes its logs.
    carriers: [annotation]
  aws-load-balancer-connection-idle-timeout:
    type: integer
    unit: s
    description: How long a Classic Load Balancer keeps an idle connection.
    examples: ['60']
    carriers: [annotation]
  aws-load-balancer-connection-draining-enabled:
    type: boolean
    description: A Classic Load Balancer lets connections finish when a target leaves.
    carriers: [annotation]
  aws-load-balancer-connection-draining-timeout:
    type: integer
    unit: s
    description: How long it lets them.
    carriers: [annotation]
  aws-load-balancer-ssl-cert:
    type: list
    items: string
    description: Certificates of the TLS listeners.
    carriers: [annotation]
  aws-load-balancer-ssl-ports:
    type: list
    items: string
    description: Ports that use TLS, by number or name.
    examples: ['443,https']
    carriers: [annotation]
  aws-load-balancer-ssl-negotiation-policy:
    type: string
    description: TLS security policy of the listeners.
    carriers: [annotation]
  aws-load-balancer-alpn-policy:
    type: enum
    values: [None, HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred]
    description: Protocols offered to TLS clients.
    carriers: [annotation]
  aws-load-balancer-listener-attributes.*:
    type: map
    items: string
    escape: backslash
    description: Attributes of the listener in the key, such as TCP-80.
    carriers: [annotation]
  aws-load-balancer-enable-tcp-udp-listener:
    type: boolean
    description: Serves TCP and UDP on one port with one listener.
    carriers: [annotation]
  aws-load-balancer-quic-enabled-ports:
    type: list
    items: string
    description: Ports that serve QUIC.
    carriers: [annotation]
  aws-load-balancer-quic-enabled-containers:
    type: list
    items: string
    description: Containers of a Pod that are given a QUIC server ID.
    carriers: [annotation]
  actions.*:
    type: json
    description: Weighted forwarding for the listener in the key.
    carriers: [annotation]
  aws-load-balancer-backend-protocol:
    type: string
    description: Protocol spoken to the targets.
    examples: [tcp, ssl, http]
    carriers: [annotation]
  aws-load-balancer-proxy-protocol:
    type: enum
    values: ['*']
    description: Sends the PROXY protocol to every target.
    examples: ['*']
    carriers: [annotation]
  aws-load-balancer-proxy-protocol-per-target-group:
    type: list
    items: string
    description: Ports whose targets are sent the PROXY protocol.
    carriers: [annotation]
  aws-load-balancer-target-group-attributes:
    type: map
    items: string
    escape: backslash
    description: Attributes of the target groups.
    examples: [preserve_client_ip.enabled=true]
    carriers: [annotation]
  aws-load-balancer-target-node-labels:
    type: union
    anyOf: [{ type: map, items: string, escape: backslash }, { type: list, items: string }]
    description: Labels of the Nodes that are instance targets; the cloud provider also takes a key with no value.
    carriers: [annotation]
  aws-load-balancer-multi-cluster-target-group:
    type: boolean
    description: Leaves other clusters' targets in the target groups.
    carriers: [annotation]
  aws-load-balancer-healthcheck-protocol:
    type: enum
    values: [TCP, HTTP, HTTPS, SSL]
    ignoreCase: true
    description: Protocol of the health check; SSL is for Classic Load Balancers.
    carriers: [annotation]
  aws-load-balancer-healthcheck-port:
    type: string
    description: "Port of the health check: a number, a port's name or traffic-port."
    carriers: [annotation]
  aws-load-balancer-healthcheck-path:
    type: string
    description: Path of the health check.
    carriers: [annotation]
  aws-load-balancer-healthcheck-interval:
    type: integer
    unit: s
    description: Time between health checks.
    examples: ['10']
    carriers: [annotation]
  aws-load-balancer-healthcheck-timeout:
    type: integer
    unit: s
    description: How long a health check may take.
    carriers: [annotation]
  aws-load-balancer-healthcheck-healthy-threshold:
    type: integer
    description: Passed checks after which a target is healthy.
    carriers: [annotation]
  aws-load-balancer-healthcheck-unhealthy-threshold:
    type: integer
    description: Failed checks after which a target is unhealthy.
    carriers: [annotation]
  aws-load-balancer-healthcheck-success-codes:
    type: string
    description: Status codes that pass the check.
    carriers: [annotation]
  aws-load-balancer-security-groups:
    type: list
    items: string
    description: Security groups of the load balancer, by ID or name.
    carriers: [annotation]
  aws-load-balancer-extra-security-groups:
    type: list
    items: string
    description: Security groups added to a Classic Load Balancer's own.
    carriers: [annotation]
  aws-load-balancer-security-group-prefix-lists:
    type: list
    items: string
    description: Managed prefix lists of clients that may connect.
    carriers: [annotation]
  aws-load-balancer-manage-backend-security-group-rules:
    type: boolean
    description: Opens the targets' security groups to the load balancer.
    carriers: [annotation]
  aws-load-balancer-disable-nlb-sg:
    type: boolean
    description: Creates the load balancer with no security group.
    carriers: [annotation]
  aws-load-balancer-inbound-sg-rules-on-private-link-traffic:
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    description: Applies the security groups to PrivateLink traffic.
    carriers: [annotation]
  aws-load-balancer-enable-icmp-for-path-mtu-discovery:
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    description: Lets in the ICMP messages that find a path's MTU.
    carriers: [annotation]
