# Untried: no container engine has built this file. docs/operations.md says how to use it.
FROM node:22-slim AS build
WORKDIR /app
COPY . .
# Installing also builds.
RUN npm ci --no-audit --no-fund && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/dialogs dialogs
COPY --from=build /app/examples examples
RUN install -d -o node -g node -m 700 /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3978 SHOP_DIR=/shop DATA_DIR=/data
VOLUME /data
EXPOSE 3978
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
# Node itself is the process, so that it gets SIGTERM and drains.
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
