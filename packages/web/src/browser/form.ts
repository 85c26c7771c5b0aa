import { enhance } from "@evalkit/report/browser";
import { type Progress, type Report, TOO_MANY_BYTES, USE_THE_COMMAND } from "../protocol.ts";
import { ask, latestOnly } from "./ask.ts";
import { connectChoices } from "./choices.ts";
import { connectFileField } from "./chosen-files.ts";
import { clearOutcome, showFailure, showReport } from "./outcome.ts";
import { connectRunAddress } from "./run-address.ts";
import { bodyOf, fieldsOf, isOversized, labelOf, valuesOf } from "./values.ts";

function showProgress(running: Element, { progress, percent }: Progress): void {
  const bar = running.querySelector("progress") as HTMLProgressElement;
  if (percent === undefined) bar.removeAttribute("value");
  else bar.value = percent;
  (running.querySelector("[role=status]") as Element).textContent = progress || "working";
}

/** Names the fields that are set in a fold's heading, so that folding them away hides nothing. */
function connectFold(fold: Element): void {
  const note = fold.querySelector("summary small") as Element;
  fold.addEventListener("change", () => {
    const set = fieldsOf(fold).filter((field) => valuesOf(field).length > 0);
    note.textContent = set.length > 0 ? `Set: ${set.map(labelOf).join(", ")}` : "";
  });
  fold.closest("form")?.addEventListener("reset", () => note.replaceChildren());
}

export function connectForm(form: HTMLFormElement): void {
  const submit = form.querySelector("[type=submit]") as HTMLButtonElement;
  const running = form.querySelector(".running") as HTMLElement;
  const choicesArrived = connectChoices(form);
  const nextSignal = latestOnly();

  /** Drops whatever is under way or shown. */
  function startAfresh(): AbortSignal {
    running.hidden = true;
    clearOutcome(form);
    return nextSignal();
  }

  async function run(job: string, bodyFor: () => FormData): Promise<void> {
    const signal = startAfresh();
    // Refused here, a huge file is never read at all.
    if (isOversized(bodyFor())) {
      return showFailure(form, { error: TOO_MANY_BYTES, hint: USE_THE_COMMAND });
    }
    const onProgress = (progress: Progress) => showProgress(running, progress);
    onProgress({ progress: "" });
    running.hidden = false;
    await choicesArrived();
    const reply = await ask<Report>(job, bodyFor(), { signal, onProgress });
    if (signal.aborted) return;
    running.hidden = true;
    if ("error" in reply) showFailure(form, reply);
    else showReport(form, reply);
  }

  const start =
    form.dataset.command === "compare"
      ? connectRunAddress(form, run, startAfresh)
      : () => run(form.dataset.command ?? "", () => bodyOf(form));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start();
  });
  form.addEventListener("reset", startAfresh);
  running.querySelector("button")?.addEventListener("click", () => {
    startAfresh();
    submit.focus();
  });
  for (const field of form.querySelectorAll(".file")) connectFileField(field);
  for (const fold of form.querySelectorAll(".fold")) connectFold(fold);
  enhance(form);
}
