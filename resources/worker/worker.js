// Shows the steps that the server gives. Every rule and every word is the server's, and all text goes in as text.

/** @typedef {{start: number, end: number, label: string}} Span In code points. */
/** @typedef {{text: string, spans: Span[]}} Marked */
/** @typedef {{name: string, about: string, colour: number}} Slot */
/** @typedef {Marked & {about: string, instructions: string, slots: Slot[]}} Task */
/** @typedef {Marked & {findings: string[]}} Checked */
/**
 * @typedef {{lease: number, language: string, direction: string, task: Task, qualifying: boolean, done: number,
 *            most: number, progress: string}} Leased
 */
/** @typedef {Leased & {step: "writing", checked: Checked}} Writing */
/** @typedef {Leased & {step: "judging"}} Judging */
/** @typedef {{step: "consent", needs_id: boolean}} Consent */
/** @typedef {{step: "parted", code: string, may_go_on: boolean}} Parted */
/**
 * @typedef {{message: string, notice: string} &
 *           (Consent | Writing | Judging | Parted | {step: "refused"} | {step: "checked", checked: Checked})} Step
 */
/**
 * @typedef {{action: "look" | "join" | "check" | "write" | "judge" | "skip" | "finish", worker?: string,
 *            invitation?: string, lease?: number, text?: string, vote?: string}} Call
 */

const slotColours = 11;
// In milliseconds.
const typingPause = 200;
const timeToSee = 250; // So that a double tap cannot answer a task unseen.
const longestAnswer = 20000;
const longestRetry = 5000;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
function partOf(id, kind) {
    const element = document.getElementById(id);
    if (!(element instanceof kind)) {
        throw new TypeError(id);
    }
    return element;
}

/** @param {string} id */
const part = (id) => partOf(id, HTMLElement);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const phrasing = partOf("phrasing", HTMLTextAreaElement);
const typedId = partOf("workerId", HTMLInputElement);
const code = partOf("code", HTMLInputElement);
const votes = Array.from(part("votes").querySelectorAll("button"));

const query = new URLSearchParams(location.search);
const identity = {
    worker: query.get("PROLIFIC_PID") || query.get("workerId") || query.get("worker") || "",
    invitation: query.get("invitation") || "",
};

/** @type {Step} */
let shown = {step: "refused", message: "", notice: ""};
let isBusy = false;
let latestCheck = 0;

// What the browser keeps. A frame may be denied storage, but its entry in the history still outlasts a reload.

/** @param {string} name */
const placeOf = (name) => `gleaner/${location.pathname.split("/").pop()}/${name}`;

/**
 * @param {string} name
 * @returns {string}
 */
function recall(name) {
    try {
        return localStorage.getItem(placeOf(name)) || (history.state || {})[name] || "";
    } catch (denied) {
        return (history.state || {})[name] || "";
    }
}

/**
 * @param {string} name
 * @param {string} value
 */
function keep(name, value) {
    try {
        localStorage.setItem(placeOf(name), value);
    } catch (denied) {
        history.replaceState({...history.state, [name]: value}, "");
    }
}

function browserKey() {
    const fresh = Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0"));
    const key = recall("key") || fresh.join("");
    keep("key", key);
    return key;
}

const browser = browserKey();

// Talking to the server.

/**
 * @param {Call} call
 * @returns {Promise<Step | string | null>} A string is a refusal. After null it is worth another try.
 */
async function send(call) {
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), longestAnswer);
    try {
        const response = await fetch(location.pathname, {
            method: "POST",
            headers: {"Content-Type": "application/json"},
            body: JSON.stringify({...call, browser}),
            signal: limit.signal,
        });
        if (response.ok) {
            return await response.json();
        }
        // The server refuses in plain text. Anything else is a proxy's, and may pass.
        const isPlain = (response.headers.get("Content-Type") || "").startsWith("text/plain");
        return isPlain && [400, 404, 413, 431].includes(response.status) ? await response.text() : null;
    } catch (unreachable) {
        return null;
    } finally {
        clearTimeout(timer);
    }
}

/**
 * The server takes an answer once for each lease, however often it is sent.
 * @param {Call} call
 * @param {() => boolean} isWanted
 */
async function sendUntilAnswered(call, isWanted) {
    for (let wait = 250; isWanted(); wait = Math.min(2 * wait, longestRetry)) {
        const answer = await send(call);
        if (answer !== null) {
            part("offline").hidden = true;
            return answer;
        }
        if (wait > 250 && isWanted()) {
            part("offline").hidden = false;
        }
        await pause(wait * (0.5 + Math.random() / 2)); // So that a crowd does not come back all at once.
    }
    return null;
}

/** @param {boolean} busy */
function setBusy(busy) {
    isBusy = busy;
    part("main").setAttribute("aria-busy", String(busy));
}

