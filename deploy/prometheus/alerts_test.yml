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
