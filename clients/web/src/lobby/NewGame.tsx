import { signal } from "@preact/signals";
import type { GameOptions, Option, Ruleset } from "cardwright-client";
import { apiKey, client, refusedWith } from "../api";
import { describeRuleset, duration, words } from "../i18n";
import { keepTable } from "../keptTables";
import { tableLink } from "../place";
import { kept, playerName } from "../storage";
import { DialogButton } from "../ui/Dialog";
import { Field, Problem, Select, TextField } from "../ui/fields";
import { useSubmit } from "../ui/hooks";
import { changedOptions, fieldOf, houseRulesOf, setOptions, type OptionValue } from "./houseRules";
import { HowToPlay } from "./HowToPlay";
import { OptionField } from "./OptionField";

const CLOCKS = [15, 30, 60, 300, 86_400];
const PATIENCE_SECONDS = 120;

const opponents = kept("opponents", "bots");
const botLevel = kept("botLevel", "tactics");
const clock = kept("clock", "");
const seed = signal("");

export function NewGame({ ruleset, botLevels }: { ruleset: Ruleset; botLevels: string[] }) {
  const t = words();
  const about = describeRuleset(ruleset.id, ruleset);
  const rules = houseRulesOf(ruleset);
  const withFriends = opponents.value === "friends";
  const { busy, error, submit } = useSubmit(async () => {
    const start = withFriends ? inviteFriends : seatBots;
    const turnSeconds = Number(clock.value) || undefined;
    const gameId = await start(ruleset, { ...rules, turnSeconds });
    location.assign(tableLink(gameId));
  });

  const field = (option: Option) => {
    const name = fieldOf(option);
    const set = (value: OptionValue) => setOptions(ruleset, [option], value);
    return <OptionField key={name} option={option} value={rules[name]} onChange={set} />;
  };
  const isPlayers = (option: Option) => option.name === "players";
  const houseRules = ruleset.options.filter((option) => !isPlayers(option));
  const changed = changedOptions(ruleset).filter((option) => !isPlayers(option));

  return (
    <form class="paper new-game" onSubmit={submit}>
      <header>
        <h2>{about.name}</h2>
        <DialogButton title={t.rules} icon="rules">
          <HowToPlay ruleset={ruleset} />
        </DialogButton>
      </header>
      <p class="small">{about.description}</p>
      <TextField label={t.yourName} text={playerName} />
      <Select
        label={t.playAgainst}
        value={opponents.value}
        choices={Object.entries(t.opponents)}
        onChange={(chosen) => (opponents.value = chosen)}
      />
      {!withFriends && (
        <Select
          label={t.botLevel}
          value={botLevel.value}
          choices={botLevels.map((level) => [level, t.botLevels[level] ?? level])}
          onChange={(chosen) => (botLevel.value = chosen)}
        />
      )}
      {ruleset.options.filter(isPlayers).map(field)}
      <Select
        label={t.turnClock}
        value={clock.value}
        choices={[
          ["", t.noClock],
          ...CLOCKS.map((s): [string, string] => [String(s), duration(s)]),
        ]}
        onChange={(chosen) => (clock.value = chosen)}
      />
      <details>
        <summary>
          {t.houseRules}{" "}
          {changed.length > 0 && <span class="small">{t.changed(changed.length)}</span>}
        </summary>
        {houseRules.map(field)}
        {!withFriends && <TextField label={t.seed} text={seed} />}
        {changed.length > 0 && (
          <button type="button" onClick={() => setOptions(ruleset, changed, undefined)}>
            {t.usualRules}
          </button>
        )}
      </details>
      <Problem error={error} />
      {refusedWith(error, "BAD_API_KEY") && (
        <Field label={t.apiKey}>
          <input
            type="password"
            required
            pattern="[ -~]+"
            value={apiKey.value}
            onInput={({ currentTarget: input }) => {
              if (!input.validity.patternMismatch) apiKey.value = input.value;
            }}
          />
        </Field>
      )}
      <button class="primary" disabled={busy}>
        {withFriends ? t.openTable : t.start}
      </button>
    </form>
  );
}

async function seatBots(ruleset: Ruleset, options: GameOptions): Promise<string> {
  const others = (options.players ?? ruleset.players) - 1;
  const bots = Array.from({ length: others }, () => ({ bot: botLevel.value }));
  const table = await client.value.createGame(ruleset.id, {
    ...options,
    seats: [{ name: playerName.value.trim() }, ...bots],
    seed: seed.value || undefined,
    // Only a game that the server keeps can have a clock. Any other lives in this browser.
    stored: options.turnSeconds !== undefined,
  });
  keepTable(table, ruleset.id, 0);
  return table.gameId;
}

async function inviteFriends(ruleset: Ruleset, options: GameOptions): Promise<string> {
  const table = await client.value.createGame(ruleset.id, {
    ...options,
    stored: true,
    invite: true,
    patienceSeconds: PATIENCE_SECONDS,
  });
  const { seat } = await table.join(playerName.value.trim());
  keepTable(table, ruleset.id, seat);
  return table.gameId;
}
