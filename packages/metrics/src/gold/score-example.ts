import type { Sums } from "@evalkit/stats";
import type { CheckedPlan } from "../plan/check.ts";
import { PII_OPERATIONS } from "../plan/column-operations.ts";
import { EMPTY_PLAN, executePlan } from "../plan/execute.ts";
import type { Plan } from "../plan-types.ts";
import type { GoldExample } from "./example.ts";
import type { GoldCount } from "./metrics.ts";
import { type Recovery, recoveryOf } from "./recovery.ts";

/** One thing that a plan says: an operation, or one entry of a mapping. */
export interface Claim {
  /** Null for a table operation. */
  column: string | null;
  op: string;
  raw?: string;
  canonical?: string;
}

export interface Agreement {
  shared: Claim[];
  extra: Claim[];
  missed: Claim[];
}

export interface ExampleScore {
  fault: string | undefined;
  operations: Agreement;
  mappings: Agreement;
  recovery: Recovery;
}

function operationsOf(plan: Plan): Claim[] {
  return [
    ...plan.table_operations.map(({ op }) => ({ column: null, op })),
    ...plan.columns.flatMap(({ name, operations }) =>
      operations
        .filter(({ op }) => !PII_OPERATIONS.has(op))
        .map(({ op }) => ({ column: name, op })),
    ),
  ];
}

function mappingsOf(plan: Plan): Claim[] {
  const claims: Claim[] = [];
  for (const { name: column, operations } of plan.columns) {
    for (const operation of operations) {
      if (operation.op !== "canonicalize_categories") continue;
      for (const [raw, canonical] of Object.entries(operation.mapping)) {
        claims.push({ column, op: operation.op, raw, canonical });
      }
    }
  }
  return claims;
}

/** Claims are compared as sets, so saying one twice earns nothing. */
function agreement(answer: Claim[], truth: Claim[]): Agreement {
  const byKey = (claims: Claim[]) => new Map(claims.map((claim) => [JSON.stringify(claim), claim]));
  const unmatched = byKey(truth);
  const shared: Claim[] = [];
  const extra: Claim[] = [];
  for (const [key, claim] of byKey(answer)) (unmatched.delete(key) ? shared : extra).push(claim);
  return { shared, extra, missed: [...unmatched.values()] };
}

/** An invalid plan scores as the empty plan. */
export function scoreExample(
  example: GoldExample,
  { plan = EMPTY_PLAN, fault }: CheckedPlan,
): ExampleScore {
  return {
    fault,
    operations: agreement(operationsOf(plan), operationsOf(example.plan)),
    mappings: agreement(mappingsOf(plan), mappingsOf(example.plan)),
    recovery: recoveryOf(executePlan(plan, example.dirty).table, example.clean),
  };
}

export function countsOf({ fault, operations, mappings, recovery }: ExampleScore): Sums<GoldCount> {
  return {
    examples: 1,
    valid: fault === undefined ? 1 : 0,
    op_tp: operations.shared.length,
    op_fp: operations.extra.length,
    op_fn: operations.missed.length,
    canon_tp: mappings.shared.length,
    canon_fp: mappings.extra.length,
    canon_fn: mappings.missed.length,
    recovered: recovery.share,
  };
}
