export { type Answered, askAll } from "./ask.ts";
export { settingChanges } from "./comparable.ts";
export * from "./evaluate.ts";
export * from "./evaluation.ts";
export * from "./gates/baseline-path.ts";
export { parseConditions } from "./gates/condition.ts";
export { describeLoosening } from "./gates/loosening.ts";
export * from "./measure.ts";
export * from "./merge.ts";
export * from "./metric.ts";
export * from "./metric-name.ts";
export * from "./options/declare.ts";
export * from "./options/files.ts";
export * from "./options/parse.ts";
export * from "./options/shared.ts";
export * from "./options/values.ts";
export * from "./records.ts";
export { EARLIER_FILES, fileBeside, RECORDS_FILE } from "./saved/saved-run.ts";
export * from "./slices.ts";
export { queueQuestions } from "./spot-check/ask-people.ts";
export {
  type Choices,
  choiceUnits,
  type Verdict,
} from "./spot-check/choices.ts";
export type { JudgeCheck } from "./spot-check/judge.ts";
export {
  ANSWER,
  type Asked,
  hashCells,
  type Question,
  type QuestionFile,
  readQuestions,
  refuseAnswered,
  STAMP,
  settledAnswer,
  UNSURE,
} from "./spot-check/question-file.ts";
export { withReference } from "./systems.ts";
