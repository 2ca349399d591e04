FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /opt/mettle \
 && /opt/mettle/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[postgres]'

FROM python:3.13-slim
RUN useradd --system --uid 900 mettle && install -d -o mettle -m 700 /data
COPY --from=build /opt/mettle /opt/mettle
ENV PATH=/opt/mettle/bin:$PATH HEALTH_PORT=9100
USER 900
# The SQLite file and backups go here.
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"HEALTH_PORT\"]}/health')"]
ENTRYPOINT ["mettle"]
CMD ["run"]
