// A bot over the line protocol. One hotter is the solver and another the referee: in its place, ask your own game.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** @param {string[]} command */
function start(...command) {
  const child = spawn("hotter", [...command, "--jsonl"], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    /** @param {string} [line] left out for the opening reply */
    async say(line) {
      if (line) child.stdin.write(`${line}\n`);
      return JSON.parse((await lines.next()).value);
    },
    end: () => child.stdin.end(),
  };
}

const solver = start("semantle");
const referee = start("play", "semantle", "--secret", "harbor");
await referee.say();
let advice = await solver.say();
while (advice.guess) {
  const { value = "unknown" } = await referee.say(advice.guess);
  console.log(advice.guess, value);
  advice = await solver.say(`${advice.guess} ${value}`);
}
console.log(`Solved: ${advice.solved}`);
solver.end();
referee.end();
