// Turns the pages of an exported file. The pictures are the application's own, and so is every
// judgement but one: whether two queens clash. nq-web-card.c and nq-web-page.c write the data.

/**
 * @typedef {object} Square
 * @property {string} name
 * @property {"queen" | "block"} [holds]
 * @property {string} [objection] why it does not answer the question
 *
 * @typedef {object} Card a screen, a step, a solution or a puzzle
 * @property {string} address what follows the # to open it
 * @property {string} words as HTML
 * @property {string} description of the board
 * @property {number} [listing]
 * @property {number[]} running lines of the listing
 * @property {boolean} [isChart]
 * @property {boolean} [isSolution]
 * @property {string} [strings] LeetCode's
 * @property {Square[]} [squares] row by row, if they can be clicked
 * @property {number} [size]
 * @property {number} [margin] beside the squares, as a share of the picture
 *
 * @typedef {object} Page
 * @property {Record<string, string>} words
 * @property {string[]} listings as HTML
 * @property {Card[]} cards in a lesson, each question is followed by its answer
 * @property {string[]} albums packed pictures: light and dark, for each run of cards
 * @property {number} cardsPerAlbum
 * @property {number} delay between steps that are played
 */

const PARTS = ["board", "memory", "tree", "queen"];
const PICTURE_WIDTH = 400;
const ALBUMS_KEPT = 4;
const CARDS_AHEAD = 8; // are unpacked before they are wanted
const UNPACK_DELAY = 50; // so that the card is drawn first
const SWIPE_PIXELS = 60;
const ADDRESS_DELAY = 150; // browsers limit how often it may change

/** @param {string} id */
const get = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Page} */
const page = JSON.parse(get("data").textContent ?? "");
const form = document.body.dataset.form;
const scrubber = /** @type {HTMLInputElement} */ (get("scrubber"));
const darkness = matchMedia("(prefers-color-scheme: dark)");

/** The cards that can be gone to. A lesson's answers come only after their questions. */
const stops = [...page.cards.keys()].filter((index) => form !== "lesson" || !page.cards[index - 1]?.squares);
const hasGallery = form === "solutions" && stops.length > 1;

let stop = 0;
let isDark = darkness.matches; // asking again could keep Chromium from reporting a change
let showsAnswer = false;
let player = 0;
let addressTimer = 0;
let showing = 0; // counts, so that a slow picture cannot cover a later one

/** @type {Set<number>[]} the student's queens in each puzzle */
const placed = stops.map(() => new Set());

const getCard = () => page.cards[stops[stop]];
const isAsking = () => form === "lesson" && getCard().squares !== undefined && !showsAnswer;

/** @param {string} name @param {Record<string, string | number>} [values] */
const say = (name, values = {}) => page.words[name].replace(/{(\w+)}/g, (_, key) => `${values[key]}`);

/** @param {string} text @param {"" | "right" | "wrong"} [tone] */
function reply(text, tone = "") {
  get("reply").textContent = text;
  get("reply").className = tone;
}

// Pictures

/** @type {Map<number, Promise<string[]>>} those in use, the oldest first */
const albums = new Map();

