import * as z from "zod";
import { identitySchema } from "../identity-schema.ts";

/** A job is data for the system that a worker already runs, and never names one to start. */
export const jobSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("identify") }),
  z.object({
    kind: z.literal("ask"),
    /** The name of the run's connection to Redis. */
    run: z.string(),
    /** Who the run believes is answering. */
    identity: identitySchema,
    item: z.string(),
    request: z.record(z.string(), z.unknown()),
  }),
]);
