import { counted, memoized } from "@evalkit/core";
import {
  type Answer,
  type AnsweredSite,
  type Entity,
  type GivenAnswers,
  type Learner,
  type MappingRun,
  type Memory,
  type QueuedPoint,
  REVIEW,
  type Taxonomy,
} from "@evalkit/mapping/for-mappers";
import type { Model } from "@evalkit/runner";
import type { ConventionStep } from "./convention/convention.ts";
import { BUILT_IN_KNOWLEDGE, type Knowledge } from "./knowledge/knowledge.ts";
import { askModel, type Opinion } from "./model/step.ts";
import { type Confirmed, distinct, memoryStep } from "./steps/memory.ts";
import {
  ANSWERED,
  acceptedBy,
  afterOwnAnswer,
  afterRejections,
  DISPUTED,
  decide,
  type Step,
  UNRESOLVED,
} from "./steps/precedence.ts";
import { ranker } from "./steps/ranker.ts";
import { lookalikesOf, reviewOrder } from "./steps/review-order.ts";
import { compileRules, ruleStep } from "./steps/rules.ts";
import { type NeighbourFinder, neighbourFinder } from "./steps/similarity.ts";
import { describeUnknownSignals } from "./steps/unknown-signals.ts";
import type { Profile } from "./tagging/profile.ts";
import { Tagger } from "./tagging/tagger.ts";

export interface LadderInputs {
  steps: readonly Step[];
  convention?: ConventionStep | undefined;
  model?: Model | undefined;
}

/** A site as the steps see it. */
interface Reading extends LadderInputs, Omit<Memory, "elsewhere"> {
  entities: readonly Entity[];
  profiles: readonly Profile[];
  elsewhere: readonly Confirmed[];
}

const NO_ANSWERS: GivenAnswers = new Map();
const PROPOSALS = 3;
/** Each checkpoint maps the whole site again, so a large site gets fewer. */
const CHECKPOINTS = { most: 50, fewest: 5, entitiesInAll: 600_000 };

/** Evenly spaced numbers of reviews, from none to all. */
function checkpointCounts(reviews: number, entities: number): number[] {
  const affordable = Math.max(CHECKPOINTS.fewest, Math.floor(CHECKPOINTS.entitiesInAll / entities));
  const steps = Math.min(reviews, CHECKPOINTS.most, affordable);
  return Array.from({ length: steps + 1 }, (_, step) =>
    Math.round((step * reviews) / (steps || 1)),
  );
}

/** The reference mapper: each entity ends on the first step that accepts it, or in review. */
export class Ladder {
  readonly #notes: string[];
  readonly #taxonomy: Taxonomy;
  readonly #tagger: Tagger;
  readonly #byRule: (profile: Profile) => string | undefined;
  readonly #rank: (profile: Profile) => string[];
  readonly #neighbours: NeighbourFinder;
  readonly #profiles = memoized((entities: readonly Entity[]) => this.#tagger.profiles(entities));
  readonly #examples = memoized(({ entities, answers }: AnsweredSite) =>
    answers.size === 0 ? [] : distinct(this.#confirm(this.#profiles(entities), answers)),
  );

  constructor(taxonomy: Taxonomy, knowledge: Knowledge = BUILT_IN_KNOWLEDGE) {
    this.#taxonomy = taxonomy;
    this.#tagger = new Tagger(knowledge, taxonomy);
    const rules = compileRules(this.#tagger, taxonomy);
    const skipped = knowledge.rules.length - rules.length;
    const note = `Left out ${counted(skipped, "built-in rule")} for classes that Brick ${taxonomy.facts.version} lacks.`;
    this.#notes = skipped > 0 ? [note] : [];
    this.#byRule = ruleStep(rules, this.#tagger);
    this.#rank = ranker(rules, this.#tagger, taxonomy);
    this.#neighbours = neighbourFinder(this.#tagger);
  }

  /** Starts on one site. */
  open(entities: readonly Entity[], memory: Memory, inputs: LadderInputs): Learner {
    const site = this.#withEquipmentClasses({
      ...inputs,
      ...memory,
      entities,
      profiles: this.#profiles(entities),
      elsewhere: memory.elsewhere.flatMap(this.#examples),
    });
    return {
      queue: async (budget, canAsk) => this.#queue(site, budget, canAsk),
      map: (reviewed = NO_ANSWERS) => this.#map(site, reviewed),
    };
  }

  #confirm(profiles: readonly Profile[], answers: GivenAnswers): Confirmed[] {
    return [...answers].map(([index, names]) => ({
      profile: profiles[index],
      classes: names.map(this.#taxonomy.currentName),
    }));
  }

