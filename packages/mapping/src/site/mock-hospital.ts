import { createRandom, pick, type Random, randomInt, shuffled } from "@evalkit/core";
import type { Entity } from "../entity.ts";
import composition from "./mock-hospital.json";
import type { Site } from "./site.ts";

interface PointType {
  words: string;
  /** Absent for an on/off point. */
  unit?: string;
  truth: string[];
  /** How many pieces of the equipment have it, where not all do. */
  on?: number;
}

interface EquipmentType {
  code: string;
  count: number;
  truth: string;
  points: PointType[];
}

const EQUIPMENT: EquipmentType[] = composition;
const DESCRIBED_SHARE = 0.7;

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

const NAMING_STYLES: ((words: string[], instance: number) => string)[] = [
  (words) => words.map(capitalised).join(" "),
  (words) => words.join("_"),
  (words) => words.map(capitalised).join(""),
  (words, instance) => [...words.map((word) => word.slice(0, 3).toUpperCase()), instance].join("-"),
];

function drawPoint(random: Random, type: PointType, equipment: string, instance: number): Entity {
  return {
    id: `${equipment}/${instance}`,
    kind: "point",
    label: pick(random, NAMING_STYLES)(type.words.split(" "), instance),
    description: random() < DESCRIBED_SHARE ? type.words : "",
    unit: type.unit ?? "",
    object_type: type.unit ? "analog-value" : "binary-value",
    equipment,
  };
}

function addEquipment(site: Site, random: Random, type: EquipmentType, scale: number): void {
  const names = Array.from({ length: type.count * scale }, (_, at) => `${type.code}-${at + 1}`);
  const owners = type.points.map(({ on }) =>
    on === undefined ? undefined : new Set(shuffled(random, names).slice(0, on * scale)),
  );
  for (const name of names) {
    const blank = { description: "", unit: "", object_type: "", equipment: "" };
    site.entities.push({ id: name, kind: "equipment", label: name, ...blank });
    site.truths.push([type.truth]);
    // Shuffled, so that neither a point's place nor its number tells its class.
    const points = type.points.filter((_, at) => owners[at]?.has(name) ?? true);
    let instance = randomInt(random, 1, 80);
    for (const point of shuffled(random, points)) {
      site.entities.push(drawPoint(random, point, name, instance++));
      site.truths.push(point.truth);
    }
  }
}

/** 492 points on 88 pieces of equipment, `scale` times over. The seed draws only the names. */
export function mockHospital(seed: number, scale = 1): Site {
  const random = createRandom(seed, "mock hospital");
  const site: Site = { name: "mock hospital", entities: [], truths: [] };
  for (const type of EQUIPMENT) addEquipment(site, random, type, scale);
  return site;
}
