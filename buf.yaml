version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENTS]
    breaking:
      use: [FILE]
  - path: third_party/googleapis
    lint:
      ignore: [third_party/googleapis]
    breaking:
      ignore: [third_party/googleapis]
