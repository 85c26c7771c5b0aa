import { Option } from "@commander-js/extra-typings";

/** `ownData` are the flags that name the user's own tables, in place of the benchmarks. */
export function dataDirOption(...ownData: string[]) {
  const help = "read the benchmarks from this folder, and download nothing";
  return new Option("--data-dir <dir>", help).conflicts(ownData);
}
