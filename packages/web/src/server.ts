import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { EvalkitError, InputError, log, messageOf } from "@evalkit/core";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { createMiddleware } from "hono/factory";
import { secureHeaders } from "hono/secure-headers";
import type { Failure } from "./protocol.ts";

const LOOPBACK = "127.0.0.1";
const LOOPBACK_NAMES = [LOOPBACK, "localhost", "[::1]"];

/**
 * Any site that the user visits can send requests to loopback. The Host shows one that has pointed
 * its own name here, and the Origin shows one that has not. The port is free, for SSH tunnels.
 */
const sameSiteOnly = createMiddleware(async (context, next) => {
  const host = context.req.header("host") ?? "";
  const origin = context.req.header("origin");
  const isLoopback = LOOPBACK_NAMES.includes(host.replace(/:\d+$/, ""));
  if (isLoopback && (origin === undefined || origin === `http://${host}`)) return next();
  return context.text("evalkit answers only its own page, at the address that it printed.\n", 403);
});

/** An app that answers only its own page. */
export function guardedApp(): Hono {
  return new Hono()
    .use(sameSiteOnly, secureHeaders({ xFrameOptions: "DENY", strictTransportSecurity: false }))
    .onError((error, context) => {
      if (error instanceof EvalkitError) {
        return context.json<Failure>({ error: error.message, hint: error.hint }, 400);
      }
      log.debug(String(error.stack));
      return context.json<Failure>({ error: messageOf(error) }, 500);
    });
}

/** Serves an app until the process ends, and gives its address. Port 0 takes any free one. */
export async function listen(app: Hono, port: number): Promise<string> {
  const server = serve({ fetch: app.fetch, hostname: LOOPBACK, port });
  try {
    await once(server, "listening");
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new InputError(
      `cannot listen on port ${port}: ${isTaken ? "another program is using it" : messageOf(error)}`,
      "Choose another with --port, or let --port 0 find a free one.",
    );
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
