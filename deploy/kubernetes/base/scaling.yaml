apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: cardwright
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: cardwright}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 60}
  behavior:
    # A pod that goes sends all its watchers to the others, so pods go one at a time.
    scaleDown:
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cardwright
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: cardwright}
