# Two replicas on PostgreSQL, behind a TLS proxy, watched by Prometheus. See docs/operating.md.
name: cardwright

x-service: &service
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging:
    driver: local

x-replica: &replica
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    CARDWRIGHT_SECRETS: ${CARDWRIGHT_SECRETS:?set it in .env}
    CARDWRIGHT_STORE: postgresql://cardwright:${POSTGRES_PASSWORD:?set it in .env}@postgres/cardwright
    CARDWRIGHT_TRUSTED_PROXIES: &subnet 172.29.0.0/24
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  mem_limit: 1g
  stop_grace_period: 30s
  ulimits:
    nofile: 65536

services:
  replica-1: *replica
  replica-2: *replica

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: cardwright
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on its socket only.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cardwright]
      interval: 5s
      start_period: 30s

  proxy:
    <<: *service
    image: caddy:2.11.2
    environment:
      DOMAIN: ${DOMAIN:?set it in .env}
      TLS: ${TLS:?set it in .env}
    ports: ["80:80", "443:443", "50051:50051"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - ./certs:/certs:ro
      - proxy:/data
    ulimits:
      nofile: 65536

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

networks:
  default:
    ipam:
      config:
        - subnet: *subnet

volumes:
  postgres:
  prometheus:
  proxy:
