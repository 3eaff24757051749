# Types alone, in the shape of the REST door's JSON: the client carries no protobuf runtime.
version: v2
inputs:
  - directory: ..
    paths: [../proto/cardwright_api]
plugins:
  - local: protoc-gen-ts_proto
    out: .
    strategy: all
    opt:
      - onlyTypes=true
      - stringEnums=true
      - enumsAsLiterals=true
      - unrecognizedEnum=false
      - useDate=string
      - useOptionals=messages
      - useAsyncIterable=true
      - importSuffix=.js
      - exportCommonSymbols=false
      - annotateFilesWithVersion=false
