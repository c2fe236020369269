FROM node:26-trixie-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:26-trixie-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app ./
RUN install -d -o node .sluice
USER node
# Docker's default seccomp profile denies the namespaces that Chromium's own sandbox needs.
ENV NODE_ENV=production SLUICE_BROWSER_SANDBOX=off
ENTRYPOINT ["node", "dist/src/cli/main.js"]
CMD ["serve"]