/** @param {Call} call */
async function act(call) {
    if (isBusy) {
        return;
    }
    setBusy(true);
    ++latestCheck;
    const answer = await sendUntilAnswered(call, () => true);
    if (typeof answer === "string") {
        showNotice(answer);
    } else if (answer) {
        show(answer);
        await pause(timeToSee);
    }
    setBusy(false);
}

/** @param {Call} call */
function answerTask(call) {
    if ("lease" in shown) {
        act({...call, lease: shown.lease});
    }
}

async function checkSoon() {
    const check = ++latestCheck;
    const isWanted = () => check === latestCheck;
    const step = shown;
    if (step.step !== "writing") {
        return;
    }
    part("passes").hidden = true;
    if (phrasing.value === "") {
        showChecked({text: "", spans: [], findings: []}, step.task, false);
        return;
    }
    await pause(typingPause);
    const answer = await sendUntilAnswered({action: "check", lease: step.lease, text: phrasing.value}, isWanted);
    if (isWanted() && answer && typeof answer !== "string" && answer.step === "checked") {
        showChecked(answer.checked, step.task, false);
    }
}

// Showing a step.

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 */
function make(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
}

/**
 * A text that finds its own direction, and has no say in that of the text around it.
 * @param {HTMLElement} element
 */
const apart = (element) => Object.assign(element, {dir: "auto"});

/** @param {Slot | undefined} slot */
const chipClassOf = (slot) => (slot ? `chip colour${slot.colour % slotColours}` : "chip stray");

/**
 * @param {string} id
 * @param {Marked} marked
 * @param {Slot[]} slots
 */
function showMarked(id, {text, spans}, slots) {
    const characters = Array.from(text);
    const pieces = [];
    let done = 0;
    for (const {start, end, label} of spans) {
        const name = apart(make("small", "", label || part("noSlot").textContent || ""));
        name.lang = document.documentElement.lang;
        const value = make("span", "value", characters.slice(start, end).join(""));
        pieces.push(characters.slice(done, start).join(""));
        pieces.push(make("span", chipClassOf(slots.find((slot) => slot.name === label)), value, name));
        done = end;
    }
    part(id).replaceChildren(...pieces, characters.slice(done).join(""));
    part(id).normalize();
}

/** @param {Slot} slot */
const itemOf = (slot) =>
    make("li", "", apart(make("span", chipClassOf(slot), slot.name)), " ", apart(make("span", "quiet", slot.about)));

/**
 * @param {Checked} checked
 * @param {Task} task
 * @param {boolean} wasSubmitted
 */
function showChecked(checked, task, wasSubmitted) {
    showMarked("reading", checked, task.slots);
    part("passes").hidden = checked.text === "" || checked.findings.length > 0;
    part("notTaken").hidden = !wasSubmitted;
    phrasing.setAttribute("aria-invalid", String(wasSubmitted));
    // A screen reader says them again whenever they are replaced.
    if (wasSubmitted || part("findings").textContent !== checked.findings.join("")) {
        part("findings").replaceChildren(...checked.findings.map((finding) => make("li", "", finding)));
    }
}

/** @param {string} notice */
function showNotice(notice) {
    part("notice").textContent = notice;
    part("notice").hidden = notice === "";
}

/** @param {string} id */
function showScreen(id) {
    for (const section of document.querySelectorAll("section")) {
        section.hidden = section.id !== id;
    }
    part("standing").hidden = part("stopping").hidden = id !== "writing" && id !== "judging";
    partOf("stopping", HTMLDetailsElement).open = false;
    // On a phone the keyboard would cover the task before it was read.
    const isPhone = matchMedia("(pointer: coarse)").matches;
    const first = id === "writing" && !isPhone ? phrasing : part(id).querySelector("h1");
    if (first) {
        first.blur(); // Or a screen reader would not tell of the next task.
        first.focus({preventScroll: true});
    }
    scrollTo(0, 0);
}

/** @param {Writing | Judging} step */
function showTask({step, task, language, direction, progress, done, most, qualifying}) {
    part("progressText").textContent = progress;
    Object.assign(part("progress"), {max: most, value: done});
    part("qualifying").hidden = !qualifying;
    part(`${step}About`).textContent = task.about;
    part(`${step}Instructions`).textContent = task.instructions;
    part(`${step}Slots`).replaceChildren(...task.slots.filter((slot) => step === "writing" || slot.about).map(itemOf));
    showMarked(step === "writing" ? "example" : "judged", task, task.slots);
    for (const id of ["example", "phrasing", "reading", "judged"]) {
        Object.assign(part(id), {lang: language, dir: direction});
    }
}

/**
 * A draft belongs to what is asked for, so that it outlasts a lease that ran out.
 * @param {Task} task
 */
const topicOf = (task) => JSON.stringify([task.about, task.slots.map((slot) => slot.name)]);

/** @param {Writing} step */
function showWriting(step) {
    showTask(step);
    part("mention").hidden = part("wrapping").hidden = step.task.slots.length === 0;
    part("mentionNothing").hidden = step.task.slots.length > 0;
    phrasing.value = recall("topic") === topicOf(step.task) ? recall("draft") : "";
    showChecked(step.checked, step.task, false);
    checkSoon();
}

