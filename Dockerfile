# Untested: no Docker engine was at hand to build it.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack && mkdir /app && cd /app \
  && echo '{"allowScripts": {"better-sqlite3": true}}' > package.json \
  && npm install --omit=dev /source/motorcycle-parts-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /app /app
RUN install -d -o node -m 700 /data
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data PATH=/app/node_modules/.bin:$PATH
USER node
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["motorcycle-parts"]
CMD ["start"]
