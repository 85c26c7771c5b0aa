import { Interner, memoized } from "@evalkit/core";
import { classesOf, withoutRoots } from "../answers.ts";
import type { Answer, Entity } from "../entity.ts";
import { buildingName, type Site } from "../site/site.ts";
import { lacksTruth } from "../site/truth.ts";
import { requireClass } from "../taxonomy/require-class.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { SCORES, type Verdict, verdictOf } from "../verdict.ts";
import { groupingOf } from "./groups.ts";
import { type Overlap, overlapFinder } from "./hierarchy.ts";

/** What is known of an entity before any answer. */
interface Case {
  entity: Entity;
  building: string;
  /** Its place among the entities of all sites. */
  position: number;
  group: number;
  localGroup: number;
  /** The current names of the true classes. */
  truth: readonly string[];
}

/** How one class stands to one truth. */
interface Judgement {
  /** The current name of the accepted class, or the name as given if Brick lacks it. */
  accepted: string | null;
  verdict: Verdict;
  overlap: Overlap;
}

/** How one entity fared. */
export interface Outcome extends Case, Judgement {
  answer: Answer;
  /** In a review, where the truth stands among the candidates, from 1; 0 if it is not there. */
  rank: number;
}

/** Current names. A root is no truth beside a class that says more. */
function trueClasses(taxonomy: Taxonomy, names: readonly string[], place: string): string[] {
  return taxonomy.specific(names.map((name) => requireClass(taxonomy, name, place)));
}

/** Judges answers to some sites, where their entities have a truth. */
export class Judge {
  /** What the groups are, in words. */
  readonly unit: string;
  readonly groupNames: readonly string[];
  readonly #taxonomy: Taxonomy;
  readonly #overlap: ReturnType<typeof overlapFinder>;
  readonly cases: Case[] = [];

  constructor(sites: readonly Site[], taxonomy: Taxonomy, groupColumn?: string) {
    const { unit, groups, localGroups } = groupingOf(sites, groupColumn);
    this.unit = unit;
    this.#taxonomy = taxonomy;
    this.#overlap = overlapFinder(taxonomy);
    // Only the groups that have a scored entity are resampled.
    const scoredGroups = new Interner();
    let position = -1;
    for (const site of sites) {
      const building = buildingName(site);
      const resolved = memoized((truth: readonly string[]) =>
        lacksTruth(truth, taxonomy) ? null : trueClasses(taxonomy, truth, site.name),
      );
      const scoredLocally = new Interner();
      for (const [index, entity] of site.entities.entries()) {
        position++;
        const truth = resolved(site.truths[index]);
        if (truth === null) continue;
        const group = scoredGroups.code(groups[position]);
        const localGroup = scoredLocally.code(localGroups[position]);
        this.cases.push({ entity, building, position, group, localGroup, truth });
      }
    }
    this.groupNames = scoredGroups.values;
  }

  /** `answers` are those to every site, one site after another. */
  outcomes(answers: readonly Answer[]): Outcome[] {
    return this.cases.map(({ entity, building, position, group, localGroup, truth }) => {
      const answer = withoutRoots(answers[position], this.#taxonomy);
      const { accepted, verdict, overlap } = this.#judge(answer, truth);
      const candidates = verdict === "review" ? answer.candidates : [];
      const rank =
        candidates.findIndex((name) => truth.includes(this.#taxonomy.currentName(name))) + 1;
      // Objects that a spread makes are several times slower to read.
      return {
        entity,
        building,
        position,
        group,
        localGroup,
        truth,
        answer,
        accepted,
        verdict,
        overlap,
        rank,
      };
    });
  }

  /** Of several classes the worst counts, so that naming many gains nothing. */
  #judge(answer: Answer, truth: readonly string[]): Judgement {
    const judgementOf = this.#judgements(truth);
    if (!answer.also) return judgementOf(answer.class);
    const judgements = classesOf(answer).map(judgementOf);
    return judgements.sort((a, b) => SCORES[a.verdict] - SCORES[b.verdict])[0];
  }

  readonly #judgements = memoized((truth: readonly string[]) =>
    memoized((name: string | null): Judgement => {
      const accepted = name === null ? null : this.#taxonomy.currentName(name);
      const verdict = verdictOf(this.#taxonomy, accepted, truth);
      return { accepted, verdict, overlap: this.#overlap(accepted, truth) };
    }),
  );
}
