// Plays game.txt in PuzzleScript's own engine, whose checkout is the argument. plays.json has the keys for each level.
// Prints what the compiler complains of, and then a line for each key: the player, the boxes, the holes, and any win.
"use strict";
const fs = require("node:fs");
const vm = require("node:vm");

const sources = `storagewrapper bitvec level languageConstants globalVariables debug font rng riffwave sfxr
    codemirror/stringstream colorhelpers colors engine parser compiler soundbar`.split(/\s+/);
const screen = `canvasResize redraw forceRegenImages consolePrint consolePrintFromRule consoleError consoleCacheDump
    addToDebugTimeline killAudioButton showAudioButton regenSpriteImages`.split(/\s+/);

const nothing = () => null;
Object.assign(globalThis, Object.fromEntries(screen.map((name) => [name, nothing])), {
    window: globalThis,
    canvas: null,
    lastDownTarget: null,
    localStorage: { getItem: nothing, setItem: nothing, removeItem: nothing },
    document: {
        body: { classList: { contains: nothing }, addEventListener: nothing },
        createElement: () => ({ style: {}, getContext: nothing }),
        getElementById: nothing,
    },
});
vm.runInThisContext(sources.map((name) => fs.readFileSync(`${process.argv[2]}/src/js/${name}.js`, "utf8")).join("\n"));

/** @param {RegExp} kind The objects' names. @returns {string[]} Each such object and its cell, in reading order. */
function placesOf(kind) {
    const names = Object.keys(state.objects).filter((name) => kind.test(name));
    const places = [];
    for (let y = 0; y < level.height; ++y) {
        for (let x = 0; x < level.width; ++x) {
            const cell = level.getCell(x * level.height + y);
            places.push(...names.filter((name) => cell.get(state.objects[name].id)).map((name) => `${name}@${x},${y}`));
        }
    }
    return places;
}

muted = 1;
lazyFunctionGeneration = false;
compile(["restart"], fs.readFileSync("game.txt", "utf8"));
const lines = [...errorStrings];
const maps = [...state.levels.keys()].filter((index) => state.levels[index].message === undefined);
for (const [index, plays] of JSON.parse(fs.readFileSync("plays.json", "utf8")).entries()) {
    for (const keys of plays) {
        winning = textMode = titleScreen = false;
        loadLevelFromState(state, maps[index]);
        for (const key of keys) {
            processInput("uldr".indexOf(key));
            while (againing) {
                processInput(-1);
            }
            lines.push([...placesOf(/^(player|\w*crate|hole)$/), winning ? "won" : "on"].join(" "));
        }
    }
}
console.log(lines.join("\n"));