/** @param {number} number */
async function unpack(number) {
  const bytes = Uint8Array.from(atob(page.albums[number]), (letter) => letter.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  const lines = text.split("\n");
  const order = lines[lines.length - 1].split(" ");
  const [definitions, ...pictures] = order.map((line) => lines[Number(line)]).join("\n").split("\f");

  if (!get(`album-${number}`)) get("definitions").insertAdjacentHTML("beforeend", `<g id="album-${number}">${definitions}</g>`);
  return pictures;
}

/**
 * @param {number} index of a card
 * @returns {Promise<Record<string, string>>} the SVG of each part
 */
async function findPictures(index) {
  const number = 2 * Math.floor(index / page.cardsPerAlbum) + Number(isDark);
  const album = albums.get(number) ?? unpack(number);

  albums.delete(number);
  albums.set(number, album);
  for (const old of [...albums.keys()].slice(0, -ALBUMS_KEPT)) {
    albums.delete(old);
    // Definitions slow every turn, but a grid may show the boards of any number of albums.
    if (!hasGallery) get(`album-${old}`)?.remove();
  }

  const pictures = await album;
  const count = pictures.length / PARTS.length;
  return Object.fromEntries(PARTS.map((part, i) => [part, pictures[i * count + (index % page.cardsPerAlbum)]]));
}

// One card

/** @param {Card} card */
function showCode(card) {
  const [code, listing] = [get("code"), get("listing")];

  code.innerHTML = card.listing === undefined ? "" : page.listings[card.listing];
  for (const line of card.running) code.children[line].classList.add("runs");

  const running = code.querySelector(".runs");
  if (running instanceof HTMLElement) listing.scrollTop = running.offsetTop - listing.clientHeight / 2;
}

const findSolution = (/** @type {number} */ direction) => {
  let other = stop + direction;
  while (other in stops && !page.cards[other].isSolution) other += direction;
  return other in stops ? other : stop;
};

function showControls() {
  const place = form === "steps" ? say("step", { number: getCard().address }) : say("place", { number: stop + 1, total: stops.length });

  get("place").textContent = stops.length > 1 ? place : "";
  scrubber.value = `${stop}`;
  scrubber.setAttribute("aria-valuetext", place);
  get("previous").setAttribute("aria-disabled", `${stop === 0}`);
  get("next").setAttribute("aria-disabled", `${stop === stops.length - 1 && !isAsking()}`);
  get("nextSolution").setAttribute("aria-disabled", `${findSolution(1) === stop}`);
  get("startOver").hidden = getCard().squares === undefined;
}

async function show() {
  const turn = ++showing;
  const index = stops[stop] + Number(showsAnswer);
  const card = page.cards[index];
  const pictures = await findPictures(index);

  if (turn !== showing) return;
  for (const part of ["board", "memory", "tree"]) get(part).innerHTML = pictures[part];
  get("board").setAttribute("aria-label", card.description);
  get("frame").classList.toggle("chart", card.isChart === true);
  if (get("words").innerHTML !== card.words) get("words").innerHTML = card.words;
  get("strings").textContent = card.strings ?? "";
  showCode(card);
  showControls();
  if (form === "puzzles") showQueens(pictures.queen);
  document.body.dataset.address = card.address;
  setTimeout(() => findPictures(Math.min(stops[stop] + CARDS_AHEAD, page.cards.length - 1)), UNPACK_DELAY);
}

/** @param {string} address */
function keepAddress(address) {
  clearTimeout(addressTimer);
  // A page that is given as a frame's source text has no address.
  if (location.protocol !== "about:")
    addressTimer = setTimeout(() => history.replaceState(null, "", `#${address}`), ADDRESS_DELAY);
}

/** @param {boolean} isShown */
function showGallery(isShown) {
  get("gallery").hidden = !isShown;
  get("card").hidden = get("controls").hidden = get("place").hidden = isShown;
  if (isShown) keepAddress("");
}

/** @param {number} wanted */
function goTo(wanted) {
  stop = Math.max(0, Math.min(wanted, stops.length - 1));
  showsAnswer = false;
  showGallery(false);
  laySquares(getCard());
  reply(isAsking() ? say("asked") : "");
  if (!player) keepAddress(getCard().address);
  void show();
}

/** @param {boolean} isRight whether the student found it */
function showAnswer(isRight) {
  showsAnswer = true;
  laySquares(page.cards[stops[stop] + 1]);
  reply(isRight ? say("right") : "", "right");
  void show();
}

/** @param {number} direction */
function move(direction) {
  if (direction > 0 && isAsking()) showAnswer(false);
  else if (stop + direction in stops) goTo(stop + direction);
}

function showPlayer() {
  get("play").classList.toggle("runs", player !== 0);
  get("play").children[1].textContent = say(player ? "pause" : "play");
  get("words").setAttribute("aria-live", player ? "off" : "polite");
}

function pause() {
  if (!player) return;
  clearInterval(player);
  player = 0;
  showPlayer();
  keepAddress(getCard().address);
}

function play() {
  if (player) return pause();
  if (stop === stops.length - 1) goTo(0);
  player = setInterval(() => {
    move(1);
    if (stop === stops.length - 1 || getCard().isSolution) pause();
  }, page.delay);
  showPlayer();
}

// Squares that can be clicked

const getCells = () => [...get("squares").querySelectorAll("span")];

/** @param {number} square */
function focusSquare(square) {
  for (const [other, cell] of getCells().entries()) cell.tabIndex = other === square ? 0 : -1;
  getCells()[square].focus({ preventScroll: true });
}

/** @param {HTMLElement} cell @param {Square} square @param {(string | false | undefined)[]} states */
function nameSquare(cell, square, states) {
  cell.setAttribute("aria-label", [square.name, ...states.flatMap((state) => (state ? [say(state)] : []))].join(", "));
}

/** @param {Card} card */
function laySquares({ squares = [], size = 0, margin = 0 }) {
  const grid = get("squares");

  if (grid.contains(document.activeElement)) get("next").focus({ preventScroll: true });
  grid.hidden = size === 0;
  grid.style.inset = `${100 * margin}%`;
  grid.innerHTML = `<div role="row">${'<span role="gridcell" tabindex="-1"></span>'.repeat(size)}</div>`.repeat(size);
  for (const [square, cell] of getCells().entries()) {
    nameSquare(cell, squares[square], [squares[square].holds]);
    if (square === 0) cell.tabIndex = 0;
    cell.onclick = () => {
      focusSquare(square);
      (form === "lesson" ? answer : place)(square, squares[square]);
    };
    cell.onkeydown = (event) => onSquareKey(event, square, size);
  }
}

/** @param {KeyboardEvent} event @param {number} square @param {number} size */
function onSquareKey(event, square, size) {
  /** @type {Record<string, [boolean, number] | undefined>} */
  const moves = {
    ArrowLeft: [square % size > 0, -1],
    ArrowRight: [square % size < size - 1, 1],
    ArrowUp: [square >= size, -size],
    ArrowDown: [square < size * (size - 1), size],
  };
  const step = moves[event.key];

  if (step) focusSquare(step[0] ? square + step[1] : square);
  else if (event.key === " " || event.key === "Enter") getCells()[square].click();
  else return;
  event.preventDefault();
}

/** @param {number} square @param {Square} facts */
function answer(square, { objection }) {
  if (objection === undefined) return showAnswer(true);
  for (const [other, cell] of getCells().entries()) cell.classList.toggle("wrong", other === square);
  reply(say("wrong", { why: objection }), "wrong");
}

/** @param {number} square @param {Square} facts */
function place(square, { holds }) {
  if (holds) return reply(say("fixed"));
  if (!placed[stop].delete(square)) placed[stop].add(square);
  void show();
}

/**
 * Whether queens attack each other from this far apart.
 * @param {number} down @param {number} across
 */
const attack = (down, across) => down === 0 || across === 0 || Math.abs(down) === Math.abs(across);

/**
 * Draws the student's queens, and judges them.
 * @param {string} picture of a queen
 */
function showQueens(picture) {
  const { squares = [], size = 0, margin = 0 } = getCard();
  const row = (/** @type {number} */ square) => Math.floor(square / size);
  const column = (/** @type {number} */ square) => square % size;
  const queens = [...squares.keys()].filter((square) => squares[square].holds === "queen" || placed[stop].has(square));
  const clashes = queens.flatMap((a) =>
    queens
      .filter((b) => a < b && attack(row(b) - row(a), column(b) - column(a)))
      .map((b) => [a, b]));
  const clashing = new Set(clashes.flat());
  const edge = (size * margin) / (1 - 2 * margin);

  // One unit is one square.
  get("placed").setAttribute("viewBox", `${-edge} ${-edge} ${size + 2 * edge} ${size + 2 * edge}`);
  get("placed").innerHTML = [
    ...[...clashing].map((a) => `<rect x="${column(a)}" y="${row(a)}" width="1" height="1" fill="var(--fault-${(row(a) + column(a)) % 2})"/>`),
    ...clashes.map(([a, b]) => `<path d="M${column(a) + 0.5} ${row(a) + 0.5}L${column(b) + 0.5} ${row(b) + 0.5}" stroke="var(--link)" stroke-width="0.07"/>`),
    ...queens
      .filter((a) => placed[stop].has(a) || clashing.has(a))
      .map((a) => `<g transform="translate(${column(a)} ${row(a)}) scale(${1 / PICTURE_WIDTH})">${picture.replace(/<\/?svg.*?>/g, "")}</g>`),
  ].join("");
  for (const [square, cell] of getCells().entries())
    nameSquare(cell, squares[square], [placed[stop].has(square) ? "queen" : squares[square].holds, clashing.has(square) && "clashing"]);

  if (size === 0) reply("");
  else if (clashes.length > 0) reply(say("clash", { one: squares[clashes[0][0]].name, other: squares[clashes[0][1]].name }), "wrong");
  else if (queens.length === size) reply(say("solved"), "right");
  else reply(say("toPlace", { number: size - queens.length }));
}

// Solutions

/** Only the boards near the screen are drawn, since there may be thousands. */
const thumbnails = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      target.classList.toggle("near", isIntersecting);
      if (!isIntersecting) target.innerHTML = "";
      else
        void findPictures(Number(target.getAttribute("data-index"))).then(({ board }) => {
          if (target.classList.contains("near")) target.innerHTML = board;
        });
    }
  },
  { rootMargin: "300px" });

