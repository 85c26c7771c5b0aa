import { classesOf, UNANSWERED, withoutRoots } from "../answers.ts";
import type { Answer } from "../entity.ts";
import type { MappingData } from "../load.ts";
import type { MappingRun } from "../mapping-run.ts";
import type { MappedSite } from "../output/mapped.ts";
import type { Site } from "../site/site.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import type { LearnerMaker, Memory } from "./learner.ts";
import type { SiteMemory } from "./memory.ts";
import { spendBudget } from "./simulated-people.ts";

/** Has a mapper map one site with what people have said, and with a review budget if there is one. */
export async function mapWithReviews(
  open: LearnerMaker,
  { site, notes, ...memory }: SiteMemory,
  budget: number | undefined,
  taxonomy: Taxonomy,
): Promise<MappingRun> {
  const learner = open(site.entities, memory);
  const { answers, checkpoints, ...run } =
    budget === undefined ? await learner.map() : await spendBudget(learner, site, budget, taxonomy);
  const listed = site.entities.findLastIndex(({ isImplied }) => !isImplied) + 1;
  const curve = checkpoints?.map((checkpoint) => ({
    ...checkpoint,
    answers: () => checkpoint.answers().slice(0, listed),
  }));
  return {
    ...run,
    // What a person has answered is no open question, whichever mapper left it for review.
    answers: answers
      .slice(0, listed)
      .map((answer, at) => (memory.answered.has(at) ? { ...answer, candidates: [] } : answer)),
    implied: answers.slice(listed),
    notes: [...notes, ...(run.notes ?? [])],
    ...(budget !== undefined && { checkpoints: curve }),
  };
}

/** The mapper's answers, but a person's wherever they said something else of an entity. */
export function applyReviews(
  site: Site,
  run: MappingRun,
  { answered, rejected }: Memory,
  taxonomy: Taxonomy,
): MappedSite {
  const given = [...run.answers, ...(run.implied ?? [])];
  const answers = site.entities.map((_, index): Answer => {
    const answer = withoutRoots(given[index] ?? UNANSWERED, taxonomy);
    const [confirmed, refused] = [answered.get(index), rejected.get(index)];
    if (!confirmed && !refused) return answer;
    const classes = classesOf(answer).map(taxonomy.currentName);
    const isUpheld = (name: string) => confirmed?.includes(name) ?? !refused?.includes(name);
    if (classes.length > 0 && classes.every(isUpheld)) return answer;
    const candidates = answer.candidates.filter((name) => !refused?.includes(name));
    return { ...UNANSWERED, candidates, ...(confirmed && { confirmed }) };
  });
  return { site, answers };
}

/** The entities that each site lists, with a person's answers where the mapper's differ. */
export function mappedSites(
  { sites, memory, taxonomy }: MappingData,
  runs: readonly MappingRun[],
): MappedSite[] {
  return sites.map((site, at) => applyReviews(site, runs[at], memory[at], taxonomy));
}
