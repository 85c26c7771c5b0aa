import { counted, log, writeOut } from "@evalkit/core";
import { defaulted, outOption, wholeNumber } from "@evalkit/engine";
import { MOCK_HOSPITAL_SEED, mockHospital, siteCsv } from "@evalkit/mapping";
import { defineCommand } from "../command.ts";

export default defineCommand({
  description: "Write the mock hospital as a site file",
  example: "site --seed 7 --scale 2",
  options: {
    seed: defaulted("<n>", "draws the names", wholeNumber(), MOCK_HOSPITAL_SEED),
    scale: defaulted("<n>", "times 492 points on 88 pieces of equipment", wholeNumber(1, 5000), 1),
    out: outOption("the CSV", [".csv"]),
  },
  async run({ seed, scale, out }) {
    const site = mockHospital(seed, scale);
    await writeOut(out, siteCsv(site));
    if (out === "-") return;
    log.info(`Wrote ${counted(site.entities.length, "entity", "entities")} to ${out}`);
  },
});
