import { InputError, sourceOf } from "@evalkit/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkAnswers,
  mockHospital,
  readPredictions,
  readSite,
  shippedBrick,
  siteCsv,
} from "../src/index.ts";

const brick = shippedBrick();
const siteOf = (text) => readSite(sourceOf("site.csv", text), brick);
const { entities } = siteOf("id,label,truth\n007,SAT,Sensor\nb,RAT,Sensor\n");
const answersIn = (text) => readPredictions(sourceOf("p.csv", text), entities);

test("the mock hospital has 492 points on 88 pieces of equipment at every seed and scale", () => {
  for (const [seed, scale] of [
    [0, 1],
    [42, 1],
    [7, 3],
  ]) {
    const site = mockHospital(seed, scale);
    expect(site.entities.filter(({ kind }) => kind === "point")).toHaveLength(492 * scale);
    expect(new Set(site.entities.map(({ id }) => id)).size).toBe(580 * scale);
  }
});

test("a site that is written and read back is unchanged", () => {
  const site = mockHospital(3);
  expect(siteOf([...siteCsv(site)].join(""))).toEqual({
    ...site,
    lacksIds: false,
    name: "site.csv",
  });
});

test("with no id column, labels are the ids, or row numbers if one repeats", () => {
  const ids = (text) => siteOf(text).entities.map(({ id }) => id);
  expect(ids("label,truth\nSAT,\nRAT,\n")).toEqual(["SAT", "RAT"]);
  expect(ids("label,truth\nSAT,\nSAT,\n")).toEqual(["1", "2"]);
});

test("hard spaces and decomposed accents give the clean file's site", () => {
  expect(siteOf("label,truth\nCafe\u0301\u00a0SAT,\n")).toEqual(siteOf("label,truth\nCafé SAT,\n"));
});

test("R's NA is an empty cell, except in an id or a label", () => {
  const site = siteOf("id,label,equipment,truth\nNA,NA,NA,NA\n");
  expect(site.entities[0]).toMatchObject({ id: "NA", label: "NA", equipment: "" });
  expect(site.truths).toEqual([[]]);
  expect(answersIn("id,class\n007,NA\n")[0].step).toBe("review");
});

test.each([
  ["label,truth\nSAT,Sensr\n", 'line 2: "Sensr" is not a class of Brick 1.4.4'],
  ["label\nSAT\n", 'no column "truth"'],
  ["label,truth\n", "has no rows"],
  ["label,kind,truth\nSAT,room,Sensor\n", "expected point or equipment"],
  ["id,label,truth\n1,SAT,\n1,RAT,\n", 'line 3: id "1" is also on line 2'],
  ["id,label,truth\n1,,Sensor\n", "label is blank"],
  [`label,truth\n${"x".repeat(2001)},\n`, "at most 2,000 characters"],
])("a faulty site is refused with its cause (%#)", (text, message) => {
  expect(() => siteOf(text)).toThrow(message);
});

test("an empty class, an absent id and a class on the review step are all review", () => {
  expect(answersIn("id,class,step\n007,,rules\n").map(({ step }) => step)).toEqual([
    "review",
    "review",
  ]);
  expect(answersIn("id,class,step,candidates\nb,Sensor,Review,Alarm\n")[1]).toEqual({
    class: null,
    step: "review",
    candidates: ["Sensor", "Alarm"],
  });
});

test("candidates are the same with bars, as a JSON list and as pandas prints a list", () => {
  for (const text of [
    "id,class,candidates\nb,,Sensor | brick:Alarm\n",
    '{"id":"b","class":null,"candidates":["Sensor","Alarm"]}',
    `id,class,candidates\nb,,"['Sensor', 'Alarm']"\n`,
  ]) {
    expect(answersIn(text)[1].candidates).toEqual(["Sensor", "Alarm"]);
  }
});

test("unknown, repeated and misshapen answers are refused", () => {
  expect(() => answersIn("id,class\n7,Sensor\n")).toThrow('line 2: the site has no id "7"');
  expect(() => answersIn("id,class\nb,\nb,Sensor\n")).toThrow('line 3: id "b" is answered twice');
  expect(() => checkAnswers(entities, [{ id: "b", klass: "Sensor" }], "m")).toThrow("no class");
  expect(() => checkAnswers(entities, [{ id: "b", class: 3 }], "m")).toThrow("class is not text");
});

test("malformed sites and answers give a usage error, never a crash", () => {
  const piece = fc.constantFrom(",", "\n", '"', "|", "[", "b", "Sensor", "__proto__", " ");
  const onlyInputErrors = (read) => {
    try {
      read();
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  };
  fc.assert(
    fc.property(fc.string({ unit: piece }), fc.array(fc.jsonValue()), (body, records) => {
      onlyInputErrors(() => siteOf(`label,truth\n${body}`));
      onlyInputErrors(() => answersIn(`id,class\n${body}`));
      onlyInputErrors(() => checkAnswers(entities, records, "m"));
    }),
  );
});
