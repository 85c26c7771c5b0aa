import { counted, log } from "@evalkit/core";
import { mockHospital, siteCsv } from "@evalkit/mapping";
import type { SiteFlags } from "../commands/site.ts";
import { writeOut } from "../write-out.ts";

export async function run({ seed, scale, out }: SiteFlags): Promise<void> {
  const site = mockHospital(seed, scale);
  await writeOut(out, siteCsv(site));
  if (out !== "-")
    log.info(`Wrote ${counted(site.entities.length, "entity", "entities")} to ${out}`);
}
