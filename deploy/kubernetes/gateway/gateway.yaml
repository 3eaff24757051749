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
      # A watch or a socket is one request that lasts the whole game.
      timeouts: {request: 0s}
---
# A GRPCRoute has no timeouts, and Envoy Gateway would cut each watch at its default of 15 seconds.
# The Service's appProtocol makes this route speak HTTP/2 to the pods.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: cardwright-grpc
spec:
  parentRefs: [{name: cardwright, sectionName: grpc}]
  rules:
    - backendRefs: [{name: cardwright, port: 50051}]
      timeouts: {request: 0s}
