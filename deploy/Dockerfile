# From the top of the repository: docker build --file deploy/Dockerfile --tag cardwright .
# The full image has a C compiler, with which the build hook compiles the engine.
FROM python:3.11-bookworm AS build
ENV HATCH_BUILD_HOOKS_ENABLE=1
COPY . /source
RUN python -m venv /opt/cardwright \
 && /opt/cardwright/bin/pip install --no-cache-dir '/source[redis,postgres]'

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --no-create-home --shell /usr/sbin/nologin cardwright \
 && install --directory --owner 10001 --group 10001 --mode 700 /data
COPY --from=build /opt/cardwright /opt/cardwright
COPY deploy/healthcheck.py /opt/cardwright/
ENV PATH=/opt/cardwright/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    CARDWRIGHT_HOST=0.0.0.0 \
    CARDWRIGHT_DATA_DIR=/data
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
VOLUME /data
EXPOSE 8080 50051
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["python", "/opt/cardwright/healthcheck.py"]
ENTRYPOINT ["cardwright"]
CMD ["serve"]
