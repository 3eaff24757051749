import type { Signal } from "@preact/signals";
import type { Ruleset } from "cardwright-client";
import type { ComponentChildren } from "preact";
import { explain, words } from "../i18n";
import type { Loaded } from "./hooks";

interface SelectProps {
  label: string;
  value: string;
  choices: [value: string, label: string][];
  onChange: (value: string) => void;
}

export function Select({ label, value, choices, onChange }: SelectProps) {
  return (
    <Field label={label}>
      <select
        aria-label={label}
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </Field>
  );
}

interface TextProps {
  label: string;
  text: Signal<string>;
}

/** A name or a seed, which the server takes up to 64 characters long. */
export function TextField({ label, text }: TextProps) {
  return (
    <Field label={label}>
      <input
        maxLength={64}
        value={text.value}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
    </Field>
  );
}

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Problem({ error, ruleset }: { error: unknown; ruleset?: Ruleset }) {
  return error ? (
    <p class="problem" role="alert">
      {explain(error, ruleset)}
    </p>
  ) : null;
}

/** What stands in for something that has not loaded. */
export function Loading({ error, stalled }: Loaded<unknown>) {
  const t = words();
  if (error) return <Problem error={error} />;
  return (
    <p class="small" role="status">
      {stalled ? t.serverAway : t.loading}
    </p>
  );
}
