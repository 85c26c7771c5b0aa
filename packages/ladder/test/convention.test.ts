import { sourceOf } from "@evalkit/core";
import { expect, test } from "vitest";
import { readConvention } from "../src/convention/read.ts";
import { brick, points } from "./entities.ts";

const EXAMPLE = {
  label: "HQ2.AH01:SAT-7",
  fields: [
    { ignored: "HQ2" },
    { equipment_type: "AH" },
    { equipment_id: "01" },
    { point_code: "SAT" },
    { ignored: "7" },
  ],
};
const conventionOf = (changes = {}) => {
  const codes = {
    equipment: { AH: "AHU" },
    points: { SAT: "Sensor", "SAT SP": "Setpoint", CO2: "Alarm" },
  };
  const text = JSON.stringify({ examples: [EXAMPLE], ...codes, ...changes });
  return readConvention(sourceOf("c.json", text), brick);
};

test.each([
  ["HQ3.AH12:SAT-9", "Sensor"],
  ["hq_ah-4_sat", "Sensor"],
  ["HQ2.AH01:SatSp", "Setpoint"],
  ["HQ2.AH01:CO2-5", "Alarm"],
  ["HQ2.AH01:SAT-MAX", undefined],
  ["MAX2.AH01:SAT", undefined],
  ["HQ2.XX01:SAT", undefined],
])("an annotated example reads %s as %s", (label, name) => {
  expect(conventionOf()(points(label)[0])).toBe(name);
});

test("a field may begin in the middle of a word", () => {
  const fields = [
    { ignored: "HQ" },
    { equipment_type: "AH" },
    { equipment_id: "1" },
    { point_code: "SAT" },
  ];
  const classOf = conventionOf({ examples: [{ label: "HQAH1SAT", fields }] });
  expect(classOf(points("HQAH22SATSP")[0])).toBe("Setpoint");
});

test.each([
  [{ examples: [{ ...EXAMPLE, label: "AH01:SAT" }] }, "do not spell out"],
  [{ examples: [{ label: "A", fields: [{ ignored: "A" }] }] }, "expected one point_code"],
  [{ points: { SAT: "Sensr" } }, 'code "SAT": "Sensr" is not a class'],
  [{ points: { SA_T: "Sensor", sat: "Alarm" } }, "has two classes"],
])("a faulty convention is refused with its cause (%#)", (changes, message) => {
  expect(() => conventionOf(changes)).toThrow(message);
});
