namespace: cert-manager.io
description: Certificates asked for by an Ingress or Gateway, and what cert-manager records.
upstream: cert-manager v1.21.1
unknownKeys: allow
keys:
  cluster-issuer:
    type: string
    description: ClusterIssuer that signs the certificate.
    examples: [letsencrypt]
    carriers: [annotation]
  issuer:
    type: string
    description: Issuer in the same namespace that signs it.
    carriers: [annotation]
  issuer-kind:
    type: string
    description: Kind of the issuer.
    carriers: [annotation]
  issuer-group:
    type: string
    description: API group of the issuer.
    carriers: [annotation]
  issuer-name:
    type: string
    description: Issuer that signed the certificate in a Secret.
    carriers: [annotation]
  duration:
    type: duration
    description: Lifetime of the certificate; Go has no unit for days.
    examples: [2160h]
    carriers: [annotation]
  renew-before:
    type: duration
    description: How long before it expires it is renewed.
    examples: [360h]
    carriers: [annotation]
  renew-before-percentage:
    type: integer
    unit: percent
    min: 1
    max: 99
    description: Share of its lifetime that is left when it is renewed.
    carriers: [annotation]
  revision-history-limit:
    type: integer
    min: 1
    description: CertificateRequests that are kept.
    carriers: [annotation]
  common-name:
    type: string
    description: Common name of the subject.
    carriers: [annotation]
  alt-names:
    type: list
    items: string
    trim: false
    description: DNS names of the certificate.
    carriers: [annotation]
  ip-sans:
    type: list
    items: string
    trim: false
    description: IP addresses of the certificate.
    carriers: [annotation]
  uri-sans:
    type: list
    items: string
    trim: false
    description: URIs of the certificate.
    carriers: [annotation]
  email-sans:
    type: list
    items: string
    trim: false
    description: Email addresses of the certificate.
    carriers: [annotation]
  subject-organizations:
    type: list
    items: string
    escape: csv
    description: Organizations of the subject.
    examples: ['"Acme, Inc.",Acme Labs']
    carriers: [annotation]
  subject-organizationalunits:
    type: list
    items: string
    escape: csv
    description: Organizational units of the subject.
    carriers: [annotation]
  subject-countries:
    type: list
    items: string
    escape: csv
    description: Countries of the subject.
    carriers: [annotation]
  subject-provinces:
    type: list
    items: string
    escape: csv
    description: Provinces of the subject.
    carriers: [annotation]
  subject-localities:
    type: list
    items: string
    escape: csv
    description: Cities of the subject.
    carriers: [annotation]
  subject-streetaddresses:
    type: list
    items: string
    escape: csv
    description: Street addresses of the subject.
    carriers: [annotation]
  subject-postalcodes:
    type: list
    items: string
    escape: csv
    description: Postal codes of the subject.
    carriers: [annotation]
  subject-serialnumber:
    type: string
    description: Serial number of the subject.
    carriers: [annotation]
  usages:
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
    description: What the key may be used for.
    examples: ['digital signature,server auth']
    carriers: [annotation]
  private-key-algorithm:
    type: enum
    values: [RSA, ECDSA, Ed25519]
    description: Algorithm of the private key.
    carriers: [annotation]
  private-key-encoding:
    type: enum
    values: [PKCS1, PKCS8]
    description: Encoding of the private key.
    carriers: [annotation]
  private-key-size:
    type: integer
    unit: bits
    description: Size of the private key.
    examples: ['4096']
    carriers: [annotation]
  private-key-rotation-policy:
    type: enum
    values: [Never, Always]
    description: Whether each renewal makes a new key.
    carriers: [annotation]
  secret-template:
    type: json
    description: Labels and annotations for the certificate's Secret.
    carriers: [annotation]
  ignore-tls-listeners:
    type: list
    items: string
    description: Listeners of a Gateway that get no certificate.
    carriers: [annotation]
  issue-temporary-certificate:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Serves a self-signed certificate until the real one is issued.
    carriers: [annotation]
  certificate-name:
    type: string
    description: Certificate that a Secret or request belongs to.
    carriers: [annotation]
  certificate-revision:
    type: integer
    description: Issuance of that Certificate that a request is for.
    carriers: [annotation]
  private-key-secret-name:
    type: string
    description: Secret with the key that signed a request.
    carriers: [annotation]
  inject-ca-from:
    type: string
    description: Certificate whose authority is injected, as namespace/name.
    examples: [cert-manager/webhook]
    carriers: [annotation]
  inject-ca-from-secret:
    type: string
    description: Secret whose authority is injected, as namespace/name.
    carriers: [annotation]
  inject-apiserver-ca:
    type: flag
    description: Injects the API server's authority.
    carriers: [annotation]
  allow-direct-injection:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Lets the Secret's authority be injected.
    carriers: [annotation]
  next-private-key:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: The Secret holds the key for the next issuance.
    carriers: [label]
