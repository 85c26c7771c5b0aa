import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { createRandom, csvChunks, randomInt, writeFileSafely } from "@evalkit/core";
import { mockHospital, type Site, siteCsv } from "@evalkit/mapping";
import type { BenchCase } from "../case.ts";

const POINTS_AT_SCALE_ONE = 492;
const LIBRARY = pathToFileURL(resolve(import.meta.dirname, "../../../dist/index.js"));

function hospitalOf(points: number): Site {
  return mockHospital(11, Math.ceil(points / POINTS_AT_SCALE_ONE));
}

/** The worst case for caches: a made-up place name in front of every label, and no equipment. */
function withUniqueNames(site: Site): Site {
  const random = createRandom(11, "places");
  const place = () =>
    String.fromCharCode(...Array.from({ length: 6 }, () => randomInt(random, 65, 90)));
  const entities = site.entities.map((entity) => ({
    ...entity,
    label: `${place()}.${entity.label}`,
    equipment: "",
  }));
  return { ...site, entities };
}

function onSite(name: string, siteOf: () => Site, ...flags: string[]): BenchCase {
  return {
    name: `mapping: ${name}`,
    async prepare({ folder }) {
      await writeFileSafely(join(folder, "site.csv"), siteCsv(siteOf()));
      return { evalkit: ["mapping", "--site", "site.csv", ...flags] };
    },
  };
}

const large = () => hospitalOf(100_000);
const varied = () => withUniqueNames(large());
const BUDGET = ["--steps", "memory", "--review-budget", "50"];

export const cases: BenchCase[] = [
  {
    name: "mapping: --check",
    target: "0.5 s",
    prepare: () => ({ evalkit: ["mapping", "--check"] }),
  },
  onSite("10,000 points", () => hospitalOf(10_000)),
  { ...onSite("100,000 points", large), target: "5 s, 500 MiB" },
  onSite("100,000 points, review budget 50", large, ...BUDGET),
  onSite("100,000 points, no two names alike", varied),
  {
    name: "mapping: 100,000 predictions",
    async prepare({ folder }) {
      const site = large();
      const rows = site.entities.map(({ id }, index) => [id, site.truths[index][0] ?? ""]);
      await writeFileSafely(join(folder, "site.csv"), siteCsv(site));
      await writeFileSafely(join(folder, "answers.csv"), csvChunks(["id", "class"], rows, "data"));
      return { evalkit: ["mapping", "--site", "site.csv", "--predictions", "answers.csv"] };
    },
  },
  {
    name: "mapping: ibm_b3, review budget 50",
    needsData: true,
    prepare: ({ dataDir }) => ({
      evalkit: ["mapping", "--site", join(dataDir, "brick/sites/ibm_b3.csv"), ...BUDGET],
    }),
  },
  {
    name: "mapping: scoreMapping() from the library",
    prepare: () => ({ node: ["--eval", `import("${LIBRARY}").then((kit) => kit.scoreMapping())`] }),
  },
  { name: "site: 492 points", prepare: () => ({ evalkit: ["site", "--out", "site.csv"] }) },
  {
    name: "site: 100,000 points",
    prepare: () => ({ evalkit: ["site", "--scale", "204", "--out", "site.csv"] }),
  },
];
