namespace: venafi.cert-manager.io
description: Requests to a Venafi issuer.
upstream: cert-manager v1.21.1
unknownKeys: allow
keys:
  custom-fields:
    description: Custom fields sent with the request.
    type: json
    carriers: [annotation]
  pickup-id:
    description: Identifier with which the certificate is collected.
    type: string
    carriers: [annotation]
