namespace: service.beta.kubernetes.io
description: The load balancer of a Service on AWS; other clouds share this prefix.
upstream: AWS Load Balancer Controller v3.5.0, cloud-provider-aws v1.36.1
unknownKeys: allow
keys:
  load-balancer-source-ranges:
    description: Clients that may connect.
    type: list
    items: { type: string, format: cidr }
    examples: [10.0.0.0/8]
    carriers: [annotation]
  aws-load-balancer-type:
    description: external hands the Service to the controller; nlb asks the cloud provider for a Network Load Balancer.
    type: string
    examples: [external, nlb]
    carriers: [annotation]
  aws-load-balancer-nlb-target-type:
    description: Whether traffic goes to NodePorts or straight to Pods.
    type: enum
    values: [instance, ip]
    examples: [ip]
    carriers: [annotation]
  aws-load-balancer-name:
    description: Name of the load balancer.
    type: string
    maxLength: 32
    carriers: [annotation]
  aws-load-balancer-scheme:
    description: Whether the load balancer is reachable from the internet.
    type: enum
    values: [internal, internet-facing]
    examples: [internet-facing]
    carriers: [annotation]
  aws-load-balancer-internal:
    description: Keeps the load balancer off the internet; 0.0.0.0/0 is an old spelling of true.
    type: union
    anyOf: [{ type: enum, values: [0.0.0.0/0] }, boolean]
    examples: ['true']
    carriers: [annotation]
  aws-load-balancer-ip-address-type:
    description: IP versions that clients may use.
    type: enum
    values: [ipv4, dualstack]
    carriers: [annotation]
  aws-load-balancer-subnets:
    description: Subnets of the load balancer, by ID or name.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-eip-allocations:
    description: Elastic IP addresses, one for each subnet.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-private-ipv4-addresses:
    description: Private addresses, one for each subnet.
    type: list
    items: { type: string, format: ip }
    carriers: [annotation]
  aws-load-balancer-ipv6-addresses:
    description: IPv6 addresses, one for each subnet.
    type: list
    items: { type: string, format: ip }
    carriers: [annotation]
  aws-load-balancer-enable-prefix-for-ipv6-source-nat:
    description: Uses an IPv6 prefix for source NAT, which UDP needs.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
  aws-load-balancer-source-nat-ipv6-prefixes:
    description: Those prefixes, one for each subnet.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-attributes:
    description: Attributes of the load balancer.
    type: map
    items: string
    escape: backslash
    examples: [load_balancing.cross_zone.enabled=true]
    carriers: [annotation]
  aws-load-balancer-additional-resource-tags:
    description: AWS tags of what is created; the cloud provider also takes a key with no value.
    type: union
    anyOf: [{ type: map, items: string, escape: backslash }, { type: list, items: string }]
    examples: ['Environment=dev,Team=web']
    carriers: [annotation]
  aws-load-balancer-minimum-load-balancer-capacity:
    description: Capacity reserved for the load balancer.
    type: map
    items: integer
    carriers: [annotation]
  aws-load-balancer-cross-zone-load-balancing-enabled:
    description: Spreads traffic over the targets of all zones.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-access-log-enabled:
    description: Writes access logs to S3.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-access-log-s3-bucket-name:
    description: Bucket for the access logs.
    type: string
    carriers: [annotation]
  aws-load-balancer-access-log-s3-bucket-prefix:
    description: Prefix of the access logs in that bucket.
    type: string
    carriers: [annotation]
  aws-load-balancer-access-log-emit-interval:
    description: How often a Classic Load Balancer writes its logs.
    type: integer
    unit: min
    carriers: [annotation]
  aws-load-balancer-connection-idle-timeout:
    description: How long a Classic Load Balancer keeps an idle connection.
    type: integer
    unit: s
    examples: ['60']
    carriers: [annotation]
  aws-load-balancer-connection-draining-enabled:
    description: A Classic Load Balancer lets connections finish when a target leaves.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-connection-draining-timeout:
    description: How long it lets them.
    type: integer
    unit: s
    carriers: [annotation]
  aws-load-balancer-ssl-cert:
    description: Certificates of the TLS listeners.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-ssl-ports:
    description: Ports that use TLS, by number or name.
    type: list
    items: string
    examples: ['443,https']
    carriers: [annotation]
  aws-load-balancer-ssl-negotiation-policy:
    description: TLS security policy of the listeners.
    type: string
    carriers: [annotation]
  aws-load-balancer-alpn-policy:
    description: Protocols offered to TLS clients.
    type: enum
    values: [None, HTTP1Only, HTTP2Only, HTTP2Optional, HTTP2Preferred]
    carriers: [annotation]
  aws-load-balancer-listener-attributes.*:
    description: Attributes of the listener in the key, such as TCP-80.
    type: map
    items: string
    escape: backslash
    carriers: [annotation]
  aws-load-balancer-enable-tcp-udp-listener:
    description: Serves TCP and UDP on one port with one listener.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-quic-enabled-ports:
    description: Ports that serve QUIC.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-quic-enabled-containers:
    description: Containers of a Pod that are given a QUIC server ID.
    type: list
    items: string
    carriers: [annotation]
  actions.*:
    description: Weighted forwarding for the listener in the key.
    type: json
    carriers: [annotation]
  aws-load-balancer-backend-protocol:
    description: Protocol spoken to the targets.
    type: string
    examples: [tcp, ssl, http]
    carriers: [annotation]
  aws-load-balancer-proxy-protocol:
    description: Sends the PROXY protocol to every target.
    type: enum
    values: ['*']
    examples: ['*']
    carriers: [annotation]
  aws-load-balancer-proxy-protocol-per-target-group:
    description: Ports whose targets are sent the PROXY protocol.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-target-group-attributes:
    description: Attributes of the target groups.
    type: map
    items: string
    escape: backslash
    examples: [preserve_client_ip.enabled=true]
    carriers: [annotation]
  aws-load-balancer-target-node-labels:
    description: Labels of the Nodes that are instance targets; the cloud provider also takes a key with no value.
    type: union
    anyOf: [{ type: map, items: string, escape: backslash }, { type: list, items: string }]
    carriers: [annotation]
  aws-load-balancer-multi-cluster-target-group:
    description: Leaves other clusters' targets in the target groups.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-healthcheck-protocol:
    description: Protocol of the health check; SSL is for Classic Load Balancers.
    type: enum
    values: [TCP, HTTP, HTTPS, SSL]
    ignoreCase: true
    carriers: [annotation]
  aws-load-balancer-healthcheck-port:
    description: "Port of the health check: a number, a port's name or traffic-port."
    type: string
    carriers: [annotation]
  aws-load-balancer-healthcheck-path:
    description: Path of the health check.
    type: string
    carriers: [annotation]
  aws-load-balancer-healthcheck-interval:
    description: Time between health checks.
    type: integer
    unit: s
    examples: ['10']
    carriers: [annotation]
  aws-load-balancer-healthcheck-timeout:
    description: How long a health check may take.
    type: integer
    unit: s
    carriers: [annotation]
  aws-load-balancer-healthcheck-healthy-threshold:
    description: Passed checks after which a target is healthy.
    type: integer
    carriers: [annotation]
  aws-load-balancer-healthcheck-unhealthy-threshold:
    description: Failed checks after which a target is unhealthy.
    type: integer
    carriers: [annotation]
  aws-load-balancer-healthcheck-success-codes:
    description: Status codes that pass the check.
    type: string
    carriers: [annotation]
  aws-load-balancer-security-groups:
    description: Security groups of the load balancer, by ID or name.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-extra-security-groups:
    description: Security groups added to a Classic Load Balancer's own.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-security-group-prefix-lists:
    description: Managed prefix lists of clients that may connect.
    type: list
    items: string
    carriers: [annotation]
  aws-load-balancer-manage-backend-security-group-rules:
    description: Opens the targets' security groups to the load balancer.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-disable-nlb-sg:
    description: Creates the load balancer with no security group.
    type: boolean
    carriers: [annotation]
  aws-load-balancer-inbound-sg-rules-on-private-link-traffic:
    description: Applies the security groups to PrivateLink traffic.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
  aws-load-balancer-enable-icmp-for-path-mtu-discovery:
    description: Lets in the ICMP messages that find a path's MTU.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
