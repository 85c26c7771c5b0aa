import { compareText, groupBy, InputError, messageOf, type Source, textOf } from "@evalkit/core";
import { Parser, type Quad } from "n3";
import { bareName, type TaxonomyFacts } from "./taxonomy.ts";

const RDF_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";
const SUBCLASS_OF = "http://www.w3.org/2000/01/rdf-schema#subClassOf";
const OWL = "http://www.w3.org/2002/07/owl#";
const BRICK_ONTOLOGY = /^https?:\/\/brickschema\.org\/schema\/(?:[\d.]+\/)?Brick#?$/;
const HINT = "--ontology takes a release's Brick.ttl, in Turtle.";

type Link = [from: string, to: string];

function parseTurtle(source: Source): Quad[] {
  const text = textOf(source);
  try {
    return new Parser({ format: "text/turtle" }).parse(text);
  } catch (error) {
    throw new InputError(`${source.name} is not valid Turtle: ${messageOf(error)}`, HINT);
  }
}

/** Two equivalent classes that no alias or replacement joins: the later name is the alias. */
function unjoined(equivalents: Link[], joined: Link[]): Link[] {
  const known = new Set(joined.map(([from]) => from));
  return equivalents
    .filter((pair) => pair[0] !== pair[1] && !pair.some((name) => known.has(name)))
    .map(([a, b]) => (a > b ? [a, b] : [b, a]));
}

/** Reads names, parents, aliases and replacements from Brick's Turtle, and nothing else. */
export function compileOntology(source: Source): TaxonomyFacts {
  const byPredicate = groupBy(parseTurtle(source), ({ predicate }) => bareName(predicate.value));
  const stated = (predicate: string) => byPredicate.get(predicate) ?? [];
  const classes = new Set(
    stated(RDF_TYPE)
      .filter(({ object }) => object.value === `${OWL}Class`)
      .flatMap(({ subject: { value } }) => (bareName(value) === value ? [] : bareName(value)))
      .sort(compareText),
  );
  if (!classes.has("Point")) throw new InputError(`${source.name} has no class brick:Point`, HINT);

  const links = (predicate: string): Link[] =>
    stated(predicate)
      .map(({ subject, object }): Link => [bareName(subject.value), bareName(object.value)])
      .filter((link) => link.every((name) => classes.has(name)))
      .sort((a, b) => compareText(a.join(), b.join()));
  const parents = groupBy(links(SUBCLASS_OF), ([child]) => child);
  const [aliases, replacements] = [links("aliasOf"), links("isReplacedBy")];
  const equivalents = unjoined(links(`${OWL}equivalentClass`), [...aliases, ...replacements]);
  const replaced = new Set(replacements.map(([name]) => name));
  const deprecated = new Set(
    stated(`${OWL}deprecated`)
      .filter(({ object }) => object.value === "true")
      .map(({ subject }) => bareName(subject.value)),
  );
  // The file also holds the versions of the ontologies that Brick imports.
  const version = stated(`${OWL}versionInfo`).find(({ subject }) =>
    BRICK_ONTOLOGY.test(subject.value),
  );
  return {
    version: version?.object.value ?? "unversioned",
    parents: Object.fromEntries(
      [...classes].map((name) => [name, parents.get(name)?.map(([, parent]) => parent) ?? []]),
    ),
    aliases: Object.fromEntries([...aliases, ...equivalents]),
    replacements: Object.fromEntries(replacements),
    retired: [...classes].filter((name) => deprecated.has(name) && !replaced.has(name)),
  };
}
