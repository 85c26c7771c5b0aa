import { groupBy, memoized } from "@evalkit/core";
import {
  type Entity,
  equipmentByName,
  type Kind,
  type Taxonomy,
} from "@evalkit/mapping/for-mappers";
import {
  type Knowledge,
  meets,
  REF,
  referredTag,
  requirementsOf,
  tagList,
} from "../knowledge/knowledge.ts";
import { learnRoomNames } from "../naming/room-names.ts";
import { SegmentReader } from "../naming/segments.ts";
import { type Structure, structureOf } from "../naming/structure.ts";
import { addressPatterns, endsInHexId, findSerialPattern, isRandom, maskSerials } from "./ids.ts";
import { Lexicon } from "./lexicon.ts";
import { bySignature, type Profile, tagsOf } from "./profile.ts";
import { objectTypeReader, type SignalReader, unitReader } from "./signals.ts";
import { certainTags, isUnknown, possibleTags, signatureOf, type Term } from "./terms.ts";
import { type Wording, wordingReader } from "./wording.ts";
import { maskNumbers, wordsOf } from "./words.ts";

/** Equipment that points name, and that has no row of its own. */
const UNLISTED = {
  id: "",
  kind: "equipment",
  description: "",
  unit: "",
  object_type: "",
  equipment: "",
} as const;

/** `Air Temp` is no more telling than `Temp`. */
const MEDIA = ["air", "water"];

/** A passed column's cell is read as tags are. */
function withColumnsAsTags(entity: Entity): Entity {
  if (!entity.columns) return entity;
  const tags = [entity.tags, ...Object.values(entity.columns)].filter(Boolean).join(" ");
  return { ...entity, tags };
}

/** Turns entities into profiles. */
export class Tagger {
  readonly lexicon: Lexicon;
  readonly knowledge: Knowledge;
  readonly segments: SegmentReader;
  /** Whether a tag is a kind of equipment, as `fan` and `ahu` are. */
  readonly namesEquipment: (tag: string) => boolean;
  readonly #wording: ReturnType<typeof wordingReader>;
  readonly #unitTags: SignalReader;
  readonly #objectTags: SignalReader;

  constructor(knowledge: Knowledge, taxonomy: Taxonomy) {
    const classNames = [...taxonomy.namesOf("point"), ...taxonomy.namesOf("equipment")];
    this.knowledge = knowledge;
    this.lexicon = new Lexicon(knowledge, classNames);
    this.segments = new SegmentReader(this.lexicon, knowledge);
    const kinds = new Set([
      ...knowledge.hosts,
      ...taxonomy.namesOf("equipment").flatMap((name) => this.lexicon.classTags(name).slice(-1)),
    ]);
    for (const tag of [...knowledge.filler, ...knowledge.places]) kinds.delete(tag);
    this.namesEquipment = (tag) => kinds.has(tag);
    this.#wording = wordingReader(this.lexicon);
    this.#unitTags = unitReader(knowledge);
    this.#objectTags = objectTypeReader(knowledge);
  }

  /** Whether a tag leaves the class of an entity of this kind as it is. */
  isNeutral(tag: string, kind: Kind): boolean {
    const { filler, hosts } = this.knowledge;
    return filler.includes(tag) || (kind === "point" && hosts.includes(tag));
  }

  /** As `analogInput` and `UIP004.Value` do. */
  endsInFiller(terms: readonly Term[]): boolean {
    const tags = possibleTags(terms.slice(-1));
    return tags.length > 0 && tags.every((tag) => this.knowledge.filler.includes(tag));
  }

