# A contest on one machine. See docs/running.md. Variables come from the shell, or from .env here.
name: buildstake

services:
  app:
    build: .
    restart: unless-stopped
    # Requests and jobs get 25 s to finish.
    stop_grace_period: 30s
    cap_drop: [ALL]
    depends_on:
      database:
        condition: service_healthy
    volumes:
      # Docker would create a missing folder as root's, where `init` cannot write.
      - type: bind
        source: ./contest
        target: /contest
        bind:
          create_host_path: false
    environment:
      DATABASE_URL: ${DATABASE_URL:-postgres://buildstake@database/buildstake}
      # Apart from the address, so that it needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set it to a password for the database}
      # The app publishes no port, so its only client is Caddy, on this project's network.
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-private}
      BUILDSTAKE_KEYSTORE_PASSWORD:
      BUILDSTAKE_ORGANISER_PASSWORD:
      BUILDSTAKE_RPC_URLS:
      GITHUB_TOKEN:
      GITHUB_CLIENT_ID:
      GITHUB_CLIENT_SECRET:
      GITHUB_API_URL:
      GITHUB_WEB_URL:
      SMTP_URL:
      MAIL_FROM:
      RATE_LIMIT_FACTOR:
      UPLOAD_QUOTA_MB:
      MAX_LIVE_STREAMS:
      METRICS_TOKEN:
      LOG_LEVEL:

  database:
    image: postgres:17
    restart: unless-stopped
    stop_grace_period: 30s
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
    environment:
      POSTGRES_USER: buildstake
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to a password for the database}
    healthcheck:
      # Over TCP, because the first start runs a server for a moment on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=buildstake]
      interval: 5s
      retries: 24

  caddy:
    image: caddy:2
    restart: unless-stopped
    # IPv4 only: Docker would relay IPv6 from an address of its own, which those visitors would share.
    ports:
      - 0.0.0.0:80:80
      - 0.0.0.0:443:443
      - 0.0.0.0:443:443/udp
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    environment:
      DOMAIN: ${DOMAIN:?Set it to the host of public_url, such as jam.example.org}

volumes:
  database:
  certificates:
