apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
metadata:
  name: cardwright
spec:
  targetRefs:
    - {group: gateway.networking.k8s.io, kind: Gateway, name: cardwright}
  # Each is 1,024 by default, for all the pods together. Every watch and socket takes one.
  circuitBreaker:
    maxConnections: 65536
    maxParallelRequests: 65536
    maxPendingRequests: 65536
