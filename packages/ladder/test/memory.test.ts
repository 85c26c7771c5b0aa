import fc from "fast-check";
import { expect, test } from "vitest";
import { classesOf, points, queueOf, recalled } from "./entities.ts";

test("memory carries a code from one room to another, and not to another code", async () => {
  const examples = [["NORTH.R101.QXZ", "Alarm"]];
  expect(await recalled(examples, "SOUTH.R7.QXZ", "NORTH.R101.QXY")).toEqual(["Alarm", null]);
});

test("a word that changes the meaning keeps two long names apart", async () => {
  const examples = [["Plant chilled water supply temp", "Sensor"]];
  const asked = ["PLANT CHWS-T", "Plant chilled water return temp", "PLANT CHWS-T SP"];
  expect(await recalled(examples, ...asked)).toEqual(["Sensor", null, null]);
});

test.each(["AHU1_SAT_", "/Acme/Springfield/Kendall/North/Penthouse/Nae/Fec/AHU1/"])(
  "the last code keeps two names apart, however much else they share: %s",
  async (start) => {
    const asked = [`${start.replace("1", "2")}HL`, `${start}LL`, start];
    expect(await recalled([[`${start}HL`, "Limit"]], ...asked)).toEqual(["Limit", null, null]);
  },
);

test("memory abstains when the nearest examples disagree or have no class", async () => {
  expect(
    await recalled(
      [
        ["QXZ-1", "Alarm"],
        ["QXZ-2", "Status"],
      ],
      "QXZ-3",
    ),
  ).toEqual([null]);
  expect(await recalled([["QXZ-1"]], "QXZ-3")).toEqual([null]);
});

test("another unit, another last letter or a bare object number is no match", async () => {
  const examples = [
    [{ label: "QXZ", unit: "cfm" }, "Sensor"],
    ["PLANT P1", "Sensor"],
    ["AHU-1 AI-3", "Sensor"],
  ];
  const asked = [{ label: "QXZ", unit: "°F" }, "PLANT Q1", "AHU-1 AI-4"];
  expect(await recalled(examples, ...asked)).toEqual([null, null, null]);
});

const site = points("A1 KLM", "A1 QXZ", "A2 QXZ", "A3 QXZ", "A2 KLM", "A1 SAT", "A1 WWJ");

test("the queue leads with the point that settles most, and skips what is resolved", async () => {
  const queue = await queueOf(site, { steps: ["rules", "memory"] });
  expect(queue.map(({ entity, settles }) => [entity, settles])).toEqual([
    [1, 2],
    [0, 1],
    [6, 0],
  ]);
});

test("a reviewed point settles its like, and stays a review itself", async () => {
  const classes = await classesOf(site, { steps: ["memory"] }, new Map([[1, ["Alarm"]]]));
  expect(classes).toEqual([null, null, "Alarm", "Alarm", null, null, null]);
});

test("a site too varied for one batch is still settled by one answer for each code", async () => {
  const wing = (n) => `zq${[...n.toString(5)].map((digit) => "jkqxz"[digit]).join("")}`;
  const labels = Array.from({ length: 1800 }, (_, n) => `${wing(n)} q${"bcd"[n % 3]}j`);
  expect(await queueOf(points(...labels), { steps: ["memory"] })).toHaveLength(3);
});

test.each([
  ["Return Air Humiditydac1UIP004", "Return Air Tempdac1UIP005"],
  ["Return Air Humiditydac1 UIP", "Return Air Tempdac1 UIP"],
  ["Abluftfeuchte dac1UIP004", "Abluftdruck dac1UIP005"],
  ["Zuluft Feuchte (dac1 UIP4)", "Zuluft Druck (dac1 UIP5)"],
  ["Zuluft Feuchtedac1UIP004.Value", "Zuluft Druckdac1UIP005.Value"],
  ["3f2a9c1e-77b0-4d2e-9a41-0c5de1f2a3ef", "3f2a9c1e-11b0-4d2e-9a41-0c7de1f9a3ef"],
  ["5f1d7a9bc3e84a0b9d2c11ab", "5f1d7a9bc3e84a0b9d2c27ab"],
  ["p:demo:r:23a44701-092f16fa", "p:demo:r:23a44701-7265b064"],
  ["kQz7xWpLm3RtYv9bNcXq", "Jw4hGzKp8sVbTr2mLdXq"],
])("an answer for %s does not reach %s", async (answered, other) => {
  expect(await recalled([[answered, "Humidity_Sensor"]], other)).toEqual([null]);
});

