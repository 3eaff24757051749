# For `promtool test rules`.
rule_files: [alerts.yml]

tests:
  - name: one replica is lost, and then the other
    interval: 1m
    input_series:
      - {series: 'up{job="cardwright", instance="a"}', values: 1 0x30}
      - {series: 'up{job="cardwright", instance="b"}', values: 1x10 0x20}
    alert_rule_test:
      - {eval_time: 3m, alertname: CardwrightReplicaDown}
      - {eval_time: 10m, alertname: CardwrightDown}
      - eval_time: 10m
        alertname: CardwrightReplicaDown
        exp_alerts:
          - exp_labels: {severity: warning, job: cardwright, instance: a}
            exp_annotations: {summary: a does not answer.}
      - eval_time: 13m
        alertname: CardwrightDown
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations: {summary: No replica answers.}

  - name: illegal moves, ended watches, slow hints and one fault are no trouble
    interval: 1m
    input_series:
      - {series: 'cardwright_calls_total{method="Play", code="OK"}', values: 0+600x30}
      - {series: 'cardwright_calls_total{method="Play", code="FAILED_PRECONDITION"}', values: 0+600x30}
      - {series: 'cardwright_calls_total{method="Play", code="RESOURCE_EXHAUSTED"}', values: 0+6x30}
      - {series: 'cardwright_calls_total{method="Play", code="INTERNAL"}', values: 0x16 1x13}
      - {series: 'cardwright_calls_total{method="WatchGame", code="UNAVAILABLE"}', values: 0+600x30}
      - {series: 'cardwright_refusals_total{reason="MUST_FOLLOW_SUIT"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="1.0"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="2.5"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="+Inf"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="GetHint", le="1.0"}', values: 0x30}
      - {series: 'cardwright_call_seconds_bucket{method="GetHint", le="2.5"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="GetHint", le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - {eval_time: 20m, alertname: CardwrightFaults}
      - {eval_time: 20m, alertname: CardwrightUnavailable}
      - {eval_time: 20m, alertname: CardwrightLimiting}
      - {eval_time: 20m, alertname: CardwrightSlow}
      - {eval_time: 20m, alertname: CardwrightUnknownSecret}

  - name: everything goes wrong for twenty minutes
    interval: 1m
    input_series:
      - {series: 'cardwright_calls_total{method="Play", code="OK"}', values: 0+600x30}
      - {series: 'cardwright_calls_total{method="Play", code="INTERNAL"}', values: 0+1x30}
      - {series: 'cardwright_calls_total{method="Play", code="UNAVAILABLE"}', values: 0+30x30}
      - {series: 'cardwright_calls_total{method="Play", code="RESOURCE_EXHAUSTED"}', values: 0+60x30}
      - {series: 'cardwright_refusals_total{reason="UNKNOWN_SECRET"}', values: 0+30x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="1.0"}', values: 0+400x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="2.5"}', values: 0+600x30}
      - {series: 'cardwright_call_seconds_bucket{method="Play", le="+Inf"}', values: 0+600x30}
    alert_rule_test:
      - eval_time: 20m
        alertname: CardwrightFaults
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Calls keep failing inside the service. The log has each fault.
      - eval_time: 20m
        alertname: CardwrightUnavailable
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Over 2% of calls are UNAVAILABLE. Look at the store first.
      - eval_time: 20m
        alertname: CardwrightLimiting
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 5% of calls meet a limit. Add replicas, or check the trusted proxies.
      - eval_time: 20m
        alertname: CardwrightSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: One call in ten takes over a second.
      - eval_time: 20m
        alertname: CardwrightUnknownSecret
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Games are sealed with a secret that a replica lacks. Compare their rings.

  - name: a store refuses writes for a moment, and then for good
    interval: 30s
    input_series:
      - {series: 'cardwright_store_down{instance="a"}', values: 0 0 1 0x6 1x10}
    alert_rule_test:
      - {eval_time: 2m, alertname: CardwrightStoreDown}
      - eval_time: 8m
        alertname: CardwrightStoreDown
        exp_alerts:
          - exp_labels: {severity: critical, instance: a}
            exp_annotations: {summary: a cannot write to the store. Its log has the cause.}

  - name: a receiver is flaky for 20 minutes, and then down until the outbox overflows
    interval: 1m
    input_series:
      - {series: 'cardwright_webhook_notices_total{outcome="delivered"}', values: 0+60x20 1200x60}
      - {series: 'cardwright_webhook_notices_total{outcome="failed"}', values: 0+30x80}
      - {series: 'cardwright_webhook_notices_total{outcome="dropped"}', values: 0x70 100+100x9}
      - {series: 'cardwright_webhook_backlog{instance="a"}', values: 3x20 500+500x59}
      - {series: 'cardwright_webhook_backlog{instance="b"}', values: 3x20 500+500x59}
    alert_rule_test:
      - {eval_time: 20m, alertname: CardwrightWebhookFailing}
      - eval_time: 35m
        alertname: CardwrightWebhookFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Notices are waiting, and the webhook's receiver takes none."}
      - {eval_time: 40m, alertname: CardwrightWebhookBacklog}
      - eval_time: 50m
        alertname: CardwrightWebhookBacklog
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Over 10,000 notices are waiting. Past --max-notices they are dropped.
      - {eval_time: 70m, alertname: CardwrightNoticesDropped}
      - eval_time: 75m
        alertname: CardwrightNoticesDropped
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Notices were dropped unsent. The host app must catch up from the lists.
