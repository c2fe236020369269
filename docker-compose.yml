# Put the three secrets in .env first: see docs/deployment.md.
name: sluice

x-settings: &settings
  NEO4J_URI: bolt://neo4j:7687
  NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD, 8 characters or more}
  REDIS_URL: redis://:${VALKEY_PASSWORD:?Set VALKEY_PASSWORD, letters and digits only}@valkey:6379
  SLUICE_ALLOW_HOSTS: ${SLUICE_ALLOW_HOSTS:-}
  SLUICE_CRAWL_DELAY_MS: ${SLUICE_CRAWL_DELAY_MS:-}
  SLUICE_PRODUCT_SEGMENTS: ${SLUICE_PRODUCT_SEGMENTS:-}
  SLUICE_CLEARED_SEGMENTS: ${SLUICE_CLEARED_SEGMENTS:-}
  SLUICE_LLM_MODEL: ${SLUICE_LLM_MODEL:-}
  SLUICE_LLM_MODE: ${SLUICE_LLM_MODE:-}
  SLUICE_LLM_BUDGET: ${SLUICE_LLM_BUDGET:-}
  SLUICE_LLM_CONTEXT: ${SLUICE_LLM_CONTEXT:-}
  SLUICE_LLM_CONCURRENCY: ${SLUICE_LLM_CONCURRENCY:-}
  SLUICE_LLM_TIMEOUT_SECONDS: ${SLUICE_LLM_TIMEOUT_SECONDS:-}
  OPENAI_BASE_URL: ${OPENAI_BASE_URL:-}
  OPENAI_API_KEY: ${OPENAI_API_KEY:-}

x-sluice: &sluice
  build: .
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  shm_size: 512mb
  depends_on:
    neo4j: { condition: service_healthy }
    valkey: { condition: service_healthy }

services:
  neo4j:
    image: neo4j:2026.10.2-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD, 8 characters or more}
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_server_bolt_telemetry_enabled: "false"
    ports: ["127.0.0.1:7474:7474", "127.0.0.1:7687:7687"]
    volumes: ["neo4j:/data"]
    healthcheck:
      test: ["CMD-SHELL", 'NEO4J_USERNAME=neo4j NEO4J_PASSWORD="$${NEO4J_AUTH#neo4j/}" cypher-shell "RETURN 1"']
      interval: 10s
      timeout: 10s
      start_period: 60s

  valkey:
    image: valkey/valkey:9-alpine
    restart: unless-stopped
    command: ["valkey-server", "--requirepass", "${VALKEY_PASSWORD:?}", "--maxmemory-policy", "noeviction"]
    environment:
      REDISCLI_AUTH: ${VALKEY_PASSWORD:?}
    volumes: ["valkey:/data"]
    healthcheck:
      test: ["CMD-SHELL", "valkey-cli ping | grep -q PONG"]
      interval: 10s

  api:
    <<: *sluice
    command: ["serve"]
    environment:
      <<: *settings
      HOST: 0.0.0.0
      SLUICE_SERVER_NAMES: ${SLUICE_SERVER_NAMES:-}
      SLUICE_CORS_ORIGINS: ${SLUICE_CORS_ORIGINS:-}
      SLUICE_TOKEN: ${SLUICE_TOKEN:?Set SLUICE_TOKEN, which mutations will need}
    ports: ["127.0.0.1:4000:4000"]
    volumes: ["search-index:/app/.sluice"]
    healthcheck:
      test: ["CMD", "node", "-e", "fetch('http://127.0.0.1:4000/ready').then(({ ok }) => process.exit(ok ? 0 : 1))"]
      interval: 10s
      start_period: 60s

  # More of them: docker compose up --scale worker=4
  worker:
    <<: *sluice
    command: ["worker"]
    environment: *settings
    healthcheck:
      test: ["CMD", "node", "dist/src/cli/main.js", "worker", "--check"]
      interval: 30s
      start_period: 60s

volumes:
  neo4j:
  valkey:
  search-index:
