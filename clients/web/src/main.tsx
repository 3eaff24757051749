import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { language } from "./i18n";
import { ignoreSlips } from "./ui/slips";

effect(() => {
  document.documentElement.lang = language.value;
});

ignoreSlips();
render(<App />, document.getElementById("app") as HTMLElement);
