FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --omit=optional --ignore-scripts

FROM node:22-bookworm-slim
ENV NODE_ENV=production LABELTYPE_HOST=0.0.0.0 LABELTYPE_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/catalog catalog
COPY --from=build /app/prisma prisma
RUN chmod +x dist/labeltype.js \
  && ln -s /app/dist/labeltype.js /usr/local/bin/labeltype \
  && install -d -o node -g node -m 700 /data

# By number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["labeltype"]
CMD ["serve"]
