import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { evalkit, findProgram, folderWith, resultOf } from "@evalkit/scripts/testing";
import { startRedis } from "@evalkit/scripts/testing/redis";
import { describe, expect, onTestFinished, test } from "vitest";
import { background, gold, modelServer, plannerDoing, python, until } from "./outside-systems.ts";

const PASSWORD = "redis-password";

async function queue() {
  const redis = await startRedis(PASSWORD);
  onTestFinished(redis.stop);
  const named = (name) => ["--queue", redis.url, "--name", name];
  async function worker(name, flags, cwd = folderWith()) {
    const started = background(["worker", ...named(name), ...flags], cwd);
    await until(() => started.stderr.includes("is waiting"));
    return started;
  }
  return { ...redis, named, worker };
}

describe.skipIf(!findProgram("redis-server") || !findProgram("python3"))("a queue", () => {
  const planner = ["--planner-cmd", python("planner.py")];
  const stuck = ["--planner-cmd", "read request; touch busy; sleep 120"];

  test("two workers, one killed mid-job, give the result document of a local run", async () => {
    const { named, worker } = await queue();
    const cwd = folderWith();
    const doomed = await worker("mine", stuck, cwd);
    const run = resultOf([...gold(12), ...named("mine")]);
    await until(() => existsSync(join(cwd, "busy")));
    await worker("mine", planner);
    doomed.child.kill("SIGKILL");
    expect(await run).toEqual(await resultOf([...gold(12), ...planner, "--name", "mine"]));
  });

  test("a run never takes the answers of a worker with another name", async () => {
    const { named, worker } = await queue();
    await worker("theirs", planner);
    const { code, stderr } = await evalkit([...gold(1), ...named("mine"), "--timeout", "1"]);
    expect(code).toBe(3);
    expect(stderr).toContain('no worker named "mine"');
  });

  test("a worker's crash is the run's exit 3, and the worker serves the next run", async () => {
    const { named, worker } = await queue();
    const crashOnce = `if not os.path.exists("crashed"):
    open("crashed", "w")
    sys.exit("out of memory")`;
    const cwd = folderWith({ "own.py": plannerDoing(crashOnce) });
    const started = await worker("mine", ["--planner-cmd", "python3 own.py"], cwd);
    const { code, stderr } = await evalkit([...gold(2), ...named("mine")]);
    expect(code).toBe(3);
    expect(stderr).toContain("out of memory");
    expect((await evalkit([...gold(2), ...named("mine")])).code).toBe(0);
    started.child.kill("SIGTERM");
    expect(await started.ended).toEqual([0, null]);
  });

  test("a model behind a worker is recorded by the run", async () => {
    const { named, worker } = await queue();
    const cwd = folderWith();
    const server = await modelServer();
    await worker("mine", server.flags());
    const live = await resultOf([...gold(3), ...named("mine"), "--llm-record", "r"], { cwd });
    expect(live.systems.at(-1).config.model).toBe("openai/small");
    expect(await resultOf([...gold(3), "--llm-replay", "r"], { cwd })).toEqual(live);
    expect(readFileSync(join(cwd, "r"), "utf8")).not.toContain(PASSWORD);
  });

  test("a worker does not answer the jobs that an interrupted run left behind", async () => {
    const { named, worker } = await queue();
    const server = await modelServer(() => ({ delayMs: 1500 }));
    const started = await worker("mine", [...server.flags(), "--concurrency", "1"]);
    const run = background([...gold(3), ...named("mine")], folderWith());
    await until(() => server.calls.length === 1);
    run.child.kill("SIGINT");
    await until(() => started.stderr.includes("skipped table 3"));
    expect(server.calls).toHaveLength(1);
  });

  test("a wrong password, or a Redis that goes away, is exit 3 and shows no password", async () => {
    const { url, named, worker, stop } = await queue();
    const wrong = ["--queue", url.replace(PASSWORD, `${PASSWORD}-old`), "--name", "mine"];
    const refused = await evalkit([...gold(1), ...wrong, "--verbose"]);
    const cwd = folderWith();
    const started = await worker("mine", stuck, cwd);
    const run = evalkit([...gold(1), ...named("mine"), "--verbose"]);
    await until(() => existsSync(join(cwd, "busy")));
    stop();
    for (const { code, stderr } of [refused, await run]) {
      expect(code).toBe(3);
      expect(stderr).toContain("cannot use Redis at 127.0.0.1");
      expect(stderr + started.stderr).not.toContain(PASSWORD);
    }
  });
});
