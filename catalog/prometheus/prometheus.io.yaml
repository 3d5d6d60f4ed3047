namespace: prometheus.io
description: The convention by which Prometheus finds Pods and Services to scrape.
upstream: prometheus-community/prometheus chart 29.27.0
unknownKeys: allow
keys:
  scrape:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Scrapes the Pod, or the Service's endpoints.
    examples: ['true']
    carriers: [annotation]
  scrape_slow:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    aliases: [scrape-slow]
    description: Scrapes it in the job with a long interval.
    carriers: [annotation]
  port:
    type: integer
    min: 1
    max: 65535
    description: Number of the port to scrape; a port's name is not understood.
    examples: ['9090']
    carriers: [annotation]
  path:
    type: string
    description: Path of the metrics; /metrics if not set.
    examples: [/actuator/prometheus]
    carriers: [annotation]
  scheme:
    type: enum
    values: [http, https]
    description: Protocol to scrape with.
    carriers: [annotation]
  param_*:
    type: string
    description: Query parameter to send, named by the key.
    carriers: [annotation]
  probe:
    type: union
    anyOf:
      [
        { type: enum, values: [pushgateway] },
        { type: boolean, trueValues: ['true'], falseValues: ['false', 'False'] },
      ]
    description: Probes the Service through the blackbox exporter, or marks it as a Pushgateway.
    carriers: [annotation]