test("a name with an address glued to it still reaches the same name", async () => {
  const examples = [["Return Air Humiditydac1UIP004", "Humidity_Sensor"]];
  expect(await recalled(examples, "Return Air Humiditydac2UIP007")).toEqual(["Humidity_Sensor"]);
});

test("a code that one controller has under several numbers is an address", async () => {
  const site = points("DAC1 UIP004", "DAC1 UIP005", "DAC2 UIP004", "DAC1 QX1", "DAC2 QX1");
  const answered = new Map([0, 3].map((index) => [index, ["Alarm"]]));
  const classes = await classesOf(site, { steps: ["memory"], answered });
  expect(classes).toEqual([null, null, null, null, "Alarm"]);
});

test.each([
  (n) => `XP${n}`,
  (n) => `Tag_${n}_Value`,
  (n) => `sensor-3f2a9c1e-77b0-4d2e-9a41-0c5de1f2a3${10 + n}`,
  (n) => (0xef0da0 + 7 * n).toString(16),
  (n) => `00:1a:ef:da:2c:${(160 + n).toString(16)}`,
  (n) => `dev${n % 3}:analogInput:${n}`,
])("points that are merely numbered settle no others: %s", async (label) => {
  const site = points(...Array.from({ length: 30 }, (_, index) => label(index)));
  const classes = await classesOf(site, { steps: ["memory"], answered: new Map([[0, ["Alarm"]]]) });
  expect(new Set(classes)).toEqual(new Set([null]));
});

test("a code that every VAV has is a name, though the site has no other", async () => {
  const site = points(...Array.from({ length: 30 }, (_, index) => `VAV-${index} QXZ`));
  const classes = await classesOf(site, { steps: ["memory"], answered: new Map([[0, ["Alarm"]]]) });
  expect(classes.slice(1)).toEqual(Array(29).fill("Alarm"));
});

test("a point that is named by a UUID is classed by its description", async () => {
  const label = "3f2a9c1e-77b0-4d2e-9a41-0c5de1f2a3ef";
  const site = points({ label, description: "Zone Temp" });
  expect(await classesOf(site, { steps: ["rules"] })).toEqual(["Zone_Air_Temperature_Sensor"]);
});

test("an id and a name that differ only in their numbers are told apart in either order", async () => {
  const [id, name] = ["QXZ 12345678", "QXZ 2"];
  const classesWith = (...labels) =>
    classesOf(points(...labels, "QXZ 1"), {
      steps: ["memory"],
      answered: new Map([[2, ["Alarm"]]]),
    });
  expect((await classesWith(id, name)).slice(0, 2)).toEqual([null, "Alarm"]);
  expect((await classesWith(name, id)).slice(0, 2)).toEqual(["Alarm", null]);
});

test("many short words run together are a name, and no id", async () => {
  expect(await recalled([["Ahu1SaFanSpdCmd", "Command"]], "Ahu2SaFanSpdCmd")).toEqual(["Command"]);
});

test("points that are named by UUIDs get no class, however many are answered", async () => {
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.uuid(), { minLength: 100, maxLength: 100 }), async (ids) => {
      const answered = new Map(Array.from({ length: 50 }, (_, index) => [index, ["Alarm"]]));
      const classes = await classesOf(points(...ids), { steps: ["rules", "memory"], answered });
      expect(new Set(classes)).toEqual(new Set([null]));
    }),
    { numRuns: 5, seed: 1 },
  );
});

async function secondOfSeries(name) {
  const site = points(
    ...[1, 2].map((n) => ({ label: `AHU-1.${name.replace("#", n)}`, equipment: "AHU-1" })),
  );
  return (await classesOf(site, { steps: ["memory"], answered: new Map([[0, ["Alarm"]]]) }))[1];
}

test.each(["T#", "Relay_#", "Temp #", "Water Temp #", "Temp Sensor #", "Relay # Cmd", "T#.Value"])(
  "one owner's points that only a number tells apart do not settle each other: %s",
  async (name) => {
    expect(await secondOfSeries(name)).toBeNull();
  },
);

test.each(["SAT#", "Zone Temp #", "CHW Meter #"])(
  "a numbered name that says enough does: %s",
  async (name) => {
    expect(await secondOfSeries(name)).toBe("Alarm");
  },
);

test.each([
  ["AHU-1", null],
  ["Chiller 1", null],
  ["Room 12", "Alarm"],
])("under the label %s, an answer for Temp 1 makes Temp 2 %s", async (owner, second) => {
  const site = points(`${owner}.Temp 1`, `${owner}.Temp 2`);
  const answered = new Map([[0, ["Alarm"]]]);
  expect((await classesOf(site, { steps: ["memory"], answered }))[1]).toBe(second);
});
