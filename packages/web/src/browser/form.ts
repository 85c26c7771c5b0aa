import { element, enhance } from "@evalkit/report/browser";
import { type Failure, refusal, type Success, TOO_MANY_BYTES, UPLOAD_BYTES } from "../protocol.ts";

async function submit(command: string, body: FormData): Promise<Success | Failure> {
  // Refused here, a huge file is never read at all.
  if (new Blob([...body.values()]).size > UPLOAD_BYTES)
    return refusal(TOO_MANY_BYTES, command, body);
  try {
    const response = await fetch(`/${command}`, { method: "POST", body });
    return await response.json();
  } catch {
    return {
      error: "The files could not be sent",
      hint: "Check that evalkit serve is still running. If a file has changed, choose it again.",
    };
  }
}

function failureNodes({ error, hint, command }: Failure): Node[] {
  const [fault, ...offenders] = error.split("\n");
  return [
    element("strong", {}, fault),
    ...[...offenders, ...(hint ? [hint] : [])].map((line) => element("p", {}, line)),
    ...(command ? [element("code", {}, command)] : []),
  ];
}

function showSuccess(outcome: Element, { view, files }: Success): void {
  const links = files.map(({ name }) => element("a", { href: name, download: name }, name));
  outcome.innerHTML = view;
  outcome
    .querySelector(".finding")
    ?.after(element("p", { className: "downloads" }, "Download:", ...links));
  const urls = new Map(
    files.map(({ name, text }) => [name, URL.createObjectURL(new Blob([text]))]),
  );
  for (const link of outcome.querySelectorAll<HTMLAnchorElement>("a[download]")) {
    link.download = link.getAttribute("href") ?? "";
    link.href = urls.get(link.download) ?? "";
  }
  enhance(outcome);
  outcome.querySelector(".downloads")?.scrollIntoView({ block: "nearest" });
}

export function connectForm(form: HTMLFormElement): void {
  const button = form.querySelector("[type=submit]") as HTMLButtonElement;
  const failure = form.querySelector(".failure") as Element;
  const outcome = form.nextElementSibling as Element;
  // An earlier report never stays beside a newer error.
  const clear = () => {
    for (const { href } of outcome.querySelectorAll("a")) URL.revokeObjectURL(href);
    for (const holder of [outcome, failure]) holder.replaceChildren();
  };
  form.addEventListener("reset", clear);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    clear();
    button.disabled = true;
    const reply = await submit(form.dataset.command ?? "", new FormData(form));
    button.disabled = false;
    if ("error" in reply) failure.append(...failureNodes(reply));
    else showSuccess(outcome, reply);
  });
}
