import { basename } from "node:path";
import { counted, firstFew, groupBy, InputError, quoted, type Source } from "@evalkit/core";
import { classList, tidied } from "../cells.ts";
import { withImpliedEquipment } from "../reviews/implied-equipment.ts";
import { buildingName, type Site } from "../site/site.ts";
import { kindOfTruth } from "../site/truth.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { EVALKIT, iriOf, localName } from "../turtle/iri.ts";
import { Model } from "../turtle/model.ts";
import { parseTurtle } from "../turtle/parse.ts";
import type { Prediction } from "./table.ts";

type Match = { id: string; building: string | undefined };

/** Finds a resource's entity by IRI or, if none has one of these IRIs, by an id as its local name. */
function matcher(sites: readonly Site[], resources: string[]): (iri: string) => Match | undefined {
  const entities = sites.flatMap((site) =>
    withImpliedEquipment(site).entities.map(({ id }) => ({ site, id })),
  );
  const byIri = groupBy(entities, ({ site, id }) => iriOf(site, id));
  const sharesIris = resources.some((iri) => byIri.has(tidied(iri)));
  const byKey = sharesIris ? byIri : groupBy(entities, ({ id }) => id);
  return (iri) => {
    const found = byKey.get(tidied(sharesIris ? iri : localName(iri)));
    if (!found) return undefined;
    const [{ site, id }] = found;
    return { id, building: found.length === 1 ? buildingName(site) : undefined };
  };
}

/** The types that a Brick model gives to the entities of these sites. It may hold much else. */
export function predictionsOfTurtle(
  source: Source,
  sites: readonly Site[],
  taxonomy: Taxonomy,
): { predictions: Prediction[]; notes: string[] } {
  const model = new Model(parseTurtle(source), taxonomy);
  const resources = model.typed();
  const matchOf = matcher(sites, resources);
  const predictions: Prediction[] = [];
  const strangers: string[] = [];
  for (const iri of resources) {
    const { classes, lacking } = model.typingOf(iri);
    const match = matchOf(iri);
    if (!match) {
      if (kindOfTruth(taxonomy.specific(classes), taxonomy)) strangers.push(quoted(iri));
      continue;
    }
    // A written model says what the mapper answered wherever its types say something else.
    const [answered] = model.values(iri, `${EVALKIT}class`);
    const mapping = {
      id: match.id,
      class: answered ?? (lacking.length > 0 ? lacking : taxonomy.specific(classes)).join("|"),
      step: model.values(iri, `${EVALKIT}step`)[0],
      candidates: model.values(iri, `${EVALKIT}candidates`).flatMap(classList),
    };
    predictions.push({ mapping, place: `${source.name}, <${iri}>`, building: match.building });
  }
  if (predictions.length === 0) {
    const [site] = sites;
    throw new InputError(
      `${source.name} gives a type to no entity of the site`,
      `Entities match by IRI, and the site's look like ${quoted(iriOf(site, site.entities[0].id))}.`,
    );
  }
  const note = `${basename(source.name)} also types ${counted(strangers.length, "entity", "entities")} that no site has, which cannot be scored: ${firstFew(strangers, 3)}.`;
  return { predictions, notes: strangers.length > 0 ? [note] : [] };
}
