import { useSignal } from "@preact/signals";
import type { GameOptions, Option, Ruleset } from "cardwright-client";
import { useState } from "preact/hooks";
import { apiKey, client, hasServer, refusedWith } from "../api";
import { describeRuleset, duration, words } from "../i18n";
import { keepTable } from "../keptTables";
import { tableLink } from "../place";
import { kept, playerName } from "../storage";
import { DialogButton } from "../ui/Dialog";
import { Field, Problem, Select, TextField } from "../ui/fields";
import { useSubmit } from "../ui/hooks";
import { changedOptions, descriptionOf, houseRulesOf, isPlayers, setOptions } from "./houseRules";
import { HowToPlay } from "./HowToPlay";
import { OptionField } from "./OptionField";

const CLOCKS = [15, 30, 60, 300, 86_400];
const PATIENCE_SECONDS = 120;

const opponents = kept("opponents", "bots");
const botLevel = kept("botLevel", "tactics");
const clock = kept("clock", "");

/** Its state belongs to one ruleset, so a seed does not follow the player to another. */
export function NewGame({ ruleset }: { ruleset: Ruleset }) {
  const t = words();
  const seed = useSignal("");
  const withFriends = hasServer && opponents.value === "friends";
  // A bot that plays at random is no fun where there is a novice.
  const { levels: all } = ruleset;
  const levels = all.filter((level) => level !== "random" || !all.includes("novice"));
  const level = levels.find((one) => one === botLevel.value) ?? levels[0] ?? "";
  const turnSeconds = (hasServer && Number(clock.value)) || undefined;
  const options = { ...houseRulesOf(ruleset), turnSeconds };
  const asked = JSON.stringify([options, withFriends, level, seed.value, playerName.value]);
  const [sent, setSent] = useState(asked);
  const { busy, error, submit } = useSubmit(async () => {
    setSent(asked);
    const gameId = await (withFriends
      ? inviteFriends(ruleset, options)
      : seatBots(ruleset, level, { ...options, seed: seed.value || undefined }));
    location.assign(tableLink(gameId));
  });

  const field = (option: Option) => (
    <OptionField key={option.name} ruleset={ruleset} option={option} />
  );
  const houseRules = ruleset.options.filter((option) => !isPlayers(option));
  const changed = changedOptions(ruleset).filter((option) => !isPlayers(option));

  return (
    <form class="paper new-game" onSubmit={submit}>
      <header>
        <h2>{describeRuleset(ruleset.id).name}</h2>
        <DialogButton title={t.rules} icon="rules">
          <HowToPlay ruleset={ruleset} />
        </DialogButton>
      </header>
      <p class="small">{descriptionOf(ruleset)}</p>
      <TextField label={t.yourName} text={playerName} />
      {hasServer && (
        <Select
          label={t.playAgainst}
          value={opponents.value}
          choices={Object.entries(t.opponents)}
          onChange={(chosen) => (opponents.value = chosen)}
        />
      )}
      {!withFriends && (
        <Select
          label={t.botLevel}
          value={level}
          choices={levels.map((one) => [one, t.botLevels[one] ?? one])}
          onChange={(chosen) => (botLevel.value = chosen)}
        />
      )}
      {ruleset.options.filter(isPlayers).map(field)}
      {hasServer && (
        <Select
          label={t.turnClock}
          value={clock.value}
          choices={[
            ["", t.noClock],
            ...CLOCKS.map((s): [string, string] => [String(s), duration(s)]),
          ]}
          onChange={(chosen) => (clock.value = chosen)}
        />
      )}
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
      {asked === sent && <Problem error={error} ruleset={ruleset} />}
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

async function seatBots(ruleset: Ruleset, bot: string, options: GameOptions): Promise<string> {
  const others = Number(options.options?.players ?? ruleset.players) - 1;
  const bots = Array.from({ length: others }, () => ({ bot }));
  const table = await client.value.createGame(ruleset.id, {
    ...options,
    seats: [{ name: playerName.value.trim() }, ...bots],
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
