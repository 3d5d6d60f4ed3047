namespace: rabbitmq.triggers.keda.sh
description: Scales on the length or rates of a RabbitMQ queue.
upstream: KEDA v2.20.2
keys:
  queueName:
    type: string
    required: true
    description: Queue to measure, or a regular expression with useRegex.
  mode:
    type: enum
    values:
      [
        QueueLength,
        MessageRate,
        DeliverGetRate,
        PublishedToDeliveredRatio,
        ExpectedQueueConsumptionTime,
        Unknown,
      ]
    default: Unknown
    description: What is measured. Unknown means unset; all others but QueueLength need HTTP.
  queueLength:
    type: decimal
    dialect: json
    description: Older spelling of mode QueueLength with this value; it excludes both of those keys.
  value:
    type: decimal
    dialect: json
    description: Target of what mode measures, for each replica.
  activationValue:
    type: decimal
    dialect: json
    description: The trigger is active only above this measure.
  host:
    type: string
    satisfiedBy: [hostFromEnv]
    sensitive: true
    description: AMQP or management URL of the broker, often with credentials.
  hostFromEnv: { type: string, description: Variable of the workload that holds host. }
  protocol:
    type: enum
    values: [auto, amqp, http]
    description: How to reach the broker; by the scheme of host if unset.
  vhostName: { type: string, description: 'Virtual host, in place of the one in host.' }
  useRegex: { type: boolean, description: Measures every queue that queueName matches. Needs HTTP. }
  excludeUnacknowledged:
    type: boolean
    description: Counts only the messages that are ready. Needs HTTP.
  pageSize:
    type: integer
    dialect: json
    min: 1
    default: 100
    description: Queues to ask for at once, with useRegex.
  operation:
    type: enum
    values: [sum, avg, max]
    default: sum
    description: How the queues are combined, with useRegex.
  timeout:
    type: duration
    bareUnit: ms
    min: 0
    description: How long to wait for an HTTP answer. Refused with AMQP.
  usernameFromEnv: { type: string, description: Variable of the workload that holds the username. }
  passwordFromEnv: { type: string, description: Variable of the workload that holds the password. }
  unsafeSsl: { type: boolean, description: Skips the check of the server's TLS certificate. }