  /** A profile for each entity of one site. `classes` has those of some equipment, by its id. */
  profiles(given: readonly Entity[], classes?: ReadonlyMap<string, string>): Profile[] {
    const entities = given.map(withColumnsAsTags);
    const labels = entities.map(({ label }) => label);
    const roomNames = learnRoomNames(labels, this.segments);
    const sitePoints = entities.filter(({ kind }) => kind === "point");
    const isSerial = this.#serialTest(sitePoints);
    const addresses = addressPatterns(sitePoints, (text) =>
      this.segments.read(text).terms.every(this.segments.lacksSubject),
    );
    const masked = memoized(maskNumbers);
    const known = new Map<string, Profile>();
    const profileOf = (entity: Entity, context: string[]): Profile => {
      const { kind, description, unit, object_type, tags } = entity;
      const pattern = maskNumbers(entity.label);
      const key = [
        kind,
        pattern,
        masked(description),
        unit,
        object_type,
        tags,
        context,
        entity.equipment === "",
        // Masking hides these two, and they decide whether the label is read at all.
        endsInHexId(entity.label),
        isSerial(entity),
      ].join("\0");
      let profile = known.get(key);
      if (!profile) {
        const read = structureOf(pattern, this.segments, roomNames);
        const { terms } = this.#wording(read.name, "");
        // The scraps of an id would pass for words, so only its description and tags are read.
        const isUnnamed = isSerial(entity) || isRandom(entity.label, terms, this.lexicon);
        const structure = isUnnamed ? { ...read, name: "", location: [] } : read;
        profile = this.#profile(entity, structure, context, addresses.has(pattern));
        known.set(key, profile);
      }
      return profile;
    };

    const equipment = equipmentByName(entities);
    const referencesOf = memoized((name: string): string[] => {
      const named = equipment.get(name) ?? { ...UNLISTED, label: name };
      const { location, terms } = profileOf(named, []);
      const stated = certainTags([...location.flat(), ...terms]);
      const className = classes?.get(named.id);
      const tags =
        className === undefined
          ? stated
          : [
              ...this.lexicon.classTags(className),
              ...stated.filter((tag) => !this.namesEquipment(tag)),
            ];
      return tags.map((tag) => tag + REF);
    });
    const points = entities.map((entity) =>
      entity.kind === "point" ? profileOf(entity, referencesOf(entity.equipment)) : undefined,
    );
    const owned = groupBy(entities.keys(), (index) => equipment.get(entities[index].equipment));
    return entities.map((entity, index) => {
      if (points[index]) return points[index];
      const own = (owned.get(entity) ?? []).flatMap((member) => points[member] ?? []);
      return profileOf(entity, this.#suggested(own));
    });
  }

  readonly #saysLittle = (term: Term) => isUnknown(term) || this.segments.lacksSubject(term);

  /** `Temp` and `Relay` say one thing, and not which of its kind is meant. `SAT` says which. */
  #isVague(terms: readonly Term[]): boolean {
    const telling = terms.filter((term) => !this.#saysLittle(term));
    // In `CHW Meter 2` the number is the equipment's own, and the rest says of what kind it is.
    const last = certainTags(terms.slice(-1));
    if (last.some((tag) => this.knowledge.hosts.includes(tag))) return telling.length === 0;
    const sizeOf = (tags: readonly string[]) => tags.filter((tag) => !MEDIA.includes(tag)).length;
    const sizes = telling.map(({ readings }) => Math.min(...readings.map(sizeOf)));
    return sizes.reduce((sum, size) => sum + size, 0) <= 1;
  }

  /** Tells the points that are merely numbered, as `PT0001` and `sensor-5f1d` are. */
  #serialTest(points: readonly Entity[]): (entity: Entity) => boolean {
    const pattern = findSerialPattern(points);
    if (pattern === undefined) return () => false;
    // In `VAV-1 QXZ`, the number is the owner's, and the code may well be a name.
    const { terms, hasHost, hasPlace } = this.segments.read(pattern);
    if (hasHost || hasPlace || !terms.every(this.#saysLittle)) return () => false;
    return ({ kind, label }) => kind === "point" && maskSerials(label) === pattern;
  }

  readonly #likelyTags = bySignature((point): string[] => [
    ...tagsOf(point),
    ...possibleTags(
      [...point.location.flat(), ...point.terms].filter(({ basis }) => basis === "known"),
    ),
  ]);

  #suggested(points: Profile[]): string[] {
    const tags = new Set<string>();
    for (const point of points) for (const tag of this.#likelyTags(point)) tags.add(tag);
    return this.knowledge.evidence.flatMap(({ points: needed, suggest }) =>
      meets(tags, requirementsOf(needed)) ? tagList(suggest) : [],
    );
  }

  /**
   * A marker such as `ahu` says what equipment is. Other markers, such as `hotWaterHeating`, say what
   * it has, and its name says where it stands, so of those only the words for a kind count.
   */
  #marked({ tags }: Entity, { name }: Structure): Wording | undefined {
    const { hosts, rules } = this.knowledge;
    const markers = tagList(tags);
    const isWholeClass = (tag: string) => rules.some((rule) => rule.tags === tag);
    if (!markers.some((marker) => hosts.includes(marker) && isWholeClass(marker))) return undefined;
    const words = markers.filter((marker) => wordsOf(marker).length === 1).join(" ");
    const kindsIn = ({ terms }: Wording) =>
      certainTags(terms.filter(({ basis }) => basis === "known")).filter(this.namesEquipment);
    const named = kindsIn(this.#wording(name, "")).slice(-1);
    return this.#wording("", "", [...named, ...kindsIn(this.#wording("", "", words))].join(" "));
  }

  #profile(entity: Entity, structure: Structure, given: string[], isInSeries: boolean): Profile {
    const { kind, description, unit, object_type, tags } = entity;
    const marked = kind === "equipment" ? this.#marked(entity, structure) : undefined;
    const wording = marked ?? this.#wording(structure.name, description, tags);
    const { terms } = wording;
    const location = marked ? [] : structure.location.map((segment) => segment.terms);
    const hosts = [...structure.hosts, ...wording.certain].filter((tag) =>
      this.knowledge.hosts.includes(tag),
    );
    const context =
      kind === "point" ? [...given, ...new Set(hosts.map((tag) => tag + REF))] : given;
    const around = [...structure.location, ...structure.rooms].flatMap((part) => part.terms);
    const surroundings = [...context.map(referredTag), ...possibleTags(around)];
    // A room's `Temp 1` and `Temp 2` are alike. Those of an air handler are not.
    const above = certainTags([...location.flat(), ...terms.slice(0, -1)]);
    const isOnEquipment = entity.equipment !== "" || above.some(this.namesEquipment);
    const saysLittle = isOnEquipment ? this.#isVague(terms) : terms.every(this.#saysLittle);
    const { isDelimited } = structure;
    const words = [...location.map(signatureOf), wording.signature].join("/");
    return {
      kind,
      location,
      terms,
      described: wording.described,
      isDelimited,
      isAddress: isInSeries && (saysLittle || this.endsInFiller(terms)),
      unitTags: this.#unitTags(unit),
      objectTags: this.#objectTags(object_type),
      context,
      surroundings,
      signature: [kind, unit, object_type, context, surroundings, isDelimited, words].join("\0"),
      example: entity,
    };
  }
}
