import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { evalkit, findProgram, folderWith, resultOf } from "@evalkit/scripts/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { background, example, gold, plannerDoing, python, until } from "./outside-systems.ts";

const OWN = ["--planner-cmd", "python3 own.py"];
const withOwn = (body) => folderWith({ "own.py": plannerDoing(body) });
const read = (cwd, name) => readFileSync(join(cwd, name), "utf8");

describe.skipIf(!findProgram("python3"))("a command", () => {
  const cities = Array.from({ length: 60 }, (_, row) => `${row},${["Oslo", "Lima"][row % 2]}\n`);
  const tables = {
    "dirty.csv": "id,city\n1, Oslo\n2,Lima \n3,Rmoe\n4,Oslo\n",
    "clean.csv": "id,city\n1,Oslo\n2,Lima\n3,Rome\n4,Oslo\n",
  };

  test("the Python planner repairs two padded cells of three errors in run-real", async () => {
    const pair = ["--dirty", "dirty.csv", "--clean", "clean.csv"];
    const args = ["run-real", ...pair, "--planner-cmd", python("planner.py")];
    const { systems } = await resultOf(args, { cwd: folderWith(tables) });
    expect(systems.at(-1)).toMatchObject({ name: "planner.py", counts: { errors: 3, fixed: 2 } });
  });

  test("the Python planner and its JavaScript twin score alike in run-gold", async () => {
    const command = await resultOf([...gold(5), "--planner-cmd", python("planner.py")]);
    const module = await resultOf([...gold(5), "--planner", example("planner.mjs")]);
    expect(command.systems.at(-1).counts.op_tp).toBeGreaterThan(0);
    expect(module.systems.at(-1).metrics).toEqual(command.systems.at(-1).metrics);
  });

  test("the Python planner scores in run-suite", async () => {
    const cwd = folderWith({
      "cities.csv": `id,city\n${cities.join("")}`,
      "suite.csv": "name,clean\ncities,cities.csv\n",
    });
    const args = ["run-suite", "--suite", "suite.csv", "--planner-cmd", python("planner.py")];
    const own = (await resultOf(args, { cwd })).systems.at(-1);
    expect(own.name).toBe("planner.py");
    expect(own.metrics.injected_f1.value).toBeGreaterThan(0);
    expect(own.metrics.damage.value).toBe(0);
  });

  test("the Python planner masks nothing, so pii finds every cell leaking", async () => {
    const { systems } = await resultOf(["pii", "--planner-cmd", python("planner.py")]);
    expect(systems.at(-1).metrics.leak_rate.value).toBe(1);
  });

  const site = {
    "site.csv":
      "id,label,description,truth\n1,ZNT,Zone air temp,Zone_Air_Temperature_Sensor\n2,SF,Fan,Fan_Status\n",
  };

  test.each([
    ["--mapper-cmd", python("mapper.py")],
    ["--mapper", example("mapper.mjs")],
  ])("the example for %s maps one point of two", async (...flag) => {
    const args = ["mapping", "--site", "site.csv", ...flag];
    const { metrics } = (await resultOf(args, { cwd: folderWith(site) })).systems.at(-1);
    expect(metrics["points.accuracy"].value).toBe(0.5);
    expect(metrics["points.review"].value).toBe(0.5);
  });

  test("no request holds the truth", async () => {
    const cwd = folderWith(site);
    const spy = "head -n 1 > request.json";
    await evalkit(["mapping", "--site", "site.csv", "--mapper-cmd", spy], { cwd });
    expect(Object.keys(JSON.parse(read(cwd, "request.json")).entities[0]).join()).toBe(
      "id,kind,label,description,unit,object_type,equipment",
    );
    await evalkit([...gold(1), "--planner-cmd", spy], { cwd });
    const request = JSON.parse(read(cwd, "request.json"));
    expect(Object.keys(request)).toEqual(["id", "columns", "rows", "profile"]);
  });

  test("a mapping of an unknown id breaks the protocol, and is not recorded", async () => {
    const cwd = folderWith(site);
    const reply = `read line; echo '{"id":"1","mappings":[{"id":"9","class":"Fan"}]}'`;
    const args = ["mapping", "--site", "site.csv", "--mapper-cmd", reply, "--record", "r.jsonl"];
    const { code, stderr } = await evalkit(args, { cwd });
    expect([code, read(cwd, "r.jsonl")]).toEqual([3, ""]);
    expect(stderr).toContain('no id "9"');
  });

  test("a bad plan is invalid, and stray prints derail nothing", async () => {
    const cwd = withOwn(`print("thinking")
print(json.dumps(request))
print("50%", end="")
if request["id"] == "2": reply["plan"] = {"columns": 7}`);
    const { code, stdout, stderr } = await evalkit([...gold(4), ...OWN, "--json", "-"], { cwd });
    expect(code).toBe(0);
    expect(JSON.parse(stdout).systems.at(-1).metrics.json_valid.value).toBe(3 / 4);
    expect(stderr).toContain("own.py printed: thinking");
  });

  test.each([
    ["dies", "sys.exit(7)", "exited with code 7"],
    ["hangs", "time.sleep(60)", "gave no reply in 2 s"],
    ["answers another id", 'reply["id"] = "x"', 'has the id "x", not "2"'],
    ["writes without end", 'while True: sys.stdout.write("x" * 2**22)', "a line of over 128 MiB"],
  ])("one that %s is exit 3, with the item and its stderr", async (what, action, fault) => {
    const cwd = withOwn(`print("last words", file=sys.stderr)
if request["id"] == "2":
    time.sleep(0.1)
    ${action}`);
    const timeout = what === "hangs" ? ["--timeout", "2"] : [];
    const { code, stdout, stderr } = await evalkit([...gold(3), ...OWN, ...timeout], { cwd });
    expect([code, stdout]).toEqual([3, ""]);
    for (const part of ["on table 2", fault, "last words"]) expect(stderr).toContain(part);
  });

  test("--concurrency starts that many processes", async () => {
    const cwd = withOwn('print(os.getpid(), file=open("pids", "a"))');
    await resultOf([...gold(9), ...OWN, "--concurrency", "3"], { cwd });
    expect(new Set(read(cwd, "pids").trim().split("\n")).size).toBe(3);
  });

  test.each(["SIGINT", "SIGKILL", "a normal end"])("no grandchild outlives %s", async (end) => {
    // Child and grandchild share a connection, which closes only when both have gone.
    const server = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    const cwd = withOwn(`import socket
link = socket.create_connection(("127.0.0.1", ${server.address().port}))
subprocess.Popen(["sleep", "300"], stdout=link)
link.send(b"started")
time.sleep(${end.startsWith("SIG") ? 300 : 0})`);
    const run = background([...gold(1), ...OWN], cwd);
    const [link] = await once(server, "connection");
    await once(link, "data");
    if (end.startsWith("SIG")) run.child.kill(end);
    expect(await run.ended).toEqual(end.startsWith("SIG") ? [null, end] : [0, null]);
    await until(() => link.closed);
  });

  test("old answers are reused only with --resume, and a replay starts nothing", async () => {
    const cwd = withOwn('open("asked", "a").write(".")');
    const record = [...gold(3), ...OWN, "--record", "r.jsonl"];
    const first = await resultOf(record, { cwd });
    await resultOf(record, { cwd });
    expect(read(cwd, "asked")).toHaveLength(6);
    await resultOf([...record, "--resume"], { cwd });
    expect(await resultOf([...gold(3), "--replay", "r.jsonl"], { cwd })).toEqual(first);
    expect(read(cwd, "asked")).toHaveLength(6);
  });
});

