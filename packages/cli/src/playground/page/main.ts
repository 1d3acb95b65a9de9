// The page: an editor beside the plan, the data and the fit of the model in it.
import { decodeText } from "../../data/text";
import { STYLESHEET } from "../../report/index";
import { Editor } from "../editor/editor";
import type { Problem, Request } from "../protocol";
import type { Compiler } from "../workers/compiler";
import { announce, download, element, part } from "./dom";
import { bytesOf, DataFiles, onFiles } from "./files";
import { fragmentOf } from "./link";
import { readOptions, showOptions } from "./options";
import { outdatePlan, showPlan, withholdPlan } from "./plan";
import { listProblems } from "./problems";
import { readyFitter, showFit, stopFit } from "./results";
import { messageOf, Service } from "./service";
import { Shelf } from "./shelf";
import { goToTab, startTabs } from "./tabs";

const MODEL_FILE = /\.tenor$/i;

const checker = new Service<Compiler>("compiler.js");
const data = new DataFiles(optionsChanged);
const editor = new Editor(part("editor"), {
  check,
  onEdit(text) {
    // A link that was shown no longer holds the text.
    announce();
    shelf.edited(text);
    changed();
  },
  keys: { "Mod-Enter": fit, "Shift-Alt-f": format },
});
const shelf = new Shelf((text) => {
  editor.open(text);
  changed();
});
let hasFitted = false;

function request(): Request {
  const options = { ...readOptions(), data: data.arguments };
  return { text: editor.text, options, files: data.files };
}

function changed(): void {
  outdatePlan();
  part("outdated").hidden = !hasFitted;
}

function optionsChanged(): void {
  changed();
  editor.recheck();
}

async function check(text: string): Promise<Problem[]> {
  let problems: Problem[];
  try {
    problems = await checker.call("problemsOf", [text, readOptions().set]);
  } catch (error) {
    problems = [{ from: 0, to: 0, severity: "error", message: messageOf(error) }];
  }
  if (text !== editor.text) return problems;
  listProblems(problems, editor);
  if (problems.some(({ severity }) => severity === "error")) withholdPlan();
  else void showPlan(request).then(readyFitter);
  return problems;
}

function fit(): void {
  if (part<HTMLButtonElement>("fit").disabled) return;
  hasFitted = true;
  part("outdated").hidden = true;
  goToTab("results");
  void showFit(request);
}

async function format(): Promise<void> {
  const { text } = editor;
  try {
    const formatted = await checker.call("format", [text]);
    if (text === editor.text) editor.replace(formatted);
    announce();
  } catch (error) {
    announce(`Not formatted: ${messageOf(error).split("\n")[0]}`);
  }
}

async function share(): Promise<void> {
  const { href } = new URL(await fragmentOf(editor.text), location.href);
  const field = element("input", { value: href, readOnly: true, ariaLabel: "Link" });
  announce("Copy this link. It holds the model, and none of your data or settings.", field);
  field.select();
}

async function take(files: File[]): Promise<void> {
  const faults: string[] = [];
  for (const file of files) {
    try {
      if (MODEL_FILE.test(file.name)) {
        shelf.add(file.name.replace(MODEL_FILE, ""), decodeText(file.name, await bytesOf(file)));
      } else {
        await data.add(file);
        goToTab("data");
      }
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  announce(faults.join("\n"));
}

document.head.prepend(element("style", {}, STYLESHEET));
addEventListener("unhandledrejection", ({ reason }) => announce(messageOf(reason)));
announce();
checker.start();
startTabs();
showOptions(optionsChanged);
onFiles(take);
part("fit").onclick = fit;
part("stop").onclick = stopFit;
part("format").onclick = format;
part("share").onclick = share;
part("download").onclick = () => download(`${shelf.current.name}.tenor`, editor.text);
void shelf.start();
