version: v2
inputs:
  - directory: ../.. # the contract, and Google's messages for its errors
plugins:
  - local: protoc-gen-es
    out: generated
    opt: target=ts
