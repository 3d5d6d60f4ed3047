namespace: external-mock.triggers.keda.sh
description: A stand-in scaler for KEDA's own tests. It reads no keys.
upstream: KEDA v2.20.2
unknownKeys: allow
keys: {}
