namespace: cert-manager.io
description: Certificates asked for by an Ingress or Gateway, and what cert-manager records.
upstream: cert-manager v1.21.1
unknownKeys: allow
keys:
  cluster-issuer:
    description: ClusterIssuer that signs the certificate.
    type: string
    examples: [letsencrypt]
    carriers: [annotation]
  issuer:
    description: Issuer in the same namespace that signs it.
    type: string
    carriers: [annotation]
  issuer-kind:
    description: Kind of the issuer.
    type: string
    carriers: [annotation]
  issuer-group:
    description: API group of the issuer.
    type: string
    carriers: [annotation]
  issuer-name:
    description: Issuer that signed the certificate in a Secret.
    type: string
    carriers: [annotation]
  duration:
    description: Lifetime of the certificate; Go has no unit for days.
    type: duration
    examples: [2160h]
    carriers: [annotation]
  renew-before:
    description: How long before it expires it is renewed.
    type: duration
    examples: [360h]
    carriers: [annotation]
  renew-before-percentage:
    description: Share of its lifetime that is left when it is renewed.
    type: integer
    unit: percent
    min: 1
    max: 99
    carriers: [annotation]
  revision-history-limit:
    description: CertificateRequests that are kept.
    type: integer
    min: 1
    carriers: [annotation]
  common-name:
    description: Common name of the subject.
    type: string
    carriers: [annotation]
  alt-names:
    description: DNS names of the certificate.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  ip-sans:
    description: IP addresses of the certificate.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  uri-sans:
    description: URIs of the certificate.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  email-sans:
    description: Email addresses of the certificate.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  subject-organizations:
    description: Organizations of the subject.
    type: list
    items: string
    escape: csv
    examples: ['"Acme, Inc.",Acme Labs']
    carriers: [annotation]
  subject-organizationalunits:
    description: Organizational units of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-countries:
    description: Countries of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-provinces:
    description: Provinces of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-localities:
    description: Cities of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-streetaddresses:
    description: Street addresses of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-postalcodes:
    description: Postal codes of the subject.
    type: list
    items: string
    escape: csv
    carriers: [annotation]
  subject-serialnumber:
    description: Serial number of the subject.
    type: string
    carriers: [annotation]
  usages:
    description: What the key may be used for.
    type: list
    items:
      {
        type: enum,
        values:
          [
            signing,
            digital signature,
            content commitment,
            key encipherment,
            key agreement,
            data encipherment,
            cert sign,
            crl sign,
            encipher only,
            decipher only,
            any,
            server auth,
            client auth,
            code signing,
            email protection,
            s/mime,
            ipsec end system,
            ipsec tunnel,
            ipsec user,
            timestamping,
            ocsp signing,
            microsoft sgc,
            netscape sgc,
          ],
      }
    examples: ['digital signature,server auth']
    carriers: [annotation]
  private-key-algorithm:
    description: Algorithm of the private key.
    type: enum
    values: [RSA, ECDSA, Ed25519]
    carriers: [annotation]
  private-key-encoding:
    description: Encoding of the private key.
    type: enum
    values: [PKCS1, PKCS8]
    carriers: [annotation]
  private-key-size:
    description: Size of the private key.
    type: integer
    unit: bits
    examples: ['4096']
    carriers: [annotation]
  private-key-rotation-policy:
    description: Whether each renewal makes a new key.
    type: enum
    values: [Never, Always]
    carriers: [annotation]
  secret-template:
    description: Labels and annotations for the certificate's Secret.
    type: json
    carriers: [annotation]
  ignore-tls-listeners:
    description: Listeners of a Gateway that get no certificate.
    type: list
    items: string
    carriers: [annotation]
  issue-temporary-certificate:
    description: Serves a self-signed certificate until the real one is issued.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  certificate-name:
    description: Certificate that a Secret or request belongs to.
    type: string
    carriers: [annotation]
  certificate-revision:
    description: Issuance of that Certificate that a request is for.
    type: integer
    carriers: [annotation]
  private-key-secret-name:
    description: Secret with the key that signed a request.
    type: string
    carriers: [annotation]
  inject-ca-from:
    description: Certificate whose authority is injected, as namespace/name.
    type: string
    examples: [cert-manager/webhook]
    carriers: [annotation]
  inject-ca-from-secret:
    description: Secret whose authority is injected, as namespace/name.
    type: string
    carriers: [annotation]
  inject-apiserver-ca:
    description: Injects the API server's authority.
    type: flag
    carriers: [annotation]
  allow-direct-injection:
    description: Lets the Secret's authority be injected.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  next-private-key:
    description: The Secret holds the key for the next issuance.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
