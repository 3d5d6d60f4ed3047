CREATE TABLE "registry" (
    "id" INTEGER NOT NULL,
    "identity" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "tokenRevision" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "registry_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "versions" (
    "namespace" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "revision" INTEGER NOT NULL,
    "document" TEXT,
    "base" TEXT,
    "memory" TEXT NOT NULL,
    "changes" TEXT NOT NULL,
    "author" TEXT NOT NULL,
    "forced" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "versions_pkey" PRIMARY KEY ("namespace","version")
);

CREATE TABLE "tokens" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "namespaces" TEXT[],
    "hash" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

CREATE TABLE "usage_sources" (
    "name" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "report" TEXT NOT NULL,
    "reportedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "usage_sources_pkey" PRIMARY KEY ("name")
);

CREATE INDEX "versions_revision_idx" ON "versions"("revision");

CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");