describe("a module", () => {
  const run = (source, ...flags) =>
    evalkit([...gold(2), "--planner", "own.mjs", "--json", "-", ...flags], {
      cwd: folderWith({ "own.mjs": source }),
    });

  test("may print, and still leave the result alone on stdout", async () => {
    const { stdout } = await run('export default async () => { console.log("hello"); }');
    expect(JSON.parse(stdout).systems.at(-1).metrics.json_valid.value).toBe(0);
  });

  test.each([
    "export const plan = () => ({ table_operations: [], columns: [] });",
    "export default ({ id }) => ({ id, plan: { table_operations: [], columns: [] } });",
  ])("may be written as %s", async (source) => {
    const { stdout } = await run(source);
    expect(JSON.parse(stdout).systems.at(-1).metrics.json_valid.value).toBe(1);
  });

  test.each([
    ["throws", 'export default () => { throw new Error("no weights"); }', "no weights"],
    ["loops", "export default () => { for (;;); }", "gave no reply"],
    ["exports no function", "export const plan = 1;", "default export"],
  ])("that %s is exit 3", async (what, source, fault) => {
    const { code, stderr } = await run(source, "--timeout", what === "loops" ? "1" : "60");
    expect(code).toBe(3);
    expect(stderr).toContain(fault);
  });
});

test.each([
  [["--model", "openai/small"], "--model has no effect without a system"],
  [["--planner", "knn", "--llm"], "--planner and --llm each name a system"],
  [["--planner-cmd", "true", "--resume"], "--resume has no effect without --record"],
  [["--planner", "knn", "--timeout", "1"], "no effect on a built-in planner"],
  [["--planner", "gronded"], "is no file or built-in planner"],
  [["--planner-cmd", ""], "--planner-cmd is empty"],
  [["--llm"], "--llm needs a model"],
])("%j is refused", async (flags, message) => {
  const { code, stderr } = await evalkit([...gold(1), ...flags]);
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});
