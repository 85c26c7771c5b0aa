import { sourceOf } from "@evalkit/core";
import { mockHospital } from "@evalkit/mapping";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Ladder, STEPS } from "../src/index.ts";
import { BUILT_IN_KNOWLEDGE } from "../src/knowledge/knowledge.ts";
import { readKnowledge } from "../src/knowledge/read.ts";
import { brick, classesOf, points, runOf } from "./entities.ts";

const RULES = { steps: ["rules"] };
const knowledgeOf = (content) => readKnowledge(sourceOf("r.json", JSON.stringify(content)), brick);

test.each([
  ["AHU1_SAT", "Supply_Air_Temperature_Sensor"],
  ["NAE4/FC-1.AHU2.DA-T", "Supply_Air_Temperature_Sensor"],
  ["ZN-T", "Zone_Air_Temperature_Sensor"],
  ["zoneTempSetPoint", "Target_Zone_Air_Temperature_Setpoint"],
  ["VAV 3 DMPR POS", "Damper_Position_Sensor"],
  ["CHWST", "Leaving_Chilled_Water_Temperature_Sensor"],
  ["CHWS TEMP STPT", "Leaving_Chilled_Water_Temperature_Setpoint"],
  ["SAT SP", "Supply_Air_Temperature_Setpoint"],
  ["Duct Static Pressure SP", "Supply_Air_Static_Pressure_Setpoint"],
  ["Bldg kWh", "Electric_Energy_Sensor"],
  ["AHU3 SF-S", "Fan_Status"],
  ["Rtrn Air CO2", "Return_Air_CO2_Sensor"],
  ["slot:/Drivers/BacnetNetwork/VAV$2d101/points/Zone$20Air$20Temp", "Zone_Air_Temperature_Sensor"],
  ["/Drivers/BacnetNetwork/AHU_1/points/SupplyTemp", "Supply_Air_Temperature_Sensor"],
  ["Boiler 1 Flow Temp", "Leaving_Hot_Water_Temperature_Sensor"],
  ["Chiller 1 Evap LWT", "Leaving_Chilled_Water_Temperature_Sensor"],
  ["VAV101:NGT HTG STPT", "Unoccupied_Heating_Zone_Air_Temperature_Setpoint"],
  ["Desired Zone Temp", "Target_Zone_Air_Temperature_Setpoint"],
  [{ label: "ZN-T", unit: "ºF" }, "Zone_Air_Temperature_Sensor"],
  ["VAV12 OCC CLG SP", "Occupied_Cooling_Zone_Air_Temperature_Setpoint"],
])("the rules read %j as %s", async (label, name) => {
  expect(await classesOf(points(label), RULES)).toEqual([name]);
});

test.each([
  ["a qualifier has no rule", "Max Zone Temp"],
  ["an unknown word follows", "Zone Temp Xq"],
  ["an unknown word may be what a setpoint is of", "AHU-1.XQ-SP"],
  ["a code only starts like an initialism", "AH1.SAS"],
  ["a value is worked out and not measured", "Calculated Supply Air Temp"],
  ["a word has two readings", "CWS Temp"],
  ["an abbreviation has two meanings", "AHU1 EAT"],
  ["Brick has two classes for it", "Room Temp"],
  ["the unit contradicts it", { label: "FIR-RAT-3", unit: "%" }],
  ["the unit is unknown", { label: "SAT", unit: "furlongs" }],
  ["the object type contradicts it", { label: "SAT", object_type: "binary-input" }],
  ["an output is no sensor", { label: "DMPR POS", object_type: "analogOutput", description: "fb" }],
  ["the description contradicts it", { label: "SAT", description: "return air temperature" }],
])("the rules abstain when %s", async (_, point) => {
  expect(await classesOf(points(point), RULES)).toEqual([null]);
});

test("equipment whose name says nothing is classed from its points", async () => {
  const own = ["Zone Temp", "Damper Cmd", "Airflow"].map((label) => ({ label, equipment: "X-9" }));
  const [name] = await classesOf(points({ kind: "equipment", label: "X-9" }, ...own), RULES);
  expect(name).toBe("Variable_Air_Volume_Box");
});

test("at any seed, the rules get all of the mock hospital but the two firing rates", async () => {
  for (let seed = 0; seed < 25; seed++) {
    const { entities, truths } = mockHospital(seed);
    const expected = truths.map(([first]) => (first ? brick.resolve(first) : null));
    expect(await classesOf(entities, RULES)).toEqual(expected);
  }
});

test("the built-in lexicon and rules pass the checks that a user's file must", () => {
  expect(knowledgeOf(BUILT_IN_KNOWLEDGE)).toEqual(BUILT_IN_KNOWLEDGE);
});

test("a rules file replaces the rules, and may bring words of its own", async () => {
  const own = new Ladder(brick, knowledgeOf({ rules: [{ class: "Alarm", tags: "klaxon" }] }));
  const { answers } = await runOf(points("KLAXON-2", "SAT"), RULES, own);
  expect(answers.map((answer) => answer.class)).toEqual(["Alarm", null]);
});

test("a rule that names a class Brick lacks, or a tag that no name gets, is an error", () => {
  const withRule = (rule) => () => knowledgeOf({ rules: [rule] });
  expect(withRule({ class: "Zone_Temp", tags: "zone" })).toThrow('rule 1: "Zone_Temp" is not a');
  expect(withRule({ class: "Sensor", tags: "temperature" })).toThrow("no name is ever tagged");
});

test("any name ends on one step, and a review proposes three real classes", async () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom("constructor", "__proto__"));
  await fc.assert(
    fc.asyncProperty(text, text, async (label, other) => {
      const entities = points({ label, unit: other, equipment: other, object_type: other });
      const [answer] = (await runOf(entities, { steps: STEPS })).answers;
      const named = answer.class === null ? answer.candidates : [answer.class];
      expect(named.filter((name) => brick.resolve(name))).toHaveLength(answer.class ? 1 : 3);
    }),
  );
});
