import { type Html, html } from "@evalkit/report/html";

// A field that is left empty is a flag that is not given, so defaults show as placeholders.

export function fileField(name: string, label: string, { required = false } = {}): Html {
  return html`<label class="file"><span>${label}</span><input type="file" name="${name}"${required && html` required`}></label>`;
}

export function textField(name: string, label: string, placeholder: string | number = ""): Html {
  return html`<label><span>${label}</span><input name="${name}" placeholder="${placeholder}" autocomplete="off" spellcheck="false"></label>`;
}

export function pasteField(name: string, label: string): Html {
  return html`<label><span>${label}</span><textarea name="${name}" rows="9" wrap="off" spellcheck="false"></textarea></label>`;
}

/** The first choice is the default. */
export function choiceField(name: string, label: string, choices: readonly string[]): Html {
  const options = choices.map(
    (choice, index) => html`<option value="${index > 0 && choice}">${choice}</option>`,
  );
  return html`<label><span>${label}</span><select name="${name}">${options}</select></label>`;
}

export function switchField(name: string, label: string): Html {
  return html`<label class="switch"><input type="checkbox" name="${name}"><span>${label}</span></label>`;
}

export function row(kind: "files" | "options", fields: Html[]): Html {
  return html`<div class="${kind}">${fields}</div>`;
}

export function moreOptions(rows: Html[]): Html {
  return html`<details><summary>More options</summary>${rows}</details>`;
}

export function encodingField(): Html {
  return textField("encoding", "Encoding", "utf-8");
}
