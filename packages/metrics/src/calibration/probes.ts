import { createRandom, pick, type Random, randomInt, sha256, shuffled } from "@evalkit/core";
import { times } from "../gold/generator/column.ts";
import { randomLetter, withTypo } from "../gold/generator/noise.ts";
import vocabulary from "../gold/generator/vocabulary.json";
import { askForPlans, type NamedPlanner } from "../plan/ask.ts";
import type { CellTable, Plan } from "../plan-types.ts";
import type { Answers } from "./answers.ts";
import lookalikes from "./lookalikes.json";

/** A column of common values, with typos that should be mended and traps that should not. */
interface Probe {
  table: CellTable;
  /** What each typo should become. Every other value is right as it is. */
  typos: Map<string, string>;
  traps: number;
}

interface Proposal {
  value: string;
  answer: string;
  confidence: number;
}

const TABLES = 150;
const SECOND_SLIP_RATE = 0.3;

const SUBJECTS = Object.entries(lookalikes).map(([header, pairs]) => {
  const category = vocabulary.categories.find(({ headers }) => headers[0] === header);
  const names = Object.keys(category?.aliases ?? {}).filter((name) => name.length >= 5);
  return { header, pairs, names, real: new Set([...names, ...pairs.flat()]) };
});

function nonsense(random: Random): string {
  const letters = times(randomInt(random, 5, 9), () => randomLetter(random)).join("");
  return letters[0].toUpperCase() + letters.slice(1);
}

function drawProbe(random: Random): Probe {
  const { header, pairs, names, real } = pick(random, SUBJECTS);
  const [twin, lookalike] = pick(random, pairs);
  const others = shuffled(random, names).filter((name) => name !== twin && name !== lookalike);
  const [common, absent, rare] = [others.splice(0, 6), others.splice(0, 3), others.splice(0, 2)];

  // Only a reference vocabulary can mend the typo of a name that the column does not hold.
  const typos = new Map<string, string>();
  for (const name of [...common.slice(0, 3), ...absent]) {
    const once = withTypo(random, name);
    const typo = random() < SECOND_SLIP_RATE ? withTypo(random, once) : once;
    if (!real.has(typo)) typos.set(typo, name);
  }
  const traps = [lookalike, nonsense(random), ...rare];
  const repeated = [twin, ...common].flatMap((name) => times(randomInt(random, 2, 12), () => name));
  const rows = shuffled(random, [...repeated, ...typos.keys(), ...traps]).map((cell) => [cell]);
  return { table: { columns: [header], rows }, typos, traps: traps.length };
}

/** A mapping with no confidence is applied whatever the threshold, so it counts as certain. */
function proposalsIn(plan: Plan | undefined): Proposal[] {
  return (plan?.columns ?? [])
    .flatMap(({ operations }) => operations)
    .filter((operation) => operation.op === "canonicalize_categories")
    .flatMap(({ mapping, confidence }) =>
      Object.entries(mapping).map(([value, answer]) => ({
        value,
        answer,
        confidence: confidence?.[value] ?? 1,
      })),
    )
    .filter(({ value, answer }) => value !== answer);
}

/** Every mapping that a planner proposes on seeded columns, and whether it was right. */
export async function probeAnswers(planner: NamedPlanner, seed: number): Promise<Answers> {
  const random = createRandom(seed, "probes");
  const probes = times(TABLES, () => drawProbe(random));
  const plans = await askForPlans(
    planner,
    probes.map(({ table }) => table),
  );
  const answers = probes.flatMap(({ typos }, probe) =>
    proposalsIn(plans[probe].plan).map((proposal) => ({
      ...proposal,
      probe,
      truth: typos.get(proposal.value) ?? proposal.value,
    })),
  );
  const typos = probes.reduce((sum, probe) => sum + probe.typos.size, 0);
  const traps = probes.reduce((sum, probe) => sum + probe.traps, 0);
  const answeredTypos = answers.filter(({ value, truth }) => value !== truth).length;
  return {
    dataset: {
      name: "typos and traps",
      sha256: sha256(probes.map((probe) => JSON.stringify([probe.table, [...probe.typos]]))),
      size: typos + traps,
    },
    settings: { seed },
    counts: {
      typos,
      typos_unanswered: typos - answeredTypos,
      traps,
      right_values_changed: answers.length - answeredTypos,
    },
    confidence: answers.map(({ confidence }) => confidence),
    correct: answers.map(({ answer, truth }) => answer === truth),
    groups: { unit: "table", count: TABLES, of: answers.map(({ probe }) => probe) },
    details: {
      columns: ["value", "answer", "truth"],
      of: (index) => [answers[index].value, answers[index].answer, answers[index].truth],
    },
  };
}
