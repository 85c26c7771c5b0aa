import { readSource, sourceOf } from "@evalkit/core";
import { hasShared, shared } from "@evalkit/scripts/testing";
import { expect, test } from "vitest";
import { shippedBrick, Taxonomy } from "../src/index.ts";
import { compileOntology } from "../src/taxonomy/compile.ts";
import { verdictOf } from "../src/verdict.ts";

const brick = shippedBrick();

test.each([
  ["Leaving_Hot_Water_Temperature_Sensor", ["Hot_Water_Supply_Temperature_Sensor"], "correct"],
  ["Hot_Water_Supply_Temperature_Sensor", ["Leaving_Hot_Water_Temperature_Sensor"], "correct"],
  ["Supply_Air_Temperature_Sensor", ["Discharge_Air_Temperature_Sensor"], "correct"],
  ["brick:VAV", ["Variable_Air_Volume_Box"], "correct"],
  ["https://brickschema.org/schema/Brick#AHU", ["Air_Handler_Unit"], "correct"],
  ["<https://brickschema.org/schema/1.1/Brick#AHU>", ["AHU"], "correct"],
  ["Run_Status", ["Pump_Status", "Run_Status"], "correct"],
  ["Zone_Air_Temperature_Setpoint", ["Occupied_Target_Zone_Air_Temperature_Setpoint"], "partial"],
  ["Terminal_Unit", ["VAV"], "partial"],
  ["Zone_Air_Temperature_Sensor", ["Temperature_Sensor"], "too_specific"],
  ["Return_Air_Temperature_Sensor", ["Zone_Air_Temperature_Sensor"], "wrong"],
  // Brick files this deprecated setpoint under a temperature sensor.
  ["Temperature_Sensor", ["Hot_Water_Supply_Flow_Setpoint"], "wrong"],
  ["Firing_Rate_Sensor", ["Sensor"], "wrong"],
  ["constructor", ["Sensor"], "wrong"],
  ["Sensor", [], "wrong"],
  [null, [], "review"],
])("%s for %j is %s", (answer, truth, verdict) => {
  const current = truth.map((name) => brick.resolve(name));
  expect(verdictOf(brick, answer, current)).toBe(verdict);
});

const TURTLE = `
@prefix brick: <https://brickschema.org/schema/Brick#> .
@prefix owl: <http://www.w3.org/2002/07/owl#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
<https://example.org/other> owl:versionInfo "4.0" .
<https://brickschema.org/schema/9.9/Brick> owl:versionInfo "9.9.0" .
brick:Point a owl:Class .
brick:A a owl:Class ; rdfs:subClassOf brick:Point ; owl:equivalentClass brick:B .
brick:B a owl:Class ; owl:equivalentClass brick:A .
brick:Child a owl:Class ; rdfs:subClassOf brick:B .
brick:Old a owl:Class ; brick:isReplacedBy brick:B .
`;

test("a compiled ontology takes Brick's own version, and follows parents through equivalents", () => {
  const taxonomy = new Taxonomy(compileOntology(sourceOf("tiny.ttl", TURTLE)));
  expect(taxonomy.facts.version).toBe("9.9.0");
  expect(taxonomy.resolve("Old")).toBe("A");
  expect([...taxonomy.lineage("Child")]).toEqual(["Child", "A", "Point"]);
});

test("a file that is not Brick's Turtle is refused", () => {
  expect(() => compileOntology(sourceOf("x.ttl", "id,label"))).toThrow("not valid Turtle");
  expect(() => compileOntology(sourceOf("x.ttl", ""))).toThrow("has no class brick:Point");
});

test.skipIf(!hasShared)("the shipped table is what Brick 1.4.4 compiles to", async () => {
  const facts = compileOntology(await readSource(shared("data/brick/Brick-1.4.4.ttl")));
  expect(brick.facts).toMatchObject(facts);
  expect(facts.version).toBe("1.4.4");
});