function fillGallery() {
  thumbnails.disconnect();
  get("gallery").innerHTML = page.cards
    .map((card, index) => `<button><div data-index="${index}" aria-hidden="true"></div>${card.words}</button>`)
    .join("");
  for (const [index, button] of [...get("gallery").querySelectorAll("button")].entries()) {
    thumbnails.observe(button.children[0]);
    button.onclick = () => {
      goTo(index);
      get("next").focus();
    };
  }
}

function returnToGallery() {
  showGallery(true);
  get("gallery").querySelectorAll("button")[stop]?.focus();
}

/** The newer way to copy is closed to a frame, and to a page that came over plain HTTP. */
function copy() {
  getSelection()?.selectAllChildren(get("strings"));
  if (!document.execCommand("copy")) return reply(say("copyByKeys"));
  getSelection()?.removeAllRanges();
  reply(say("copied"), "right");
}

// Keys, touch and the address

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isOnButton = event.target instanceof HTMLButtonElement;
  /** @type {Record<string, (() => void) | false | undefined>} */
  const keys = {
    ArrowRight: () => move(1),
    PageDown: () => move(1),
    ArrowLeft: () => move(-1),
    PageUp: () => move(-1),
    Home: () => goTo(0),
    End: () => goTo(stops.length - 1),
    n: form === "steps" && (() => goTo(findSolution(1))),
    p: form === "steps" && (() => goTo(findSolution(-1))),
    " ": !isOnButton && (form === "steps" ? play : () => move(1)),
    Escape: hasGallery && returnToGallery,
  };
  const action = keys[event.key];

  if (!action || event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey || get("card").hidden) return;
  event.preventDefault();
  if (action !== play) pause();
  action();
}

