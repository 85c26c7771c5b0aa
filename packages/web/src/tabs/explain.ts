import { InputError, type Source } from "@evalkit/core";
import explainPair from "@evalkit/library/commands/explain-pair";
import { explanationOutputs, html } from "@evalkit/report/html";
import { fileField, fileRow, optionRow, pasteField } from "../fields.ts";
import type { Report } from "../protocol.ts";
import { type Reply, reportOf, type UploadTab } from "../tab.ts";
import { required, type Upload } from "../upload.ts";

const LABELS = { segmentMode: "Match by", chunkLines: "Lines in a chunk", encoding: "Encoding" };

async function sourceOn(side: string, upload: Upload): Promise<Source> {
  const file = await upload.file(side);
  const pasted = upload.text(`${side}Text`);
  if (file && pasted) {
    throw new InputError(
      `The ${side} side has both a file and pasted text`,
      "Remove the file, or delete the text.",
    );
  }
  // The byte-order mark says that pasted text is UTF-8, whatever the Encoding field says.
  if (pasted) return { name: side, bytes: Buffer.from(`\ufeff${pasted}`) };
  return required(file, `Choose or paste the ${side} source`);
}

export const explainTab: UploadTab = {
  title: "Explain",
  command: "explain-pair",
  introduction: "See which parts of two source files are alike. Upload or paste each one.",
  fields: html`${[
    fileRow(
      ["left", "right"].map(
        (side) =>
          html`<div class="side">${fileField(side, `The ${side} file`, { isArgument: true })}${pasteField(`${side}-text`, `Or the ${side} text`)}</div>`,
      ),
    ),
    optionRow(explainPair.options, LABELS),
  ]}`,
  action: "Explain",
  run: explain,
};

async function explain(upload: Upload): Promise<Reply<Report>> {
  const files = [await sourceOn("left", upload), await sourceOn("right", upload)];
  const options = upload.options(explainPair.options, LABELS, { files });
  const explanation = await explainPair.run(options);
  return reportOf(explanationOutputs(explanation), {
    [LABELS.segmentMode]: options.segmentMode,
    ...upload.given(LABELS),
  });
}
