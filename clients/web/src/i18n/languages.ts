import { names as enNames } from "./en/names";
import { sentences as enSentences } from "./en/sentences";
import { screen as enScreen } from "./en/screen";
import { board as ltBoard } from "./lt/board";
import { hints as ltHints } from "./lt/hints";
import { names as ltNames } from "./lt/names";
import { rules as ltRules } from "./lt/rules";
import { scores as ltScores } from "./lt/scores";
import { screen as ltScreen } from "./lt/screen";
import { board as trBoard } from "./tr/board";
import { hints as trHints } from "./tr/hints";
import { names as trNames } from "./tr/names";
import { rules as trRules } from "./tr/rules";
import { scores as trScores } from "./tr/scores";
import { screen as trScreen } from "./tr/screen";
import type { Words } from "./words";

export const LANGUAGES: Record<"en" | "tr" | "lt", Words> = {
  en: { ...enScreen, ...enNames, sentences: enSentences },
  tr: { ...trScreen, ...trNames, sentences: { ...trRules, ...trScores, ...trHints, ...trBoard } },
  lt: { ...ltScreen, ...ltNames, sentences: { ...ltRules, ...ltScores, ...ltHints, ...ltBoard } },
};
