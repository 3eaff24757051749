import type { screen } from "./en/screen";

/** Text for the codes that a server sends. Any of them may be missing. */
export type ByCode<Text = string> = Partial<Record<string, Text>>;

export interface Names {
  rulesets: ByCode<{ name: string; description: string }>;
  options: ByCode;
  /** By the choice, or by "option.choice" where its meaning depends on the option. */
  choices: ByCode;
  /** A function gets the values in the error's metadata. */
  reasons: ByCode<string | ((details: ByCode) => string)>;
}

export type ScreenWords = typeof screen;

export type Words = ScreenWords & Names & { sentences: ByCode };

/** Writes a number with the form of a noun that the language wants after it. */
export function counter(language: string) {
  const plurals = new Intl.PluralRules(language);
  return (count: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }) =>
    `${count} ${forms[plurals.select(count)] ?? forms.other}`;
}
