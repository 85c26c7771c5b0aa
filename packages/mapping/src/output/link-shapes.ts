// Some of Brick's classes may be linked only to certain others. The list is from Brick 1.4's shapes.
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import { REC, TYPE } from "../turtle/iri.ts";
import type { Model } from "../turtle/model.ts";
import shapes from "./link-shapes.json";

/** The resources whose new classes do not allow a link that they have, as an AHU's to a `Zone`. */
export function findMisfits(
  model: Model,
  added: ReadonlyMap<string, readonly string[]>,
  taxonomy: Taxonomy,
): Set<string> {
  const misfits = new Set<string>();
  const isUnder = (classes: readonly string[], name: string) =>
    classes.some((each) => taxonomy.lineage(each).has(taxonomy.currentName(name)));
  const was = (resource: string, name: string) =>
    // Whatever of RealEstateCore's a valid model feeds is a space.
    name === "rec:Space"
      ? model.values(resource, TYPE).some((type) => type.startsWith(REC))
      : isUnder(model.typingOf(resource).classes, name);
  const is = (resource: string, name: string) =>
    was(resource, name) || (!misfits.has(resource) && isUnder(added.get(resource) ?? [], name));

  const duties = shapes.flatMap(({ class: name, link, to }) =>
    model
      .links(link)
      .filter(([subject]) => is(subject, name) && !was(subject, name))
      .map(([subject, object]) => ({ subject, object, to })),
  );
  // A damper that gets no class costs its VAV one, and that the AHU which feeds it.
  for (let before = -1; before < misfits.size; ) {
    before = misfits.size;
    for (const { subject, object, to } of duties) {
      if (!to.some((name) => is(object, name))) misfits.add(subject);
    }
  }
  return misfits;
}
