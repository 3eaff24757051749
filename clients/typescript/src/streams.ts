import { errorFrom } from "./errors.js";

interface StreamRequest {
  url: string;
  headers: Record<string, string>;
  /** Closes the connection. The caller aborts it when it has done. */
  signal: AbortSignal;
}

/**
 * A reply's text as it arrives, starting with "" once the server has accepted the request.
 * React Native's fetch waits for the end of a reply, so there XMLHttpRequest does the reading.
 */
export function readText(send: typeof fetch, request: StreamRequest): AsyncGenerator<string> {
  const fetchStreams = typeof TextDecoder !== "undefined" && "body" in Response.prototype;
  return fetchStreams ? readByFetch(send, request) : readByXhr(request);
}

async function* readByFetch(send: typeof fetch, { url, ...init }: StreamRequest) {
  const response = await send(url, init);
  if (!isStream(response.headers.get("Content-Type")) || !response.body) {
    throw errorFrom(response.status, await response.text());
  }
  yield "";
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    yield decoder.decode(chunk.value, { stream: true });
  }
}

// XMLHttpRequest keeps all that it has read, so a long stream is dropped, to be resumed.
const XHR_TEXT_LIMIT = 4_000_000;

async function* readByXhr({ url, headers, signal }: StreamRequest) {
  const xhr = new XMLHttpRequest();
  let wake: ((event: unknown) => void) | undefined;
  const progress = () => new Promise((resolve) => (wake = resolve));
  xhr.onreadystatechange = xhr.onprogress = (event: unknown) => wake?.(event);
  signal.addEventListener("abort", () => {
    xhr.abort();
    wake?.(signal);
  });
  const ended = () => signal.aborted || xhr.readyState === xhr.DONE;

  xhr.open("GET", url);
  for (const [name, value] of Object.entries(headers)) xhr.setRequestHeader(name, value);
  xhr.send();

  while (xhr.readyState < xhr.HEADERS_RECEIVED && !ended()) await progress();
  if (!isStream(xhr.getResponseHeader("Content-Type"))) {
    while (!ended()) await progress();
    throw xhr.status ? errorFrom(xhr.status, xhr.responseText) : new Error("No connection.");
  }
  yield "";
  for (let read = 0; read < XHR_TEXT_LIMIT;) {
    const text = xhr.responseText.slice(read);
    read += text.length;
    if (text) yield text;
    else if (ended()) return;
    else await progress();
  }
}

function isStream(contentType: string | null): boolean {
  return contentType?.startsWith("text/event-stream") ?? false;
}
