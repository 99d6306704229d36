services:
  plybot:
    build: .
    env_file: .env
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s

volumes:
  data:
