import { basename } from "node:path";
import { bodyLimit } from "hono/body-limit";
import { homePage } from "./home-page.ts";
import { jobsFor, UPLOAD_TABS } from "./jobs/all.ts";
import { startJob } from "./jobs/start.ts";
import { type Failure, TOO_MANY_BYTES, UPLOAD_BYTES, USE_THE_COMMAND } from "./protocol.ts";
import { assertFolder } from "./saved/folder.ts";
import { findTable } from "./saved/tables.ts";
import { guardedApp, listen } from "./server.ts";
import { savedRunsTab } from "./tabs/saved-runs.ts";

/** Room for the form's other fields and for the lines between its parts. */
const FORM_BYTES = 100_000;

const withinLimit = bodyLimit({
  maxSize: UPLOAD_BYTES + FORM_BYTES,
  onError: (context) =>
    context.json<Failure>({ error: TOO_MANY_BYTES, hint: USE_THE_COMMAND }, 413),
});

/** Gives the page's address. With a `folder`, the page also shows the runs that are saved under it. */
export async function serveHome(port: number, folder?: string): Promise<string> {
  if (folder !== undefined) await assertFolder(folder);
  const app = guardedApp().get("/", async (context) => {
    const saved = folder === undefined ? [] : [await savedRunsTab(folder)];
    return context.html(homePage([...saved, ...UPLOAD_TABS]));
  });
  if (folder !== undefined) {
    app.get("/saved-table", async ({ req, body }) => {
      const { name, bytes } = (await findTable(folder, (field) => req.query(field))).source;
      return body(bytes as Uint8Array<ArrayBuffer>, 200, {
        "content-type": "text/csv; charset=utf-8",
        "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(basename(name))}`,
      });
    });
  }
  for (const name of Object.keys(jobsFor(folder))) {
    app.post(`/${name}`, withinLimit, async ({ req, body }) => {
      const form = { type: req.header("content-type") ?? "", bytes: await req.arrayBuffer() };
      return body(startJob({ name, form, folder }), 200, {
        "content-type": "application/x-ndjson",
      });
    });
  }
  return listen(app, port);
}