  /** A class that people gave equipment tells its points more than its name did. */
  #withEquipmentClasses(site: Reading): Reading {
    const { entities, answered, elsewhere, convention } = site;
    if (answered.size + elsewhere.length === 0 && !convention) return site;
    const answerAt = this.#decider(site, NO_ANSWERS)(0);
    const classes = new Map<string, string>();
    for (const [index, { id, kind }] of entities.entries()) {
      const answer = kind === "equipment" ? answerAt(index) : undefined;
      const name = answer && answer.step !== "rules" && (answer.class ?? answered.get(index)?.[0]);
      if (name) classes.set(id, name);
    }
    return classes.size > 0
      ? { ...site, profiles: this.#tagger.profiles(entities, classes) }
      : site;
  }

  /** The entities that a person should answer first, among those that are open before the model. */
  #queue(site: Reading, budget: number, canAsk: (entity: number) => boolean): QueuedPoint[] {
    const { entities, profiles } = site;
    const answerAt = this.#decider(site, NO_ANSWERS)(0);
    const open = [...entities.keys()].filter(
      (index) => [UNRESOLVED, DISPUTED].includes(answerAt(index)) && canAsk(index),
    );
    const lookalikes = lookalikesOf(open, entities, profiles, this.#neighbours);
    return reviewOrder(lookalikes, this.#neighbours, budget).map((pick) => ({
      ...pick,
      candidates: this.#rank(profiles[pick.entity]).slice(0, PROPOSALS),
    }));
  }

  async #map(site: Reading, reviewed: GivenAnswers): Promise<MappingRun> {
    const { entities, profiles, steps } = site;
    const decider = this.#decider(site, reviewed);
    const answersAfter = (reviews: number) => [...entities.keys()].map(decider(reviews));
    const settled = answersAfter(reviewed.size);
    const model = steps.includes("model") ? site.model : undefined;
    const isForModel = (index: number) =>
      settled[index] === UNRESOLVED && !entities[index].isImplied;
    const asked =
      model &&
      (await askModel(new Set(profiles.filter((_, index) => isForModel(index))), {
        model,
        taxonomy: this.#taxonomy,
        lexicon: this.#tagger.lexicon,
        rank: this.#rank,
      }));
    const answers = settled.map((answer, index) => {
      if (answer.step !== REVIEW) return answer;
      const opinion = isForModel(index) ? asked?.opinions.get(profiles[index]) : undefined;
      if (opinion?.accepted) return acceptedBy("model")(opinion.accepted);
      return this.#review(profiles[index], opinion);
    });
    const unknown = steps.includes("rules")
      ? describeUnknownSignals(profiles, answers, this.#byRule)
      : [];
    // A model's opinion of a point is worth checking, but equipment that it classed is done.
    const canAsk = (index: number) =>
      entities[index].kind === "point" || answers[index].step === REVIEW;
    return {
      answers,
      counts: asked?.counts ?? {},
      notes: [...this.#notes, ...unknown],
      checkpoints: checkpointCounts(reviewed.size, entities.length).map((count) => ({
        reviewed: count,
        answers: () => answersAfter(count),
      })),
      queue: (budget) => this.#queue(site, budget, canAsk),
    };
  }

  #review(profile: Profile, opinion: Opinion | undefined): Answer {
    const ranked = this.#rank(profile);
    const candidates = opinion ? [...new Set([...opinion.proposals, ...ranked])] : ranked;
    return { ...UNRESOLVED, candidates: candidates.slice(0, PROPOSALS) };
  }

  /** Runs the steps before the model on an entity, as they stand after a number of reviews. */
  #decider(site: Reading, reviewed: GivenAnswers): (reviews: number) => (index: number) => Answer {
    const { entities, profiles, steps, answered, rejected } = site;
    const convention = steps.includes("convention") && site.convention;
    const byConvention = convention ? memoized(convention) : () => undefined;
    const byRule = steps.includes("rules") ? this.#byRule : () => undefined;
    const memory = [...site.elsewhere, ...distinct(this.#confirm(profiles, answered))];
    const examples = [...memory, ...this.#confirm(profiles, reviewed)];
    const recall = memoryStep(steps.includes("memory") ? examples : [], this.#neighbours);
    const recallRejected = memoryStep(this.#confirm(profiles, rejected), this.#neighbours);
    return (reviews) => {
      const done = new Set([...reviewed.keys()].slice(0, reviews));
      const decided = memoized((profile: Profile) =>
        afterRejections(
          decide(profile, recall(profile, memory.length + reviews), byRule),
          recallRejected(profile, Infinity).flatMap(({ classes }) => classes),
        ),
      );
      return (index) => {
        if (done.has(index)) return ANSWERED;
        const name = byConvention(entities[index]);
        const answer =
          name === undefined ? decided(profiles[index]) : acceptedBy("convention")(name);
        const [own, refused] = [answered.get(index), rejected.get(index)];
        if (own) return afterOwnAnswer(answer, own.map(this.#taxonomy.currentName));
        return refused ? afterRejections(answer, refused) : answer;
      };
    };
  }
}
