// The offline app's line: it loads behind the lobby, and then the app is kept on the device.
import "./progress.css";
import { local } from "cardwright-local";
import { words } from "../src/i18n";

declare const PYTHON_FOLDER: string;
const RETRY_MILLISECONDS = 3000;
const DOWNLOAD_SHARE = 0.9; // of the bar; the rest is for Python to start

const progress = document.createElement("progress");
progress.className = "download";
progress.value = 0;
document.body.append(progress);

export const address = local({
  files: PYTHON_FOLDER,
  onProgress(share) {
    progress.ariaLabel = words().loading; // not sooner, since the words import this module
    progress.value = share * DOWNLOAD_SHARE;
  },
});

function start(): void {
  address.ready().then(
    () => {
      progress.remove();
      // Only now, so that it finds the large files in the browser's cache. It needs HTTPS.
      if (isSecureContext) void navigator.serviceWorker.register("keeper.js");
    },
    () => setTimeout(start, RETRY_MILLISECONDS),
  );
}

start();
