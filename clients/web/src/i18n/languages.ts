import { rules as enRules } from "./en/rules";
import { screen as enScreen } from "./en/screen";
import { hints as ltHints } from "./lt/hints";
import { rules as ltRules } from "./lt/rules";
import { screen as ltScreen } from "./lt/screen";
import { hints as trHints } from "./tr/hints";
import { rules as trRules } from "./tr/rules";
import { screen as trScreen } from "./tr/screen";
import type { Words } from "./words";

export const LANGUAGES: Record<"en" | "tr" | "lt", Words> = {
  // The server explains its hints in English.
  en: { ...enScreen, ...enRules, hints: {} },
  tr: { ...trScreen, ...trRules, hints: trHints },
  lt: { ...ltScreen, ...ltRules, hints: ltHints },
};
