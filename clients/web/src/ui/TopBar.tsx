import type { ComponentChildren } from "preact";
import { Suit } from "../cards/Suit";
import { language, LANGUAGES, words } from "../i18n";
import { pace } from "../play/pace";
import { DialogButton } from "./Dialog";
import { Select } from "./fields";

export function TopBar({ children }: { children?: ComponentChildren }) {
  const t = words();
  return (
    <header class="top-bar">
      <a class="brand" href="#" aria-label={t.toLobby}>
        <Suit suit="S" />
        <span>Cardwright</span>
      </a>
      {children}
      <DialogButton title={t.settings} icon="settings">
        <Select
          label={t.language}
          value={language.value}
          choices={Object.entries(LANGUAGES).map(([code, { languageName }]) => [
            code,
            languageName,
          ])}
          onChange={(code) => (language.value = code)}
        />
        <Select
          label={t.pace}
          value={pace.value}
          choices={Object.entries(t.paces)}
          onChange={(chosen) => (pace.value = chosen)}
        />
        <p class="small">{t.credit}</p>
      </DialogButton>
    </header>
  );
}
