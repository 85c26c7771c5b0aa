import type { Html, Outputs } from "@evalkit/report/html";
import type { Upload } from "./upload.ts";

/** One form on the page, and the work behind it. */
export interface Tab {
  title: string;
  /** The command that does the same, and the path that the form is posted to. */
  command: string;
  introduction: string;
  /** Each is named after the command's flag. */
  fields: Html;
  action: string;
  run(upload: Upload): Promise<Outputs>;
}
