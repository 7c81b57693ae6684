packages:
  - apps/*
  - packages/*
  - tooling/*
  - e2e

# Versions are exact because several of these drop Node 20 in their next release.
catalog:
  "@trpc/client": 11.25.2
  "@trpc/server": 11.25.2
  better-sqlite3: 12.11.1
  drizzle-orm: 0.45.4
  esbuild: 0.28.2
  lru-cache: 11.6.9
  vite: 8.4.6
  zod: 4.6.7

engineStrict: true
onlyBuiltDependencies: [better-sqlite3]
ignoredBuiltDependencies: ["@parcel/watcher", esbuild]
# A native speed-up of BullMQ's encoder, which the bundle cannot carry.
ignoredOptionalDependencies: [msgpackr-extract]
# The published range also admits 13, which needs Node 22.
overrides:
  better-sqlite3: 12.11.1
  # knip's range reaches a release that needs Node 22.
  knip>strip-json-comments: 5.0.3
