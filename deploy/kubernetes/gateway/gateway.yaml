apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: cardwright
spec:
  gatewayClassName: your-gateway-class
  listeners:
    - name: https
      port: 443
      protocol: HTTPS
      tls:
        certificateRefs: [{name: cardwright-tls}]
    - name: grpc
      port: 50051
      protocol: HTTPS
      tls:
        certificateRefs: [{name: cardwright-tls}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: cardwright
spec:
  parentRefs: [{name: cardwright, sectionName: https}]
  rules:
    # With no backend, the metrics stay inside the cluster.
    - matches:
        - path: {type: PathPrefix, value: /metrics}
    - backendRefs: [{name: cardwright, port: 8080}]
      # A watch is one request that lasts the whole game.
      timeouts: {request: 0s}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: cardwright
spec:
  parentRefs: [{name: cardwright, sectionName: grpc}]
  rules:
    - backendRefs: [{name: cardwright, port: 50051}]
