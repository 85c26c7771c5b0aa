packages:
  - packages/*
  - scripts

# The root is the published package and has no dependencies, so the dev tools are hoisted to it.
publicHoistPattern:
  - "@biomejs/biome"
  - "@evalkit/*"
  - "@types/node"
  - fast-check
  - knip
  - playwright-core
  - tsx
  - typescript
  - vitest

# Both ship their binaries as optional packages and work without an install script.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
