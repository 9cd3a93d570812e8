FROM node:22-slim AS build
WORKDIR /app
COPY . .
# Installing also builds. anvil serves only the demo.
RUN npm ci \
  && npm prune --omit=dev --ignore-scripts \
  && rm -rf node_modules/@foundry-rs

FROM node:22-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
USER node
# Mount the folder that holds the settings and the keystore here.
WORKDIR /contest
EXPOSE 4173
ENTRYPOINT ["node", "/app/dist/server/buildstake.js"]
CMD ["serve", "--host", "0.0.0.0", "--port", "4173"]