/** @param {string} hash */
function followAddress(hash) {
  const wanted = stops.findIndex((index) => `#${page.cards[index].address}` === hash);

  pause();
  goTo(wanted);
  if (wanted < 0) showGallery(hasGallery);
  if (hash === "") clearTimeout(addressTimer);
}

function listen() {
  /** @type {Record<string, () => void>} */
  const buttons = {
    previous: () => move(-1),
    next: () => move(1),
    nextSolution: () => goTo(findSolution(1)),
    showAll: returnToGallery,
    copy,
    startOver: () => {
      placed[stop].clear();
      void show();
    },
  };
  let touchStart = NaN;

  for (const [id, action] of Object.entries(buttons))
    get(id).onclick = () => {
      pause();
      action();
    };
  get("play").onclick = play;
  scrubber.oninput = () => {
    pause();
    goTo(scrubber.valueAsNumber);
  };
  get("card").onpointerdown = (event) => (touchStart = event.pointerType === "touch" && event.isPrimary ? event.clientX : NaN);
  get("card").onpointerup = (event) => {
    if (!(Math.abs(event.clientX - touchStart) > SWIPE_PIXELS)) return;
    pause();
    move(Math.sign(touchStart - event.clientX));
  };
  darkness.onchange = ({ matches }) => {
    isDark = matches;
    if (hasGallery) fillGallery();
    void show();
  };
  addEventListener("keydown", onKey);
  addEventListener("hashchange", (event) => followAddress(new URL(event.newURL).hash));
}

if ("DecompressionStream" in globalThis) {
  get("notice").textContent = "";
  get("controls").classList.toggle("single", stops.length === 1 && form !== "lesson");
  get("nextSolution").hidden = !page.cards.some((card) => card.isSolution);
  scrubber.max = `${stops.length - 1}`;
  if (hasGallery) fillGallery();
  listen();
  followAddress(location.hash);
} else get("notice").textContent = say("oldBrowser");
