# From the top of a clone: docker build -f deploy/Dockerfile -t cardtable .
FROM python:3.14-slim

WORKDIR /src
COPY . .
RUN pip install --no-cache-dir --constraint requirements.txt '.[postgres]' \
    && install -d -o 10001 -g 10001 -m 700 /data

USER 10001:10001
WORKDIR /data
VOLUME /data
ENV CARDTABLE_DATA_DIR=/data PORT=8000
EXPOSE 8000

HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD no_proxy='*' python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$PORT/healthz')"

# With no shell in between, SIGTERM reaches the server, which finishes its requests and stops.
ENTRYPOINT ["cardtable", "--host", "0.0.0.0"]
