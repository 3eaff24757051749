apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardwright
spec:
  template:
    metadata:
      annotations:
        prometheus.io/scheme: https
    spec:
      containers:
        - name: cardwright
          startupProbe: {httpGet: {scheme: HTTPS}}
          readinessProbe: {httpGet: {scheme: HTTPS}}
          livenessProbe: {httpGet: {scheme: HTTPS}}
          volumeMounts:
            - {name: tls, mountPath: /tls, readOnly: true}
      volumes:
        - name: tls
          secret: {secretName: cardwright-tls}
