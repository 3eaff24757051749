# The TypeScript client's types, in the shape of the service's JSON: it has no protobuf runtime.
# `npm ci` in clients/ installs the plugin. For other languages, see docs/stubs.md.
version: v2
inputs:
  - directory: proto
plugins:
  - local: [node, clients/node_modules/ts-proto/protoc-gen-ts_proto]
    out: build/web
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
