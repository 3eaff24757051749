groups:
  - name: cardwright
    rules:
      - alert: CardwrightDown
        expr: absent(up{job="cardwright"} == 1)
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: No replica answers.

      - alert: CardwrightReplicaDown
        expr: up{job="cardwright"} == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: CardwrightFaults
        expr: sum(rate(cardwright_calls_total{code=~"INTERNAL|UNKNOWN"}[5m])) > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Calls keep failing inside the service. The log has each fault.

      # Each shutdown ends its watches with UNAVAILABLE, so they are left out.
      - alert: CardwrightUnavailable
        expr: |
          sum(rate(cardwright_calls_total{code="UNAVAILABLE", method!="WatchGame"}[2m]))
            / sum(rate(cardwright_calls_total{method!="WatchGame"}[2m])) > 0.02
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: Over 2% of calls are UNAVAILABLE. Look at the store first.

      - alert: CardwrightStoreDown
        expr: cardwright_store_down == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write to the store. Its log has the cause."

      # A receiver that fails now and then loses nothing, and is left alone.
      - alert: CardwrightWebhookFailing
        expr: |
          max(min_over_time(cardwright_webhook_backlog[5m])) > 0
            unless sum(rate(cardwright_webhook_notices_total{outcome="delivered"}[5m])) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Notices are waiting, and the webhook's receiver takes none.

      - alert: CardwrightWebhookBacklog
        expr: max(cardwright_webhook_backlog) > 10000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 10,000 notices are waiting. Past --max-notices they are dropped.

      - alert: CardwrightNoticesDropped
        expr: sum(increase(cardwright_webhook_notices_total{outcome="dropped"}[10m])) > 0
        labels: {severity: critical}
        annotations:
          summary: Notices were dropped unsent. The host app must catch up from the lists.

      - alert: CardwrightLimiting
        expr: |
          sum(rate(cardwright_calls_total{code="RESOURCE_EXHAUSTED"}[5m]))
            / sum(rate(cardwright_calls_total[5m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: Over 5% of calls meet a limit. Add replicas, or check the trusted proxies.

      # These three are slow by nature.
      - alert: CardwrightSlow
        expr: |
          histogram_quantile(0.9, sum by (le) (
            rate(cardwright_call_seconds_bucket{method!~"WatchGame|GetHint|CheckRecord"}[5m])
          )) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: One call in ten takes over a second.

      - alert: CardwrightUnknownSecret
        expr: sum(rate(cardwright_refusals_total{reason="UNKNOWN_SECRET"}[5m])) > 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Games are sealed with a secret that a replica lacks. Compare their rings.
