import type { Option, Ruleset } from "cardwright-client";
import { choiceName, optionName, words } from "../i18n";
import { Field, Select } from "../ui/fields";
import { defaultOf, setOptions, valueOf, type OptionValue } from "./houseRules";

const MOST_NUMBERS_LISTED = 12;

/** The control that suits an option, as `ListRulesets` describes it. */
export function OptionField({ ruleset, option }: { ruleset: Ruleset; option: Option }) {
  const t = words();
  const { flag, number, choice } = option;
  const value = valueOf(ruleset, option);
  const onChange = (chosen: OptionValue) => setOptions(ruleset, [option], chosen);
  const label = optionName(ruleset, option);
  const fallback = defaultOf(option);
  const shown = value ?? fallback;

  const select = (values: OptionValue[]) => {
    const all = fallback === undefined ? [undefined, ...values] : values;
    return (
      <Select
        label={label}
        value={String(shown)}
        choices={all.map((one) => [
          String(one),
          one === undefined ? t.automatic : choiceName(ruleset, option, one),
        ])}
        onChange={(text) => onChange(all.find((one) => String(one) === text))}
      />
    );
  };

  if (choice) return select(choice.choices);
  if (flag && fallback === undefined) return select([true, false]);
  if (flag) {
    return (
      <Field label={label}>
        <input type="checkbox" checked={shown === true} onChange={() => onChange(!shown)} />
      </Field>
    );
  }
  if (!number) return null;
  const { min, max } = number;
  if (max - min < MOST_NUMBERS_LISTED) {
    return select(Array.from({ length: max - min + 1 }, (_, step) => min + step));
  }
  return (
    <Field label={label}>
      <input
        type="number"
        min={min}
        max={max}
        placeholder={String(fallback ?? t.none)}
        value={value === undefined ? "" : String(value)}
        onInput={({ currentTarget: input }) =>
          onChange(input.value ? input.valueAsNumber : undefined)
        }
        // A browser cannot point at a mistake inside a closed section.
        onInvalid={({ currentTarget: input }) => input.closest("details")?.setAttribute("open", "")}
      />
    </Field>
  );
}