/** @param {Step} step */
function show(step) {
    const before = shown;
    shown = step;
    showNotice(step.notice);
    if (step.step === "writing" && before.step === "writing" && step.lease === before.lease) {
        showChecked(step.checked, step.task, step.checked.findings.length > 0);
        phrasing.focus();
        part("verdict").scrollIntoView({block: "nearest"});
        return;
    }
    if (step.step === "writing") {
        showWriting(step);
    } else if (step.step === "judging") {
        showTask(step);
    } else if (step.step === "consent") {
        part("consentText").textContent = step.message;
        part("identity").hidden = !step.needs_id;
    } else if (step.step === "parted") {
        part("partedText").textContent = step.message;
        part("more").hidden = !step.may_go_on;
        part("copied").hidden = true;
        code.value = step.code;
    } else {
        part("refusedText").textContent = step.message;
    }
    showScreen(step.step);
}

// What the worker does.

function typed() {
    checkSoon();
    if (shown.step === "writing") {
        keep("topic", topicOf(shown.task));
        keep("draft", phrasing.value);
    }
}

/** Without a selection it takes the word at the caret, and where there is none leaves the caret between the braces. */
function wrapSelection() {
    const text = phrasing.value;
    let {selectionStart: start, selectionEnd: end} = phrasing;
    if (start === end) {
        start = text.slice(0, start).search(/[\p{L}\p{M}\p{N}]*$/u);
        end += text.slice(end).search(/[^\p{L}\p{M}\p{N}]|$/u);
    }
    const selected = text.slice(start, end);
    const value = selected.trim(); // A double click often takes a space along.
    start += selected.indexOf(value);
    phrasing.focus();
    phrasing.setSelectionRange(start, start + value.length);
    // Only the old way of inserting can be undone.
    if (!document.execCommand("insertText", false, `{${value}}`)) {
        phrasing.setRangeText(`{${value}}`, start, start + value.length, "end");
        typed();
    }
    if (value === "") {
        phrasing.setSelectionRange(start + 1, start + 1);
    }
}

function copyCode() {
    code.select();
    // The clipboard's own interface is missing without TLS, and denied in most frames.
    part("copied").hidden = !document.execCommand("copy");
}

/** @param {KeyboardEvent} event */
function voteByKey(event) {
    if (shown.step !== "judging" || event.repeat || event.ctrlKey || event.altKey || event.metaKey) {
        return;
    }
    // By the key's place too, for layouts whose digit keys type something else.
    const key = event.code.startsWith("Digit") ? event.code.slice(-1) : event.key.toUpperCase();
    const vote = votes.find((button) => (button.getAttribute("aria-keyshortcuts") || "").split(" ").includes(key));
    if (vote) {
        event.preventDefault();
        vote.click();
    }
}

/**
 * @param {HTMLElement} field
 * @param {string} button
 */
function pressOnEnter(field, button) {
    field.addEventListener("keydown", (event) => {
        // Enter also ends an input method's composition, which Safari tells only by this code.
        if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) {
            event.preventDefault();
            part(button).click();
        }
    });
}

function offerToSubmitHit() {
    const site = (/^https:\/\/(www|workersandbox)\.mturk\.com(?=\/?$)/).exec(query.get("turkSubmitTo") || "");
    const assignment = query.get("assignmentId");
    if (site && assignment) {
        partOf("turk", HTMLFormElement).action = `${site[0]}/mturk/externalSubmit`;
        partOf("assignment", HTMLInputElement).value = assignment;
        Object.assign(part("submitHit"), {hidden: false, disabled: false});
    }
}

const look = () => act({action: "look", ...identity});

for (const [id, action] of Object.entries({
    agree: () => act({action: "join", ...identity, worker: part("identity").hidden ? identity.worker : typedId.value}),
    wrap: wrapSelection,
    submit: () => answerTask({action: "write", text: phrasing.value}),
    skip: () => answerTask({action: "skip"}),
    finish: () => act({action: "finish"}),
    copy: copyCode,
    more: look,
    again: look,
})) {
    part(id).addEventListener("click", action);
}
for (const vote of votes) {
    vote.addEventListener("click", () => answerTask({action: "judge", vote: vote.value}));
}
document.addEventListener("keydown", voteByKey);
phrasing.addEventListener("input", typed);
part("wrap").addEventListener("mousedown", (event) => event.preventDefault()); // A phone keeps its keyboard open.
part("stopping").addEventListener("toggle", () => {
    if (part("stopping").hasAttribute("open")) {
        part("finish").scrollIntoView({block: "nearest"});
    }
});
pressOnEnter(phrasing, "submit");
pressOnEnter(typedId, "agree");
offerToSubmitHit();

if (query.get("assignmentId") === "ASSIGNMENT_ID_NOT_AVAILABLE") {
    showScreen("preview");
    setBusy(false);
} else {
    look();
}
