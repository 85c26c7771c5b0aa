import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { EvalkitError, InputError, log, messageOf } from "@evalkit/core";
import type { Outputs } from "@evalkit/report/html";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import { homePage } from "./home-page.ts";
import {
  type Failure,
  refusal,
  type Success,
  TOO_MANY_BYTES,
  UPLOAD_BYTES,
  USE_THE_COMMAND,
} from "./protocol.ts";
import { sameSiteOnly } from "./same-site.ts";
import type { Tab } from "./tab.ts";
import { analyzeTab } from "./tabs/analyze.ts";
import { explainTab } from "./tabs/explain.ts";
import { leaderboardTab } from "./tabs/leaderboard.ts";
import { Upload } from "./upload.ts";

const TABS = [analyzeTab, explainTab, leaderboardTab];
/** Room for the form's other fields and for the lines between its parts. */
const FORM_BYTES = 100_000;

/** The reply holds every output, so the server has nothing to keep for a later download. */
async function successOf({ view, files }: Outputs): Promise<Success> {
  const texts = [...files].map(async ([name, content]) => ({
    name,
    text: await text(Readable.from(content)),
  }));
  return { view: String(view), files: await Promise.all(texts) };
}

async function answer(context: Context, { command, run }: Tab): Promise<Response> {
  const form = await context.req.formData().catch(() => {
    throw new InputError("the request is not a form");
  });
  try {
    return context.json(await successOf(await run(new Upload(form))));
  } catch (error) {
    if (!(error instanceof InputError && error.hint === USE_THE_COMMAND)) throw error;
    return context.json(refusal(error.message, command, form), 413);
  }
}

function failure(error: Error, context: Context): Response {
  if (error instanceof EvalkitError) {
    return context.json<Failure>({ error: error.message, hint: error.hint }, 400);
  }
  log.error(messageOf(error));
  log.debug(String(error.stack));
  return context.json<Failure>({ error: messageOf(error), hint: "This was not foreseen." }, 500);
}

export function createApp(): Hono {
  const home = homePage(TABS);
  const app = new Hono()
    .use(sameSiteOnly, secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .get("/", (context) => context.html(home))
    .onError(failure);
  for (const tab of TABS) {
    const limit = bodyLimit({
      maxSize: UPLOAD_BYTES + FORM_BYTES,
      onError: (context) => context.json(refusal(TOO_MANY_BYTES, tab.command, new FormData()), 413),
    });
    app.post(`/${tab.command}`, limit, (context) => answer(context, tab));
  }
  return app;
}
