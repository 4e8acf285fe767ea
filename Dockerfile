# The GitHub App. See docs/app.md.
FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000
WORKDIR /app
COPY --from=build /app/package.json /app/app.yml ./
COPY --from=build /app/node_modules node_modules
# The set-up PR carries the bundled actions.
COPY --from=build /app/actions actions
COPY --from=build /app/dist dist
USER node
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/ping`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
# Not through npm or a shell, which would keep SIGTERM from it.
CMD ["node", "dist/cli.js", "serve"]
