import type { CellTable } from "@evalkit/metrics";
import { hostModule } from "@evalkit/runner/module";
import { fullProfile } from "./full-profile.ts";

/** The profile is made when a module first reads it. */
function withProfile(request: CellTable & { id: string }): object {
  let profile: object | undefined;
  return {
    ...request,
    get profile() {
      profile ??= fullProfile(request);
      return profile;
    },
  };
}

const [role, path] = process.argv.slice(2);
if (role === "planner") await hostModule(path, role, withProfile);
else await hostModule(path, "mapper", (request) => request);
