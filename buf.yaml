version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENTS]
  # Google's annotations, which `make generate` and `make lint` copy from the installed package.
  - path: build/googleapis
    lint:
      ignore: [build/googleapis]
