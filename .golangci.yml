version: "2"

run:
  allow-parallel-runners: true
  build-tags: [outside, portable, release, soak]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - intrange
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # Error texts are shown to people and often start with a name (ST1005). The QF checks are editor refactorings.
      checks: [all, -ST1005, -QF*]
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
