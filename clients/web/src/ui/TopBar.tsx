import type { ComponentChildren } from "preact";
import { Suit } from "../cards/Suit";
import { language, LANGUAGES, words } from "../i18n";
import { pace } from "../play/pace";
import { DialogButton } from "./Dialog";
import { Select } from "./fields";
import { Icon } from "./Icon";

interface Props {
  /** The site that the player came from, which then takes the lobby's place. */
  back?: string | undefined;
  children?: ComponentChildren;
}

export function TopBar({ back, children }: Props) {
  const t = words();
  const host = back && new URL(back).host;
  return (
    <header class="top-bar">
      <a class="brand" href={back ?? "#"} aria-label={host ? t.backTo(host) : t.toLobby}>
        {back ? <Icon name="previous" /> : <Suit suit="S" />}
        <span>{host ?? "Cardwright"}</span>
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
