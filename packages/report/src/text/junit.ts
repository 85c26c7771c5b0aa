import { type GateOutcome, printable } from "@evalkit/core";

function attribute(text: string): string {
  return `"${printable(text).replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`;
}

/** Each gate as a test case, for CI systems that show JUnit reports. */
export function junitXml(command: string, gates: readonly GateOutcome[]): string {
  const failures = gates.filter(({ passed }) => !passed).length;
  const cases = gates.map(({ kind, name, passed, detail }) => {
    const opening = `<testcase classname=${attribute(`evalkit.${command}.${kind}`)} name=${attribute(name)}`;
    return passed
      ? `    ${opening}/>`
      : `    ${opening}><failure message=${attribute(detail)}/></testcase>`;
  });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<testsuites>",
    `  <testsuite name=${attribute(`evalkit ${command}`)} tests="${gates.length}" failures="${failures}">`,
    ...cases,
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
