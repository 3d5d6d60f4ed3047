namespace: dynatrace.triggers.keda.sh
description: Scales on a Dynatrace metric or DQL query.
upstream: KEDA v2.20.2
keys:
  host: { type: string, description: URL of the Dynatrace environment. }
  metricSelector: { type: string, description: Selector for the metrics API. Give this or query. }
  query: { type: string, description: DQL query to run. Give this or metricSelector. }
  queryTimeoutSeconds:
    type: integer
    dialect: json
    unit: s
    default: 10
    description: How long Dynatrace may spend fetching data for the DQL query.
  queryPollingWait:
    type: duration
    bareUnit: ms
    min: 0
    default: 1s
    description: Pause between asking whether the DQL query has finished.
  queryPollingTries:
    type: integer
    dialect: json
    default: 5
    description: How many times to ask before giving up.
  from: { type: string, description: Start of the window for metricSelector; now-2h if unset. }
  threshold:
    type: decimal
    dialect: json
    required: true
    description: Target metric value for each replica.
  activationThreshold:
    type: decimal
    dialect: json
    description: The trigger is active only above this metric.
