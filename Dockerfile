FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY engine engine
COPY bot bot
RUN python -m venv /opt/plybot \
    && /opt/plybot/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && /opt/plybot/bin/python -I -c "from engine import compiled; compiled.warm_up()"

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --home-dir /data plybot \
    && install -d -o plybot -g plybot /data
COPY --from=build /opt/plybot /opt/plybot
ENV PATH="/opt/plybot/bin:$PATH" PYTHONUNBUFFERED=1
USER 10001
# The default database, plybot.db, lands here. The token comes from the environment at run time.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["plybot"]
