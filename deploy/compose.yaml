# Card Table behind Caddy, which gets and renews its certificate. See docs/hosting.md.
# The file .env beside this one says DOMAIN=cards.example, and may hold CARDTABLE_ settings.
# For PostgreSQL it also says COMPOSE_PROFILES=postgres.
name: cardtable

x-service: &service
  restart: unless-stopped
  logging: {driver: local} # which deletes old lines
  security_opt: ["no-new-privileges:true"]

services:
  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      DOMAIN: ${DOMAIN:?write DOMAIN=your.domain.name in deploy/.env}
      UPSTREAM: cardtable:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # It publishes no port, because it believes whatever its proxy's headers say.
  cardtable:
    <<: *service
    build: {context: .., dockerfile: deploy/Dockerfile}
    init: true
    read_only: true
    cap_drop: [ALL]
    tmpfs: [/tmp]
    env_file: [{path: .env, required: false}]
    environment:
      CARDTABLE_TRUSTED_HOSTS: ${DOMAIN:-}
      CARDTABLE_BEHIND_PROXY: 1
      CARDTABLE_EXPIRE_DAYS: ${CARDTABLE_EXPIRE_DAYS-90}
      CARDTABLE_DATABASE_URL: ${CARDTABLE_DATABASE_URL:-${COMPOSE_PROFILES:+postgresql://cards@%2Fsocket/cards}}
    volumes:
      - data:/data
      - socket:/socket
    depends_on:
      postgres: {condition: service_healthy, required: false}

  # It is on no network, and needs no password: the one way in is the socket that it shares.
  postgres:
    <<: *service
    profiles: [postgres]
    image: postgres:17
    network_mode: none
    environment:
      POSTGRES_USER: cards
      POSTGRES_HOST_AUTH_METHOD: trust
    volumes:
      # The flag --profile would leave cardtable on SQLite, so it names a volume that is refused.
      - ${COMPOSE_PROFILES:-set-COMPOSE_PROFILES-instead-of-the-flag}:/var/lib/postgresql/data
      - socket:/var/run/postgresql
    healthcheck:
      # Over TCP, since the socket already answers while a new database is being made.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cards]
      interval: 5s
      start_period: 1m

volumes:
  certificates:
  data:
  postgres:
  socket:
