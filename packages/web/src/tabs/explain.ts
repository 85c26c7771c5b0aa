import { explainPair } from "@evalkit/analysis/explain";
import { InputError, type Source, sourceOf } from "@evalkit/core";
import { explanationOutputs, html } from "@evalkit/report/html";
import { choiceField, encodingField, fileField, pasteField, row, textField } from "../fields.ts";
import type { Tab } from "../tab.ts";
import { required, type Upload } from "../upload.ts";

const MODES = ["line", "token", "chunk"] as const;

async function sourceOn(side: string, upload: Upload): Promise<Source> {
  const file = await upload.source(side);
  const pasted = upload.text(`${side}-text`);
  if (file && pasted) {
    throw new InputError(
      `The ${side} side has both a file and pasted text`,
      "Delete the text, or reset the form.",
    );
  }
  return pasted ? sourceOf(side, pasted) : required(file, `Choose or paste the ${side} source`);
}

export const explainTab: Tab = {
  title: "Explain",
  command: "explain-pair",
  introduction: "See which parts of two source files are alike. Upload or paste each one.",
  fields: html`${[
    row(
      "files",
      ["left", "right"].map(
        (side) =>
          html`<div class="side">${fileField(side, `The ${side} file`)}${pasteField(`${side}-text`, `Or the ${side} text`)}</div>`,
      ),
    ),
    row("options", [
      choiceField("segment-mode", "Match by", MODES),
      textField("chunk-lines", "Lines in a chunk", 5),
      encodingField(),
    ]),
  ]}`,
  action: "Explain",
  async run(upload) {
    const left = await sourceOn("left", upload);
    const right = await sourceOn("right", upload);
    const options = {
      segmentMode: upload.choice("segment-mode", MODES),
      chunkLines: upload.number("chunk-lines"),
    };
    return explanationOutputs(explainPair(left, right, options));
  },
};
