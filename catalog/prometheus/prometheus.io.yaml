namespace: prometheus.io
description: The convention by which Prometheus finds Pods and Services to scrape.
upstream: prometheus-community/prometheus chart 29.27.0
unknownKeys: allow
keys:
  scrape:
    description: Scrapes the Pod, or the Service's endpoints.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    examples: ['true']
    carriers: [annotation]
  scrape_slow:
    description: Scrapes it in the job with a long interval.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    aliases: [scrape-slow]
    carriers: [annotation]
  port:
    description: Number of the port to scrape; a port's name is not understood.
    type: integer
    min: 1
    max: 65535
    examples: ['9090']
    carriers: [annotation]
  path:
    description: Path of the metrics; /metrics if not set.
    type: string
    examples: [/actuator/prometheus]
    carriers: [annotation]
  scheme:
    description: Protocol to scrape with.
    type: enum
    values: [http, https]
    carriers: [annotation]
  param_*:
    description: Query parameter to send, named by the key.
    type: string
    carriers: [annotation]
  probe:
    description: Probes the Service through the blackbox exporter, or marks it as a Pushgateway.
    type: union
    anyOf:
      [
        { type: enum, values: [pushgateway] },
        { type: boolean, trueValues: ['true'], falseValues: ['false', 'False'] },
      ]
    carriers: [annotation]
