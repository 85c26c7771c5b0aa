import { Option } from "@commander-js/extra-typings";

export function dataDirOption() {
  const help = "read the benchmarks from this folder, and download nothing";
  return new Option("--data-dir <dir>", help);
}
