namespace: nginx.ingress.kubernetes.io
description: How ingress-nginx serves an Ingress.
upstream: ingress-nginx v1.15.1
keys:
  # Proxying
  backend-protocol:
    description: Protocol spoken to the backend.
    type: enum
    values: [HTTP, HTTPS, AUTO_HTTP, GRPC, GRPCS, FCGI]
    ignoreCase: true
    examples: [HTTPS]
    carriers: [annotation]
    kinds: [Ingress]
  proxy-connect-timeout:
    description: How long connecting to the backend may take.
    type: integer
    unit: s
    examples: ['5']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-read-timeout:
    description: Longest pause between two reads from the backend.
    type: integer
    unit: s
    examples: ['120']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-send-timeout:
    description: Longest pause between two writes to the backend.
    type: integer
    unit: s
    examples: ['120']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-body-size:
    description: Largest request body; 0 sets no limit.
    type: quantity
    dialect: nginx
    unit: bytes
    examples: [8m, '0']
    carriers: [annotation]
    kinds: [Ingress]
  client-body-buffer-size:
    description: Request bodies above this size go to a temporary file.
    type: quantity
    dialect: nginx
    unit: bytes
    examples: [16k]
    carriers: [annotation]
    kinds: [Ingress]
  proxy-buffering:
    description: Buffers the backend's answers.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-request-buffering:
    description: Reads the whole request body before passing it on.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-buffer-size:
    description: Size of the buffer for the start of an answer, where its headers are.
    type: quantity
    dialect: nginx
    unit: bytes
    examples: [16k]
    carriers: [annotation]
    kinds: [Ingress]
  proxy-buffers-number:
    description: Buffers for one answer.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  proxy-busy-buffers-size:
    description: Most buffered data that may be on its way to the client.
    type: quantity
    dialect: nginx
    unit: bytes
    carriers: [annotation]
    kinds: [Ingress]
  proxy-max-temp-file-size:
    description: Largest temporary file for an answer; 0 uses none.
    type: quantity
    dialect: nginx
    unit: bytes
    carriers: [annotation]
    kinds: [Ingress]
  proxy-http-version:
    description: HTTP version spoken to the backend.
    type: enum
    values: ['1.0', '1.1']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-next-upstream:
    description: Failures after which another endpoint is tried.
    type: list
    separator: ' '
    items:
      {
        type: enum,
        values:
          [
            error,
            timeout,
            invalid_header,
            http_500,
            http_502,
            http_503,
            http_504,
            http_403,
            http_404,
            http_429,
            non_idempotent,
            'off',
          ],
      }
    examples: [error timeout http_502]
    carriers: [annotation]
    kinds: [Ingress]
  proxy-next-upstream-timeout:
    description: How long other endpoints are tried; 0 sets no limit.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  proxy-next-upstream-tries:
    description: How many endpoints are tried; 0 sets no limit.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  proxy-cookie-domain:
    description: Domain to replace in the backend's cookies, and its replacement.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-cookie-path:
    description: Path to replace in the backend's cookies, and its replacement.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-redirect-from:
    description: Text to replace in the backend's Location and Refresh headers.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-redirect-to:
    description: Replacement for that text.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  connection-proxy-header:
    description: Connection header sent to the backend.
    type: enum
    values: [close, keep-alive]
    carriers: [annotation]
    kinds: [Ingress]
  upstream-vhost:
    description: Host header sent to the backend.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  x-forwarded-prefix:
    description: X-Forwarded-Prefix header sent to the backend.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  custom-headers:
    description: ConfigMap of headers to add to answers, as namespace/name.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  service-upstream:
    description: Sends traffic to the Service's cluster IP, not to its endpoints.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  http2-push-preload:
    description: Pushes what the backend's Link headers preload.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  fastcgi-index:
    description: File that FastCGI serves for a path ending in a slash.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  fastcgi-params-configmap:
    description: ConfigMap of FastCGI parameters.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  default-backend:
    description: Service that answers when the backend has no endpoints, and serves custom errors.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  custom-http-errors:
    description: Status codes that the default backend answers for.
    type: list
    items: { type: integer, min: 400, max: 599 }
    examples: ['404,503']
    carriers: [annotation]
    kinds: [Ingress]
  disable-proxy-intercept-errors:
    description: Passes the backend's error pages on even when custom errors are set.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  server-alias:
    description: Other host names that the rules serve.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  # Balancing and affinity
  load-balance:
    description: How an endpoint is chosen.
    type: enum
    values: [round_robin, ewma, chash, chashsubset, sticky_balanced, sticky_persistent]
    carriers: [annotation]
    kinds: [Ingress]
  upstream-hash-by:
    description: Text, with nginx variables, whose hash chooses the endpoint.
    type: string
    examples: [$request_uri]
    carriers: [annotation]
    kinds: [Ingress]
  upstream-hash-by-subset:
    description: The hash chooses a group of endpoints, not one.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  upstream-hash-by-subset-size:
    description: Endpoints in such a group.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  affinity:
    description: Keeps a client on one endpoint.
    type: enum
    values: [cookie]
    examples: [cookie]
    carriers: [annotation]
    kinds: [Ingress]
  affinity-mode:
    description: Whether sessions move when endpoints are added.
    type: enum
    values: [balanced, persistent]
    carriers: [annotation]
    kinds: [Ingress]
  affinity-canary-behavior:
    description: Whether a session stays on the canary.
    type: enum
    values: [sticky, legacy]
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-name:
    description: Name of the affinity cookie.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-domain:
    description: Domain of the affinity cookie.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-path:
    description: Path of the affinity cookie.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-expires:
    description: Lifetime of the affinity cookie, sent as Expires.
    type: integer
    unit: s
    examples: ['86400']
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-max-age:
    description: Lifetime of the affinity cookie, sent as Max-Age.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-secure:
    description: Marks the affinity cookie Secure.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-samesite:
    description: SameSite attribute of the affinity cookie.
    type: enum
    values: [None, Lax, Strict]
    ignoreCase: true
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-conditional-samesite-none:
    description: Leaves SameSite=None out for browsers that reject it.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  session-cookie-change-on-failure:
    description: Moves the session when its endpoint fails.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  # Canaries
  canary:
    description: Makes this Ingress the canary of another with the same rules.
    type: boolean
    examples: ['true']
    carriers: [annotation]
    kinds: [Ingress]
  canary-weight:
    description: Share of requests for the canary, out of canary-weight-total.
    type: integer
    examples: ['10']
    carriers: [annotation]
    kinds: [Ingress]
  canary-weight-total:
    description: Weight that stands for all requests; 100 if not set.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  canary-by-header:
    description: Header that sends a request to the canary, or keeps it away.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  canary-by-header-value:
    description: Value of that header that chooses the canary.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  canary-by-header-pattern:
    description: Regular expression for values of that header that choose the canary.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  canary-by-cookie:
    description: Cookie that sends a request to the canary, or keeps it away.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  # Rewrites and redirects
  rewrite-target:
    description: Path sent to the backend, which may use the rule's capture groups.
    type: string
    examples: [/$2]
    carriers: [annotation]
    kinds: [Ingress]
  use-regex:
    description: Reads the rules' paths as regular expressions.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  app-root:
    description: Path that a request for / is redirected to.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  ssl-redirect:
    description: Redirects HTTP to HTTPS when the Ingress has a certificate.
    type: boolean
    examples: ['false']
    carriers: [annotation]
    kinds: [Ingress]
  force-ssl-redirect:
    description: Redirects HTTP to HTTPS even when it has none.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  preserve-trailing-slash:
    description: Keeps a trailing slash in the redirect to HTTPS.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  from-to-www-redirect:
    description: Redirects between the host with and without www.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  permanent-redirect:
    description: URL that every request is redirected to for good.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  permanent-redirect-code:
    description: Status code of the permanent redirect.
    type: integer
    min: 300
    max: 308
    carriers: [annotation]
    kinds: [Ingress]
  temporal-redirect:
    description: URL that every request is redirected to for now.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  temporal-redirect-code:
    description: Status code of the temporary redirect.
    type: integer
    min: 300
    max: 307
    carriers: [annotation]
    kinds: [Ingress]
  relative-redirects:
    description: Leaves the scheme and host out of redirects.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  use-port-in-redirects:
    description: Puts the port in redirects.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  # Access and rate limits
  allowlist-source-range:
    description: Only these clients are served.
    type: list
    items: { type: union, anyOf: [{ type: string, format: cidr }, { type: string, format: ip }] }
    aliases: [whitelist-source-range]
    examples: ['10.0.0.0/8, 192.0.2.7']
    carriers: [annotation]
    kinds: [Ingress]
  denylist-source-range:
    description: These clients are refused.
    type: list
    items: { type: union, anyOf: [{ type: string, format: cidr }, { type: string, format: ip }] }
    carriers: [annotation]
    kinds: [Ingress]
  satisfy:
    description: Whether a request must pass every access check or only one.
    type: enum
    values: [all, any]
    carriers: [annotation]
    kinds: [Ingress]
  limit-connections:
    description: Open connections allowed from one address.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  limit-rps:
    description: Requests a second allowed from one address.
    type: integer
    examples: ['20']
    carriers: [annotation]
    kinds: [Ingress]
  limit-rpm:
    description: Requests a minute allowed from one address.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  limit-burst-multiplier:
    description: Size of a burst, as a multiple of the rate.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  limit-rate:
    description: Data sent on one connection each second; 0 sets no limit.
    type: integer
    unit: KiB
    carriers: [annotation]
    kinds: [Ingress]
  limit-rate-after:
    description: Data sent on a connection before limit-rate applies.
    type: integer
    unit: KiB
    carriers: [annotation]
    kinds: [Ingress]
  limit-allowlist:
    description: Clients that no rate limit applies to.
    type: list
    items: { type: union, anyOf: [{ type: string, format: cidr }, { type: string, format: ip }] }
    aliases: [limit-whitelist]
    carriers: [annotation]
    kinds: [Ingress]
  # Authentication
  auth-type:
    description: Kind of HTTP authentication.
    type: enum
    values: [basic, digest]
    carriers: [annotation]
    kinds: [Ingress]
  auth-secret:
    description: Secret that holds the users and their passwords.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-secret-type:
    description: Whether that Secret holds an htpasswd file or one entry a user.
    type: enum
    values: [auth-file, auth-map]
    carriers: [annotation]
    kinds: [Ingress]
  auth-realm:
    description: Realm shown when a password is asked for.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-url:
    description: Service that is asked whether to allow each request.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-method:
    description: Method used to ask it.
    type: enum
    values: [GET, HEAD, POST, PUT, PATCH, DELETE, CONNECT, OPTIONS, TRACE]
    carriers: [annotation]
    kinds: [Ingress]
  auth-signin:
    description: Page that a refused client is sent to.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-signin-redirect-param:
    description: Query parameter that tells that page where the client came from.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-request-redirect:
    description: X-Auth-Request-Redirect header sent to the service.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-response-headers:
    description: Headers of the service's answer that are passed to the backend.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-proxy-set-headers:
    description: ConfigMap of headers to send to the service.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-always-set-cookie:
    description: Passes on the service's cookies whatever the backend's status.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  auth-cache-key:
    description: Key under which the service's answers are cached.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-cache-duration:
    description: How long they are cached, each entry being status codes and a time.
    type: list
    items: string
    examples: ['200 202 10m, 401 30s']
    carriers: [annotation]
    kinds: [Ingress]
  auth-keepalive:
    description: Idle connections kept open to the service.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  auth-keepalive-requests:
    description: Requests sent over one such connection.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  auth-keepalive-timeout:
    description: How long such a connection may stay idle.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  auth-keepalive-share-vars:
    description: Shares nginx variables between a request and its check.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  enable-global-auth:
    description: Applies the controller's global authentication service.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-secret:
    description: Secret with the authority for client certificates, as namespace/name.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-verify-client:
    description: Whether a client certificate is needed.
    type: enum
    values: ['on', 'off', optional, optional_no_ca]
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-verify-depth:
    description: Longest chain of a client certificate.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-match-cn:
    description: Regular expression for the certificate's common name, after CN=.
    type: string
    pattern: 'CN=.*'
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-error-page:
    description: Page for clients whose certificate is refused.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  auth-tls-pass-certificate-to-upstream:
    description: Sends the client's certificate to the backend in a header.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  # TLS
  ssl-passthrough:
    description: Passes TLS connections to the backend without decrypting them.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  ssl-ciphers:
    description: Ciphers offered to clients, in OpenSSL's syntax.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  ssl-prefer-server-ciphers:
    description: The server's order of ciphers wins over the client's.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-secret:
    description: Secret with the certificate shown to the backend, as namespace/name.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-ciphers:
    description: Ciphers offered to the backend, in OpenSSL's syntax.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-protocols:
    description: TLS versions offered to the backend, with spaces between.
    type: string
    pattern: '(TLSv1\.[23]| )*'
    examples: [TLSv1.2 TLSv1.3]
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-name:
    description: Name that the backend's certificate must have.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-server-name:
    description: Sends that name to the backend by SNI.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-verify:
    description: Verifies the backend's certificate.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
    kinds: [Ingress]
  proxy-ssl-verify-depth:
    description: Longest chain of the backend's certificate.
    type: integer
    carriers: [annotation]
    kinds: [Ingress]
  # Cross-origin requests
  enable-cors:
    description: Answers cross-origin requests.
    type: boolean
    examples: ['true']
    carriers: [annotation]
    kinds: [Ingress]
  cors-allow-origin:
    description: Origins that may make them.
    type: list
    items: string
    examples: ['https://app.example.com, https://*.example.org']
    carriers: [annotation]
    kinds: [Ingress]
  cors-allow-methods:
    description: Methods that they may use.
    type: list
    items: string
    examples: ['GET, POST']
    carriers: [annotation]
    kinds: [Ingress]
  cors-allow-headers:
    description: Headers that they may send.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  cors-expose-headers:
    description: Headers of the answer that scripts may read.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Ingress]
  cors-allow-credentials:
    description: Lets them carry cookies and credentials.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  cors-max-age:
    description: How long a browser may cache the preflight answer.
    type: integer
    unit: s
    carriers: [annotation]
    kinds: [Ingress]
  # Logs, traces, mirrors and firewall
  enable-access-log:
    description: Logs requests.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  enable-rewrite-log:
    description: Logs how paths are rewritten.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  enable-opentelemetry:
    description: Traces requests.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  opentelemetry-trust-incoming-span:
    description: Continues a trace that the client started.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  opentelemetry-operation-name:
    description: Name of the spans.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  mirror-target:
    description: URL that gets a copy of each request.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  mirror-host:
    description: Host header of the copies.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  mirror-request-body:
    description: The copies include the body.
    type: boolean
    trueValues: ['on']
    falseValues: ['off']
    carriers: [annotation]
    kinds: [Ingress]
  enable-modsecurity:
    description: Runs the ModSecurity firewall.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  enable-owasp-core-rules:
    description: Loads the OWASP core rules into it.
    type: boolean
    carriers: [annotation]
    kinds: [Ingress]
  modsecurity-transaction-id:
    description: Identifier that it logs for a request.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
  # Snippets often set an Authorization header or a key, so they are kept out of reports.
  configuration-snippet:
    description: nginx configuration added to the location block.
    type: string
    sensitive: true
    carriers: [annotation]
    kinds: [Ingress]
  server-snippet:
    description: nginx configuration added to the server block.
    type: string
    sensitive: true
    carriers: [annotation]
    kinds: [Ingress]
  stream-snippet:
    description: nginx configuration added to the stream block.
    type: string
    sensitive: true
    carriers: [annotation]
    kinds: [Ingress]
  auth-snippet:
    description: nginx configuration added to the authentication request.
    type: string
    sensitive: true
    carriers: [annotation]
    kinds: [Ingress]
  modsecurity-snippet:
    description: ModSecurity rules of this Ingress.
    type: string
    carriers: [annotation]
    kinds: [Ingress]
