import type { MetricSet } from "@evalkit/engine";
import { ratio, type Sums } from "@evalkit/stats";
import { SCOPES } from "../report/metrics.ts";

const scopes = Object.values(SCOPES);
const shareOf = (scope: string, part: string) =>
  ratio<string>(`${scope}_${part}`, scope, `the site lists no ${scope}`);

export const SPOT_CHECK_METRICS: MetricSet<Sums<string>> = {
  definitions: scopes.flatMap((scope) => [
    {
      name: `${scope}.auto_accepted_wrong`,
      description: `The share of ${scope} given a wrong class, estimated from a spot check`,
      lowerIsBetter: true,
      isSampled: true,
      ...shareOf(scope, "wrong"),
    },
    {
      name: `${scope}.auto_accepted`,
      description: `The share of ${scope} not left for review`,
      ...shareOf(scope, "accepted"),
    },
  ]),
  headline: "points.auto_accepted_wrong",
  addedLater: scopes.map((scope) => `${scope}.auto_accepted`),
  counts: ["points", "equipment", "accepted"],
  noun: "entities",
  unlisted: "(sent to review)",
  hasPlainOutputs: true,
};
